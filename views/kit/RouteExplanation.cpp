#include "RouteExplanation.h"

#include "Access.h"
#include "Finding.h"
#include "Health.h"
#include "Impact.h"
#include "Kind.h"
#include "LabelSelector.h"
#include "Phrase.h"
#include "Route.h"
#include "Step.h"
#include "Together.h"
#include "Wording.h"

#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

QString describeMatch(const Route &route)
{
    switch (route.match) {
    case Match::Exact:
        return Tr::tr("exactly %1").arg(route.location);
    case Match::Regex:
        return Tr::tr("the regular expression %1").arg(route.location);
    case Match::CaselessRegex:
        return Tr::tr("the regular expression %1, in any case").arg(route.location);
    case Match::LongestPrefix:
        return Tr::tr("whatever starts with %1, ahead of regular expressions").arg(route.location);
    case Match::Prefix:
        break;
    }
    return Tr::tr("whatever starts with %1").arg(route.location);
}

void addEndpoints(Explanation &why, const Route &end)
{
    if (!end.unlistedBecause().isEmpty())
        why.say(Tr::tr("Its endpoints are not known, because %1.").arg(end.unlistedBecause().toString()));
    else if (!end.endpoints.isEmpty())
        why.say(Phrase::tr("NGINX has %n ready endpoint(s) of Service %1 for this path.", nullptr, end.endpoints.size())
                    .arg(end.backend->serviceKey.toString())
                    .toString());
}

void addBackendFacts(Explanation &why, const Route &route)
{
    const bool isCheckHidden = route.backend->isProbeHidden && route.asksForHealthCheck;
    const QString noCheck = (isCheckHidden ? Tr::tr("not known: %1") : Tr::tr("none, because %1"))
                                .arg(route.noHealthCheckBecause.toString());
    why.fact(Tr::tr("Upstream"), route.declared ? route.declared->name : QString())
        .fact(Tr::tr("Backend"), backendLabel(route.target))
        .fact(Tr::tr("Endpoints"), Phrase::list(route.endpoints).toString())
        .fact(Tr::tr("Backups"), Phrase::list(route.backups).toString())
        .fact(Tr::tr("Health check"), route.healthCheck ? checkLabel(route) : noCheck);
}

void addActionFacts(Explanation &why, const Route &route)
{
    if (route.proxies())
        addBackendFacts(why, route);
    else if (route.answer)
        why.fact(Tr::tr("Answer"), actionLabel(route));
    for (qsizetype at = 0; at < std::ssize(route.arms); ++at)
        why.fact(armLabel(*route.dispatch, at),
                 (actionLabel(route.arms[at]) + u"  "_s + readyLabel(route.arms[at])).trimmed());
}

/// Those whose steps the server or the route has.
QList<ObjectRef> policiesOn(const Host &host, const Route &route)
{
    QList<ObjectRef> policies;
    for (const Step &step : host.steps + route.ends().first()->steps) {
        const std::optional<ObjectRef> &source = originOf(step).setBy;
        if (source && source->kind == Kind::Policy && !policies.contains(*source))
            policies.append(*source);
    }
    return policies;
}

} // namespace

Status statusOf(const Health &health)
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

Status statusOfEndpoints(const Route &end)
{
    if (!end.endpointsUnknownBecause.isEmpty())
        return Status::Unknown;
    return end.lacksEndpoints() ? Status::Error : Status::Ok;
}

Status statusOf(const Analysis &analysis, const Transport &transport)
{
    return std::max(statusOf(analysisOf(analysis, transport.controller).findingsAbout(transport.owner)),
                    statusOf(transport.health));
}

Status statusOf(const Analysis &analysis, const Host &host)
{
    return std::max(statusOf(analysisOf(analysis, host).findingsOn(host)), statusOf(host.health));
}

Status statusOf(const Analysis &analysis, const Host &host, const Route &route)
{
    return std::max(statusOf(analysisOf(analysis, host).findingsOn(host, route)), statusOf(route.health));
}

QString checkLabel(const Route &route)
{
    return route.healthCheck ? describeHealthCheck(*route.healthCheck) : QString();
}

Explanation explainRoute(const Analysis &analysis, const Host &host, const Route &route)
{
    Explanation why{
        .title = host.name + route.path, .host = host.name, .controller = host.controller, .route = route.id()};
    for (const Route *end : route.proxyingEnds())
        addEndpoints(why, *end);
    why.add(analysisOf(analysis, host).findingsOn(host, route));
    if (const Health health = route.health; !health.reason.isEmpty())
        why.fact(wordFor(statusOf(health)), health.reason.toString());
    // What stops a request before it reaches the path matters here too.
    QList<Finding> earlier =
        analysisOf(analysis, host).findingsOn(host)
        + (route.source != host.owner ? analysisOf(analysis, host).findingsAbout(route.source) : QList<Finding>());
    // A minion has no row but those of its paths, so its warnings show here too.
    earlier.removeIf([&](const Finding &finding) {
        const bool isOfMinion = finding.subject == route.source && route.source != host.owner;
        return finding.path || (finding.severity != Severity::Error && !isOfMinion);
    });
    why.add(earlier);
    why.fact(Tr::tr("Matches"), describeMatch(route)).fact(nameOf(route.source.kind), route.source.key.toString());
    if (host.isMaster)
        why.fact(Tr::tr("Master"), host.owner.key.toString());
    const Phrase access = describeAccess(host, route);
    why.fact(Tr::tr("Access"), access.isEmpty() ? Tr::tr("no Policy or annotation limits it") : access.toString());
    addActionFacts(why, route);
    why.addVerdict(analysis, route.source);
    for (const Route *end : route.proxyingEnds())
        why.link({Kind::Service, end->backend->serviceKey});
    for (const ObjectRef &policy : policiesOn(host, route))
        why.link(policy);
    return why;
}

Explanation explainTransport(const Analysis &analysis, const Transport &transport)
{
    Explanation why{.title = transport.label(), .controller = transport.controller};
    const Route &route = transport.route;
    if (!route.endpoints.isEmpty())
        why.say(Phrase::tr("NGINX passes connections to %n ready endpoint(s) of Service %1.", nullptr,
                           route.endpoints.size())
                    .arg(route.backend->serviceKey.toString())
                    .toString());
    why.add(analysisOf(analysis, transport.controller).findingsAbout(transport.owner));
    why.fact(wordFor(statusOf(transport.health)), transport.health.reason.toString())
        .fact(nameOf(transport.owner.kind), transport.owner.key.toString());
    if (transport.protocol == StreamServer::Protocol::Tcp)
        why.fact(Tr::tr("TLS"), describeTls(transport.tls).toString());
    addBackendFacts(why, route);
    return why.addVerdict(analysis, transport.owner).link({Kind::Service, route.backend->serviceKey});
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
