#pragma once

#include "Decoder.h"
#include "Manifest.h"
#include "Object.h"
#include "Result.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QList>

#include <optional>

namespace gatehouse {

/// A Kubernetes quantity such as "500m" or "1.5Gi", as a number. Nothing for what is not one.
std::optional<double> quantityOf(const QJsonValue &value);

/// The bad names, ports, quantities and counts of a ReplicationController or Deployment, each at its field. This
/// needs no cluster. What it passes may still be refused by the API server, which knows many more rules.
QList<DecodeError> checkWorkload(const QJsonObject &workload);

/// The same for an edit. What the API server has once accepted is not ours to refuse.
QList<DecodeError> checkEdit(const QJsonObject &stored, const QJsonObject &edited);

/// The one object of a file, which must be this workload and pass checkWorkload(). An error names the line.
[[nodiscard]] Result<QJsonObject> readWorkload(const TextFile &file, const ObjectRef &expected);

} // namespace gatehouse
