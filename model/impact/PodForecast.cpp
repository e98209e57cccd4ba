#include "PodForecast.h"

#include "LabelSelector.h"
#include "Workloads.h"

#include <QSet>
#include <QString>

#include <algorithm>
#include <functional>
#include <memory>

namespace gatehouse {
namespace {

using EndpointTest = std::function<bool(const Endpoint &)>;

bool takes(const Service &service, const StringMap &labels)
{
    return !service.selector.isEmpty() && selects(service.selector, labels);
}

bool declares(const QList<Container> &containers, const ContainerPort &wanted)
{
    return std::ranges::any_of(containers, [&](const Container &container) {
        return std::ranges::any_of(container.ports, [&](const ContainerPort &port) {
            return port.name == wanted.name && port.protocol == wanted.protocol;
        });
    });
}

bool hasPods(const Workload &workload)
{
    return workload.replicas > 0 || workload.kind == Kind::DaemonSet;
}

bool feedsPort(const Workload &workload, const Service &service, const ServicePort &port)
{
    return hasPods(workload) && takes(service, workload.podLabels)
           && (!port.target.isNamed() || declares(workload.containers, {port.target.name, 0, port.protocol}));
}

/// Whether the new version has pods, with every label and port name of the old one.
bool offersAllOf(const Workload &now, const Workload &old)
{
    const auto keepsPorts = [&now](const Container &container) {
        return std::ranges::all_of(container.ports,
                                   [&now](const ContainerPort &port) { return declares(now.containers, port); });
    };
    return hasPods(now) && selects(old.podLabels, now.podLabels) && std::ranges::all_of(old.containers, keepsPorts);
}

void removeEndpoints(State &state, const ObjectKey &service, const EndpointTest &isGone)
{
    for (const auto &slice : state.in<EndpointSlice>(service.namespaceName)) {
        if (slice->serviceName != service.name)
            continue;
        auto thinner = std::make_shared<EndpointSlice>(*slice);
        thinner->group.endpoints.removeIf(isGone);
        state.insert(thinner);
    }
    if (const auto endpoints = state.find<Endpoints>(service)) {
        auto thinner = std::make_shared<Endpoints>(*endpoints);
        for (EndpointGroup &subset : thinner->subsets)
            subset.endpoints.removeIf(isGone);
        state.insert(thinner);
    }
}

/// Takes each of these pods out of the Services that took it before and do not in this State.
void updateEndpoints(State &state, const QString &namespaceName, const QList<Ptr<Pod>> &oldPods)
{
    for (const auto &service : state.in<Service>(namespaceName)) {
        QSet<QString> names;
        QSet<QString> addresses;
        for (const Ptr<Pod> &old : oldPods) {
            const auto now = state.find<Pod>(old->key);
            const bool stays = now && (service->selector.isEmpty() || takes(*service, now->labels));
            if (!stays && selects(service->selector, old->labels)) {
                names.insert(old->key.name);
                addresses.insert(old->ip);
            }
        }
        if (names.isEmpty())
            continue;
        removeEndpoints(state, service->key, [&](const Endpoint &endpoint) {
            return endpoint.podName.isEmpty() ? addresses.contains(endpoint.address) : names.contains(endpoint.podName);
        });
    }
}

/// In files, a pod often has no owner.
QList<Ptr<Pod>> podsRunBy(const State &state, const Workload &workload)
{
    QList<Ptr<Pod>> pods = state.in<Pod>(workload.key.namespaceName);
    pods.removeIf([&](const Ptr<Pod> &pod) {
        const bool mayBeIts = pod->ownerUid.isEmpty() || workload.uid.isEmpty();
        return !belongsTo(*pod, workload) && !(mayBeIts && selects(workload.selector, pod->labels));
    });
    return pods;
}

/// The pod with the labels of the new template, and without the port names that it drops.
Ptr<Pod> replacementOf(const Pod &pod, const Workload &before, const Workload &after)
{
    auto replacement = std::make_shared<Pod>(pod);
    for (auto key = before.podLabels.keyBegin(); key != before.podLabels.keyEnd(); ++key)
        replacement->labels.remove(*key);
    replacement->labels.insert(after.podLabels);
    for (Container &container : replacement->containers) {
        container.ports.removeIf([&](const ContainerPort &port) {
            return declares(before.containers, port) && !declares(after.containers, port);
        });
    }
    return replacement;
}

/// Where none of a Service's pods is known, the workloads that it selects stand in for them.
void emptyUnfedServices(State &state, const QList<Ptr<Service>> &services)
{
    for (const Ptr<Service> &service : services) {
        const QString &namespaceName = service->key.namespaceName;
        const auto isTaken = [&](const Ptr<Pod> &pod) { return takes(*service, pod->labels); };
        const auto hasFeeder = [&](Kind kind) {
            return std::ranges::any_of(state.in<Workload>(namespaceName, kind),
                                       [&](const Ptr<Workload> &workload) { return feeds(*workload, *service); });
        };
        if (std::ranges::none_of(state.in<Pod>(namespaceName), isTaken)
            && std::ranges::none_of(workloadKinds, hasFeeder))
            removeEndpoints(state, service->key, [](const Endpoint &) { return true; });
    }
}

void forecastWorkload(const State &before, State &after, const ObjectRef &written, Cascade cascade)
{
    const auto old = before.find<Workload>(written.key, written.kind);
    const auto now = after.find<Workload>(written.key, written.kind);
    if (!old || (!now && cascade != Cascade::Background))
        return;
    const bool keepsPods = now && hasPods(*now);
    const QList<Ptr<Service>> left = servicesLeftBy(written, before, after);
    if (keepsPods && left.isEmpty())
        return;
    const QList<Ptr<Pod>> pods = podsRunBy(before, *old);
    for (const Ptr<Pod> &pod : pods) {
        if (keepsPods)
            after.insert(replacementOf(*pod, *old, *now));
        else
            after.remove(pod->ref());
    }
    updateEndpoints(after, written.key.namespaceName, pods);
    if (pods.isEmpty())
        emptyUnfedServices(after, left);
}

} // namespace

bool feeds(const Workload &workload, const Service &service)
{
    return hasPods(workload) && takes(service, workload.podLabels)
           && std::ranges::all_of(service.ports,
                                  [&](const ServicePort &port) { return feedsPort(workload, service, port); });
}

QList<Ptr<Service>> servicesLeftBy(const ObjectRef &workload, const State &before, const State &after)
{
    const auto old = before.find<Workload>(workload.key, workload.kind);
    const auto now = after.find<Workload>(workload.key, workload.kind);
    if (!old || (now && offersAllOf(*now, *old)))
        return {};
    QList<Ptr<Service>> services = after.in<Service>(workload.key.namespaceName);
    services.removeIf([&](const Ptr<Service> &service) {
        return std::ranges::none_of(service->ports, [&](const ServicePort &port) {
            return feedsPort(*old, *service, port) && !(now && feedsPort(*now, *service, port));
        });
    });
    return services;
}

void forecastPods(const State &before, State &after, const ObjectRef &written, Cascade cascade)
{
    if (isWorkloadKind(written.kind))
        forecastWorkload(before, after, written, cascade);
    else if (const auto pod = written.kind == Kind::Pod ? before.find<Pod>(written.key) : nullptr)
        updateEndpoints(after, pod->key.namespaceName, {pod});
}

} // namespace gatehouse
