#pragma once

#include "Object.h"
#include "Pairings.h"
#include "Report.h"
#include "Row.h"

#include <QList>
#include <QMap>

namespace gatehouse {

/// A row for each vcluster, keyed by "namespace/name", and below it one for each Ingress, keyed by its virtual name.
QList<Row> pairedVclusterRows(const Report &report, const QMap<ObjectKey, Pairing> &pairings);
/// From the host alone.
QList<Row> vclusterRows(const Report &report);

} // namespace gatehouse
