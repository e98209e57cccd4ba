#include "EndpointRows.h"

#include "Analysis.h"
#include "Backend.h"
#include "Explanation.h"
#include "Host.h"
#include "Ingress.h"
#include "LabelSelector.h"
#include "Object.h"
#include "Pod.h"
#include "Route.h"
#include "RouteExplanation.h"
#include "Row.h"
#include "Service.h"
#include "Status.h"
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
    QHash<QString, Ptr<Pod>> unlisted;
    if (backend.service && !backend.service->selector.isEmpty()) {
        for (const Ptr<Pod> &pod : backend.pods)
            unlisted.insert(pod->key.name, pod);
    }
    QList<Row> rows;
    for (const Endpoint &member : backend.members)
        rows.append(
            podRow(unlisted.take(member.podName), member, joinHostPort(member.address, backend.targetPort), true));
    for (const Ptr<Pod> &pod : backend.pods) {
        if (unlisted.contains(pod->key.name) && !pod->finished && backend.unknownBecause.isEmpty())
            rows.append(podRow(pod, {pod->ip, pod->key.name, pod->ready}, pod->ip, false));
    }
    return rows;
}

Explanation explainService(const Analysis &analysis, const Host &host, const Route &route)
{
    const Backend &backend = *route.backend;
    Explanation why = explainRoute(analysis, host, route);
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

} // namespace

QList<Row> endpointRows(const Report &report)
{
    const Ptr<Analysis> &analysis = report.analysis;
    QHash<const Backend *, QList<Row>> podsByBackend;
    QList<Row> rows;
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes) {
            const Backend &backend = *route.backend;
            const bool isKnown = route.endpointsUnknownBecause.isEmpty();
            const Status status = !isKnown ? Status::Unknown : route.endpoints.isEmpty() ? Status::Error : Status::Ok;
            // Sound endpoints do not help a route that no request reaches.
            const Status ofRoute = statusOf(*analysis, *host, route);
            if (report.isForCounting) {
                rows.append({.status = ofRoute});
                continue;
            }
            if (!podsByBackend.contains(&backend))
                podsByBackend.insert(&backend, podRows(backend));
            const ObjectRef service{Kind::Service, backend.serviceKey};
            const Row serviceRow{service.toString(),
                                 status,
                                 {service.toString(),
                                  portsLabel(backend),
                                  {},
                                  backend.service || !isKnown ? QString() : Tr::tr("does not exist")},
                                 [analysis, host, &route] { return explainService(*analysis, *host, route); },
                                 podsByBackend.value(&backend),
                                 service};
            const QString name = hostLabel(host->name).toString() + u' ' + pathLabel(route);
            const QString detail = route.health.reason.toString();
            rows.append({.key = name,
                         .status = ofRoute,
                         .cells = {name, {}, readyLabel(route), detail},
                         .explain = [analysis, host, &route] { return explainRoute(*analysis, *host, route); },
                         .children = {serviceRow},
                         .keywords = host->name + route.path + u' ' + route.source.key.toString()});
        }
    }
    return problemsFirst(std::move(rows));
}

} // namespace gatehouse
