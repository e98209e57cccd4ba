#include "PolicyTranslation.h"

#include "NginxSyntax.h"
#include "Secret.h"
#include "Service.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

ObjectKey secretNamedBy(const SpecNode &name)
{
    return {name.owner().key.namespaceName, name.text()};
}

std::optional<ObjectKey> secretIfNamed(const SpecNode &name)
{
    return name.isSet() ? std::optional(secretNamedBy(name)) : std::nullopt;
}

QString onOrOff(bool isOn)
{
    return isOn ? u"on"_s : u"off"_s;
}

Authenticate loginOf(Authenticate::Scheme scheme, const SpecNode &policy)
{
    return {.scheme = scheme,
            .secret = secretNamedBy(policy[scheme == Authenticate::Scheme::Session ? u"clientSecret" : u"secret"]),
            .origin = policy.option(),
            .realm = policy[u"realm"].option(),
            .tokenSource = policy[u"token"].text(),
            .loginUrl = policy[u"authEndpoint"].option(),
            .keysUrl = policy[u"jwksURI"].text()};
}

ApiKey apiKeyOf(const SpecNode &policy, Reader &read)
{
    ApiKey check{.secret = secretNamedBy(policy[u"clientSecret"]),
                 .headers = policy[u"suppliedIn"][u"header"].texts(),
                 .arguments = policy[u"suppliedIn"][u"query"].texts(),
                 .origin = policy.option()};
    if (const auto secret = read.find<Secret>(check.secret))
        check.digests = secret->apiKeys;
    return check;
}

ExternalAuth externalAuthOf(const SpecNode &policy, const PolicyList &list, Reader &read)
{
    const QString &home = policy.owner().key.namespaceName;
    const QString name = policy[u"authServiceName"].text();
    const QList<SpecNode> ports = policy[u"authServicePorts"].items();
    ExternalAuth check{.usesTls = policy[u"sslEnabled"].isOn(),
                       .signInKeepsItsStatus = read.release.has(Behaviour::SignInKeepsItsStatus),
                       .uri = policy[u"authURI"].text(u"/"_s),
                       .signInUri = policy[u"authSigninURI"].text(),
                       .snippet = policy[u"authSnippets"].option(),
                       .origin = policy.option()};
    const int usualPort = check.usesTls ? 443 : 80;
    check.backend = {ObjectKey::parse(name, home),
                     {.number = ports.isEmpty() ? usualPort : static_cast<int>(ports.first().number())}};
    if (!check.signInUri.isEmpty())
        check.signInPrefix = policy[u"authSigninRedirectBasePath"].text(u"/oauth2"_s);

    // It files the endpoints under the Policy's namespace and the Service's own ports, and looks for them under the
    // namespace of the location and the port that it uses.
    const QString &wanted = list.locationsNamespace.isEmpty() ? list.user.key.namespaceName : list.locationsNamespace;
    const auto service = read.find<Service>(check.backend.service);
    const bool lacksPort = ports.isEmpty() && service
                           && std::ranges::find(service->ports, usualPort, &ServicePort::port) == service->ports.end();
    check.isResolved = (name.contains(u'/') || wanted == home) && !lacksPort;
    return check;
}

Preflight preflightOf(const SpecNode &policy)
{
    Preflight cors{.origins = policy[u"allowOrigin"].texts(), .origin = policy.option()};
    if (cors.origins != QStringList{u"*"_s})
        cors.headers.append({u"Vary"_s, u"Origin"_s});
    const auto add = [&cors](const QString &name, const QString &value) {
        if (!value.isEmpty())
            cors.headers.append({u"Access-Control-"_s + name, value});
    };
    add(u"Allow-Methods"_s, policy[u"allowMethods"].texts().join(u", "_s));
    add(u"Allow-Headers"_s, policy[u"allowHeaders"].texts().join(u", "_s));
    add(u"Allow-Credentials"_s, policy[u"allowCredentials"].text());
    add(u"Expose-Headers"_s, policy[u"exposeHeaders"].texts().join(u", "_s));
    add(u"Max-Age"_s, policy[u"maxAge"].text(u"86400"_s));
    return cors;
}

Cache cacheOf(const SpecNode &policy, const PolicyList &list)
{
    const ObjectKey &owner = list.server.key;
    Cache cache{.zone = u"%1_%2_%3"_s.arg(owner.namespaceName, owner.name, policy[u"cacheZoneName"].text().toLower()),
                .zoneSize = policy[u"cacheZoneSize"].text(),
                .origin = policy.option()};
    const auto add = [&cache](const QString &name, const SpecNode &node) {
        QStringList words = node.value().isArray() ? node.texts() : QStringList{node.isOn() ? u"on"_s : node.text()};
        std::ranges::transform(words, words.begin(), asNginxReads);
        if (node.isSet())
            cache.settings.append(QStringList{name} + words);
    };
    cache.settings.append(
        {u"cache_key"_s, asNginxReads(policy[u"cacheKey"].text(u"$scheme$proxy_host$request_uri"_s))});
    if (policy[u"overrideUpstreamCache"].isOn())
        cache.settings.append(u"ignore_headers Cache-Control Expires Set-Cookie Vary X-Accel-Expires"_s.split(u' '));
    if (policy[u"time"].isSet())
        cache.settings.append(QStringList{u"cache_valid"_s} + policy[u"allowedCodes"].texts()
                              + QStringList{policy[u"time"].text()});
    add(u"cache_methods"_s, policy[u"allowedMethods"]);
    add(u"cache_use_stale"_s, policy[u"cacheUseStale"]);
    add(u"cache_revalidate"_s, policy[u"cacheRevalidate"]);
    add(u"cache_background_update"_s, policy[u"cacheBackgroundUpdate"]);
    add(u"cache_min_uses"_s, policy[u"cacheMinUses"]);
    add(u"cache_lock"_s, policy[u"lock"][u"enable"]);
    add(u"cache_lock_timeout"_s, policy[u"lock"][u"timeout"]);
    add(u"cache_lock_age"_s, policy[u"lock"][u"age"]);
    add(u"no_cache"_s, policy[u"conditions"][u"noCache"]);
    add(u"cache_bypass"_s, policy[u"conditions"][u"bypass"]);
    return cache;
}

