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

void adviseOnBackend(Remarks &remarks, const QString &host, const Route &route)
{
    const Backend &backend = *route.backend;
    for (const Backend::Trouble &trouble : backend.troubles) {
        // With use-cluster-ip the controller looks at neither ports nor pods, but traffic still needs them.
        const bool isBypassed =
            route.usesClusterIp && trouble.code != Code::NoReadyEndpoints && trouble.code != Code::ServicePortMissing;
        if (isBypassed || (!route.usesClusterIp && route.endpoints != backend.servers))
            continue;
        std::vector<Phrase> arguments{host + route.path, backend.serviceKey.toString()};
        arguments.insert(arguments.end(), trouble.details.begin(), trouble.details.end());
        reportOn(remarks, host, route, trouble.code, std::move(arguments)).with({Kind::Service, backend.serviceKey});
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

void adviseOnLocation(Remarks &remarks, const QString &host, const Route &route)
{
    if (route.pathType == PathType::Exact && route.isQuoted) {
        reportOn(remarks, host, route, Code::PathNeverMatches,
                 {route.path, route.location,
                  Phrase::tr("With nginx.org/path-regex, use the pathType ImplementationSpecific.")});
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
    adviseOnBackend(remarks, host, route);
    adviseOnHealthCheck(remarks, host, route);
    adviseOnLocation(remarks, host, route);
    return remarks.findings;
}

// NGINX tries regular expressions before it settles for a prefix, and takes the first that matches.
QList<Finding> adviseOnShadows(const QString &host, const QList<const Location *> &locations)
{
    static const WholePattern literal(uR"([-\w/.~]+)"_s);
    LocationIndex<Location> index(locations);
    Remarks remarks;
    for (const Location *location : locations) {
        if (location->match == Match::Exact || location->pathType == PathType::Exact
            || !literal.matches(location->path))
            continue;
        const QByteArray request = location->path.toUtf8();
        const QList<const Location *> candidates = index.candidatesFor(request);
        const auto first = std::ranges::find_if(candidates, [&](const Location *each) {
            return each->isRegex() && index.patternOf(*each).match(request).kind == NginxPattern::Outcome::Matched;
        });
        if (first == candidates.end() || *first == location)
            continue;
        const Location &winner = **first;
        reportOn(remarks, host, *location, Code::PathShadowed,
                 {location->path, hostLabel(host), winner.path, winner.source.key.toString()})
            .with(winner.source);
    }
    return remarks.findings;
}

} // namespace gatehouse
