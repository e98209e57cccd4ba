#include "Backends.h"

#include "Finding.h"
#include "Globals.h"
#include "HiddenConfig.h"
#include "Ingress.h"
#include "LabelSelector.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "Service.h"
#include "SourceTables.h"
#include "StandIns.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

bool isTarget(const ContainerPort &port, const ServicePort &servicePort)
{
    return servicePort.target.isNamed() ? port.name == servicePort.target.name && port.protocol == servicePort.protocol
                                        : port.number == servicePort.target.number;
}

Phrase portNamesOf(const Pod &pod, const ServicePort &wanted)
{
    QStringList names;
    for (const Container &container : pod.containers) {
        for (const ContainerPort &port : container.ports) {
            if (!port.name.isEmpty())
                names.append(u'"' + port.name + u'"'
                             + (port.protocol == wanted.protocol ? QString() : u" (%1)"_s.arg(port.protocol)));
        }
    }
    return names.isEmpty() ? Phrase::tr("no named port") : Phrase::list(names);
}

Phrase portsOf(const Service &service)
{
    QStringList ports;
    for (const ServicePort &port : service.ports)
        ports.append(port.name.isEmpty() ? QString::number(port.port)
                                         : u"%1 (%2)"_s.arg(QString::number(port.port), port.name));
    return ports.isEmpty() ? Phrase::tr("none") : Phrase::list(ports);
}

Backend::Trouble noPodsTrouble(const Backend &backend)
{
    if (backend.idleWorkload)
        return {Code::NoReadyEndpoints,
                {Phrase::tr("%1 runs no pod").arg(backend.idleWorkload->toString()),
                 Phrase::tr("Give it replicas that get ready.")}};
    return {Code::NoReadyEndpoints,
            {Phrase::tr("no pod matches its selector %1").arg(selectorText(backend.service->selector)),
             Phrase::tr("Start the pods, or make their labels and the Service's selector agree.")}};
}

Backend::Trouble whyEmpty(const Backend &backend, bool podsAreVisible)
{
    const auto empty = [](const Phrase &cause, const Phrase &fix) {
        return Backend::Trouble{Code::NoReadyEndpoints, {cause, fix}};
    };
    const bool noneReady = !backend.pods.isEmpty() && !backend.service->selector.isEmpty()
                           && std::ranges::none_of(backend.pods, &Pod::ready);
    if (!backend.members.isEmpty() || noneReady) {
        const auto troubled =
            std::ranges::find_if(backend.pods, [](const auto &pod) { return !pod->trouble.isEmpty(); });
        const Phrase cause = Phrase::tr("it has %n pod(s) and none is ready", nullptr,
                                        std::max(backend.members.size(), noneReady ? backend.pods.size() : 0));
        return empty(troubled == backend.pods.end() ? cause : Phrase::tr("%1 (%2)").arg(cause, (*troubled)->trouble),
                     Phrase::tr("Find out why the pods do not start or fail their readiness probe."));
    }
    if (std::ranges::any_of(backend.groups, [](const EndpointGroup &group) { return !group.endpoints.isEmpty(); }))
        return empty(
            Phrase::tr("none of its endpoints has the target port %1").arg(Phrase::number(backend.targetPort)),
            Phrase::tr(
                "Make the Service's targetPort and the port of its endpoints agree; they are compared by number."));
    if (backend.service->selector.isEmpty())
        return empty(Phrase::tr("it has no selector and no endpoints of its own"),
                     Phrase::tr("Give the Service a selector, or create its endpoints."));
    if (backend.pods.isEmpty() && podsAreVisible)
        return noPodsTrouble(backend);
    return empty(Phrase::tr("no endpoint has been published for it"),
                 Phrase::tr("Check that its pods run, and that the cluster's controller manager does."));
}

