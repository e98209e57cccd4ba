#pragma once

#include "RolloutPlan.h"

namespace gatehouse {

struct ObservedPod {
    Ptr<Pod> pod;
    /// How long the driver has seen it Ready without a restart, by its own clock.
    std::chrono::milliseconds readyFor{0};
    bool failedWhileSettling = false;
};

struct RolloutState {
    Ptr<Workload> controller;
    RolloutPlan plan;
    QList<ObservedPod> pods;
    std::chrono::milliseconds sinceProgress{0};
};

struct RolloutStep {
    enum class Action {
        Wait,
        Settle, ///< Waiting, but only for time to pass, which is no cause for a timeout.
        MarkPod,
        UnmarkPod,
        Surge,
        RestoreOldTemplate,
        Shrink,
        TurnBack,
        Finish,
        GiveUp,
    };

    Action action = Action::Wait;
    Ptr<Pod> pod;
    QString reason; ///< What it waits for, or why it turns back or gives up.
};

/// The one thing to do next. One ReplicationController is used throughout, because an unowned pod goes
/// to whichever matching controller sees it first: it grows by one new pod, and then shrinks by an old
/// one that a low deletion cost has singled out.
RolloutStep nextStep(const RolloutState &state);

/// Counts for people, from the cluster alone.
struct RolloutProgress {
    int wanted = 0;
    int oldPods = 0;
    int newPods = 0;
    int readyPods = 0;
    bool isGoingBack = false;
    QString activity;

    static RolloutProgress of(const RolloutPlan &plan, const QList<Ptr<Pod>> &pods);
    [[nodiscard]] QString toString() const;
    bool operator==(const RolloutProgress &) const = default;
};

} // namespace gatehouse
