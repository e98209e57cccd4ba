#pragma once

#include "Probing.h"
#include "Traffic.h"
#include "Verification.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace gatehouse {

// Scripts rely on these shapes: add fields freely, and never rename or remove one. Sentences are in English.

QJsonObject toJson(const ProbeRun &run);
QJsonObject toJson(const Verification &verification);
/// With hosts, only their routes.
QJsonObject toJson(const Traffic &traffic, const QStringList &hosts);

} // namespace gatehouse
