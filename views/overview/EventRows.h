#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

QList<Row> eventRows(const Report &report);

} // namespace gatehouse
