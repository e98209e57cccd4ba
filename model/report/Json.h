#pragma once

#include "Preview.h"
#include "Report.h"
#include "RolloutDriver.h"
#include "Trace.h"

// Scripts rely on these shapes: add fields freely, and never rename or remove one. Sentences are in English.
namespace gatehouse {

QJsonObject toJson(const Report &report);
QJsonObject toJson(const Preview &preview);
QJsonObject toJson(const Trace &trace);
QJsonObject toJson(const Workload &controller, const std::optional<RolloutProgress> &progress);
QJsonObject toJson(const ObjectKey &controller, const RolloutOutcome &outcome);

} // namespace gatehouse
