#pragma once

#include <QStringList>

namespace gatehouse {

/// A few short texts that the regular expression probably matches. It ignores look-arounds and back references, so
/// the caller tries each.
QStringList examplesOf(const QString &pattern);

} // namespace gatehouse
