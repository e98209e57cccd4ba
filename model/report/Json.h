#pragma once

#include "Preview.h"
#include "Report.h"
#include "Trace.h"

// Scripts rely on these shapes: add fields freely, and never rename or remove one. Sentences are in English.
namespace gatehouse {

QJsonObject toJson(const Report &report);
QJsonObject toJson(const Preview &preview);
QJsonObject toJson(const Trace &trace);

} // namespace gatehouse
