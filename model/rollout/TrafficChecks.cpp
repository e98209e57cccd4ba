#include "Analysis.h"
#include "Backend.h"
#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "CustomResource.h"
#include "Host.h"
#include "Kind.h"
#include "LabelSelector.h"
#include "Masking.h"
#include "Phrase.h"
#include "Pod.h"
#include "PodTemplate.h"
#include "Ptr.h"
#include "RolloutChecks.h"
#include "RolloutProposal.h"
#include "Route.h"
#include "Service.h"
#include "Shared.h"
#include "State.h"
#include "Together.h"
#include "Vcluster.h"
#include "Workloads.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

using Weight = Concern::Weight;

bool takesPodsOf(const Service &service, const Workload &workload)
{
    return service.key.namespaceName == workload.key.namespaceName && !service.selector.isEmpty()
           && selects(service.selector, workload.podLabels);
}

/// The container behind a Service's port, and the port's number there. Null where none declares it.
std::pair<const Container *, int> declarerOf(const Workload &workload, const ServicePort &port)
{
    for (const Container &container : workload.containers) {
        for (const ContainerPort &declared : container.ports) {
            if (declared.protocol == port.protocol
                && (port.target.isNamed() ? declared.name == port.target.name : declared.number == port.target.number))
                return {&container, declared.number};
        }
    }
    return {nullptr, 0};
}

Phrase probeInWords(const std::optional<Probe> &probe)
{
    if (!probe || probe->type != Probe::Type::Http)
        return probe ? Phrase::tr("a probe that is not HTTP") : Phrase::tr("none");
    return Phrase::tr("%1 %2 on port %3 every %4 s")
        .arg(probe->scheme.toUpper(), maskedUrl(probe->path), probe->port.toString(), Phrase::number(probe->period));
}

/// What sends traffic to a Service, or to one port of it, apart from the routes of hosts.
QStringList otherUsersOf(const Analysis &analysis, const Service &service, const std::optional<ServicePort> &port)
{
    QStringList users;
    const QList<const Analysis *> all = allAnalyses(analysis);
    for (const Analysis *each : all) {
        for (const Route *route : each->otherRoutesTo(service.key)) {
            if (!port || route->backend->servicePort == port)
                users.append(route->source.toString());
        }
        // All that an old snapshot has kept of such an object is whom it names.
        for (const ResourceStatus &status : each->resources) {
            const CustomResource &resource = *status.checked->source;
            if (resource.isOutline && status.isInForce && objectsNamedBy(resource).contains(service.ref()))
                users.append(status.ref().toString());
        }
    }
    users.removeDuplicates();
    return users;
}

class TrafficChecker
{
public:
    TrafficChecker(const RolloutProposal &proposal, const Analysis &analysis)
        : m_proposal(proposal), m_analysis(analysis), m_before(*proposal.controller), m_after(*proposal.result),
          m_routes(servedRoutes(analysis, m_before))
    {}

    QList<Concern> check()
    {
        const State &state = m_analysis.state;
        for (const Ptr<Service> &service : state.in<Service>(m_before.key.namespaceName)) {
            if (takesPodsOf(*service, m_before))
                checkService(*service);
            else if (takesPodsOf(*service, m_after))
                add(Weight::Warning, u"joins-service"_s,
                    Phrase::tr("The new labels also match Service %1, which will send these pods its traffic.")
                        .arg(service->key.toString()));
        }
        const bool isProbed =
            std::ranges::any_of(m_after.containers, [](const Container &each) { return each.readiness.has_value(); });
        if (m_proposal.replacesPods && m_before.replicas > 0 && !isProbed)
            add(Weight::Note, u"no-readiness-probe"_s,
                Phrase::tr("No container has a readiness probe, so Ready will only mean that a pod has started."));
        for (const Kind kind : {Kind::Service, Kind::Ingress}) {
            if (const Phrase hidden = hiddenBecause(state, kind, m_before.key.namespaceName); !hidden.isEmpty())
                add(couldCutTraffic() ? Weight::Disruptive : Weight::Note, u"not-visible"_s,
                    Phrase::tr("The effect on traffic is not known, because %1.").arg(hidden));
        }
        return m_concerns;
    }

private:
    void add(Weight weight, const QString &code, const Phrase &text) { m_concerns.append({weight, code, text}); }

