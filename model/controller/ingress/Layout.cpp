#include "Backends.h"
#include "CheckedIngress.h"
#include "CustomUses.h"
#include "Finding.h"
#include "Grammar.h"
#include "Host.h"
#include "Ingress.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Pod.h"
#include "RuleSet.h"
#include "Settings.h"
#include "Stages.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

namespace gatehouse {
namespace {

/// The controller's template hands the location to Go's printf with no arguments.
QString throughPrintf(const QString &text)
{
    static const QRegularExpression verb(uR"(%[-+# 0]*\d*(?:\.\d*(?=.))?(.?))"_s);
    if (!text.contains(u'%'))
        return text;
    QString printed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : verb.globalMatch(text)) {
        const QString letter = match.captured(1);
        printed += QStringView(text).sliced(done, match.capturedStart() - done);
        printed += letter == u'%' ? letter : letter.isEmpty() ? u"%!(NOVERB)"_s : u"%!"_s + letter + u"(MISSING)"_s;
        done = match.capturedEnd();
    }
    return printed + text.mid(done);
}

void placeLocation(Route &route, const RuleSet &rules)
{
    const QString modifier = route.options.text(u"path-regex");
    const bool isExact = route.pathType == PathType::Exact;
    const QString text = asNginxReads(rules.spoilsPercentInPaths ? throughPrintf(route.path) : route.path);
    // With path-regex, the "= " of an Exact path ends up inside the quotes.
    const QString quoted = isExact ? u"= "_s + text : text;
    if (modifier.isEmpty()) {
        route.match = isExact ? Match::Exact : Match::Prefix;
        route.location = text;
    } else if (modifier == "exact"_L1) {
        route.match = Match::Exact;
        route.location = quoted;
    } else {
        route.match = modifier == "case_sensitive"_L1 ? Match::Regex : Match::CaselessRegex;
        route.location = u'^' + quoted;
    }
}

void placeRewrite(Route &route)
{
    const Options &options = route.options;
    if (const QString rewrites = options.text(u"rewrites"); !rewrites.isEmpty()) {
        if (const StringMap prefixes = parseRewrites(rewrites); prefixes.contains(route.target.service))
            route.rewritePrefix = prefixes[route.target.service];
        return;
    }
    if (options.text(u"rewrite-target").isEmpty())
        return;
    // A master's path-regex changes no location, but it does shape this pattern.
    QString modifier = options.text(u"path-regex");
    if (modifier.isEmpty() && options.master)
        modifier = options.master->source->annotations.value(u"nginx.org/path-regex"_s);
    const QString anchor = modifier == "case_sensitive"_L1     ? u"^"_s
                           : modifier == "case_insensitive"_L1 ? u"(?i)^"_s
                                                               : QString();
    route.rewritePattern = anchor + asNginxReads(route.path);
}

/// Lays out the routes of one Ingress. The controller files what it finds for a backend under Service
/// and port run together, so of web1:80 and web:180 the one that is resolved last serves both.
class IngressLayout
{
public:
    IngressLayout(Work &work, BackendResolver &resolver, Options options)
        : m_work(work), m_resolver(resolver), m_options(std::move(options))
    {}

    void resolve(const IngressBackend &target)
    {
        const Ptr<Backend> backend = m_resolver.resolve(m_options.own->key().namespaceName, target);
        m_lastResolved[slotOf(target)] = backend;
        if (backend->probeUnusableBecause.isEmpty())
            m_lastProbe[slotOf(target)] = *backend->probe;
    }

    Route route(const QString &host, const IngressPath &path, bool isDefaultBackend = false)
    {
        const ObjectKey &key = m_options.own->key();
        Route route{.path = path.path.isEmpty() ? u"/"_s : path.path,
                    .pathType = m_work.rules.knowsPathTypes ? path.type : PathType::ImplementationSpecific,
                    .isDefaultBackend = isDefaultBackend,
                    .options = m_options,
                    .target = path.backend,
                    .backend = m_resolver.resolve(key.namespaceName, path.backend)};
        const QString hostPart = isDefaultBackend || host.isEmpty() ? u"_"_s : host;
        route.upstream =
            QStringList{key.namespaceName, key.name, hostPart, path.backend.service, path.backend.port.toString()}.join(
                u'-');
        route.isGrpc =
            m_work.result.config->isOn(u"http2"_s) && m_options.lists(u"grpc-services", path.backend.service);
        placeLocation(route, m_work.rules);
        placeRewrite(route);
        placeEndpoints(route, host);
        placeHealthCheck(route);
        return route;
    }

private:
    static QString slotOf(const IngressBackend &target) { return target.service + target.port.toString(); }

