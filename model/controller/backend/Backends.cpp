#include "Backends.h"

#include "Analysis.h"
#include "Finding.h"
#include "LabelSelector.h"
#include "Options.h"
#include "Phrase.h"

#include <QStringList>

#include <algorithm>
#include <memory>
#include <tuple>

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

Backend::Trouble noPodsTrouble(const Service &service)
{
    return {Code::NoReadyEndpoints,
            {Phrase::tr("no pod matches its selector %1").arg(selectorText(service.selector)),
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
        return noPodsTrouble(*backend.service);
    return empty(Phrase::tr("no endpoint has been published for it"),
                 Phrase::tr("Check that its pods run, and that the cluster's controller manager does."));
}

bool areSame(const Backend &one, const Backend &other)
{
    const auto isSameMember = [](const Endpoint &left, const Endpoint &right) {
        return left.address == right.address && left.podName == right.podName && left.ready == right.ready;
    };
    const auto isSameTrouble = [](const Backend::Trouble &left, const Backend::Trouble &right) {
        return left.code == right.code && left.details == right.details;
    };
    const auto facts = [](const Backend &each) {
        return std::tie(each.service, each.pods, each.servers, each.targetPort, each.isExternal, each.unknownBecause,
                        each.isProbeHidden, each.probeUnusableBecause);
    };
    return facts(one) == facts(other)
           && (one.members.isSharedWith(other.members) || std::ranges::equal(one.members, other.members, isSameMember))
           && std::ranges::equal(one.troubles, other.troubles, isSameTrouble);
}

} // namespace

Kind BackendResolver::endpointKind() const
{
    return m_work.rules.readsEndpointSlices ? Kind::EndpointSlice : Kind::Endpoints;
}

BackendResolver::BackendResolver(Work &work) : m_work(work)
{
    const Analysis *previous = work.previous;
    if (!previous || previous->config != work.result.config || previous->state.blindSpots() != work.state.blindSpots())
        return;
    m_changed.emplace();
    for (const Kind kind : {Kind::Service, endpointKind(), Kind::Pod})
        *m_changed += work.state.namespacesChangedSince(previous->state, kind);
    work.cache.backends = previous->cache->backends;
    for (const QString &name : std::as_const(*m_changed))
        work.cache.backends.remove(name);
}

const BackendResolver::Index &BackendResolver::indexOf(const QString &namespaceName)
{
    if (const auto known = m_indexes.constFind(namespaceName); known != m_indexes.cend())
        return *known;
    Index &index = m_indexes[namespaceName];
    if (m_work.rules.readsEndpointSlices) {
        for (const auto &slice : m_work.state.in<EndpointSlice>(namespaceName))
            index.groupsByService[slice->serviceName].append(slice->group);
    } else {
        for (const auto &endpoints : m_work.state.in<Endpoints>(namespaceName))
            index.groupsByService.insert(endpoints->key.name, endpoints->subsets);
    }
    for (Ptr<Pod> &pod : m_work.state.in<Pod>(namespaceName)) {
        if (index.replicas.isEmpty() || index.replicas.last().first()->labels != pod->labels) {
            for (const auto &[key, value] : pod->labels.asKeyValueRange())
                index.replicasByLabel[{key, value}].append(index.replicas.size());
            index.replicas.emplace_back();
        }
        index.replicas.last().append(std::move(pod));
    }
    return index;
}

// To the controller, an empty selector takes every pod.
QList<Ptr<Pod>> BackendResolver::podsOf(const Service &service)
{
    if (service.selector.isEmpty())
        return m_work.state.in<Pod>(service.key.namespaceName);
    const Index &index = indexOf(service.key.namespaceName);
    std::optional<QList<qsizetype>> fewest;
    for (const auto &[key, value] : service.selector.asKeyValueRange()) {
        if (const auto labelled = index.replicasByLabel.value({key, value});
            !fewest || labelled.size() < fewest->size())
            fewest = labelled;
    }
    QList<Ptr<Pod>> pods;
    for (const qsizetype at : fewest.value_or(QList<qsizetype>())) {
        if (const QList<Ptr<Pod>> &run = index.replicas[at]; selects(service.selector, run.first()->labels))
            pods += run;
    }
    return pods;
}

Ptr<Backend> BackendResolver::resolve(const QString &namespaceName, const IngressBackend &target)
{
    const std::pair key(target.service, target.port.isNamed() ? u'"' + target.port.name : target.port.toString());
    if (auto found = m_work.cache.backends.value(namespaceName).value(key))
        return found;
    const Ptr<Backend> earlier =
        m_work.previous ? m_work.previous->cache->backends.value(namespaceName).value(key) : nullptr;

    auto backend = std::make_shared<Backend>(Backend{{namespaceName, target.service}, target.port});
    backend->service = m_work.state.find<Service>(backend->serviceKey);
    if (backend->service) {
        const auto &ports = backend->service->ports;
        const auto port = std::ranges::find_if(
            ports, [&](const ServicePort &each) { return m_work.rules.matchesServicePort(each, target.port); });
        if (port != ports.end())
            backend->servicePort = *port;
        backend->pods = podsOf(*backend->service);
        findServers(*backend, earlier.get());
    } else {
        backend->unknownBecause = hiddenBecause(m_work.state, Kind::Service, namespaceName);
        if (backend->unknownBecause.isEmpty())
            backend->troubles.append({Code::ServiceMissing});
    }
    findProbe(*backend);
    // Most changes in a namespace leave most of its backends as they were.
    return *m_work.cache.backends[namespaceName].insert(key,
                                                        earlier && areSame(*earlier, *backend) ? earlier : backend);
}

bool BackendResolver::areCurrent(const QString &namespaceName, std::span<const Route> earlier)
{
    const auto isCurrent = [&](const Route &route) { return resolve(namespaceName, route.target) == route.backend; };
    return (m_changed && !m_changed->contains(namespaceName)) || std::ranges::all_of(earlier, isCurrent);
}

void BackendResolver::findServers(Backend &backend, const Backend *earlier)
{
    const QString &namespaceName = backend.serviceKey.namespaceName;
    const Index &index = indexOf(namespaceName);
    if (backend.service->externalName && !index.groupsByService.contains(backend.serviceKey.name)) {
        findExternalServer(backend);
        return;
    }
    if (!backend.servicePort) {
        backend.troubles.append({Code::ServicePortMissing, {backend.port.toString(), portsOf(*backend.service)}});
        return;
    }
    if (!backend.port.isNamed() && backend.port.number != backend.servicePort->port)
        backend.troubles.append(
            {Code::PortMatchedUnnamed, {backend.port.toString(), Phrase::number(backend.servicePort->port)}});
    if (!findTargetPort(backend))
        return;
    backend.unknownBecause = hiddenBecause(m_work.state, endpointKind(), namespaceName);
    if (!backend.unknownBecause.isEmpty())
        return;
    backend.groups = index.groupsByService.value(backend.serviceKey.name);
    const auto isShared = [](const EndpointGroup &one, const EndpointGroup &other) {
        return one.endpoints.isSharedWith(other.endpoints) && one.ports == other.ports;
    };
    if (earlier && !backend.groups.isEmpty() && earlier->targetPort == backend.targetPort
        && std::ranges::equal(earlier->groups, std::as_const(backend.groups), isShared)) {
        backend.members = earlier->members;
        backend.servers = earlier->servers;
    } else {
        collectEndpoints(backend);
    }
    if (backend.servers.isEmpty())
        backend.troubles.append(whyEmpty(backend, !m_work.state.hidden(Kind::Pod, namespaceName)));
}

void BackendResolver::findExternalServer(Backend &backend) const
{
    const NginxConfig &config = *m_work.result.config;
    backend.isExternal = m_work.settings.plus;
    if (!m_work.settings.plus) {
        backend.troubles.append({Code::ExternalNameUnusable, {u"NGINX Plus"_s}});
    } else if (config.values.contains(u"resolver-addresses"_s)) {
        backend.servers.append(joinHostPort(*backend.service->externalName, backend.port.number));
    } else {
        backend.unknownBecause =
            config.source ? hiddenBecause(m_work.state, Kind::ConfigMap, config.source->namespaceName) : Phrase();
        if (backend.unknownBecause.isEmpty())
            backend.troubles.append(
                {Code::ExternalNameUnusable, {Phrase::tr("resolver-addresses in the controller's ConfigMap")}});
    }
}

bool BackendResolver::findTargetPort(Backend &backend) const
{
    const ServicePort &port = *backend.servicePort;
    backend.targetPort = port.target.number;
    if (!port.target.isNamed())
        return true;
    backend.unknownBecause = hiddenBecause(m_work.state, Kind::Pod, backend.serviceKey.namespaceName);
    if (!backend.unknownBecause.isEmpty())
        return false;
    if (backend.pods.isEmpty()) {
        backend.troubles.append(noPodsTrouble(*backend.service));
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

void BackendResolver::collectEndpoints(Backend &backend) const
{
    for (const EndpointGroup &group : std::as_const(backend.groups)) {
        if (!group.ports.contains(backend.targetPort))
            continue;
        backend.members += group.endpoints;
        if (!m_work.rules.readsEndpointSlices)
            break;
    }
    // An address counts once for each pod that has it, and is ready if any slice says so.
    std::ranges::sort(backend.members, [](const Endpoint &one, const Endpoint &other) {
        return std::tie(one.podName, one.address, other.ready) < std::tie(other.podName, other.address, one.ready);
    });
    const auto isSame = [](const Endpoint &one, const Endpoint &other) {
        return one.podName == other.podName && one.address == other.address;
    };
    backend.members.erase(std::unique(backend.members.begin(), backend.members.end(), isSame), backend.members.end());
    backend.members.squeeze();
    backend.servers.reserve(backend.members.size());
    for (const Endpoint &member : std::as_const(backend.members)) {
        if (member.ready)
            backend.servers.append(joinHostPort(member.address, backend.targetPort));
    }
    backend.servers.sort();
}

void BackendResolver::findProbe(Backend &backend) const
{
    const Phrase hidden =
        hiddenBecause(m_work.state, backend.service ? Kind::Pod : Kind::Service, backend.serviceKey.namespaceName);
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

} // namespace gatehouse
