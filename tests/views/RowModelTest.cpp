#include "Manifests.h"
#include "RandomEstate.h"
#include "Row.h"
#include "RowModel.h"
#include "Suite.h"
#include "Widgets.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QModelIndex>
#include <QPushButton>
#include <QStringList>
#include <QTreeView>
#include <QWidget>

namespace gatehouse::test {

class RowModelTest : public QObject
{
    Q_OBJECT

    static QList<Row> someRows(RandomEstate &random, int depth)
    {
        QList<Row> rows;
        for (int count = depth == 0 ? 0 : random.below(5); count > 0; --count) {
            const QString key = random.oneOf({"a", "b", "c", "d", "e"});
            rows.append(
                {.key = key, .cells = {key, random.oneOf({"x", "y"})}, .children = someRows(random, depth - 1)});
        }
        return rows;
    }

    static QString linesOf(const QList<Row> &rows)
    {
        QString text;
        for (const Row &row : rows)
            text += row.cells.join(" | ") + '\n' + linesOf(row.children);
        return text;
    }

private slots:
    void anyUpdateEndsInTheNewRowsAndKeepsTheCurrentOne()
    {
        QVERIFY(holdsForSeeds([](quint32 seed) {
            RandomEstate random(seed);
            RowModel model({"key", "value"});
            const QAbstractItemModelTester tester(&model);
            QTreeView tree;
            tree.setModel(&model);
            for (int step = 0; step < 5; ++step) {
                const QPersistentModelIndex held = model.index(0, 0, model.index(0, 0));
                const QStringList path = model.pathOf(held);
                const QList<Row> rows = someRows(random, 3);
                model.setRows(rows);
                if (textOf(tree) != linesOf(rows) || model.indexOf(path) != held)
                    return textOf(tree);
            }
            return QString();
        }));
    }

    void theFilterKeepsParentsAndTheSidePaneKeepsMarkupAsText()
    {
        const QString yaml = ingress({"shop/front", "shop.example.com", {"/cart web", "/search web"}})
                             + backend("shop/web")
                             + ingress({"shop/odd", "odd.example.com", {"/ web"}, {{"hsts", "<b>bold</b>"}}});
        TestWindow shown({.files = {{scratchFile("state.yaml", yaml.toUtf8())}}});
        QVERIFY(shown.select("routes", {"shop/odd"}));
        VERIFY_HAS(shown.why(), "\"<b>bold</b>\"");
        QTest::keyClicks(child<QLineEdit>(shown.window, "filter"), "cart");
        const QTreeView &tree = shown.page("routes");
        QTRY_COMPARE(textOf(tree).count('\n'), 2);
        QCOMPARE(findRow(tree, {"/cart"}).parent().data(), "shop.example.com");
    }

    void theWindowSaysWhatCannotBeReadAndTriesAgain()
    {
        TestWindow shown({.files = {{scratchFile("later.yaml", "a: [\n")}}});
        QTRY_VERIFY(bannerText(shown.window, "trouble").contains("later.yaml:"));
        scratchFile("later.yaml", ingress({"shop/front", "shop.example.com"}).toUtf8());
        QTest::mouseClick(child<QPushButton>(*child<QWidget>(shown.window, "trouble")), Qt::LeftButton);
        QVERIFY(shown.select("routes", {"shop.example.com"}));
        QCOMPARE(bannerText(shown.window, "trouble"), "");
    }
};

GATEHOUSE_SUITE(RowModelTest)

} // namespace gatehouse::test

#include "RowModelTest.moc"
