#include "HelpDialogs.h"

#include "Banner.h"
#include "Tr.h"
#include "Wording.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QModelIndex>
#include <QObject>
#include <QSize>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <QWidget>

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

struct MenuEntry {
    QString menu;
    QString label;
    QAction *action;
};

QList<MenuEntry> entriesOf(const QList<QAction *> &actions, const QString &menu = {})
{
    QList<MenuEntry> entries;
    for (QAction *action : actions) {
        const QString label = withoutMnemonic(action->text());
        if (action->menu())
            entries += entriesOf(action->menu()->actions(), menu.isEmpty() ? label : menu + u" › "_s + label);
        else if (!action->isSeparator())
            entries.append({menu, label, action});
    }
    return entries;
}

QString keysOf(const QAction &action)
{
    QStringList keys;
    for (const QKeySequence &sequence : action.shortcuts())
        keys.append(sequence.toString(QKeySequence::NativeText));
    return keys.join(u", "_s);
}

QList<PaletteCommand> menuCommands(const QMenuBar &menus, const QStringList &words)
{
    QList<PaletteCommand> commands;
    for (const MenuEntry &entry : entriesOf(menus.actions())) {
        const auto has = [&](const QString &word) {
            return (entry.menu + u' ' + entry.label).contains(word, Qt::CaseInsensitive);
        };
        if (entry.action->isEnabled() && std::ranges::all_of(words, has))
            commands.append({entry.label, entry.menu, keysOf(*entry.action), [entry] { entry.action->trigger(); }});
    }
    return commands;
}

class RoomyCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(24, 6);
    }
};

QTreeWidget *newSheet(QWidget *window, const QString &title, const QString &name)
{
    auto *dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(720, 520);
    auto *list = new QTreeWidget(dialog);
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setRootIsDecorated(false);
    list->setItemDelegate(new RoomyCells(list));
    list->setHeaderLabels({Tr::tr("Action"), Tr::tr("Where"), Tr::tr("Keys")});
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    (new QVBoxLayout(dialog))->addWidget(list);
    return list;
}

/// Typing goes to the field, and the arrow keys to the list.
class PaletteField : public QLineEdit
{
public:
    explicit PaletteField(QTreeWidget *list) : QLineEdit(list->parentWidget()), m_list(list) {}

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            QCoreApplication::sendEvent(m_list, event);
        else
            QLineEdit::keyPressEvent(event);
    }

private:
    QTreeWidget *m_list;
};

void showCommandPalette(QMenuBar *menus, const CommandMaker &more)
{
    QTreeWidget *list = newSheet(paneOf(menus), Tr::tr("Commands"), u"commands"_s);
    auto *dialog = static_cast<QDialog *>(list->parentWidget());
    auto *field = new PaletteField(list);
    field->setObjectName(u"command"_s);
    field->setAccessibleName(Tr::tr("Type a command"));
    field->setPlaceholderText(Tr::tr("Type a command, a host, an object's name, or CONTAINER=IMAGE"));
    static_cast<QVBoxLayout *>(dialog->layout())->insertWidget(0, field);
    QLabel *nothing = plainLabel(Tr::tr("No command, host or object has all of these words."), list->viewport());
    nothing->setObjectName(u"noMatch"_s);
    (new QVBoxLayout(list->viewport()))->addWidget(nothing, 0, Qt::AlignCenter);
    const auto found = std::make_shared<QList<PaletteCommand>>();
    const auto narrow = [list, menus, more, found, nothing](const QString &typed) {
        const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
        *found = menuCommands(*menus, words) + more(words);
        list->clear();
        nothing->setVisible(found->isEmpty());
        for (const PaletteCommand &command : std::as_const(*found))
            new QTreeWidgetItem(list, {printable(command.label), command.menu, command.keys});
        list->setCurrentItem(list->topLevelItem(0));
    };
    const auto run = [list, dialog, menus, found] {
        if (list->currentItem()) {
            QTimer::singleShot(0, menus, found->at(list->currentIndex().row()).run);
            dialog->accept();
        }
    };
    QObject::connect(field, &QLineEdit::textChanged, list, narrow);
    QObject::connect(field, &QLineEdit::returnPressed, list, run);
    QObject::connect(list, &QTreeWidget::itemActivated, list, run);
    narrow({});
    field->setFocus();
    dialog->open();
}

void showShortcuts(QMenuBar *menus)
{
    QTreeWidget *list = newSheet(paneOf(menus), Tr::tr("Keyboard shortcuts"), u"shortcuts"_s);
    for (const MenuEntry &entry : entriesOf(menus->actions())) {
        if (!entry.action->shortcuts().isEmpty())
            new QTreeWidgetItem(list, {entry.label, entry.menu, keysOf(*entry.action)});
    }
    new QTreeWidgetItem(list, {Tr::tr("Follow the first link of a row"),
                               {},
                               QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText)});
    new QTreeWidgetItem(list, {Tr::tr("In the filter: go to the first match"),
                               {},
                               QKeySequence(Qt::Key_Down).toString(QKeySequence::NativeText)});
    new QTreeWidgetItem(list, {Tr::tr("In the filter: leave out what has a word"), {}, Tr::tr("!word")});
    new QTreeWidgetItem(list, {Tr::tr("In the editor: list the annotations"),
                               {},
                               QKeySequence(Qt::CTRL | Qt::Key_Space).toString(QKeySequence::NativeText)});
    list->parentWidget()->show();
}

void showAbout(QMenuBar *menus)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Gatehouse"), u"Gatehouse " GATEHOUSE_VERSION ""_s,
                                QMessageBox::Close, paneOf(menus));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(
        Tr::tr("Shows what the NGINX Ingress Controller really does with a cluster, and changes it safely.") + u"\n\n"_s
        + Tr::tr(
            "It is under the Apache License 2.0, and has no account, telemetry or update check. The German and Chinese texts are machine-made and unreviewed."));
    box->open();
}

} // namespace

void addHelpMenu(QMenuBar *menus, const CommandMaker &more)
{
    QMenu *help = menus->addMenu(Tr::tr("&Help"));
    const auto add = [=](const QString &name, const QString &label, const QKeySequence &keys,
                         const std::function<void()> &show) {
        help->addAction(label, keys, menus, show)->setObjectName(name);
    };
    add(u"palette"_s, Tr::tr("&Find a command, host or object…"), QKeySequence(Qt::CTRL | Qt::Key_P),
        [menus, more] { showCommandPalette(menus, more); });
    add(u"sheet"_s, Tr::tr("&Keyboard shortcuts"), QKeySequence(Qt::Key_F1), [menus] { showShortcuts(menus); });
    add(u"about"_s, Tr::tr("&About Gatehouse"), {}, [menus] { showAbout(menus); });
}

} // namespace gatehouse
