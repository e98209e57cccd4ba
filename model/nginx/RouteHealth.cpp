#include "RouteHealth.h"

#include "Finding.h"
#include "Grammar.h"
#include "NginxSyntax.h"
#include "Options.h"

#include <QList>
#include <QString>

#include <algorithm>

namespace gatehouse {
namespace {

using Level = Health::Level;

Level levelOf(const QList<Finding> &findings)
{
    Level level = Level::Ok;
    for (const Finding &finding : findings) {
        if (finding.severity != Severity::Note)
            level = std::max(level, finding.severity == Severity::Error ? Level::Error : Level::Warning);
    }
    return level;
}

bool hasUnmodelledSnippet(const Options &options, QStringView annotation)
{
    const QString text = options.text(annotation);
    if (text.isEmpty())
        return false;
    const auto isModelled = [](const SnippetDirective &directive) {
        return directive.words.first() == "return"_L1 || cannotChangeTheAnswer(directive);
    };
    const auto directives = parseSnippet(text);
    return !directives || !std::ranges::all_of(*directives, isModelled);
}

bool hasRefusedCertificate(const Analysis &analysis, const Host &host)
{
    if (host.tls.state != TlsState::Serving)
        return false;
    return std::ranges::any_of(analysis.findingsOn(host), [](const Finding &finding) {
        return finding.code == Code::CertExpired || finding.code == Code::CertNotYetValid
               || finding.code == Code::CertHostMismatch;
    });
}

/// What stops a request before it reaches any path of the host.
Health healthOfEntrance(const Analysis &analysis, const Host &host)
{
    if (analysis.settings.isDown())
        return {Level::Error, Phrase::tr("no controller is ready")};
    // A server without a name has TLS only by the default certificate, which nobody asked for.
    const bool failsHandshakes =
        host.tls.state == TlsState::HandshakeRejected && (!host.name.isEmpty() || host.tls.secret);
    const bool isRefused = hasRefusedCertificate(analysis, host);
    if (!failsHandshakes && !isRefused)
        return {};
    const bool servesPlainHttp = !host.plainPorts.isEmpty() && parseBool(host.options.sslRedirect().value) != true;
    if (isRefused)
        return {servesPlainHttp ? Level::Warning : Level::Error, Phrase::tr("clients refuse the certificate")};
    if (servesPlainHttp || host.name.isEmpty())
        return {Level::Warning, Phrase::tr("not reachable by HTTPS")};
    return {Level::Error, Phrase::tr("not reachable")};
}

Phrase whyUnknown(const Analysis &analysis, const Host &host, const Route &route)
{
    if (!route.endpointsUnknownBecause.isEmpty())
        return route.endpointsUnknownBecause;
    if (host.tls.state == TlsState::Unknown)
        return Phrase::tr("TLS not known");
    if (std::max(host.policy, route.policy) != PolicyEffect::None)
        return Phrase::tr("depends on a Policy");
    if (hasUnmodelledSnippet(host.options, u"server-snippets")
        || hasUnmodelledSnippet(route.options, u"location-snippets"))
        return Phrase::tr("depends on a snippet");
    if (analysis.hasCustomTemplate())
        return Phrase::tr("depends on a custom template");
    return route.options.own->uncertainBecause;
}

} // namespace

Health healthOf(const Analysis &analysis, const Host &host)
{
    if (analysis.settings.isDown())
        return healthOfEntrance(analysis, host);
    const bool isKnown = host.options.own && host.tls.state != TlsState::Unknown && !analysis.hasCustomTemplate();
    return {std::max(levelOf(analysis.findingsOn(host)), isKnown ? Level::Ok : Level::Unknown),
            host.options.own ? Phrase() : Phrase::tr("its routes are not modelled")};
}

Health healthOf(const Analysis &analysis, const Host &host, const Route &route)
{
    if (std::max(host.policy, route.policy) == PolicyEffect::Broken)
        return {Level::Error, Phrase::tr("answers 500")};
    if (route.endpoints.isEmpty() && route.endpointsUnknownBecause.isEmpty())
        return {Level::Error, Phrase::tr("answers 502")};
    Health health = healthOfEntrance(analysis, host);
    if (health.level == Level::Ok) {
        health.reason = whyUnknown(analysis, host, route);
        health.level = health.reason.isEmpty() ? Level::Ok : Level::Unknown;
    }
    health.level = std::max(health.level, levelOf(analysis.findingsOn(host, route)));
    return health;
}

} // namespace gatehouse
