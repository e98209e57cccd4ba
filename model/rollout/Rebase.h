#pragma once

#include "RolloutPlan.h"
#include "Workloads.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

// Carrying somebody else's edits over into a rollout that was planned before them. All of this is pure.
namespace gatehouse {

struct MergedEdits {
    QJsonObject object;
    QStringList conflicts; ///< The fields that both have changed, each in another way. They are as `ours` has them.
};

/// `base` with the edits of both sides. The items of a list are paired by name, if they all have one.
MergedEdits mergeEdits(const QJsonObject &base, const QJsonObject &ours, const QJsonObject &theirs);

struct RebasedPlan {
    RolloutPlan plan;
    QStringList conflicts; ///< The edits that going forward would drop. Going back keeps them.
};

/// The plan with what has been done to its ReplicationController, given in full, while no driver ran.
RebasedPlan rebased(RolloutPlan plan, const QJsonObject &controller);

/// A short digest by which a plan notices that somebody has changed one of its final fields.
QString fingerprintOf(const QJsonValue &value);
/// The plan's final fields, without those that somebody else has changed since it was made.
QJsonObject finalFieldsStillDue(const RolloutPlan &plan, const QJsonObject &controller);

} // namespace gatehouse
