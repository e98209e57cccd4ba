#pragma once

#include "Object.h"
#include "Pod.h"
#include "PreviewSections.h"
#include "RolloutDriver.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"

#include <QJsonObject>
#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// What an update would break, the routes that its pods serve, and its steps.
QList<PreviewSection> effectSections(const RolloutProposal &proposal);
/// A heading for each field that changes, with the old value after "-" and the new one after "+".
QString diffText(const RolloutProposal &proposal);
QString toText(const RolloutProposal &proposal);
/// One or two sentences for `rollout status`.
QString statusText(const Workload &workload, const std::optional<RolloutProgress> &progress);

// Scripts rely on these shapes, as on those of Json.h.
QJsonObject toJson(const RolloutProposal &proposal);
QJsonObject toJson(const Workload &workload, const std::optional<RolloutProgress> &progress);
QJsonObject toJson(const ObjectKey &workload, const RolloutOutcome &outcome);

} // namespace gatehouse