/// Nothing where no object holds any for the Service, not even an empty list.
std::optional<QList<EndpointGroup>> endpointGroupsOf(const Service &service, Reader &read)
{
    if (!read.release.has(Behaviour::ReadsEndpointSlices)) {
        const Ptr<Endpoints> endpoints = read.find<Endpoints>(service.key);
        return endpoints ? std::optional(endpoints->subsets) : std::nullopt;
    }
    QList<EndpointGroup> groups;
    for (const Ptr<EndpointSlice> &slice : read.members(read.tables.slicesByService, service.key))
        groups.append(slice->group);
    // Kubernetes will mirror the Endpoints of a Service without a selector into slices.
    const auto byHand = groups.isEmpty() && read.isIntended() && service.selector.isEmpty()
                            ? read.find<Endpoints>(service.key)
                            : nullptr;
    if (byHand && byHand->labels.value(u"endpointslice.kubernetes.io/skip-mirror"_s) != "true"_L1)
        return byHand->subsets;
    return groups.isEmpty() ? std::nullopt : std::optional(groups);
}

// To the controller, an empty selector takes every pod.
QList<Ptr<Pod>> podsOf(const QString &namespaceName, const StringMap &selector, Reader &read)
{
    if (selector.isEmpty())
        return read.in<Pod>(namespaceName);
    // Any one label leads to all its pods, so only the rarest is read.
    QList<size_t> labels;
    for (const auto &[label, value] : selector.asKeyValueRange())
        labels.append(labelKey(namespaceName, label, value));
    const size_t rarest = std::ranges::min(std::as_const(labels), {},
                                           [&](size_t key) { return read.tables.podsByLabel.members(key).size(); });
    QList<Ptr<Pod>> pods = read.members(read.tables.podsByLabel, rarest);
    pods.removeIf([&](const Ptr<Pod> &pod) { return !selects(selector, pod->labels); });
    return pods;
}

std::optional<ServicePort> servicePortOf(const Service &service, const PortRef &wanted, bool matchesUnnamed)
{
    const bool comparesNames = wanted.isNamed() || matchesUnnamed;
    for (const ServicePort &port : service.ports) {
        if ((comparesNames && port.name == wanted.name) || (!wanted.isNamed() && port.port == wanted.number))
            return port;
    }
    return std::nullopt;
}

void findExternalServer(Backend &backend, Reader &read)
{
    const NginxConfig &config = *read.globals.config;
    backend.isExternal = read.settings.plus;
    if (!read.settings.plus) {
        backend.troubles.append({Code::ExternalNameUnusable, {u"NGINX Plus"_s}});
    } else if (config.values.contains(u"resolver-addresses"_s)) {
        backend.servers.append(joinHostPort(*backend.service->externalName, backend.port.number));
    } else {
        backend.unknownBecause = configHiddenBecause(read);
        if (backend.unknownBecause.isEmpty())
            backend.troubles.append(
                {Code::ExternalNameUnusable, {Phrase::tr("resolver-addresses in the controller's ConfigMap")}});
    }
}

bool findTargetPort(Backend &backend, Reader &read)
{
    const ServicePort &port = *backend.servicePort;
    backend.targetPort = port.target.number;
    if (!port.target.isNamed())
        return true;
    backend.unknownBecause = read.hiddenBecause(Kind::Pod, backend.serviceKey.namespaceName);
    if (!backend.unknownBecause.isEmpty())
        return false;
    if (backend.pods.isEmpty()) {
        backend.troubles.append(noPodsTrouble(backend));
        return false;
    }
    backend.targetPort = backend.pods.first()->portNumber(port.target, port.protocol);
    if (std::ranges::any_of(backend.pods, [&](const auto &pod) {
            return pod->portNumber(port.target, port.protocol) != backend.targetPort;
        }))
        backend.troubles.append({Code::TargetPortAmbiguous, {port.target.name}});
    if (backend.targetPort == 0)
        backend.troubles.append(
            {Code::TargetPortUnknown, {port.target.name, portNamesOf(*backend.pods.first(), port)}});
    return backend.targetPort != 0;
}

/// An address counts once for each pod that has it, and is ready if any slice says so.
QList<Endpoint> distinctInOrder(QList<Endpoint> endpoints)
{
    const auto isSame = [](const Endpoint &one, const Endpoint &other) {
        return one.podName == other.podName && one.address == other.address;
    };
    if (std::is_sorted(endpoints.cbegin(), endpoints.cend())
        && std::adjacent_find(endpoints.cbegin(), endpoints.cend(), isSame) == endpoints.cend())
        return endpoints;
    std::sort(endpoints.begin(), endpoints.end());
    endpoints.erase(std::unique(endpoints.begin(), endpoints.end(), isSame), endpoints.end());
    endpoints.squeeze();
    return endpoints;
}

