#pragma once

#include "Report.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

QList<Row> controllerRows(const Report &report);

} // namespace gatehouse
