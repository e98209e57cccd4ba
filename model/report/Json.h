#pragma once

#include "Preview.h"
#include "Report.h"
#include "Trace.h"

#include <QByteArray>
#include <QJsonObject>

#include <functional>

// Scripts rely on these shapes: add fields freely, and never rename or remove one. Sentences are in English.
namespace gatehouse {

QJsonObject toJson(const Report &report);
/// The text of that object, a host at a time, in a fraction of the memory.
void writeJson(const Report &report, const std::function<void(const QByteArray &)> &write);
QJsonObject toJson(const Preview &preview);
QJsonObject toJson(const Trace &trace);

} // namespace gatehouse
