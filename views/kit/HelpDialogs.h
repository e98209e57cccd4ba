#pragma once

#include <QList>
#include <QString>
#include <QStringList>

#include <functional>

class QMenuBar;

namespace gatehouse {

struct PaletteCommand {
    QString label;
    QString menu;
    QString keys;
    std::function<void()> run;
};

/// Commands that no menu has, because they are made of the words that were typed.
using CommandMaker = std::function<QList<PaletteCommand>(const QStringList &words)>;

/// Its palette finds any action of the menus by typing, and triggers it.
void addHelpMenu(QMenuBar *menus, const CommandMaker &more);

} // namespace gatehouse
