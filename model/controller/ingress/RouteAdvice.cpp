#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Kind.h"
#include "LocationIndex.h"
#include "Masking.h"
#include "Names.h"
#include "NginxPattern.h"
#include "Phrase.h"
#include "Stages.h"

#include <QByteArray>
#include <QList>

#include <algorithm>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

Finding &reportOn(Work &work, const Host &host, const Route &route, Code code, std::vector<Phrase> arguments)
{
    return work.report(code, route.options.own->ref(), std::move(arguments)).at(host.name, route.path);
}

void adviseOnBackend(Work &work, const Host &host, const Route &route)
{
    const Backend &backend = *route.backend;
    for (const Backend::Trouble &trouble : backend.troubles) {
        // With use-cluster-ip the controller looks at neither ports nor pods, but traffic still needs them.
        const bool isBypassed =
            route.usesClusterIp && trouble.code != Code::NoReadyEndpoints && trouble.code != Code::ServicePortMissing;
        if (isBypassed || (!route.usesClusterIp && route.endpoints != backend.servers))
            continue;
        std::vector<Phrase> arguments{host.name + route.path, backend.serviceKey.toString()};
        arguments.insert(arguments.end(), trouble.details.begin(), trouble.details.end());
        reportOn(work, host, route, trouble.code, std::move(arguments)).with({Kind::Service, backend.serviceKey});
    }
}

void adviseOnHealthCheck(Work &work, const Host &host, const Route &route)
{
    const Backend &backend = *route.backend;
    if (!route.options.isOn(u"nginx.com/health-checks") || backend.isProbeHidden)
        return;
    if (!route.healthCheck) {
        reportOn(work, host, route, Code::HealthCheckMissing, {host.name + route.path, route.noHealthCheckBecause});
        return;
    }
    const int probedPort = backend.probedPod ? backend.probedPod->portNumber(route.healthCheck->port, u"TCP"_s) : 0;
    if (probedPort != 0 && backend.targetPort != 0 && probedPort != backend.targetPort) {
        reportOn(work, host, route, Code::HealthCheckPort,
                 {host.name + route.path, maskedUrl(route.healthCheck->path), Phrase::number(backend.targetPort),
                  Phrase::number(probedPort)});
    }
}

void adviseOnLocation(Work &work, const Host &host, const Route &route)
{
    if (route.pathType == PathType::Exact && route.options.get(u"path-regex").setBy) {
        reportOn(work, host, route, Code::PathNeverMatches,
                 {route.path, route.location,
                  Phrase::tr("With nginx.org/path-regex, use the pathType ImplementationSpecific.")});
    } else if (route.location.contains("%!"_L1) && !route.path.contains("%!"_L1)) {
        reportOn(work, host, route, Code::PathNeverMatches,
                 {route.path, route.location,
                  Phrase::tr("Write the path without percent-encoding; NGINX compares it with the decoded request.")});
    }
    if (!route.isGrpc && route.options.lists(u"grpc-services", route.target.service)) {
        work.report(Code::AnnotationUnused, route.options.own->ref(),
                    {u"nginx.org/grpc-services"_s, Phrase::tr("the controller's ConfigMap does not turn http2 on")});
    }
}

/// NGINX tries regular expressions before it settles for a prefix, and takes the first that matches.
void adviseOnShadows(Work &work, const Host &host)
{
    static const WholePattern literal(uR"([-\w/.~]+)"_s);
    if (std::ranges::none_of(host.routes, &Route::isRegex))
        return;
    LocationIndex index(host);
    for (const Route &route : host.routes) {
        if (route.match == Match::Exact || route.pathType == PathType::Exact || !literal.matches(route.path))
            continue;
        const QByteArray request = route.path.toUtf8();
        const QList<const Route *> candidates = index.candidatesFor(request);
        const auto first = std::ranges::find_if(candidates, [&](const Route *each) {
            return each->isRegex() && index.patternOf(*each).match(request).kind == NginxPattern::Outcome::Matched;
        });
        if (first != candidates.end() && *first != &route) {
            const Route &winner = **first;
            reportOn(work, host, route, Code::PathShadowed,
                     {route.path, hostLabel(host.name), winner.path, winner.ingress().toString()})
                .with(winner.options.own->ref());
        }
    }
}

} // namespace

void adviseOnRoutes(Work &work)
{
    for (qsizetype at = 0; at < work.result.hosts.size(); ++at) {
        const Host &host = work.result.hosts.at(at);
        if (const Host *before = work.earlierHosts[at]; before && before->routes.isSharedWith(host.routes)
                                                        && !work.previous->cache->advisedHosts.contains(host.name))
            continue;
        const qsizetype findings = work.result.findings.size();
        for (const Route &route : host.routes) {
            adviseOnBackend(work, host, route);
            adviseOnHealthCheck(work, host, route);
            adviseOnLocation(work, host, route);
        }
        adviseOnShadows(work, host);
        if (work.result.findings.size() != findings)
            work.cache.advisedHosts.insert(host.name);
    }
}

} // namespace gatehouse
