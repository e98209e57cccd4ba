#pragma once

#include "Analysis.h"
#include "Row.h"

#include <QList>

namespace gatehouse {

/// Puts the virtual name of each object of a vcluster before its host name, wherever a cell of this row names one, and
/// into its explanation. The filter then finds it too. The rows below it stay as they are.
Row withOrigins(Row row, const Analysis &analysis);
/// The same for all of these, and all below them.
QList<Row> withOrigins(QList<Row> rows, const Analysis &analysis);

} // namespace gatehouse
