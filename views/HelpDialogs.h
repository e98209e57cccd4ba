#pragma once

class QMenuBar;

namespace gatehouse {

/// Finds any action of the menus by typing, and triggers it.
void showCommandPalette(QMenuBar *menus);
void showShortcuts(QMenuBar *menus);
void showAbout(QMenuBar *menus);

} // namespace gatehouse