    [[nodiscard]] bool couldCutTraffic() const
    {
        const auto portsOf = [](const Workload &workload) {
            QSet<QString> ports;
            for (const Container &container : workload.containers) {
                for (const ContainerPort &port : container.ports)
                    ports.insert(port.name + u':' + QString::number(port.number));
            }
            return ports;
        };
        return m_before.replicas > 0
               && (m_after.replicas == 0 || !selects(m_before.podLabels, m_after.podLabels)
                   || !portsOf(m_after).contains(portsOf(m_before)));
    }

    [[nodiscard]] QList<ServedRoute> routesThrough(const Service &service, const std::optional<ServicePort> &port) const
    {
        QList<ServedRoute> routes = m_routes;
        routes.removeIf([&](const ServedRoute &each) {
            return each.route->backend->serviceKey != service.key || (port && each.route->backend->servicePort != port);
        });
        return routes;
    }

    [[nodiscard]] bool hasLastReadyPodsOf(const Service &service) const
    {
        bool hasAny = false;
        for (const Ptr<Pod> &pod : m_analysis.state.in<Pod>(service.key.namespaceName)) {
            if (!pod->ready || pod->terminating || !selects(service.selector, pod->labels))
                continue;
            if (!belongsTo(*pod, m_before))
                return false;
            hasAny = true;
        }
        return hasAny;
    }

    void addHiddenUsers(const QString &namespaceName)
    {
        const State &state = m_analysis.state;
        for (const Kind kind : {Kind::VirtualServer, Kind::VirtualServerRoute, Kind::TransportServer}) {
            const Phrase hidden = hiddenBecause(state, kind, namespaceName);
            if (!hidden.isEmpty() && state.hidden(kind, namespaceName) != BlindSpot::Reason::NotServed) {
                add(Weight::Disruptive, u"not-visible"_s,
                    Phrase::tr("The effect on traffic is not known, because %1.").arg(hidden));
                return;
            }
        }
    }

    /// The pods stop being endpoints of the Service, or of one port of it.
    void addLoss(const QString &code, const Phrase &cause, const Service &service,
                 const std::optional<ServicePort> &port = {})
    {
        QStringList failing;
        for (const ServedRoute &each : routesThrough(service, port)) {
            const bool hasOthers = std::ranges::any_of(each.route->backend->pods, [&](const Ptr<Pod> &pod) {
                return pod->ready && !pod->terminating && !belongsTo(*pod, m_before);
            });
            if (!hasOthers && (!each.route->endpoints.isEmpty() || !each.route->endpointsUnknownBecause.isEmpty()))
                failing.append(each.name);
        }
        if (hasLastReadyPodsOf(service)) {
            failing += otherUsersOf(m_analysis, service, port);
            if (failing.isEmpty())
                addHiddenUsers(service.key.namespaceName);
        }
        failing.removeDuplicates();
        add(failing.isEmpty() ? Weight::Warning : Weight::Disruptive, code,
            failing.isEmpty() ? cause : Phrase::tr("%1 Then %2 will answer 502.").arg(cause, Phrase::list(failing)));
    }

    void checkService(const Service &service)
    {
        const QString name = service.key.toString();
        if (!takesPodsOf(service, m_after)) {
            addLoss(u"leaves-service"_s,
                    Phrase::tr("The new labels no longer match Service %1, which selects %2.")
                        .arg(name, selectorText(service.selector)),
                    service);
        } else if (m_after.replicas == 0 && m_before.replicas > 0) {
            addLoss(u"no-pods"_s, Phrase::tr("None of these pods will be left for Service %1.").arg(name), service);
        } else if (m_proposal.replacesPods) {
            if (valueAt(m_proposal.wanted, u"/spec/strategy/type"_s) == "Recreate"_L1 && m_before.replicas > 0)
                addLoss(u"recreate"_s,
                        Phrase::tr("The strategy Recreate takes every pod from Service %1 until a new one is Ready.")
                            .arg(name),
                        service);
            for (const ServicePort &port : service.ports)
                checkPort(service, port);
        }
    }

