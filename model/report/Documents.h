#pragma once

#include "Report.h"

#include <QByteArray>

namespace gatehouse {

/// One page that loads nothing and runs nothing, and prints well. In the user's language.
QByteArray toHtml(const Report &report);

/// One table, whose first column says what each row is about. No cell can be taken for a formula. In English.
QByteArray toCsv(const Report &report);

} // namespace gatehouse
