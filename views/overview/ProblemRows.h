#pragma once

#include "ChangeLog.h"
#include "Report.h"
#include "Row.h"

namespace gatehouse {

/// One for each cause, the most harmful first.
QList<Row> problemRows(const Report &report, const ChangeLog &log);

} // namespace gatehouse