UpstreamCertificate upstreamCertificateOf(const SpecNode &policy)
{
    const SpecNode reuse = policy[u"sessionReuse"];
    return {.identity = secretIfNamed(policy[u"tlsSecret"]),
            .authority = secretIfNamed(policy[u"trustedCertSecret"]),
            .settings = {{u"verify"_s, onOrOff(policy[u"verifyServer"].isOn())},
                         {u"verify_depth"_s, policy[u"verifyDepth"].text(u"1"_s)},
                         QStringList{u"protocols"_s}
                             + policy[u"protocols"].text(u"TLSv1 TLSv1.1 TLSv1.2"_s).simplified().split(u' '),
                         {u"ciphers"_s, policy[u"ciphers"].text(u"DEFAULT"_s)},
                         {u"session_reuse"_s, onOrOff(!reuse || reuse.isOn())},
                         {u"server_name"_s, onOrOff(policy[u"serverName"].isOn())},
                         {u"name"_s, policy[u"sslName"].text(u"$proxy_host"_s)}},
            .origin = policy.option()};
}

/// Without the others.
std::optional<RateLimit::Tier> tierOf(const SpecNode &policy)
{
    const SpecNode condition = policy[u"condition"];
    if (const SpecNode jwt = condition[u"jwt"])
        return RateLimit::Tier{u"$jwt_claim_"_s + jwt[u"claim"].text().replace(u'.', u'_'), jwt[u"match"].text()};
    if (const SpecNode variable = condition[u"variables"].items().value(0))
        return RateLimit::Tier{variable[u"name"].text(), variable[u"match"].text()};
    return std::nullopt;
}

} // namespace

Step stepOfPolicy(const QString &type, const SpecNode &policy, const PolicyList &list, Reader &read)
{
    if (type == "basicAuth"_L1)
        return loginOf(Authenticate::Scheme::Basic, policy);
    if (type == "jwt"_L1)
        return loginOf(Authenticate::Scheme::Token, policy);
    if (type == "oidc"_L1)
        return loginOf(Authenticate::Scheme::Session, policy);
    if (type == "apiKey"_L1)
        return apiKeyOf(policy, read);
    if (type == "externalAuth"_L1)
        return externalAuthOf(policy, list, read);
    if (type == "ingressMTLS"_L1)
        return ClientCertificate{secretNamedBy(policy[u"clientCertSecret"]), policy[u"verifyClient"].text(u"on"_s),
                                 policy[u"verifyDepth"].number(1), policy.option()};
    if (type == "egressMTLS"_L1)
        return upstreamCertificateOf(policy);
    if (type == "cors"_L1)
        return preflightOf(policy);
    if (type == "hsts"_L1)
        return StrictTransport{.maxAge = policy[u"maxAge"].number(),
                               .coversSubdomains = policy[u"includeSubDomains"].isOn(),
                               .isBehindProxy = policy[u"behindProxy"].isOn(),
                               .preloads = policy[u"preload"].isOn(),
                               .origin = policy.option()};
    if (type == "cache"_L1)
        return cacheOf(policy, list);
    return Unmodelled{
        .directive = u"app_protect_enable"_s, .origin = policy.option(), .mayKeepClientsOut = policy[u"enable"].isOn()};
}

RateLimit rateLimitOf(const SpecNode &policy, const QList<SpecNode> &siblings, const PolicyList &list, Reader &read)
{
    const ObjectKey &key = policy.owner().key;
    RateLimit limit{.zone = u"pol_rl_%1_%2_%3_%4"_s.arg(key.namespaceName, key.name, list.server.key.namespaceName,
                                                        list.server.key.name),
                    .rate = policy[u"rate"].option(),
                    .key = asNginxReads(policy[u"key"].text()),
                    .zoneSize = policy[u"zoneSize"].text(),
                    .burst = policy[u"burst"].number(),
                    .dryRun = policy[u"dryRun"].option(),
                    .logLevel = policy[u"logLevel"].option(u"error"_s),
                    .status = policy[u"rejectCode"].option(u"503"_s)};
    if (!policy[u"noDelay"].isOn())
        limit.delay = policy[u"delay"].number();
    const auto &controller = read.settings.selected;
    limit.isScaled = policy[u"scale"].isOn() && !read.globals.config->isOn(u"zone-sync"_s);
    if (controller && limit.isScaled)
        limit.rate.value = scaledRate(limit.rate.value, controller->replicas);

    auto tier = tierOf(policy);
    if (tier && policy[u"condition"][u"default"].isOn()) {
        QStringList &others = tier->otherTiers.emplace();
        for (const SpecNode &sibling : siblings) {
            if (const auto other = tierOf(sibling);
                other && other->variable == tier->variable && other->match != tier->match)
                others.append(other->match);
        }
    }
    if (tier)
        limit.tier = share(*tier);
    return limit;
}

} // namespace gatehouse
