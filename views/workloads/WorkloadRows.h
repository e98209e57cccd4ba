#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

QList<Row> workloadRows(const Report &report);

} // namespace gatehouse
