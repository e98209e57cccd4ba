#include "Backends.h"

#include "LabelSelector.h"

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

Backend::Trouble whyEmpty(const Backend &backend, const QList<EndpointGroup> &groups, bool podsAreVisible)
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
    if (std::ranges::any_of(groups, [](const EndpointGroup &group) { return !group.endpoints.isEmpty(); }))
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

} // namespace

QString joinHostPort(const QString &address, int port)
{
    return (address.contains(u':') ? u'[' + address + u']' : address) + u':' + QString::number(port);
}

Kind BackendResolver::endpointKind() const
{
    return m_work.rules.readsEndpointSlices ? Kind::EndpointSlice : Kind::Endpoints;
}

AnalysisCache::Backends &BackendResolver::backendsIn(const QString &namespaceName)
{
    auto &all = m_work.cache.backends;
    if (const auto known = all.find(namespaceName); known != all.end())
        return *known;
    const Analysis *previous = m_work.previous;
    const auto isUnchanged = [&](Kind kind) {
        return m_work.state.sharesShardWith(previous->state, kind, namespaceName);
    };
    const bool isReusable = previous && previous->config->values == m_work.result.config->values
                            && std::ranges::all_of(std::array{Kind::Service, endpointKind(), Kind::Pod}, isUnchanged);
    if (!isReusable)
        m_changed.insert(namespaceName);
    return *all.insert(namespaceName,
                       isReusable ? previous->cache->backends.value(namespaceName) : AnalysisCache::Backends());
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
    index.pods = m_work.state.in<Pod>(namespaceName);
    for (const auto &pod : std::as_const(index.pods)) {
        for (const auto &[key, value] : pod->labels.asKeyValueRange())
            index.podsByLabel[{key, value}].append(pod);
    }
    return index;
}

// To the controller, an empty selector takes every pod.
QList<Ptr<Pod>> BackendResolver::podsOf(const Service &service)
{
    const Index &index = indexOf(service.key.namespaceName);
    QList<Ptr<Pod>> pods = index.pods;
    for (const auto &[key, value] : service.selector.asKeyValueRange()) {
        if (const auto labelled = index.podsByLabel.value({key, value}); labelled.size() < pods.size())
            pods = labelled;
    }
    pods.removeIf([&](const Ptr<Pod> &pod) { return !selects(service.selector, pod->labels); });
    return pods;
}

Ptr<Backend> BackendResolver::resolve(const QString &namespaceName, const IngressBackend &target)
{
    AnalysisCache::Backends &known = backendsIn(namespaceName);
    const std::pair key(target.service, target.port.isNamed() ? u'"' + target.port.name : target.port.toString());
    if (auto found = known.value(key))
        return found;

    auto backend = std::make_shared<Backend>(Backend{{namespaceName, target.service}, target.port});
    backend->service = m_work.state.find<Service>(backend->serviceKey);
    if (backend->service) {
        const auto &ports = backend->service->ports;
        const auto port = std::ranges::find_if(
            ports, [&](const ServicePort &each) { return m_work.rules.matchesServicePort(each, target.port); });
        if (port != ports.end())
            backend->servicePort = *port;
        backend->pods = podsOf(*backend->service);
        findServers(*backend);
    } else {
        backend->unknownBecause = hiddenBecause(m_work.state, Kind::Service, namespaceName);
        if (backend->unknownBecause.isEmpty())
            backend->troubles.append({Code::ServiceMissing});
    }
    findProbe(*backend);
    return *known.insert(key, earlierIfSame(backend, key));
}

bool BackendResolver::isCurrent(const Ptr<Backend> &earlier, const IngressBackend &target)
{
    const QString &namespaceName = earlier->serviceKey.namespaceName;
    if (!m_lastUnchanged.isNull() && namespaceName == m_lastUnchanged)
        return true;
    backendsIn(namespaceName);
    if (m_changed.contains(namespaceName))
        return resolve(namespaceName, target) == earlier;
    m_lastUnchanged = namespaceName;
    return true;
}

// Most changes in a namespace leave most of its backends as they were.
Ptr<Backend> BackendResolver::earlierIfSame(const Ptr<Backend> &backend, const std::pair<QString, QString> &key) const
{
    const Ptr<Backend> earlier =
        m_work.previous ? m_work.previous->cache->backends.value(backend->serviceKey.namespaceName).value(key)
                        : nullptr;
    const auto isSameMember = [](const Endpoint &one, const Endpoint &other) {
        return one.address == other.address && one.podName == other.podName && one.ready == other.ready;
    };
    const auto isSameTrouble = [](const Backend::Trouble &one, const Backend::Trouble &other) {
        return one.code == other.code && one.details == other.details;
    };
    const auto facts = [](const Backend &each) {
        return std::tie(each.service, each.pods, each.servers, each.targetPort, each.isExternal, each.unknownBecause,
                        each.isProbeHidden, each.probeUnusableBecause);
    };
    const bool isSame = earlier && facts(*earlier) == facts(*backend)
                        && std::ranges::equal(earlier->members, backend->members, isSameMember)
                        && std::ranges::equal(earlier->troubles, backend->troubles, isSameTrouble);
    return isSame ? earlier : backend;
}

void BackendResolver::findServers(Backend &backend)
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
    const QList<EndpointGroup> groups = index.groupsByService.value(backend.serviceKey.name);
    collectEndpoints(backend, groups);
    if (backend.servers.isEmpty())
        backend.troubles.append(whyEmpty(backend, groups, !m_work.state.hidden(Kind::Pod, namespaceName)));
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

void BackendResolver::collectEndpoints(Backend &backend, const QList<EndpointGroup> &groups) const
{
    for (const EndpointGroup &group : groups) {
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
