#include "Annotations.h"
#include "Grammar.h"
#include "Host.h"
#include "Impact.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Risks.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// The Secret that a login is checked against. The route's own comes before the server's.
std::optional<ObjectKey> loginOf(const Location &location, QStringView secret, QStringView realm)
{
    const Options &options = location.route.options.get(secret).setBy ? location.route.options : location.host.options;
    const Option option = options.get(secret);
    if (!option.setBy || options.text(realm) == "off"_L1)
        return std::nullopt;
    return ObjectKey{option.setBy->key.namespaceName, option.value};
}

Phrase judgeLogins(const Location &before, const Location &after, Risks &risks)
{
    for (const auto &[secret, realm] : {std::pair(u"basic-auth-secret"_s, u"basic-auth-realm"_s),
                                        std::pair(u"nginx.com/jwt-key"_s, u"nginx.com/jwt-realm"_s)}) {
        const auto oldLogin = loginOf(before, secret, realm);
        const auto newLogin = loginOf(after, secret, realm);
        if (oldLogin.has_value() != newLogin.has_value())
            return oldLogin ? Phrase::tr("loses its authentication") : Phrase::tr("starts to ask for credentials");
        if (oldLogin != newLogin)
            risks.doubt(Phrase::tr("Logins to Ingress %1 are checked against Secret %2 in place of %3.")
                            .arg(after.route.ingress().toString(), newLogin->toString(), oldLogin->toString()));
    }
    return {};
}

/// A limit as a number that grows as it lets more through. Nothing for what is no limit, or cannot be read.
std::optional<double> allowanceOf(const AnnotationSpec &spec, const QString &value)
{
    if (spec.name == "limit-req-burst"_L1)
        return value.toDouble();
    if (spec.name == "limit-req-rate"_L1 && !value.isEmpty())
        return value.section(u'r', 0, 0).toDouble() / (value.endsWith(u'm', Qt::CaseInsensitive) ? 60 : 1);
    if (spec.name != "client-max-body-size"_L1 && spec.name != "max-conns"_L1)
        return std::nullopt;
    const bool isInGigabytes = value.endsWith(u'g', Qt::CaseInsensitive);
    const auto size = nginxSize(isInGigabytes ? value.chopped(1) + u'm' : value);
    if (!size)
        return std::nullopt;
    return *size == 0 ? std::numeric_limits<double>::infinity() : double(*size) * (isInGigabytes ? 1024 : 1);
}

bool letsMoreThrough(const AnnotationSpec &spec, const QString &before, const QString &after)
{
    const auto oldAllowance = allowanceOf(spec, before);
    const auto newAllowance = allowanceOf(spec, after);
    return oldAllowance && newAllowance && *newAllowance >= *oldAllowance;
}

/// Whether NGINX is sure to accept the directive, and no request fails for having or lacking it.
bool isInertDirective(const SnippetDirective &directive)
{
    // Those that the controller writes itself are not here, because NGINX refuses a second one.
    static const QRegularExpression inert(
        uR"(^((add_header|add_trailer|proxy_hide_header|proxy_pass_header|proxy_set_header) .*|gzip (on|off))"
        uR"(|expires (modified )?(off|max|epoch|[-+]?\d+[smhdwMy]?)|charset [-\w]+|gzip_types( [-+.\w/*]+)+)$)"_s);
    // These frame or authenticate a request, and a header that is emptied is one that clients must not send.
    static const QRegularExpression carriesRequest(
        uR"(^proxy_set_header ((host|connection|upgrade|authorization|cookie|content-length|transfer-encoding) |\S+ $))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString text = directive.words.join(u' ');
    return cannotChangeTheAnswer(directive) && text.contains(inert) && !text.contains(carriesRequest)
           && std::ranges::all_of(variablesIn(text), isBuiltInVariable);
}

/// The directives of a snippet that may stop a request or a reload.
QList<SnippetDirective> actingDirectives(const QString &snippet)
{
    QList<SnippetDirective> acting;
    QSet<QString> seen;
    for (const SnippetDirective &directive :
         parseSnippet(snippet).value_or(QList<SnippetDirective>{{{u"?"_s}, true}})) {
        const QString &name = directive.words.first();
        const bool mayRepeat = name.endsWith("_header"_L1) || name == "add_trailer"_L1;
        if (!isInertDirective(directive) || (seen.contains(name) && !mayRepeat))
            acting.append(directive);
        seen.insert(name);
    }
    return acting;
}

QStringList namesOf(const QList<SnippetDirective> &directives)
{
    QStringList names;
    for (const SnippetDirective &directive : directives)
        names.append(directive.words.first());
    names.removeDuplicates();
    return names;
}

} // namespace

