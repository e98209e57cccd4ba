#include "Controllers.h"
#include "Manifests.h"
#include "Suite.h"
#include "Widgets.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace gatehouse::test {

/// What the first pages show of files, and the window before anything is open.
class OverviewWindowTest : public QObject
{
    Q_OBJECT

    static SessionOptions sixteenBrokenHosts()
    {
        QString yaml;
        for (int number = 0; number < 16; ++number) {
            const QString team = QString("team-%1").arg(number);
            const QString host = team + ".example.com";
            yaml += backend(team + "/web") + master({"edge/" + team, host})
                    + minion({team + "/good", host, {"/a web", "/b web"}})
                    + minion({team + "/bad",
                              host,
                              {"/c absent"},
                              {{"argocd.argoproj.io/tracking-id", "shop:networking.k8s.io/Ingress:" + team + "/bad"}}});
        }
        return {.files = {{scratchFile("sixteen.yaml", yaml.toUtf8())}}};
    }

private slots:
    void twelveHostsShowTheirProblemsOnASmallScreen()
    {
        TestWindow shown(sixteenBrokenHosts());
        QCOMPARE(shown.top.size(), QSize(1280, 720));
        QTreeView &tree = shown.page("routes");
        QTRY_COMPARE(tree.model()->rowCount(), 16);
        const QModelIndex twelfth = tree.model()->index(11, 0);
        QCOMPARE(cellsOf(twelfth).at(1), "answers 502: /c");
        QVERIFY(tree.visualRect(twelfth).bottom() < tree.viewport()->height());
    }

    void routesAreGroupedByNamespaceOrOwner()
    {
        TestWindow shown(sixteenBrokenHosts());
        QTreeView &tree = shown.page("routes");
        auto *grouping = child<QComboBox>(shown.window, "grouping");
        const auto reset = qScopeGuard([grouping] { grouping->setCurrentIndex(0); });
        QTest::keyClick(grouping, Qt::Key_Down);
        QTRY_COMPARE(tree.model()->rowCount(), 17);
        QCOMPARE(textOf(tree, findRow(tree, {"team-3"})).count('\n'), 4);
        QTest::keyClick(grouping, Qt::Key_Down);
        QTRY_VERIFY(findRow(tree, {"Argo CD Application shop", "16 problems"}).isValid());
    }

    void tilesCountAndLeadToTheirPages()
    {
        TestWindow shown(sixteenBrokenHosts());
        auto *tile = child<QAbstractButton>(shown.window, "routesTile");
        QTRY_COMPARE(tile->accessibleDescription(), "Error: 16, of 48 served");
        QCOMPARE(child<QWidget>(shown.window, "controllersTile")->accessibleDescription(), "Not known: –, not visible");
        QTest::keyClick(tile, Qt::Key_Space);
        QVERIFY(child<QTreeView>(shown.window, "routes")->isVisible());
    }

    void theSelectedMinionIsInThePicture()
    {
        QString yaml = backend("a/web") + master({"a/master", "a.test"});
        for (int number = 0; number < 9; ++number)
            yaml += minion({QString("a/m%1").arg(number), "a.test", {QString("/%1 web").arg(number)}});
        TestWindow shown({.files = {{scratchFile("nine.yaml", yaml.toUtf8())}}});
        QVERIFY(shown.select("routes", {"/7"}));
        VERIFY_HAS(child<QWidget>(shown.window, "hostPicture")->accessibleDescription(), "Minions: a/m7");
    }

    void theFirstRunWelcomes()
    {
        MainWindow window({.cluster = {scratchFile("empty-kubeconfig", "")}});
        window.show();
        QVERIFY(child<QPushButton>(window, "startLab")->isVisible());
        VERIFY_HAS(bannerText(window, "welcomeMessage"), "No kubeconfig was found");
        QVERIFY(press(window, "welcomeFiles"));
        emit child<QFileDialog>(window)->filesSelected(sixteenBrokenHosts().files.paths);
        child<QFileDialog>(window)->close();
        QTRY_COMPARE(child<QTreeView>(window, "overview")->model()->rowCount(), 16);
        child<QAction>(window, "closeCluster")->trigger();
        QVERIFY(child<QPushButton>(window, "startLab")->isVisible());
    }
};

GATEHOUSE_SUITE(OverviewWindowTest)

} // namespace gatehouse::test

#include "OverviewWindowTest.moc"
