#include "RolloutProgress.h"

#include "Kind.h"
#include "RolloutPlan.h"
#include "RolloutStep.h"
#include "Workloads.h"

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

RolloutProgress countPods(int wanted, const QList<Ptr<Pod>> &pods, const std::function<bool(const Pod &)> &isNew)
{
    RolloutProgress progress{.wanted = wanted};
    for (const Ptr<Pod> &pod : pods) {
        if (isNew(*pod))
            progress.newPodNames.insert(pod->key.name);
        if (pod->terminating)
            continue;
        ++(isNew(*pod) ? progress.newPods : progress.oldPods);
        progress.readyPods += pod->ready ? 1 : 0;
        if (isNew(*pod) && !pod->ready)
            progress.activity = unreadyReason(*pod);
    }
    return progress;
}

std::chrono::seconds estimateTimeLeft(const Workload &controller, const RolloutPlan &plan, const QList<Ptr<Pod>> &pods,
                                      const QDateTime &now)
{
    const qint64 settle = plan.isForward() ? plan.times.settleFor(controller).count() / 1000 : 0;
    qint64 startUp = 1;
    qint64 incoming = 0;
    qint64 underWay = 0;
    for (const Ptr<Pod> &pod : pods) {
        if (pod->terminating || !plan.wants(*pod))
            continue;
        ++incoming;
        if (pod->ready && plan.made(*pod))
            startUp = std::clamp(pod->readySince - pod->created.value_or(pod->readySince), startUp,
                                 std::max<qint64>(startUp, plan.times.timeout.count() / 1000));
        underWay = std::max(underWay, pod->ready ? std::min(pod->readySince + settle - now.toSecsSinceEpoch(), settle)
                                                 : settle + startUp);
    }
    return std::chrono::seconds(underWay + std::max<qint64>(plan.replicas - incoming, 0) * (startUp + settle));
}

std::optional<RolloutProgress> deploymentProgress(const Workload &deployment, const QList<Ptr<Pod>> &pods)
{
    if (!deployment.paused && deployment.currentReplicas <= deployment.updatedReplicas)
        return std::nullopt;
    // A paused Deployment names no ReplicaSet, and its new template may differ in what a slim pod does not show.
    RolloutProgress progress = countPods(deployment.replicas, pods, [&](const Pod &pod) {
        return deployment.updatedReplicas > 0 && isOfNewestReplicaSet(pod, deployment);
    });
    progress.isPaused = deployment.paused;
    progress.stoppedBecause = deployment.paused           ? Tr::tr("it has been paused")
                              : deployment.isPastDeadline ? Tr::tr("it is past its progress deadline")
                                                          : QString();
    if (!deployment.failure.isEmpty())
        progress.activity = Tr::tr("a pod cannot be created: %1").arg(deployment.failure);
    return progress;
}

} // namespace

bool isOfNewestReplicaSet(const Pod &pod, const Workload &deployment)
{
    return deployment.newestReplicaSet.isEmpty() ? differenceFromTemplate(pod, deployment).isEmpty()
                                                 : pod.replicaSet == deployment.newestReplicaSet;
}

Result<std::optional<RolloutProgress>> progressOf(const Workload &workload, const QList<Ptr<Pod>> &pods,
                                                  const QDateTime &now)
{
    if (workload.kind == Kind::Deployment)
        return deploymentProgress(workload, pods);
    return RolloutPlan::storedOn(workload).map(
        [&](const std::optional<RolloutPlan> &plan) -> std::optional<RolloutProgress> {
            if (!plan)
                return std::nullopt;
            const auto isNew = [&](const Pod &pod) { return plan->wants(pod) == plan->isForward(); };
            RolloutProgress progress = countPods(plan->replicas, pods, isNew);
            progress.isGoingBack = !plan->isForward();
            progress.isPaused = workload.annotations.contains(mark::paused);
            progress.stoppedBecause = driverlessBecause(workload, now).toString();
            if (progress.stoppedBecause.isEmpty())
                progress.timeLeft = estimateTimeLeft(workload, *plan, pods, now);
            return progress;
        });
}

QString RolloutProgress::toString() const
{
    const QString counts = (isGoingBack ? Tr::tr("Going back: %1 new, %2 old; %3 Ready of %4 wanted")
                                        : Tr::tr("%1 new, %2 old; %3 Ready of %4 wanted"))
                               .arg(newPods)
                               .arg(oldPods)
                               .arg(readyPods)
                               .arg(wanted);
    return activity.isEmpty() ? counts : counts + u"; "_s + activity;
}

QString RolloutProgress::timeLeftText() const
{
    const qint64 seconds = timeLeft ? timeLeft->count() : 0;
    return seconds <= 0    ? QString()
           : seconds < 120 ? Tr::tr("about %1 s left").arg(seconds)
                           : Tr::tr("about %1 min left").arg((seconds + 30) / 60);
}

} // namespace gatehouse
