#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

QList<Row> overviewRows(const Report &report);
QList<Row> recentChangeRows(const Report &report);
QList<Row> eventRows(const Report &report);

} // namespace gatehouse