    void placeEndpoints(Route &route, const QString &host)
    {
        const Backend &used = *m_lastResolved.value(slotOf(route.target), route.backend);
        route.usesClusterIp = m_options.text(u"use-cluster-ip") == "true"_L1 && used.service && !used.isExternal;
        if (!route.usesClusterIp) {
            route.endpoints = used.servers;
            route.endpointsUnknownBecause = used.unknownBecause;
        } else if (used.service->clusterIp.isEmpty() && !used.service->externalName) {
            route.endpointsUnknownBecause = Phrase::tr("the Service gets its cluster IP only when it is created");
        } else {
            const int byName = used.servicePort ? used.servicePort->port : 0;
            route.endpoints = {joinHostPort(used.service->clusterIp, used.port.isNamed() ? byName : used.port.number)};
        }
        if (used.serviceKey != route.backend->serviceKey) {
            const auto label = [](const Backend &backend) {
                return backend.serviceKey.name + u':' + backend.port.toString();
            };
            m_work
                .report(Code::BackendNameClash, m_options.own->ref(), {route.path, label(*route.backend), label(used)})
                .at(host, route.path)
                .with({Kind::Service, used.serviceKey});
        }
    }

    void placeHealthCheck(Route &route) const
    {
        if (!m_work.settings.plus)
            route.noHealthCheckBecause = Phrase::tr("the controller does not run NGINX Plus");
        else if (!m_options.isOn(u"nginx.com/health-checks"))
            route.noHealthCheckBecause = Phrase::tr("the Ingress does not set nginx.com/health-checks");
        else if (m_lastProbe.contains(slotOf(route.target)))
            route.healthCheck = m_lastProbe[slotOf(route.target)];
        else
            route.noHealthCheckBecause = route.backend->probeUnusableBecause;
    }