void collectEndpoints(Backend &backend, Reader &read)
{
    QList<Endpoint> endpoints;
    for (const EndpointGroup &group : std::as_const(backend.groups)) {
        if (!group.ports.contains(backend.targetPort))
            continue;
        if (endpoints.isEmpty())
            endpoints = group.endpoints;
        else
            endpoints += group.endpoints;
        if (!read.release.has(Behaviour::ReadsEndpointSlices))
            break;
    }
    backend.members = distinctInOrder(endpoints);
    backend.servers.reserve(backend.members.size());
    for (const Endpoint &member : std::as_const(backend.members)) {
        if (member.ready || read.release.has(Behaviour::UsesUnreadyEndpoints))
            backend.servers.append(joinHostPort(member.address, backend.targetPort));
    }
    backend.crashesController = read.release.has(Behaviour::CrashesWithoutReadiness)
                                && !std::ranges::all_of(std::as_const(backend.members), &Endpoint::tellsReadiness);
    backend.servers.sort();
}

/// Keeps the endpoints of those pods that have the subselector's labels.
void keepSubselected(Backend &backend, Reader &read)
{
    const QString &namespaceName = backend.serviceKey.namespaceName;
    backend.pods = podsOf(namespaceName, selectorOf(*backend.service, backend.subselector), read);
    QSet<QString> addresses;
    for (const Ptr<Pod> &pod : std::as_const(backend.pods))
        addresses.insert(pod->ip);
    for (EndpointGroup &group : backend.groups)
        group.endpoints.removeIf([&](const Endpoint &endpoint) { return !addresses.contains(endpoint.address); });
    backend.unknownBecause = read.hiddenBecause(Kind::Pod, namespaceName);
    if (backend.pods.isEmpty() && backend.unknownBecause.isEmpty())
        backend.troubles.append({Code::NoReadyEndpoints,
                                 {Phrase::tr("no pod of it has the labels %1").arg(backend.subselector),
                                  Phrase::tr("Start such pods, or correct the upstream's subselector.")}});
}

/// For manifests that hold no endpoints for the Service. Returns whether its workloads settle the matter.
bool expectServers(Backend &backend, Reader &read)
{
    const QString &namespaceName = backend.serviceKey.namespaceName;
    if (backend.service->selector.isEmpty() || read.isHidden(Kind::Pod, namespaceName)
        || read.isHidden(endpointKindOf(read.release), namespaceName))
        return false;
    if (!backend.subselector.isEmpty())
        backend.pods = podsOf(namespaceName, selectorOf(*backend.service, backend.subselector), read);
    if (takeStandIns(backend, selectorOf(*backend.service, backend.subselector), read)) {
        if (!findTargetPort(backend, read))
            backend.expectedFrom.clear();
        return true;
    }
    if (backend.pods.isEmpty() && !backend.idleWorkload)
        backend.unknownBecause = read.hiddenBecause(Kind::Deployment, namespaceName);
    return !backend.unknownBecause.isEmpty();
}

void findServers(Backend &backend, Reader &read)
{
    const QString &namespaceName = backend.serviceKey.namespaceName;
    const std::optional<QList<EndpointGroup>> groups = endpointGroupsOf(*backend.service, read);
    if (backend.service->externalName && !groups && backend.subselector.isEmpty()) {
        findExternalServer(backend, read);
        return;
    }
    if (!backend.servicePort) {
        backend.troubles.append({Code::ServicePortMissing, {backend.port.toString(), portsOf(*backend.service)}});
        return;
    }
    if (!backend.port.isNamed() && backend.port.number != backend.servicePort->port)
        backend.troubles.append(
            {Code::PortMatchedUnnamed, {backend.port.toString(), Phrase::number(backend.servicePort->port)}});
    if ((!groups && read.isIntended() && expectServers(backend, read)) || !findTargetPort(backend, read))
        return;
    backend.unknownBecause = read.hiddenBecause(endpointKindOf(read.release), namespaceName);
    if (!backend.unknownBecause.isEmpty())
        return;
    backend.groups = groups.value_or(QList<EndpointGroup>());
    if (!backend.subselector.isEmpty()) {
        keepSubselected(backend, read);
        if (backend.pods.isEmpty() || !backend.unknownBecause.isEmpty())
            return;
    }
    collectEndpoints(backend, read);
    if (backend.servers.isEmpty())
        backend.troubles.append(whyEmpty(backend, !read.isHidden(Kind::Pod, namespaceName)));
}

