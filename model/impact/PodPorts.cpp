#include "PodPorts.h"

#include "Backends.h"
#include "Kind.h"
#include "LabelSelector.h"
#include "Service.h"
#include "SourceTables.h"
#include "Workloads.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>
#include <utility>

namespace gatehouse {
namespace {

StringMap labelsTakenBy(const Service &service, const QString &subselector)
{
    StringMap labels = selectorOf(service, subselector);
    if (service.selector.isEmpty())
        labels.insert({}, service.key.name);
    return labels;
}

/// The Service that an ExternalName leads to, through any others. Null where it leaves the cluster, or is none.
Ptr<Service> serviceNamedBy(const Service &alias, const State &state)
{
    static const QRegularExpression ofService(uR"(^([^.]+)\.([^.]+)\.svc(\.|$))"_s);
    constexpr int mostHops = 8;
    std::optional<QString> next = alias.externalName;
    for (int hop = 0; next && hop < mostHops; ++hop) {
        const QRegularExpressionMatch name = ofService.match(*next);
        Ptr<Service> named = name.hasMatch() ? state.find<Service>({name.captured(2), name.captured(1)}) : nullptr;
        if (!named || !named->externalName)
            return named;
        next = named->externalName;
    }
    return nullptr;
}

/// Without NGINX Plus, an ExternalName leads nowhere.
QList<Ptr<Service>> aliasesIn(const Analysis &analysis)
{
    QList<Ptr<Service>> aliases = analysis.settings.plus ? analysis.state.all<Service>() : QList<Ptr<Service>>();
    aliases.removeIf([&](const Ptr<Service> &each) { return !serviceNamedBy(*each, analysis.state); });
    return aliases;
}

QList<Ptr<Pod>> podsTakenBy(const Service &service, const State &state)
{
    QList<Ptr<Pod>> pods = state.in<Pod>(service.key.namespaceName);
    for (const Kind kind : workloadKinds) {
        for (const Ptr<Workload> &workload : state.in<Workload>(service.key.namespaceName, kind))
            pods.append(workload->standIn);
    }
    pods.removeIf([&](const Ptr<Pod> &pod) { return !pod || !selects(service.selector, pod->labels); });
    return pods;
}

/// Where a connection to that port of the Service's name arrives. The name of a headless one leads straight to its
/// pods.
PortRef portBehind(const Service &service, int number, const State &state)
{
    const auto port = std::ranges::find(service.ports, number, &ServicePort::port);
    if (service.clusterIp == "None"_L1 || port == service.ports.end())
        return {number};
    if (!port->target.isNamed())
        return port->target;
    const QList<Ptr<Pod>> pods = podsTakenBy(service, state);
    return {pods.isEmpty() ? 0 : pods.first()->portNumber(port->target, port->protocol), port->target.name};
}

QList<std::pair<QString, int>> portsOfPods(const Workload &workload)
{
    QList<std::pair<QString, int>> ports;
    for (const Container &container : workload.containers) {
        for (const ContainerPort &port : container.ports)
            ports.append({port.name, port.number});
    }
    return ports;
}

} // namespace

bool PodPort::includes(const PodPort &other) const
{
    const bool isSamePort = port.number != 0 && other.port.number != 0 ? port.number == other.port.number
                                                                       : port.isNamed() && port.name == other.port.name;
    return isSamePort && !labels.isEmpty() && namespaceName == other.namespaceName && selects(labels, other.labels);
}

size_t qHash(const PodPort &pods, size_t seed)
{
    return qHashMulti(seed, pods.namespaceName, selectorText(pods.labels), pods.port.number);
}

PodPort podPortOf(const Backend &backend, const State &state)
{
    if (!backend.service)
        return {};
    if (const Ptr<Service> named = serviceNamedBy(*backend.service, state))
        return {named->key.namespaceName, labelsTakenBy(*named, {}), portBehind(*named, backend.port.number, state)};
    return {backend.serviceKey.namespaceName,
            labelsTakenBy(*backend.service, backend.subselector),
            {backend.targetPort, backend.servicePort ? backend.servicePort->target.name : QString()}};
}

PodPorts::PodPorts(const Analysis &before, const Analysis &after) : m_before(before), m_after(after)
{
    for (const Ptr<Service> &alias : aliasesIn(before))
        m_aliases[serviceNamedBy(*alias, before.state)->key].append(alias->key);
    findChangedPods();
}

void PodPorts::findChangedPods()
{
    QHash<QString, QList<ChangedPod>> changed;
    for (const auto &[before, after] : m_after.state.changesSince(m_before.state, Kind::Pod)) {
        if (before && after && before->labels != after->labels && !after->labels.isEmpty())
            changed[after->key.namespaceName].append(
                {after->labels, before->labels, std::static_pointer_cast<const Pod>(after)});
    }
    for (const Kind kind : workloadKinds) {
        for (const ObjectVersions &versions : m_after.state.changesSince(m_before.state, kind)) {
            const auto before = std::static_pointer_cast<const Workload>(versions.before);
            const auto after = std::static_pointer_cast<const Workload>(versions.after);
            if (!before || !after || after->podLabels.isEmpty())
                continue;
            if (before->podLabels != after->podLabels || portsOfPods(*before) != portsOfPods(*after))
                changed[after->key.namespaceName].append({after->podLabels, before->podLabels, after->standIn, after});
        }
    }
    for (const auto &[namespaceName, pods] : std::as_const(changed).asKeyValueRange())
        m_changedPods.insert(namespaceName, LabelIndex(pods));
}

QList<PodPort> PodPorts::newlyBehind(const Backend &backend, const QList<PodPort> &reached)
{
    const auto isReached = [&reached](const PodPort &pods) {
        return std::ranges::any_of(reached, [&pods](const PodPort &old) { return old.includes(pods); });
    };
    const PodPort whole = podPortOf(backend, m_after.state);
    if (whole.labels.isEmpty()
        || (isReached(whole) && m_changedPods.value(whole.namespaceName).having(whole.labels).isEmpty()))
        return {};
    if (!m_groups.contains(whole))
        m_groups.insert(whole, groupsOf(backend, whole));
    QList<PodPort> groups = m_groups[whole];
    groups.removeIf(isReached);
    return groups;
}

QList<ObjectKey> PodPorts::servicesOf(const PodPort &pods)
{
    std::set<ObjectKey> services;
    for (const ServiceSelector &each : selectorsIn(pods.namespaceName).within(pods.labels))
        services.insert(each.service);
    return {services.begin(), services.end()};
}

QList<ObjectKey> PodPorts::servicesThatMayMove() const
{
    std::set<ObjectKey> services;
    for (const ObjectVersions &versions : m_after.state.changesSince(m_before.state, Kind::Service))
        services.insert(versions.ref().key);
    for (const QString &namespaceName : m_changedPods.keys()) {
        for (const Ptr<Service> &service : m_after.state.in<Service>(namespaceName))
            services.insert(service->key);
    }
    for (const Ptr<Service> &alias : aliasesIn(m_after))
        services.insert(alias->key);
    return {services.begin(), services.end()};
}

const LabelIndex<ServiceSelector> &PodPorts::selectorsIn(const QString &namespaceName)
{
    if (m_selectors.contains(namespaceName))
        return m_selectors[namespaceName];
    QList<ServiceSelector> selectors;
    for (const Ptr<Service> &service : m_before.state.in<Service>(namespaceName)) {
        std::set<QString> subselectors;
        for (const BackendUse &use : m_before.usesByService.members(service->key))
            subselectors.insert(use.subselector);
        for (const QString &subselector : subselectors)
            selectors.append({labelsTakenBy(*service, subselector), service->key});
        for (const ObjectKey &alias : m_aliases.value(service->key))
            selectors.append({labelsTakenBy(*service, {}), alias});
    }
    return *m_selectors.insert(namespaceName, LabelIndex(selectors));
}

/// Each with all the labels that it has today.
QList<PodPort> PodPorts::kindsOfPods(const Backend &backend, const PodPort &whole)
{
    const LabelIndex<ChangedPod> changed = m_changedPods.value(whole.namespaceName);
    QList<PodPort> kinds;
    for (const ChangedPod &each : changed.having(whole.labels)) {
        PodPort &kind = kinds.emplace_back(PodPort{whole.namespaceName, each.labelsBefore, whole.port});
        if (whole.port.isNamed() && each.workload && backend.servicePort)
            kind.port.number = each.pod->portNumber({0, whole.port.name}, backend.servicePort->protocol);
    }
    const Ptr<Service> named = serviceNamedBy(*backend.service, m_after.state);
    for (const Ptr<Pod> &pod : named ? podsTakenBy(*named, m_after.state) : backend.pods) {
        const auto isIt = [&pod](const ChangedPod &each) {
            return each.pod == pod || (each.workload && belongsTo(*pod, *each.workload));
        };
        if (std::ranges::none_of(changed.within(pod->labels), isIt))
            kinds.emplace_back(whole).labels.insert(pod->labels);
    }
    return kinds.isEmpty() ? QList{whole} : kinds;
}

/// Only the labels count that some selector asks for today.
QList<PodPort> PodPorts::groupsOf(const Backend &backend, const PodPort &whole)
{
    const LabelIndex<ServiceSelector> &selectors = selectorsIn(whole.namespaceName);
    QList<PodPort> groups;
    QSet<PodPort> known;
    QSet<QString> selectorsWithPods;
    const auto add = [&](const PodPort &kind) {
        PodPort group{kind.namespaceName, {}, kind.port};
        for (const ServiceSelector &each : selectors.within(kind.labels)) {
            group.labels.insert(each.labels);
            selectorsWithPods.insert(selectorText(each.labels));
        }
        if (!group.labels.isEmpty() && !known.contains(group))
            groups.append(group);
        known.insert(group);
    };
    std::ranges::for_each(kindsOfPods(backend, whole), add);
    // A selector that asks for more takes some of the same pods, even while none of them runs.
    QList<ServiceSelector> idle = selectors.having(whole.labels);
    idle.removeIf([&](const ServiceSelector &each) { return selectorsWithPods.contains(selectorText(each.labels)); });
    for (const ServiceSelector &each : std::as_const(idle))
        add({whole.namespaceName, each.labels, whole.port});
    return groups;
}

} // namespace gatehouse