    Work &m_work;
    BackendResolver &m_resolver;
    Options m_options;
    QHash<QString, Ptr<Backend>> m_lastResolved;
    QHash<QString, Probe> m_lastProbe;
};

/// The paths of each server of a regular Ingress. Only the legacy rules allow a host twice.
QList<QList<IngressPath>> pathsByServer(const ConfigFile &file, const RuleSet &rules)
{
    QList<QList<IngressPath>> paths;
    for (const IngressRule &rule : file.owner->source->rules) {
        const bool isWritten = rule.hasHttp || rules.servesRulesWithoutHttp;
        if (isWritten && paths.size() < file.servers.size() && rule.host == file.servers[paths.size()].name)
            paths.append(rule.paths);
    }
    return paths;
}

void layOutRegular(Work &work, BackendResolver &resolver, ConfigFile &file)
{
    const std::optional<IngressBackend> &fallback = file.owner->source->defaultBackend;
    const QList<QList<IngressPath>> paths = pathsByServer(file, work.rules);
    IngressLayout layout(work, resolver, file.servers.first().options);
    if (fallback)
        layout.resolve(*fallback);
    for (const auto &ofServer : paths) {
        for (const IngressPath &path : ofServer)
            layout.resolve(path.backend);
    }
    for (qsizetype at = 0; at < file.servers.size(); ++at) {
        Host &host = file.servers[at];
        host.routes.reserve(paths[at].size());
        for (const IngressPath &path : paths[at])
            host.routes.append(layout.route(host.name, path));
        const bool hasRoot = std::ranges::any_of(
            host.routes, [](const Route &route) { return route.path == u'/' && route.pathType != PathType::Exact; });
        if (!hasRoot && fallback)
            host.routes.append(layout.route(host.name, {.backend = *fallback}, true));
        host.hasFallbackReturn = host.name.isEmpty() && !hasRoot && !fallback;
    }
}

/// A master may have thousands of minions, so those that keep all their paths take their routes from `earlier`.
void layOutMaster(Work &work, BackendResolver &resolver, Host &host, const Host *earlier)
{
    QHash<const CheckedIngress *, std::span<const Route>> known;
    const QList<std::span<const Route>> parts = earlier ? earlier->routesByMinion() : QList<std::span<const Route>>();
    for (qsizetype at = 0; at < parts.size(); ++at) {
        if (earlier->minions[at].lost.isEmpty())
            known.insert(earlier->minions[at].ingress.get(), parts[at]);
    }
    host.routes.reserve(std::transform_reduce(host.minions.cbegin(), host.minions.cend(), qsizetype(), std::plus(),
                                              [](const Minion &minion) { return minion.kept.size(); }));
    for (const Minion &minion : std::as_const(host.minions)) {
        if (const auto routes = known.value(minion.ingress.get());
            !routes.empty() && minion.lost.isEmpty()
            && resolver.areCurrent(minion.ingress->key().namespaceName, routes)) {
            std::ranges::copy(routes, std::back_inserter(host.routes));
            continue;
        }
        IngressLayout layout(work, resolver, {minion.ingress, host.options.own, work.result.config});
        for (const IngressPath &path : minion.kept)
            layout.resolve(path.backend);
        for (const IngressPath &path : minion.kept)
            host.routes.append(layout.route(host.name, path));
    }
    // The master's server is made before it has minions, so a minion's "/" does not displace this.
    host.hasFallbackReturn = host.name.isEmpty() && !host.options.own->source->defaultBackend;
}

void placeListeners(Host &host, const ControllerSettings &settings)
{
    if (host.name.isEmpty()) {
        host.plainPorts = {settings.text(u"default-http-listener-port").toInt()};
        host.tlsPorts = {settings.text(u"default-https-listener-port").toInt()};
        return;
    }
    if (host.routes.isEmpty() || !std::ranges::all_of(host.routes, &Route::isGrpc) || host.isMaster())
        host.plainPorts = host.options.ports(u"listen-ports");
    if (tlsEntryFor(*host.options.own->source, host.name))
        host.tlsPorts = host.options.ports(u"listen-ports-ssl");
}

bool namesLoginsOrPolicies(const Ptr<CheckedIngress> &ingress)
{
    return std::ranges::any_of(
        std::array{u"basic-auth-secret"_s, u"nginx.com/jwt-key"_s, u"policies"_s, u"nginx.com/policies"_s},
        [&](const QString &name) { return ingress->values.contains(name); });
}

QList<size_t> upstreamHashesOf(const ConfigFile &file)
{
    QList<std::pair<size_t, const CheckedIngress *>> defined;
    for (const Host &host : file.servers) {
        for (const Route &route : host.routes)
            defined.append({qHash(route.upstream), route.options.own.get()});
    }
    std::sort(defined.begin(), defined.end());
    QList<size_t> hashes;
    std::transform(defined.begin(), std::unique(defined.begin(), defined.end()), std::back_inserter(hashes),
                   [](const auto &each) { return each.first; });
    return hashes;
}

bool hasCurrentBackends(BackendResolver &resolver, const Host &earlier)
{
    if (earlier.minions.isEmpty())
        return resolver.areCurrent(earlier.owner.key.namespaceName,
                                   {earlier.routes.constData(), static_cast<size_t>(earlier.routes.size())});
    const QList<std::span<const Route>> parts = earlier.routesByMinion();
    for (qsizetype at = 0; at < parts.size(); ++at) {
        if (!resolver.areCurrent(earlier.minions[at].ingress->key().namespaceName, parts[at]))
            return false;
    }
    return true;
}

/// Shares the routes of the previous analysis, if they were made of the same Ingresses and backends. Later
/// stages and the views tell by that sharing what they need not do again.
bool keepEarlierLayout(Work &work, BackendResolver &resolver, qsizetype index)
{
    ConfigFile &file = work.result.files[index];
    const ConfigFile *earlier = work.earlierFile(index);
    // A default backend may lend its probe without having a route.
    if (!earlier || !work.earlierCache(index).hasPlainLayout
        || (work.settings.plus && file.owner->source->defaultBackend)
        || !std::ranges::equal(std::as_const(file).servers.first().minions, earlier->servers.first().minions, {},
                               &Minion::ingress, &Minion::ingress)
        || work.earlierCache(index).candidates != work.cache.files[index].candidates)
        return false;
    if (!std::ranges::all_of(earlier->servers, [&](const Host &host) { return hasCurrentBackends(resolver, host); }))
        return false;
    for (qsizetype at = 0; at < file.servers.size(); ++at) {
        Host &host = file.servers[at];
        const Host &was = earlier->servers[at];
        host.routes = was.routes;
        host.plainPorts = was.plainPorts;
        host.tlsPorts = was.tlsPorts;
        host.hasFallbackReturn = was.hasFallbackReturn;
    }
    work.cache.files[index] = work.earlierCache(index);
    return true;
}

} // namespace

void layOut(Work &work)
{
    BackendResolver resolver(work);
    for (qsizetype at = 0; at < work.result.files.size(); ++at) {
        ConfigFile &file = work.result.files[at];
        const qsizetype findings = work.result.findings.size();
        if (!keepEarlierLayout(work, resolver, at)) {
            if (file.owner->role == Role::Master)
                layOutMaster(work, resolver, file.servers.first(),
                             work.earlierFile(at) && work.earlierCache(at).hasPlainLayout
                                 ? &work.earlierFile(at)->servers.first()
                                 : nullptr);
            else
                layOutRegular(work, resolver, file);
            for (Host &host : file.servers)
                placeListeners(host, work.settings);
            work.cache.files[at].upstreams = upstreamHashesOf(file);
            work.cache.files[at].namesLoginsOrPolicies =
                namesLoginsOrPolicies(file.owner)
                || std::ranges::any_of(std::as_const(work.cache.files[at].candidates), namesLoginsOrPolicies);
        }
        work.cache.files[at].hasPlainLayout = work.result.findings.size() == findings;
    }
    findCustomUses(work, resolver);
}

} // namespace gatehouse
