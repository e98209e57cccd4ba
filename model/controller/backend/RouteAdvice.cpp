#include "Backend.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Kind.h"
#include "LocationIndex.h"
#include "Masking.h"
#include "Names.h"
#include "NginxPattern.h"
#include "Phrase.h"
#include "ReleaseHistory.h"
#include "Remarks.h"
#include "Route.h"
#include "Routes.h"
#include "Tuning.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <algorithm>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

Finding &reportOn(Remarks &remarks, const QString &host, const Location &route, Code code,
                  std::vector<Phrase> arguments)
{
    return remarks.report(code, route.source, std::move(arguments)).at(host, route.path);
}

bool leavesNoEndpoints(Code code)
{
    return code != Code::TargetPortAmbiguous && code != Code::PortMatchedUnnamed;
}

/// `failure` says what fails without endpoints, to go before "because".
void adviseOnBackend(Remarks &remarks, const QString &host, const Route &route, const Phrase &failure,
                     Severity severity)
{
    const Backend &backend = *route.backend;
    if (backend.crashesController && !route.usesClusterIp)
        reportOn(remarks, host, route, Code::ControllerCrash,
                 {Phrase::tr("an endpoint of Service %1 has no conditions.ready").arg(backend.serviceKey.toString()),
                  releaseFeatures()[featureOf(Behaviour::CrashesWithoutReadiness)].fix})
            .with({Kind::Service, backend.serviceKey});
    for (const Backend::Trouble &trouble : backend.troubles) {
        // With use-cluster-ip the controller looks at neither ports nor pods, but traffic still needs them.
        const bool isBypassed =
            route.usesClusterIp && trouble.code != Code::NoReadyEndpoints && trouble.code != Code::ServicePortMissing;
        if (isBypassed || (!route.usesClusterIp && route.endpoints != backend.servers))
            continue;
        const bool fails = leavesNoEndpoints(trouble.code);
        std::vector<Phrase> arguments{fails ? failure : Phrase(host + route.path), backend.serviceKey.toString()};
        arguments.insert(arguments.end(), trouble.details.begin(), trouble.details.end());
        Finding &finding = reportOn(remarks, host, route, trouble.code, std::move(arguments));
        finding.with({Kind::Service, backend.serviceKey});
        if (fails)
            finding.as(route.backups.isEmpty() ? severity : Severity::Warning);
    }
}

void adviseOnArms(Remarks &remarks, const QString &host, const Route &route)
{
    const Dispatch &dispatch = *route.dispatch;
    for (qsizetype at = 0; at < dispatch.arms.size(); ++at) {
        const Dispatch::Arm &arm = dispatch.arms[at];
        if (!arm.location.proxies())
            continue;
        const QString place = host + route.path;
        const QString source = route.source.toString();
        Phrase failure = Phrase::tr("%1 of %2 answers 502").arg(place, source);
        if (arm.weight == 0)
            failure = Phrase::tr("%1 of %2 would answer 502 if the upstream %3 had a weight")
                          .arg(place, source, arm.location.declared->name);
        else if (arm.weight < 100)
            failure = Phrase::tr("%1 of %2 answers 502 to %3% of its requests")
                          .arg(place, source, Phrase::number(arm.weight));
        if (const Phrase branch = dispatch.describeBranch(arm.branch); !branch.isEmpty())
            failure = Phrase::tr("%1 (%2)").arg(failure, branch);
        adviseOnBackend(remarks, host, route.arms[at], failure, arm.weight == 0 ? Severity::Note : Severity::Error);
    }
}

void adviseOnHealthCheck(Remarks &remarks, const QString &host, const Route &route)
{
    const Backend &backend = *route.backend;
    if (!route.asksForHealthCheck || backend.isProbeHidden)
        return;
    if (!route.healthCheck) {
        reportOn(remarks, host, route, Code::HealthCheckMissing, {host + route.path, route.noHealthCheckBecause});
        return;
    }
    const int probedPort = backend.probedPod ? backend.probedPod->portNumber(route.healthCheck->port, u"TCP"_s) : 0;
    if (probedPort != 0 && backend.targetPort != 0 && probedPort != backend.targetPort) {
        reportOn(remarks, host, route, Code::HealthCheckPort,
                 {host + route.path, maskedUrl(route.healthCheck->path), Phrase::number(backend.targetPort),
                  Phrase::number(probedPort)});
    }
}

void adviseOnLiteralPattern(Remarks &remarks, const QString &host, const Location &route)
{
    const auto isOfPatterns = [](QChar letter) { return QStringView(u"*([|^$\\?").contains(letter); };
    if (route.isRegex() || (std::ranges::none_of(route.path, isOfPatterns) && !route.path.contains(".+"_L1)))
        return;
    const QString stem =
        route.path.endsWith(u'*') ? route.path.chopped(route.path.endsWith(".*"_L1) ? 2 : 1) : route.path;
    // These have their meaning in some APIs.
    static const WholePattern ordinary(uR"([^*(\[|^\\?]*\$\w[^*(\[|^\\?$]*|.*\w\(\w*\)[^*(\[|^\\?$]*)"_s);
    if (ordinary.matches(route.path))
        return;
    const Phrase fix =
        std::ranges::none_of(stem, isOfPatterns) && stem != route.path
            ? Phrase::tr("Write %1; a path is a prefix already.").arg(stem)
        : route.source.kind == Kind::Ingress
            ? Phrase::tr("Set nginx.org/path-regex: case_sensitive, with the pathType ImplementationSpecific.")
            : Phrase::tr("Begin the path with ~ to make it a regular expression.");
    reportOn(remarks, host, route, Code::PathIsLiteral, {route.path, fix});
}

