#pragma once

#include "Row.h"

namespace gatehouse {

/// Puts the virtual name of each object of a vcluster before its host name, wherever a cell names one, and into that
/// row's explanation. The filter then finds it too.
QList<Row> withOrigins(QList<Row> rows, const State &state);

} // namespace gatehouse
