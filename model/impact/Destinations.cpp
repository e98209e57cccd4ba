#include "Destinations.h"

#include "Backends.h"
#include "LabelSelector.h"
#include "Service.h"
#include "SourceTables.h"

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

Ptr<Service> serviceNamedBy(const Service &alias, const State &state)
{
    static const QRegularExpression ofService(uR"(^([^.]+)\.([^.]+)\.svc(\.|$))"_s);
    if (!alias.externalName)
        return nullptr;
    const QRegularExpressionMatch name = ofService.match(*alias.externalName);
    return name.hasMatch() ? state.find<Service>({name.captured(2), name.captured(1)}) : nullptr;
}

QList<Ptr<Pod>> podsTakenBy(const Service &service, const State &state)
{
    QList<Ptr<Pod>> pods = state.in<Pod>(service.key.namespaceName);
    pods.removeIf([&](const Ptr<Pod> &pod) { return !selects(service.selector, pod->labels); });
    return pods;
}

/// Where a connection to that port of the Service's name arrives. The name of a headless one leads straight to its
/// pods.
int podPortOf(const Service &service, int number, const State &state)
{
    const auto port = std::ranges::find(service.ports, number, &ServicePort::port);
    if (service.clusterIp == "None"_L1 || port == service.ports.end())
        return number;
    if (!port->target.isNamed())
        return port->target.number;
    const QList<Ptr<Pod>> pods = podsTakenBy(service, state);
    return pods.isEmpty() ? 0 : pods.first()->portNumber(port->target, port->protocol);
}

QString firstLabelOf(const StringMap &labels)
{
    return labels.firstKey() + u'=' + labels.first();
}

} // namespace

bool Destination::includes(const Destination &other) const
{
    return !labels.isEmpty() && namespaceName == other.namespaceName && port == other.port
           && selects(labels, other.labels);
}

size_t qHash(const Destination &destination, size_t seed)
{
    return qHashMulti(seed, destination.namespaceName, selectorText(destination.labels), destination.port);
}

Destination destinationOf(const Backend &backend, const State &state)
{
    if (!backend.service)
        return {};
    if (const Ptr<Service> named = serviceNamedBy(*backend.service, state))
        return {named->key.namespaceName, labelsTakenBy(*named, {}), podPortOf(*named, backend.port.number, state)};
    return {backend.serviceKey.namespaceName, labelsTakenBy(*backend.service, backend.subselector), backend.targetPort};
}

DestinationIndex::DestinationIndex(const Analysis &analysis) : m_analysis(analysis)
{
    // Without NGINX Plus, an ExternalName leads nowhere.
    if (!analysis.settings.plus)
        return;
    for (const Ptr<Service> &alias : analysis.state.all<Service>()) {
        if (const Ptr<Service> named = serviceNamedBy(*alias, analysis.state))
            m_aliases[named->key].append(alias->key);
    }
}

QList<Destination> DestinationIndex::behind(const Backend &backend, const State &later)
{
    if (!m_behind.contains(&backend))
        m_behind.insert(&backend, backend.service ? groupsOf(backend, later) : QList<Destination>());
    return m_behind[&backend];
}

QList<ObjectKey> DestinationIndex::servicesOf(const Destination &pods)
{
    QList<ObjectKey> services;
    for (const Selection &each : selectionsTaking(pods.namespaceName, pods.labels))
        services.append(each.service);
    std::sort(services.begin(), services.end());
    services.erase(std::unique(services.begin(), services.end()), services.end());
    return services;
}

const DestinationIndex::Selections &DestinationIndex::selectionsIn(const QString &namespaceName)
{
    if (m_selections.contains(namespaceName))
        return m_selections[namespaceName];
    Selections &selections = m_selections[namespaceName];
    for (const Ptr<Service> &service : m_analysis.state.in<Service>(namespaceName)) {
        std::set<std::pair<ObjectKey, QString>> ways;
        for (const BackendUse &use : m_analysis.usesByService.members(service->key))
            ways.insert({service->key, use.subselector});
        for (const ObjectKey &alias : m_aliases.value(service->key))
            ways.insert({alias, {}});
        for (const auto &[through, subselector] : ways) {
            const Selection selection{through, labelsTakenBy(*service, subselector)};
            selections.byFirstLabel[firstLabelOf(selection.labels)].append(selection);
            for (const auto &[key, value] : selection.labels.asKeyValueRange())
                selections.byAnyLabel[key + u'=' + value].append(selection);
        }
    }
    return selections;
}

QList<DestinationIndex::Selection> DestinationIndex::selectionsTaking(const QString &namespaceName,
                                                                      const StringMap &labels)
{
    const Selections &selections = selectionsIn(namespaceName);
    QList<Selection> taking;
    for (const auto &[key, value] : labels.asKeyValueRange()) {
        for (const Selection &each : selections.byFirstLabel.value(key + u'=' + value)) {
            if (selects(each.labels, labels))
                taking.append(each);
        }
    }
    return taking;
}

QList<Destination> DestinationIndex::groupsOf(const Backend &backend, const State &later)
{
    const Destination whole = destinationOf(backend, later);
    // A selector that asks for more takes some of the same pods, even while none of them runs.
    QList<StringMap> kinds{whole.labels};
    for (const Selection &each : selectionsIn(whole.namespaceName).byAnyLabel.value(firstLabelOf(whole.labels))) {
        if (selects(whole.labels, each.labels))
            kinds.append(each.labels);
    }
    const Ptr<Service> named = serviceNamedBy(*backend.service, later);
    for (const Ptr<Pod> &pod : named ? podsTakenBy(*named, later) : backend.pods)
        kinds.emplace_back(pod->labels).insert(whole.labels);

    QList<Destination> groups;
    QSet<Destination> known;
    for (const StringMap &labels : std::as_const(kinds)) {
        Destination group{whole.namespaceName, {}, whole.port};
        for (const Selection &each : selectionsTaking(whole.namespaceName, labels))
            group.labels.insert(each.labels);
        if (!group.labels.isEmpty() && !known.contains(group))
            groups.append(group);
        known.insert(group);
    }
    return groups;
}

} // namespace gatehouse
