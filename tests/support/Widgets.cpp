#include "Widgets.h"

#include "Banner.h"
#include "Suite.h"
#include "TreePage.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QListWidget>

#include <algorithm>

namespace gatehouse::test {

QStringList cellsOf(const QModelIndex &row)
{
    QStringList cells;
    for (int column = 0; row.isValid() && column < row.model()->columnCount(); ++column)
        cells.append(row.siblingAtColumn(column).data().toString());
    return cells;
}

QModelIndex findRow(const QTreeView &tree, const QStringList &cells, const QModelIndex &below)
{
    for (int at = 0; at < tree.model()->rowCount(below); ++at) {
        const QModelIndex row = tree.model()->index(at, 0, below);
        if (std::ranges::all_of(cells, [has = cellsOf(row)](const QString &cell) { return has.contains(cell); }))
            return row;
        if (const QModelIndex deeper = findRow(tree, cells, row); deeper.isValid())
            return deeper;
    }
    return {};
}

QString textOf(const QTreeView &tree, const QModelIndex &below)
{
    QString text;
    for (int at = 0; at < tree.model()->rowCount(below); ++at) {
        const QModelIndex row = tree.model()->index(at, 0, below);
        text += cellsOf(row).join(" | ") + '\n' + textOf(tree, row);
    }
    return text;
}

void click(QTreeView &tree, const QModelIndex &row)
{
    tree.scrollTo(row);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(row).center());
}

bool press(const QWidget &parent, const QString &name)
{
    auto *button = child<QAbstractButton>(parent, name);
    if (!eventually([&] { return button->isEnabled() && button->isVisible(); }))
        return false;
    QTest::mouseClick(button, Qt::LeftButton);
    return true;
}

QString bannerText(const QWidget &parent, const QString &name)
{
    return child<Banner>(parent, name)->text();
}

TestWindow::TestWindow(const SessionOptions &options)
    : top(options), window(top.addSource(options)), session(window.session())
{
    for (QTreeView *tree : window.findChildren<QTreeView *>())
        new QAbstractItemModelTester(tree->model(), QAbstractItemModelTester::FailureReportingMode::QtTest, tree);
    top.show();
}

QTreeView &TestWindow::page(const QString &id)
{
    auto *tree = child<QTreeView>(window, id);
    auto *navigation = child<QListWidget>(window, "navigation");
    const QString title = qobject_cast<TreePage *>(tree->parentWidget())->spec().title;
    const QListWidgetItem *item = navigation->findItems(title, Qt::MatchStartsWith).first();
    QTest::mouseClick(navigation->viewport(), Qt::LeftButton, {}, navigation->visualItemRect(item).center());
    return *tree;
}

bool TestWindow::select(const QString &id, const QStringList &cells)
{
    QTreeView &tree = page(id);
    if (!eventually([&] { return findRow(tree, cells).isValid(); })) {
        qWarning("%s", qUtf8Printable(textOf(tree)));
        return false;
    }
    click(tree, findRow(tree, cells));
    return true;
}

QDialog *TestWindow::open(const QString &action)
{
    auto *trigger = child<QAction>(window, action);
    if (!eventually([&] { return trigger->isEnabled(); }))
        return nullptr;
    trigger->trigger();
    const QList<QDialog *> dialogs = window.findChildren<QDialog *>(Qt::FindDirectChildrenOnly);
    return dialogs.isEmpty() ? nullptr : dialogs.last();
}

} // namespace gatehouse::test
