#include "Intentions.h"

#include "EndpointForecast.h"
#include "LabelSelector.h"
#include "Object.h"
#include "Pod.h"
#include "Service.h"

#include <QList>
#include <QSet>
#include <QString>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

Ptr<Pod> podFitting(const Service &service)
{
    auto pod = std::make_shared<Pod>();
    pod->kind = Kind::Pod;
    pod->key = {service.key.namespaceName, u"Service-"_s + service.key.name};
    pod->labels = service.selector;
    pod->ip = u"192.0.2.1"_s;
    pod->hasStatus = true;
    pod->ready = true;
    pod->running = true;
    Container &container = pod->containers.emplace_back();
    for (const ServicePort &port : service.ports)
        container.ports.append(
            {port.target.name, port.target.isNamed() ? port.port : port.target.number, port.protocol});
    return pod;
}

/// Those that no API server has stored, and of which the files have no workload, no pod and no endpoint.
QList<Ptr<Service>> intendedServicesIn(const State &state, const QString &namespaceName)
{
    QList<Ptr<Service>> services = state.in<Service>(namespaceName);
    services.removeIf([](const Ptr<Service> &service) {
        return service->created || service->selector.isEmpty() || service->externalName;
    });
    if (services.isEmpty())
        return services;
    QSet<QString> published;
    for (const auto &slice : state.in<EndpointSlice>(namespaceName))
        published.insert(slice->serviceName);
    QList<Ptr<Pod>> pods = state.in<Pod>(namespaceName);
    for (const Kind kind : workloadKinds) {
        for (const auto &workload : state.in<Workload>(namespaceName, kind))
            pods.append(workload->standIn);
    }
    services.removeIf([&](const Ptr<Service> &service) {
        const auto isSelected = [&](const Ptr<Pod> &pod) { return selects(service->selector, pod->labels); };
        return published.contains(service->key.name) || state.find<Endpoints>(service->key)
               || std::ranges::any_of(pods, isSelected);
    });
    return services;
}

void assumePods(State &state, const QList<Ptr<Service>> &services)
{
    for (const Ptr<Service> &service : services) {
        const Ptr<Pod> pod = podFitting(*service);
        State own;
        own.insert(pod);
        state.insert(pod);
        auto endpoints = std::make_shared<Endpoints>();
        endpoints->kind = Kind::Endpoints;
        endpoints->key = service->key;
        for (const Ptr<EndpointSlice> &slice : forecastSlices(own, *service)) {
            state.insert(slice);
            endpoints->subsets.append(slice->group);
        }
        state.insert(endpoints);
    }
}

} // namespace

std::optional<State> asIntended(const State &state)
{
    State intended = state;
    bool assumesAnything = false;
    for (const QString &namespaceName : state.namespacesWith(Kind::Service)) {
        const QList<Ptr<Service>> services = intendedServicesIn(state, namespaceName);
        if (services.isEmpty() || state.hidden(Kind::EndpointSlice, namespaceName))
            continue;
        assumePods(intended, services);
        assumesAnything = true;
    }
    const auto hasManifestsOf = [&](Kind kind) {
        return std::ranges::any_of(state.all<Object>(kind), [](const Ptr<Object> &object) { return !object->created; });
    };
    for (const Kind kind : {Kind::Service, Kind::Secret}) {
        if (state.hasAny(kind) || state.hidden(kind)
            || !(hasManifestsOf(Kind::Ingress) || hasManifestsOf(Kind::VirtualServer)))
            continue;
        intended.setBlindSpot({kind, BlindSpot::Reason::NotIncluded});
        assumesAnything = true;
    }
    return assumesAnything ? std::optional(intended) : std::nullopt;
}

} // namespace gatehouse
