#pragma once

#include <QString>

namespace gatehouse {

/// Asks the desktop to show plain text, and does not wait. Without a notification service nothing happens.
void showDesktopNotice(const QString &title, const QString &text);

} // namespace gatehouse
