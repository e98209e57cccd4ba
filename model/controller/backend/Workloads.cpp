#include "Workloads.h"

#include "Kind.h"
#include "LabelSelector.h"
#include "Vcluster.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// A Deployment names its ReplicaSets after itself and a hash.
QString deploymentNameOf(const Pod &pod)
{
    return pod.replicaSet.section(u'-', 0, -2);
}

Phrase containerDifference(const Container &running, const Container &wanted, bool comparesProbes)
{
    if (running.image != wanted.image && !running.image.startsWith(wanted.image + u'@'))
        return Phrase::tr("container %1 runs %2 and not %3").arg(wanted.name, running.image, wanted.image);
    for (const auto &[name, hash] : wanted.environment.asKeyValueRange()) {
        if (running.environment.value(name) != hash)
            return Phrase::tr("container %1 has another value of %2").arg(wanted.name, name);
    }
    if (running.command != 0 && wanted.command != 0 && running.command != wanted.command)
        return Phrase::tr("container %1 has another command").arg(wanted.name);
    const auto isSamePort = [](const ContainerPort &one, const ContainerPort &other) {
        return one.name == other.name && one.number == other.number && one.protocol == other.protocol;
    };
    if (!std::ranges::equal(running.ports, wanted.ports, isSamePort))
        return Phrase::tr("container %1 has other ports").arg(wanted.name);
    if (comparesProbes && running.readiness != wanted.readiness)
        return Phrase::tr("container %1 has another readiness probe").arg(wanted.name);
    return {};
}

} // namespace

bool belongsTo(const Pod &pod, const Workload &workload)
{
    if (pod.finished || pod.ownerUid.isEmpty())
        return false;
    return pod.ownerUid == workload.uid
           || (workload.kind == Kind::Deployment && deploymentNameOf(pod) == workload.key.name
               && selects(workload.selector, pod.labels));
}

QList<Ptr<Pod>> WorkloadPods::of(const Workload &workload)
{
    const QString &namespaceName = workload.key.namespaceName;
    if (!m_byNamespace.contains(namespaceName)) {
        auto &byOwner = m_byNamespace[namespaceName];
        for (const Ptr<Pod> &pod : m_state.in<Pod>(namespaceName))
            byOwner[pod->replicaSet.isEmpty() ? pod->ownerUid : u'/' + deploymentNameOf(*pod)].append(pod);
    }
    const auto &byOwner = m_byNamespace[namespaceName];
    QList<Ptr<Pod>> pods = byOwner.value(workload.uid) + byOwner.value(u'/' + workload.key.name);
    pods.removeIf([&](const Ptr<Pod> &pod) { return !belongsTo(*pod, workload); });
    return pods;
}

Phrase differenceFromTemplate(const Pod &pod, const Workload &workload)
{
    const QList<Container> running = pod.containers + pod.initContainers;
    const QList<Container> wanted = workload.containers + workload.initContainers;
    // A service mesh that adds its sidecar also sends the probes through it.
    const bool hasSidecar = running.size() > wanted.size();
    for (const Container &container : wanted) {
        const auto namesake = std::ranges::find(running, container.name, &Container::name);
        if (namesake == running.end())
            return Phrase::tr("there is no container %1").arg(container.name);
        if (Phrase difference = containerDifference(*namesake, container, !hasSidecar); !difference.isEmpty())
            return difference;
    }
    for (const auto &[key, value] : workload.podLabels.asKeyValueRange()) {
        if (pod.labels.value(key) != value)
            return Phrase::tr("the label %1 is not %2").arg(key, value);
    }
    return {};
}

Phrase driverlessBecause(const Workload &controller, const std::function<bool(const QDateTime &)> &isPast)
{
    constexpr qint64 longestSilence = 16;
    const QDateTime beat = QDateTime::fromString(controller.annotations.value(mark::heartbeat), Qt::ISODateWithMs);
    if (controller.annotations.contains(mark::paused))
        return Phrase::tr("it has been paused");
    if (!controller.annotations.contains(mark::driver))
        return Phrase::tr("its driver has stopped");
    if (beat.isValid() && isPast(beat.addSecs(longestSilence)))
        return Phrase::tr("the Gatehouse that ran it was last seen at %1").arg(utcText(beat));
    return {};
}

Phrase driverlessBecause(const Workload &controller, const QDateTime &now)
{
    return driverlessBecause(controller, [&now](const QDateTime &moment) { return now > moment; });
}

} // namespace gatehouse
