#pragma once

#include "Pod.h"
#include "Ptr.h"
#include "RolloutPlan.h"
#include "Workloads.h"

#include <QList>
#include <QString>

#include <chrono>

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
    int vanishedNewPods = 0; ///< That this driver has seen come and go.
};

struct RolloutStep {
    enum class Action {
        Wait,
        Settle, ///< Waiting, but only for time to pass, which is no cause for a timeout.
        BridgePod,
        BridgeSelector,
        MarkPod,
        UnmarkPod,
        Surge,
        UseOldTemplate,
        Shrink,
        ShrinkUnproven, ///< As Shrink, but no new pod has settled, so the old template stays.
        DeletePod,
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

/// Whether the controller would replace an evicted pod by one of a template that has not proved itself.
bool isTemplateUnproven(const RolloutState &state);

/// "pod web-x is not Ready (ImagePullBackOff)", and the same for one that failed while it was settling.
QString unreadyReason(const Pod &pod);
QString failureReason(const Pod &pod);

} // namespace gatehouse