    void checkPort(const Service &service, const ServicePort &port)
    {
        const auto [before, oldNumber] = declarerOf(m_before, port);
        const auto [after, newNumber] = declarerOf(m_after, port);
        const QString name = service.key.toString();
        const QList<ServedRoute> routes = routesThrough(service, port);
        if (!before)
            return;
        if (!after && port.target.isNamed()) {
            addLoss(u"port-gone"_s,
                    Phrase::tr("Service %1 wants the port \"%2\", which the new pods do not have.")
                        .arg(name, port.target.name),
                    service, port);
        } else if (!after) {
            add(Weight::Warning, u"port-gone"_s,
                Phrase::tr(
                    "Service %1 sends traffic to port %2, which the new pods no longer declare. It fails unless they still listen there.")
                    .arg(name, port.target.toString()));
        } else if (oldNumber != newNumber && !routes.isEmpty()) {
            add(Weight::Warning, u"port-renumbered"_s,
                Phrase::tr(
                    "The port \"%1\" goes from %2 to %3. The controller takes its number from one pod of Service %4, so until the end only the old pods or only the new ones get traffic.")
                    .arg(port.target.name, Phrase::number(oldNumber), Phrase::number(newNumber), name));
        }
        if (after && before->readiness != after->readiness)
            checkHealthCheck(*before, *after, routes);
    }

    void checkHealthCheck(const Container &before, const Container &after, const QList<ServedRoute> &routes)
    {
        QStringList checked;
        for (const ServedRoute &each : routes) {
            if (each.route->healthCheck)
                checked.append(each.name);
        }
        const Phrase change = Phrase::tr("The readiness probe of container %1 changes, from %2 to %3.")
                                  .arg(after.name, probeInWords(before.readiness), probeInWords(after.readiness));
        if (checked.isEmpty())
            add(Weight::Note, u"probe-changed"_s, change);
        else if (!after.readiness || after.readiness->type != Probe::Type::Http)
            add(Weight::Warning, u"health-check"_s,
                Phrase::tr("%1 Then %2 will have no health check.").arg(change, Phrase::list(checked)));
        else
            add(Weight::Warning, u"health-check"_s,
                Phrase::tr(
                    "%1 NGINX Plus takes the health check of %2 from one pod and runs it on all, so old and new pods must pass both.")
                    .arg(change, Phrase::list(checked)));
    }

    const RolloutProposal &m_proposal;
    const Analysis &m_analysis;
    const Workload &m_before;
    const Workload &m_after;
    QList<ServedRoute> m_routes;
    QList<Concern> m_concerns;
};

} // namespace

QList<Concern> trafficConcerns(const RolloutProposal &proposal, const Analysis &analysis)
{
    return TrafficChecker(proposal, analysis).check();
}

QList<ServedRoute> servedRoutes(const Analysis &analysis, const Workload &workload)
{
    QList<ServedRoute> routes;
    const QList<const Analysis *> all = allAnalyses(analysis);
    for (const Analysis *each : all) {
        for (const Host &host : each->hosts) {
            for (const Route &route : host.routes) {
                for (const Route *end : route.proxyingEnds()) {
                    if (end->backend->service && takesPodsOf(*end->backend->service, workload))
                        routes.append({host.name + route.path, &host, end});
                }
            }
        }
    }
    return routes;
}

QStringList routesServedBy(const Analysis &analysis, const Workload &workload)
{
    QStringList names;
    std::ranges::transform(servedRoutes(analysis, workload), std::back_inserter(names), &ServedRoute::name);
    names.removeDuplicates();
    return names;
}

} // namespace gatehouse
