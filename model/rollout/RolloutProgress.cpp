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
        if (isNew(*pod))
            ++progress.newPods;
        else
            ++progress.oldPods;
        if (pod->ready)
            ++progress.readyPods;
        if (isNew(*pod) && !pod->ready)
            progress.activity = unreadyReason(*pod);
    }
    return progress;
}

std::chrono::seconds estimateTimeLeft(const Workload &controller, const RolloutPlan &plan, const QList<Ptr<Pod>> &pods,
                                      const QDateTime &now)
{
    const qint64 settle = plan.isForward() ? plan.times.settleFor(controller).count() / 1000 : 0;
    const qint64 timeout = plan.times.timeout.count() / 1000;
    qint64 startUp = 1; // Of the slowest new pod so far.
    qint64 incoming = 0;
    qint64 longestWait = 0; // Until the pods that exist have settled.
    for (const Ptr<Pod> &pod : pods) {
        if (pod->terminating || !plan.wants(*pod))
            continue;
        ++incoming;
        if (!pod->ready) {
            longestWait = std::max(longestWait, startUp + settle);
            continue;
        }
        if (plan.made(*pod)) {
            const qint64 timeToReady = pod->readySince - pod->created.value_or(pod->readySince);
            startUp = std::max(startUp, std::min(timeToReady, timeout));
        }
        const qint64 untilSettled = pod->readySince + settle - now.toSecsSinceEpoch();
        longestWait = std::max(longestWait, std::min(untilSettled, settle));
    }
    const qint64 podsToCreate = std::max<qint64>(plan.replicas - incoming, 0);
    return std::chrono::seconds(longestWait + podsToCreate * (startUp + settle));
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
    if (deployment.paused)
        progress.stoppedBecause = Tr::tr("it has been paused");
    else if (deployment.isPastDeadline)
        progress.stoppedBecause = Tr::tr("it is past its progress deadline");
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
    const QString pattern = isGoingBack ? Tr::tr("Going back: %1 new, %2 old; %3 Ready of %4 wanted")
                                        : Tr::tr("%1 new, %2 old; %3 Ready of %4 wanted");
    const QString counts = pattern.arg(newPods).arg(oldPods).arg(readyPods).arg(wanted);
    return activity.isEmpty() ? counts : counts + u"; "_s + activity;
}

QString RolloutProgress::timeLeftText() const
{
    const qint64 seconds = timeLeft ? timeLeft->count() : 0;
    if (seconds <= 0)
        return {};
    if (seconds < 120)
        return Tr::tr("about %1 s left").arg(seconds);
    return Tr::tr("about %1 min left").arg((seconds + 30) / 60);
}

} // namespace gatehouse
