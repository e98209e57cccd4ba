#pragma once

#include "Explanation.h"
#include "Observations.h"
#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

// Observations as rows and paragraphs. They stand beside what was worked out, and replace none of it.

QList<Row> trafficRows(const Report &report, const Ptr<Traffic> &traffic);
/// Below each backend, what its pods have answered.
QList<Row> withProbeResults(QList<Row> backends, const QMap<QString, ProbeRun> &probes);
/// With a row for each controller pod.
QList<Row> withVerification(QList<Row> rows, const std::optional<Verification> &verification);

/// Adds what is known of the route or the request that it is about.
Explanation withObservations(Explanation why, const Observations &observations, const std::optional<RouteKey> &route);

} // namespace gatehouse