bool isModelledOrInert(const AnnotationSpec &spec)
{
    static const QStringList traced =
        u"mergeable-ingress-type path-regex rewrites rewrite-target app-root ssl-redirect "
        "ingress.kubernetes.io/ssl-redirect redirect-to-https http-redirect-code listen-ports listen-ports-ssl "
        "use-cluster-ip basic-auth-secret basic-auth-realm nginx.com/jwt-key nginx.com/jwt-realm "
        "nginx.com/jwt-login-url nginx.com/health-checks"_s.split(u' ');
    static const QStringList inert =
        u"hsts hsts-max-age hsts-include-subdomains hsts-behind-proxy ssl-prefer-server-ciphers server-tokens "
        "proxy-connect-timeout proxy-read-timeout proxy-send-timeout client-body-buffer-size proxy-buffering "
        "proxy-buffers proxy-buffer-size proxy-busy-buffers-size proxy-max-temp-file-size proxy-hide-headers "
        "proxy-pass-headers proxy-set-headers add-header add-header-inherit proxy-redirect-from proxy-redirect-to "
        "proxy-next-upstream proxy-next-upstream-timeout proxy-next-upstream-tries lb-method keepalive max-fails "
        "fail-timeout upstream-zone-size sticky-cookie-services nginx.com/sticky-cookie-services nginx.com/slow-start "
        "nginx.com/health-checks-mandatory-queue limit-req-zone-size limit-req-log-level limit-req-reject-code "
        "appprotect.f5.com/app-protect-security-log-enable"_s.split(u' ');
    return traced.contains(spec.name) || inert.contains(spec.name);
}

void judgeSnippet(const QString &name, const ObjectRef &owner, const QString &before, const QString &after,
                  Risks &risks)
{
    static const QStringList protections =
        u"auth_request auth_basic auth_jwt deny ssl_verify_client limit_except internal"_s.split(u' ');
    if (before == after)
        return;
    const QList<SnippetDirective> oldDirectives = actingDirectives(before);
    const QList<SnippetDirective> newDirectives = actingDirectives(after);
    // What is inside a block is not read, so it may differ.
    const auto isSame = [](const SnippetDirective &one, const SnippetDirective &other) {
        return one.words == other.words && !one.hasBlock && !other.hasBlock;
    };
    if (std::ranges::equal(oldDirectives, newDirectives, isSame))
        return;
    const QStringList remaining = namesOf(newDirectives);
    QStringList lost = namesOf(oldDirectives);
    lost.removeIf([&](const QString &each) { return !protections.contains(each) || remaining.contains(each); });
    if (lost.isEmpty())
        risks.doubt(Phrase::tr("The %1 of %2 change in directives that are not modelled: %3.")
                        .arg(name, owner.toString(), Phrase::list(namesOf(oldDirectives + newDirectives))));
    else
        risks.disrupt(Phrase::tr("The %1 of %2 no longer protect its requests with %3.")
                          .arg(name, owner.toString(), Phrase::list(lost)));
}

Phrase judgeOptions(const Location &before, const Location &after, Risks &risks)
{
    const PolicyEffect oldPolicy = std::max(before.host.policy, before.route.policy);
    const PolicyEffect newPolicy = std::max(after.host.policy, after.route.policy);
    if (oldPolicy != newPolicy && oldPolicy != PolicyEffect::Broken && oldPolicy != PolicyEffect::Unknown)
        return Phrase::tr("lets other clients in, or keeps others out");
    if (Phrase harm = judgeLogins(before, after, risks); !harm.isEmpty())
        return harm;
    if (before.route.isGrpc != after.route.isGrpc)
        risks.doubtFields(after.route.options.own->ref(), {u"grpc-services"_s});
    const bool isSameTarget = before.route.target.service == after.route.target.service;
    if (isSameTarget && haveSameValues(before.route.options, after.route.options))
        return {};

    const bool limitsRate = !before.route.options.text(u"limit-req-rate").isEmpty()
                            || !after.route.options.text(u"limit-req-rate").isEmpty();
    for (const AnnotationSpec &spec : annotationTable()) {
        const QString oldValue = valueFor(before.host, before.route, spec);
        const QString newValue = valueFor(after.host, after.route, spec);
        const bool isSame =
            spec.grammar == Grammar::Services ? oldValue.isEmpty() == newValue.isEmpty() : oldValue == newValue;
        if (isSame || isModelledOrInert(spec) || letsMoreThrough(spec, oldValue, newValue)
            || (spec.name.startsWith("limit-req-"_L1) && !limitsRate))
            continue;
        const ObjectRef owner = after.route.options.get(spec).setBy.value_or(
            before.route.options.get(spec).setBy.value_or(after.route.options.own->ref()));
        if (spec.name.endsWith("-snippets"_L1))
            judgeSnippet(spec.name, owner, oldValue, newValue, risks);
        else if (spec.name != "websocket-services"_L1)
            risks.doubtFields(owner, {spec.name});
        else if (newValue.isEmpty())
            return Phrase::tr("no longer passes WebSockets on");
    }
    return {};
}

} // namespace gatehouse