void findProbe(Backend &backend, Reader &read)
{
    const Phrase hidden =
        read.hiddenBecause(backend.service ? Kind::Pod : Kind::Service, backend.serviceKey.namespaceName);
    backend.isProbeHidden = !hidden.isEmpty();
    Phrase &reason = backend.probeUnusableBecause;
    if (backend.isProbeHidden)
        reason = hidden;
    else if (!backend.servicePort)
        reason =
            backend.service ? Phrase::tr("the Service has no such port") : Phrase::tr("the Service does not exist");
    else if (backend.pods.isEmpty())
        reason = Phrase::tr("no pod matches the Service's selector");
    if (!reason.isEmpty())
        return;

    backend.probedPod = backend.pods.first();
    reason = Phrase::tr("no container of pod %1 declares the port %2")
                 .arg(backend.probedPod->key.name, backend.servicePort->target.toString());
    for (const Container &container : backend.probedPod->containers) {
        if (std::ranges::none_of(container.ports,
                                 [&](const ContainerPort &port) { return isTarget(port, *backend.servicePort); }))
            continue;
        backend.probedContainer = container.name;
        backend.probe = container.readiness;
        if (container.readiness && container.readiness->type == Probe::Type::Http && container.readiness->period > 0) {
            reason = {};
            return;
        }
        reason = container.readiness
                     ? Phrase::tr("the readiness probe of container %1 is not an httpGet").arg(container.name)
                     : Phrase::tr("container %1 has no readiness probe").arg(container.name);
    }
    // Kubernetes runs a probe whether or not the port is declared, so it is still worth showing.
    const auto &containers = backend.probedPod->containers;
    const auto probed =
        std::ranges::find_if(containers, [](const Container &each) { return each.readiness.has_value(); });
    if (backend.probedContainer.isEmpty() && probed != containers.end()) {
        backend.probedContainer = probed->name;
        backend.probe = probed->readiness;
    }
}

} // namespace

StringMap selectorOf(const Service &service, const QString &subselector)
{
    StringMap selector = service.selector;
    for (const QString &label : subselector.split(u',', Qt::SkipEmptyParts))
        selector.insert(label.section(u'=', 0, 0), label.section(u'=', 1));
    return selector;
}

Kind endpointKindOf(const Release &release)
{
    return release.has(Behaviour::ReadsEndpointSlices) ? Kind::EndpointSlice : Kind::Endpoints;
}

std::optional<Backend> resolveBackend(const BackendKey &key, Reader &read)
{
    const QList<BackendUse> &uses = read.members(read.tables.usesByService, key.service);
    const auto isForKey = [&key](const BackendUse &use) {
        return use.port == key.port && use.subselector == key.subselector;
    };
    if (std::ranges::none_of(uses, isForKey))
        return std::nullopt;
    Backend backend{.serviceKey = key.service,
                    .port = key.port,
                    .subselector = key.subselector,
                    .service = read.find<Service>(key.service)};
    if (backend.service) {
        const bool matchesUnnamed = read.release.has(Behaviour::MatchesUnnamedPort) && key.subselector.isEmpty();
        backend.servicePort = servicePortOf(*backend.service, key.port, matchesUnnamed);
        backend.pods = podsOf(key.service.namespaceName, backend.service->selector, read);
        findServers(backend, read);
    } else {
        backend.unknownBecause = read.hiddenBecause(Kind::Service, key.service.namespaceName);
        if (backend.unknownBecause.isEmpty())
            backend.troubles.append({Code::ServiceMissing});
    }
    findProbe(backend, read);
    return backend;
}

} // namespace gatehouse
