#pragma once

#include <QString>

namespace gatehouse {

/// "light" or "dark". Anything else is the desktop's own.
void applyTheme(const QString &name);

} // namespace gatehouse
