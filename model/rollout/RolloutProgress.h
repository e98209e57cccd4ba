#pragma once

#include "Pod.h"
#include "Ptr.h"
#include "Result.h"
#include "Workloads.h"

#include <QDateTime>
#include <QList>
#include <QSet>
#include <QString>

#include <chrono>
#include <optional>

namespace gatehouse {

/// How far a rollout is, for people, from the cluster alone.
struct RolloutProgress {
    int wanted = 0;
    int oldPods = 0;
    int newPods = 0;
    int readyPods = 0;
    bool isGoingBack = false;
    bool isPaused = false;
    QString stoppedBecause; ///< Set where it will not go on by itself.
    QString activity;
    QSet<QString> newPodNames;
    /// An estimate, from the settle time and from how long the new pods have taken to start.
    std::optional<std::chrono::seconds> timeLeft;

    /// "1 new, 3 old; 4 Ready of 3 wanted", and what it waits for.
    [[nodiscard]] QString toString() const;
    /// "about 2 min left", or nothing.
    [[nodiscard]] QString timeLeftText() const;
};

/// Nothing unless a rollout is under way: one of ours for a ReplicationController, and anybody's for a Deployment.
[[nodiscard]] Result<std::optional<RolloutProgress>> progressOf(const Workload &workload, const QList<Ptr<Pod>> &pods,
                                                                const QDateTime &now);

/// Whether a pod is of the template that its Deployment has now.
bool isOfNewestReplicaSet(const Pod &pod, const Workload &deployment);

} // namespace gatehouse
