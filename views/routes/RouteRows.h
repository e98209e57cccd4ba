#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

#include <functional>

namespace gatehouse {

QList<Row> routeRows(const Report &report);
/// As routeRows(), but each call shares the rows of unchanged hosts with the call before, and they all explain
/// themselves by the latest report. Only one call may run at a time.
std::function<QList<Row>(const Report &)> rememberingRouteRows();

} // namespace gatehouse