/// Empty where nothing speaks for that.
Phrase signOfTls(const Backend &backend)
{
    static const QStringList protocols{u"https"_s, u"wss"_s, u"kubernetes.io/wss"_s, u"grpcs"_s, u"tls"_s};
    const ServicePort &port = *backend.servicePort;
    if (!port.appProtocol.isEmpty())
        return protocols.contains(port.appProtocol, Qt::CaseInsensitive)
                   ? Phrase::tr("its appProtocol is %1").arg(port.appProtocol)
                   : Phrase();
    if (backend.probe && backend.probe->type == Probe::Type::Http
        && backend.probedPod->portNumber(backend.probe->port, u"TCP"_s) == backend.targetPort)
        return backend.probe->scheme == "https"_L1 ? Phrase::tr("its readiness probe uses HTTPS") : Phrase();
    return backend.targetPort == 443 || backend.targetPort == 8443
               ? Phrase::tr("it leads to port %1 of the pods").arg(Phrase::number(backend.targetPort))
               : Phrase();
}

void adviseOnBackendTls(Remarks &remarks, const QString &host, const Route &route)
{
    for (const Route *end : route.proxyingEnds()) {
        const Backend &backend = *end->backend;
        const Phrase sign = backend.servicePort ? signOfTls(backend) : Phrase();
        if (sign.isEmpty() || end->get(Knob::UpstreamTls).setBy)
            continue;
        const Phrase fix =
            end->declared
                ? Phrase::tr("Set tls.enable on the upstream %1, or choose a plain port.").arg(end->declared->name)
                : Phrase::tr("Name %1 in nginx.org/ssl-services, or choose a plain port.").arg(end->target.service);
        reportOn(remarks, host, route, Code::BackendSpeaksTls,
                 {host + route.path, backend.serviceKey.toString(), backend.port.toString(), sign, fix})
            .with({Kind::Service, backend.serviceKey});
    }
}

void adviseOnLocation(Remarks &remarks, const QString &host, const Route &route)
{
    if (route.pathType == PathType::Exact && route.location.contains("= /"_L1)) {
        reportOn(remarks, host, route, Code::PathNeverMatches,
                 {route.path, route.location,
                  route.match == Match::Prefix
                      ? releaseFeatures()[featureOf(Behaviour::QuotesExactModifier)].fix
                      : Phrase::tr("With nginx.org/path-regex, use the pathType ImplementationSpecific.")});
    } else if (route.location.contains("%!"_L1) && !route.path.contains("%!"_L1)) {
        reportOn(remarks, host, route, Code::PathNeverMatches,
                 {route.path, route.location,
                  Phrase::tr("Write the path without percent-encoding; NGINX compares it with the decoded request.")});
    }
    if (!route.isGrpc && route.get(Knob::Grpc).setBy) {
        remarks.report(Code::AnnotationUnused, route.source,
                       {u"nginx.org/grpc-services"_s, Phrase::tr("the controller's ConfigMap does not turn http2 on")});
    }
}

} // namespace

QList<Finding> adviseOnRoute(const QString &host, const Route &route)
{
    Remarks remarks;
    adviseOnLiteralPattern(remarks, host, route);
    adviseOnBackendTls(remarks, host, route);
    if (route.dispatch)
        adviseOnArms(remarks, host, route);
    if (!route.proxies())
        return remarks.findings;
    if (!route.backend->troubles.isEmpty() || route.backend->crashesController)
        adviseOnBackend(remarks, host, route,
                        Phrase::tr("%1 of %2 answers 502").arg(host + route.path, route.source.toString()),
                        Severity::Error);
    adviseOnHealthCheck(remarks, host, route);
    adviseOnLocation(remarks, host, route);
    return remarks.findings;
}

QList<Finding> adviseOnStream(const StreamServer &server, const Route &route)
{
    Remarks remarks;
    adviseOnBackend(remarks, server.host, route, Phrase::tr("%1 closes every connection").arg(server.owner.toString()),
                    Severity::Error);
    for (Finding &finding : remarks.findings)
        finding.path.reset();
    return remarks.findings;
}

// NGINX tries regular expressions before it settles for a prefix, and takes the first that matches.
QList<Finding> adviseOnShadows(const QString &host, const QList<const Location *> &locations)
{
    static const WholePattern literal(uR"([-\w/.~]+)"_s);
    LocationIndex<Location> index(locations);
    const auto takerOf = [&index](const QString &path) -> const Location * {
        const QByteArray request = path.toUtf8();
        const QList<const Location *> candidates = index.candidatesFor(request);
        const auto first = std::ranges::find_if(candidates, [&](const Location *each) {
            return each->isRegex() && index.patternOf(*each).match(request).kind == NginxPattern::Outcome::Matched;
        });
        return first == candidates.end() ? nullptr : *first;
    };

    Remarks remarks;
    for (const Location *location : locations) {
        for (const Location *arm : location->ends()) {
            if (const Location *thief = arm == location ? nullptr : takerOf(arm->location)) {
                reportOn(remarks, host, *location, Code::BranchShadowed,
                         {location->path, thief->path, thief->source.toString(), arm->location})
                    .with(thief->source);
                break;
            }
        }
        const bool beatsPatterns = location->match == Match::Exact || location->match == Match::LongestPrefix
                                   || location->pathType == PathType::Exact;
        const Location *winner = beatsPatterns || !literal.matches(location->path) ? nullptr : takerOf(location->path);
        if (winner && winner != location)
            reportOn(remarks, host, *location, Code::PathShadowed,
                     {location->path, hostLabel(host), winner->path, winner->source.toString()})
                .with(winner->source);
    }
    return remarks.findings;
}

} // namespace gatehouse
