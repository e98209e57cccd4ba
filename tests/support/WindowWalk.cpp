#include "WindowWalk.h"

#include "Banner.h"
#include "Row.h"
#include "RowModel.h"
#include "Status.h"
#include "Suite.h"

#include <QAbstractButton>
#include <QAbstractItemModel>
#include <QAction>
#include <QApplication>
#include <QByteArray>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QModelIndex>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextEdit>
#include <QToolButton>
#include <QTreeView>
#include <QWidgetList>

#include <algorithm>
#include <chrono>
#include <utility>

namespace gatehouse::test {
namespace {

QList<QPersistentModelIndex> allRowsOf(const QAbstractItemModel &model, const QModelIndex &below = {})
{
    QList<QPersistentModelIndex> rows;
    for (int at = 0; at < model.rowCount(below); ++at) {
        const QModelIndex row = model.index(at, 0, below);
        rows << row << (model.inherits("QAbstractListModel") ? QList<QPersistentModelIndex>() : allRowsOf(model, row));
    }
    return rows;
}

/// Its actions are used like all others.
bool opensMenu(const QAbstractButton &button)
{
    return button.property("hasMenu").toBool();
}

bool onlyLeaves(const QAbstractButton &button)
{
    const auto *box = qobject_cast<QDialogButtonBox *>(button.parentWidget());
    return box && box->buttonRole(const_cast<QAbstractButton *>(&button)) == QDialogButtonBox::RejectRole;
}

} // namespace

WindowWalk::WindowWalk(TestWindow &shown, QString changeFile, QString folder)
    : m_shown(shown), m_changeFile(std::move(changeFile)), m_folder(std::move(folder)), m_entered{&shown.top}
{
    QDir().mkpath(m_folder);
}

void WindowWalk::run()
{
    eventually([this] { return m_shown.session.analysis() && !m_shown.session.analysis()->state.isLoading(); });
    for (int index = 0; index < child<QListWidget>(m_shown.window, "navigation")->count(); ++index)
        walkPage(index);
    neverUsed -= used;
    // Programs that run after this must speak English again.
    child<QAction>(m_shown.window, "language-")->trigger();
    texts.remove(readFile(m_changeFile));
}

void WindowWalk::walkPage(int index)
{
    auto *navigation = child<QListWidget>(m_shown.window, "navigation");
    navigation->setCurrentRow(index);
    settle();
    useWindow({});
    // Those of dialogs come and go.
    QList<QTreeView *> trees = m_shown.window.findChildren<QTreeView *>();
    trees.removeIf([this](const QTreeView *tree) { return tree->window() != &m_shown.top; });
    for (QTreeView *tree : std::as_const(trees)) {
        navigation->setCurrentRow(index);
        if (!tree->isVisible())
            continue;
        for (const QPersistentModelIndex &row : allRowsOf(*tree->model())) {
            navigation->setCurrentRow(index);
            tree->setCurrentIndex(row);
            const auto *rows = qobject_cast<RowModel *>(tree->model());
            const Row *chosen = rows ? rows->rowAt(row) : nullptr;
            const bool isNewKind = chosen && chosen->subject && !m_done.contains(nameOf(chosen->subject->kind));
            if (isNewKind)
                m_done.insert(nameOf(chosen->subject->kind));
            useWindow(isNewKind ? nameOf(chosen->subject->kind) : QString());
        }
    }
}

/// Each action is used when it is first enabled. What depends on the selection is used again for each kind.
void WindowWalk::useWindow(const QString &situation)
{
    const auto isDue = [&](const QObject *thing, const QString &text, bool isEnabled) {
        const QString key = QString::number(reinterpret_cast<quintptr>(thing)) + text;
        if (!isEnabled)
            neverUsed.insert(text);
        const bool isWanted = !m_done.contains(key) || (!situation.isEmpty() && neverUsed.contains(text));
        if (isEnabled && isWanted) {
            m_done.insert(key);
            used.insert(text);
        }
        return isEnabled && isWanted;
    };
    note(*child<QWidget>(m_shown.window, "why"));
    QList<QAction *> actions = m_shown.window.findChildren<QAction *>();
    // What has been deleted cannot be used any more.
    std::stable_partition(actions.begin(), actions.end(),
                          [](const QAction *action) { return action->objectName() != "delete"; });
    for (const QPointer<QAction> &action : QList<QPointer<QAction>>(actions.begin(), actions.end())) {
        if (!action || action->text().isEmpty() || action->menu() || action->objectName() == "quit"
            || action->objectName() == "closeCluster" || !isDue(action, action->text(), action->isEnabled()))
            continue;
        const int page = child<QListWidget>(m_shown.window, "navigation")->currentRow();
        action->trigger();
        if (action->objectName() == "problemsOnly")
            action->trigger();
        useDialogs();
        child<QListWidget>(m_shown.window, "navigation")->setCurrentRow(page);
    }
    const QList<QAbstractButton *> buttons = m_shown.window.findChildren<QAbstractButton *>();
    for (const QPointer<QAbstractButton> &button : QList<QPointer<QAbstractButton>>(buttons.begin(), buttons.end())) {
        const auto *tool = qobject_cast<QToolButton *>(button);
        if (!button || !button->isVisible() || (tool && tool->defaultAction()) || opensMenu(*button)
            || !isDue(button, button->text(), button->isEnabled()))
            continue;
        button->click();
        useDialogs();
    }
    if (!situation.isEmpty())
        leafThrough(m_shown.window);
}

void WindowWalk::leafThrough(const QWidget &root)
{
    const QList<QTabWidget *> all = root.findChildren<QTabWidget *>();
    for (const QPointer<QTabWidget> &tabs : QList<QPointer<QTabWidget>>(all.begin(), all.end())) {
        for (int at = tabs ? tabs->count() - 1 : -1; at >= 0 && tabs && tabs->isVisible(); --at) {
            tabs->setCurrentIndex(at);
            settle();
            if (tabs)
                note(*tabs);
        }
    }
}

void WindowWalk::useDialogs()
{
    settle();
    // A dialog may have opened another source.
    for (ClusterPane *other : m_shown.top.findChildren<ClusterPane *>()) {
        if (other != &m_shown.window && other->isVisible()) {
            note(*other);
            emit other->closingWanted();
        }
    }
    note(m_shown.window);
    const QWidgetList windows = QApplication::topLevelWidgets();
    for (const QPointer<QWidget> &window : QList<QPointer<QWidget>>(windows.begin(), windows.end())) {
        if (!window || !window->isVisible() || m_entered.contains(window))
            continue;
        m_entered.append(window);
        if (auto *chooser = qobject_cast<QFileDialog *>(window)) {
            const QString name = QString::number(++m_saved) + '.' + chooser->defaultSuffix();
            emit chooser->fileSelected(chooser->acceptMode() == QFileDialog::AcceptSave ? m_folder + '/' + name
                                                                                        : m_changeFile);
            chooser->close();
            useDialogs();
        } else if (qobject_cast<QDialog *>(window)) {
            useDialog(window);
        }
        if (window)
            note(*window);
        if (!eventually([&] { return !window || window->close(); }, std::chrono::minutes(1)))
            qFatal("%s does not close", qPrintable(window->windowTitle()));
    }
}

void WindowWalk::useDialog(const QPointer<QWidget> &dialog)
{
    QTest::qWait(300); // It may be reading its object.
    if (dialog)
        leafThrough(*dialog);
    if (dialog)
        fillIn(*dialog);
    QSet<QString> pressed;
    for (bool hasPressed = true; std::exchange(hasPressed, false);) {
        const QList<QAbstractButton *> buttons =
            dialog ? dialog->findChildren<QAbstractButton *>() : QList<QAbstractButton *>();
        for (const QPointer<QAbstractButton> &button :
             QList<QPointer<QAbstractButton>>(buttons.begin(), buttons.end())) {
            if (!dialog || !button || button->window() != dialog)
                continue;
            if (auto *confirmation = dialog->findChild<QLineEdit *>("typedName"))
                confirmation->setText(m_shown.session.sourceName());
            // Audit mode is what is being tested, so the walk must not turn it on.
            if (!button->isVisible() || !button->isEnabled() || pressed.contains(button->text()) || onlyLeaves(*button)
                || opensMenu(*button) || button->objectName() == "alwaysAudit" || button->objectName() == "wait")
                continue;
            note(*dialog);
            pressed.insert(button->text());
            used.insert(button->text());
            hasPressed = true;
            button->click();
            useDialogs();
            if (dialog && button && button->isCheckable())
                leafThrough(*dialog);
        }
    }
}

void WindowWalk::fillIn(QWidget &dialog)
{
    for (QPlainTextEdit *editor : dialog.findChildren<QPlainTextEdit *>()) {
        texts.insert(editor->toPlainText());
        if (!editor->isReadOnly() && editor->isVisible())
            editor->setPlainText(readFile(m_changeFile));
    }
    // No controller runs, so each wait would last its whole timeout.
    if (auto *waits = dialog.findChild<QAbstractButton *>("wait"))
        waits->setChecked(false);
    for (QLineEdit *image : dialog.findChildren<QLineEdit *>(QRegularExpression("image$")))
        image->setText(image->text() + "1");
    for (QSpinBox *number : dialog.findChildren<QSpinBox *>())
        number->setValue(number->objectName() == "settle" ? 0 : number->value() + 1);
}

/// Waits until no banner that is on show says that something is in progress.
void WindowWalk::settle()
{
    const auto busySign = [pending = wordFor(Status::Pending)]() -> const QWidget * {
        for (const QWidget *widget : QApplication::allWidgets()) {
            if (widget->isVisible() && widget->accessibleName() == pending)
                return widget;
        }
        return nullptr;
    };
    QTest::qWait(40);
    if (eventually([&] { return !busySign(); }, std::chrono::seconds(20)))
        return;
    const auto *banner = busySign() ? qobject_cast<const Banner *>(busySign()->parentWidget()) : nullptr;
    qInfo("Still busy: %s", banner ? qUtf8Printable(banner->window()->windowTitle() + ": " + banner->text()) : "");
}

void WindowWalk::note(const QWidget &root)
{
    texts.insert(QGuiApplication::clipboard()->text());
    for (const QWidget *widget : root.findChildren<const QWidget *>() + QList{&root}) {
        for (const char *property :
             {"text", "plainText", "toolTip", "windowTitle", "placeholderText", "accessibleName"})
            texts.insert(widget
                             ->property(widget->inherits("QLineEdit") && property == QByteArray("text") ? "displayText"
                                                                                                        : property)
                             .toString());
        if (const auto *browser = qobject_cast<const QTextEdit *>(widget))
            texts.insert(browser->toPlainText());
        const auto *tree = qobject_cast<const QTreeView *>(widget);
        if (!tree || !tree->isVisible() || qobject_cast<QFileDialog *>(tree->window()))
            continue;
        for (const QPersistentModelIndex &row : allRowsOf(*tree->model()))
            texts << cellsOf(row).join(" | ") << row.data(Qt::ToolTipRole).toString();
    }
}

} // namespace gatehouse::test
