#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

/// It reads the history from the disk.
QList<Row> historyRows(const Report &report);

} // namespace gatehouse
