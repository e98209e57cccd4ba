#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

QList<Row> probeRows(const Report &report);

} // namespace gatehouse
