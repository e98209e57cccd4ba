#include "RouteExplanation.h"

#include "Finding.h"
#include "Health.h"
#include "Kind.h"
#include "LabelSelector.h"
#include "Phrase.h"
#include "Route.h"
#include "Wording.h"

#include <QStringList>

#include "Together.h"
#include <algorithm>

namespace gatehouse {
namespace {

Status statusOfHealth(const Health &health)
{
    switch (health.level) {
    case Health::Level::Ok:
        return Status::Ok;
    case Health::Level::Unknown:
        return Status::Unknown;
    case Health::Level::Warning:
        return Status::Warning;
    case Health::Level::Error:
        break;
    }
    return Status::Error;
}

QString describeMatch(const Route &route)
{
    switch (route.match) {
    case Match::Exact:
        return Tr::tr("exactly %1").arg(route.location);
    case Match::Regex:
        return Tr::tr("the regular expression %1").arg(route.location);
    case Match::CaselessRegex:
        return Tr::tr("the regular expression %1, in any case").arg(route.location);
    case Match::Prefix:
        break;
    }
    return Tr::tr("whatever starts with %1").arg(route.location);
}

} // namespace

Status statusOf(const Analysis &analysis, const Host &host)
{
    return std::max(statusOf(analysisOf(analysis, host).findingsOn(host)), statusOfHealth(host.health));
}

Status statusOf(const Analysis &analysis, const Host &host, const Route &route)
{
    return std::max(statusOf(analysisOf(analysis, host).findingsOn(host, route)), statusOfHealth(route.health));
}

QString checkLabel(const Route &route)
{
    return route.healthCheck ? describeHealthCheck(*route.healthCheck) : QString();
}

Explanation explainRoute(const Analysis &analysis, const Host &host, const Route &route)
{
    Explanation why{
        .title = host.name + route.path, .host = host.name, .controller = host.controller, .route = route.id()};
    if (!route.endpointsUnknownBecause.isEmpty())
        why.say(Tr::tr("Its endpoints are not known, because %1.").arg(route.endpointsUnknownBecause.toString()));
    else if (!route.endpoints.isEmpty())
        why.say(
            Phrase::tr("NGINX has %n ready endpoint(s) of Service %1 for this path.", nullptr, route.endpoints.size())
                .arg(route.backend->serviceKey.toString())
                .toString());
    why.add(analysisOf(analysis, host).findingsOn(host, route));
    if (const Health health = route.health; !health.reason.isEmpty())
        why.fact(wordFor(statusOfHealth(health)), health.reason.toString());
    // What stops a request before it reaches the path matters here too.
    QList<Finding> earlier =
        analysisOf(analysis, host).findingsOn(host)
        + (host.isMaster ? analysisOf(analysis, host).findingsAbout(route.source) : QList<Finding>());
    earlier.removeIf([](const Finding &finding) { return finding.severity != Severity::Error || finding.path; });
    why.add(earlier);
    why.fact(Tr::tr("Matches"), describeMatch(route))
        .fact(Tr::tr("Ingress"), route.source.key.toString())
        .fact(Tr::tr("Backend"), backendLabel(route.target));
    why.fact(Tr::tr("Endpoints"), Phrase::list(route.endpoints).toString());
    why.fact(Tr::tr("Health check"), route.healthCheck ? checkLabel(route)
                                     : route.backend->isProbeHidden && route.asksForHealthCheck
                                         ? Tr::tr("not known: %1").arg(route.noHealthCheckBecause.toString())
                                         : Tr::tr("none, because %1").arg(route.noHealthCheckBecause.toString()));
    return why.addVerdict(analysis, route.source.key).link({Kind::Service, route.backend->serviceKey});
}

Explanation explainPod(const Pod &pod)
{
    Explanation why{pod.ref().toString()};
    why.object = pod.ref();
    why.fact(Tr::tr("Ready"), pod.ready ? Tr::tr("yes") : Tr::tr("no"))
        .fact(Tr::tr("Trouble"), pod.trouble)
        .fact(Tr::tr("Address"), pod.ip);
    why.fact(Tr::tr("Node"), pod.node)
        .fact(Tr::tr("Restarts"), QString::number(pod.restarts))
        .fact(Tr::tr("Labels"), selectorText(pod.labels).replace(u',', u'\n'));
    for (const Container &container : pod.containers) {
        QStringList lines{container.image};
        for (const ContainerPort &port : container.ports)
            lines.append(Tr::tr("port %1 %2").arg(QString::number(port.number), port.name));
        why.fact(container.name, lines.join(u'\n'));
    }
    return why;
}

} // namespace gatehouse
