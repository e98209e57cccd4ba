#pragma once

#include "Analysis.h"
#include "Report.h"
#include "Row.h"
#include "SecretStatus.h"
#include "Status.h"

#include <QList>

namespace gatehouse {

QList<Row> secretRows(const Report &report);
Status statusOf(const Analysis &analysis, const SecretStatus &secret);

} // namespace gatehouse
