#include "EndpointRows.h"

#include "Analysis.h"
#include "Backend.h"
#include "Explanation.h"
#include "Host.h"
#include "Ingress.h"
#include "LabelSelector.h"
#include "Object.h"
#include "Pod.h"
#include "Problems.h"
#include "Route.h"
#include "RouteExplanation.h"
#include "Row.h"
#include "Service.h"
#include "Status.h"
#include "Together.h"
#include "Transport.h"
#include "Wording.h"

#include <QHash>
#include <QString>

#include <utility>

namespace gatehouse {
namespace {

QString portsLabel(const Backend &backend)
{
    if (!backend.servicePort)
        return {};
    const PortRef &target = backend.servicePort->target;
    const QString resolved =
        target.isNamed() && backend.targetPort != 0 ? u" (%1)"_s.arg(backend.targetPort) : QString();
    return Tr::tr("port %1 → %2").arg(QString::number(backend.servicePort->port), target.toString() + resolved);
}

Row podRow(const Ptr<Pod> &pod, const Endpoint &endpoint, const QString &address, bool isMember)
{
    const QString name = endpoint.podName.isEmpty() ? endpoint.address : endpoint.podName;
    const QString state = endpoint.ready ? Tr::tr("ready") : Tr::tr("not ready");
    const QString detail = endpoint.ready && !isMember ? Tr::tr("gets no traffic") : pod ? pod->trouble : QString();
    const QString meaning =
        !endpoint.ready ? Tr::tr("It is not ready, so NGINX sends it nothing.")
        : isMember      ? Tr::tr("It is a ready endpoint of the Service, so NGINX sends it requests.")
                        : Tr::tr("The pod is Ready, but it is no endpoint for this port, so NGINX sends it nothing.");
    const auto explain = [=] { return (pod ? explainPod(*pod) : Explanation{name}).say(meaning); };
    return {name + address,
            endpoint.ready && isMember ? Status::Ok : Status::Inactive,
            {name, address, state, detail},
            explain,
            {},
            {},
            pod ? selectorText(pod->labels) : QString()};
}

QList<Row> podRows(const Backend &backend)
{
    QList<Row> rows;
    for (const ObjectRef &workload : backend.expectedFrom) {
        const QString name = workload.toString();
        const auto explain = [name] {
            return Explanation{name}.say(Tr::tr("The files hold no pods, so this stands in for them."));
        };
        rows.append({name, Status::Unknown, {name, {}, Tr::tr("expected"), {}}, explain});
    }
    if (!rows.isEmpty())
        return rows;
    QHash<QString, Ptr<Pod>> unlisted;
    if (backend.service && !backend.service->selector.isEmpty()) {
        for (const Ptr<Pod> &pod : backend.pods)
            unlisted.insert(pod->key.name, pod);
    }
    for (const Endpoint &member : backend.members)
        rows.append(
            podRow(unlisted.take(member.podName), member, joinHostPort(member.address, backend.targetPort), true));
    for (const Ptr<Pod> &pod : backend.pods) {
        if (unlisted.contains(pod->key.name) && !pod->finished && backend.unknownBecause.isEmpty())
            rows.append(podRow(pod, {pod->ip, pod->key.name, pod->ready}, pod->ip, false));
    }
    return rows;
}

/// `why` is that of the route.
Explanation explainService(Explanation why, const Analysis &analysis, const Route &route)
{
    const Backend &backend = *route.backend;
    why.title = ObjectRef{Kind::Service, backend.serviceKey}.toString();
    why.object = ObjectRef{Kind::Service, backend.serviceKey};
    why.facts.clear();
    why.links = {route.source};
    if (!backend.service)
        return why;
    for (const Kind kind : {Kind::ReplicationController, Kind::Deployment}) {
        for (const auto &workload : analysis.state.in<Workload>(backend.serviceKey.namespaceName, kind)) {
            if (!backend.service->selector.isEmpty() && selects(backend.service->selector, workload->podLabels))
                why.link(workload->ref());
        }
    }
    return why.fact(Tr::tr("Selector"), selectorText(backend.service->selector))
        .fact(Tr::tr("Ports"), portsLabel(backend))
        .fact(Tr::tr("Cluster IP"), backend.service->clusterIp)
        .fact(Tr::tr("External name"), backend.service->externalName.value_or(QString()));
}

QString problemOf(const Analysis &analysis, const Route &route, Status status)
{
    if (!route.health.reason.isEmpty() || !needsAttention(status))
        return route.health.reason.toString();
    const QList<Finding> findings = findingsTogether(analysis, route.source);
    const auto onPath = std::ranges::find(findings, route.path, &Finding::path);
    return onPath == findings.end() ? QString() : titleOf(onPath->code);
}

class ServiceRows
{
public:
    explicit ServiceRows(Ptr<Analysis> analysis) : m_analysis(std::move(analysis)) {}

    /// One for each backend that the route passes to.
    QList<Row> below(const Route &route, const std::function<Explanation()> &explainRoute)
    {
        QList<Row> rows;
        QSet<const Backend *> listed;
        for (const Route *end : route.proxyingEnds()) {
            if (!listed.contains(end->backend.get()))
                rows.append(rowOf(*end, explainRoute));
            listed.insert(end->backend.get());
        }
        return rows;
    }

private:
    Row rowOf(const Route &end, const std::function<Explanation()> &explainRoute)
    {
        const Backend &backend = *end.backend;
        if (!m_pods.contains(&backend))
            m_pods.insert(&backend, podRows(backend));
        const ObjectRef service{Kind::Service, backend.serviceKey};
        const bool isMissing = !backend.service && end.endpointsUnknownBecause.isEmpty();
        return {
            service.toString(),
            statusOfEndpoints(end),
            {service.toString(), portsLabel(backend), {}, isMissing ? Tr::tr("does not exist") : backend.subselector},
            [analysis = m_analysis, explainRoute, &end] { return explainService(explainRoute(), *analysis, end); },
            m_pods.value(&backend),
            service};
    }

    Ptr<Analysis> m_analysis;
    QHash<const Backend *, QList<Row>> m_pods;
};

} // namespace

QList<Row> endpointRows(const Report &report)
{
    const Ptr<Analysis> &analysis = report.analysis;
    ServiceRows services(analysis);
    QList<Row> rows;
    const auto add = [&](const QString &name, Status status, const Route &route, const QString &keywords,
                         const std::function<Explanation()> &explain) {
        rows.append({.key = name,
                     .status = status,
                     .cells = {name, {}, readyLabel(route), problemOf(*analysis, route, status)},
                     .explain = explain,
                     .children = services.below(route, explain),
                     .keywords = keywords + u' ' + route.source.key.toString()});
    };
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes) {
            // Sound endpoints do not help a route that no request reaches.
            const Status status = statusOf(*analysis, *host, route);
            if (route.answer)
                continue;
            if (report.isForCounting)
                rows.append({.status = status});
            else
                add(hostLabel(host->name).toString() + u' ' + pathLabel(route), status, route, host->name + route.path,
                    [analysis, host, &route] { return explainRoute(*analysis, *host, route); });
        }
    }
    for (const Transport *transport : report.transports)
        add(transport->label(), statusOf(*analysis, *transport), transport->route, {},
            [analysis, transport] { return explainTransport(*analysis, *transport); });
    return problemsFirst(std::move(rows));
}

} // namespace gatehouse
