#pragma once

#include "ChangeLog.h"
#include "Report.h"
#include "Row.h"

namespace gatehouse {

/// The latest first, and below them the writes from before the watch began.
QList<Row> timelineRows(const Report &report, const ChangeLog &log);

/// The key of a change's row.
QString timelineKeyOf(qint64 id);

/// Says when the first of its findings began, and by which change, where the log knows.
Explanation withOnset(Explanation why, const ChangeLog &log);

} // namespace gatehouse
