#include "Controllers.h"
#include "Manifests.h"
#include "Preview.h"
#include "Suite.h"
#include "TreePage.h"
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
        QVERIFY(shown.select("routes", {"/c", "team-3/bad"}));
        QTest::keyClick(grouping, Qt::Key_Down);
        QTRY_COMPARE(tree.model()->rowCount(), 17);
        QCOMPARE(cellsOf(tree.currentIndex()).last(), "team-3/bad");
        QCOMPARE(textOf(tree, findRow(tree, {"team-3"})).count('\n'), 4);
        QTest::keyClick(grouping, Qt::Key_Down);
        QTRY_VERIFY(findRow(tree, {"Argo CD Application shop", "16 problems"}).isValid());
        QCOMPARE(qobject_cast<TreePage *>(tree.parentWidget())->attentionCount(), 16);
    }

    void aMisspeltServiceGetsASuggestion()
    {
        const QString yaml = backend("a/search") + backend("b/basket")
                             + ingress({"a/front", "a.test", {"/search serach", "/basket basket"}});
        TestWindow shown({.files = {{scratchFile("misspelt.yaml", yaml.toUtf8())}}});
        QVERIFY(shown.select("overview", {"Service a/serach"}));
        VERIFY_HAS(shown.why(), "Did you mean Service a/search?");
        QVERIFY(shown.select("overview", {"Service a/basket"}));
        QVERIFY(!shown.why().contains("Did you mean"));
        QVERIFY(shown.select("probes", {"a/serach:80", "the Service does not exist"}));
    }

    void eachMisspeltServiceGetsItsOwnSuggestion()
    {
        const QString yaml = backend("a/search") + backend("a/basket")
                             + ingress({"a/front", "a.test", {"/one serach", "/two baskte", "/three search"}});
        TestWindow shown({.files = {{scratchFile("two-misspelt.yaml", yaml.toUtf8())}}});
        QVERIFY(shown.select("routes", {"a.test"}));
        const QStringList cards = shown.why().split("service-missing");
        for (const auto &[typed, meant] : {std::pair("serach", "search"), std::pair("baskte", "basket")}) {
            const QStringList own = cards.filter(typed);
            QVERIFY(!own.isEmpty());
            VERIFY_HAS(own.first(), QString("Did you mean Service a/%1?").arg(meant));
            QCOMPARE(own.first().count("Did you mean"), 1);
        }
    }

    void routesAndPoliciesSayWhomTheyLetIn()
    {
        const QString yaml = backend("a/web") + custom("Policy", "a/office", "accessControl: {allow: [192.0.2.0/24]}")
                             + ingress({"a/front", "a.test", {"/admin web"}, {{"nginx.org/policies", "office"}}});
        TestWindow shown({.files = {{scratchFile("office.yaml", yaml.toUtf8())}}});
        QVERIFY(shown.select("routes", {"/admin", "only from 192.0.2.0/24"}));
        QVERIFY(shown.select("routes", {"a/office", "Policy"}));
        VERIFY_HAS(shown.why().simplified(), "Type accessControl allow 192.0.2.0/24");
    }

    void aReviewerIsNotLedToAChange()
    {
        for (const Access access : {Access::Audit, SessionOptions().access}) {
            SessionOptions options = sixteenBrokenHosts();
            options.access = access;
            TestWindow shown(options);
            QVERIFY(shown.select("routes", {"/c", "team-3/bad"}));
            QCOMPARE(child<QPushButton>(shown.window, "primary")->isVisible(), access != Access::Audit);
        }
    }

    void thePaletteSaysWhenNothingMatches()
    {
        TestWindow shown(sixteenBrokenHosts());
        QDialog *palette = shown.open("palette");
        child<QLineEdit>(*palette, "command")->setText("group owner");
        QCOMPARE(child<QTreeWidget>(*palette)->topLevelItemCount(), 1);
        QVERIFY(!child<QLabel>(*palette, "noMatch")->isVisible());
        child<QLineEdit>(*palette, "command")->setText("group nobody");
        QVERIFY(child<QLabel>(*palette, "noMatch")->isVisible());
    }

    void aHarmlessChangeWithANewErrorIsNotGreen()
    {
        const QString before = backend("a/web") + ingress({"a/front", "a.test", {"/ web"}});
        const auto cardFor = [&before](const QString &service) {
            const QString after = before + ingress({"a/new", "new.test", {"/ " + service}});
            return explanationOf(Preview{.impact = impactOf(analysed(before), analysed(after))}).paragraphs.first();
        };
        QCOMPARE(cardFor("web").status, Status::Ok);
        QCOMPARE(cardFor("absent").status, Status::Warning);
        QCOMPARE(cardFor("absent").lines, QStringList{"Nothing that works now breaks, but it brings 1 new error."});
    }

    void tilesCountAndLeadToTheirPages()
    {
        TestWindow shown(sixteenBrokenHosts());
        auto *tile = child<QAbstractButton>(shown.window, "routesTile");
        QTRY_COMPARE(tile->accessibleDescription(), "Error: 16, of 48 served");
        QCOMPARE(child<QWidget>(shown.window, "controllersTile")->accessibleDescription(), "Not known: –, not visible");
        QVERIFY(!child<QWidget>(shown.window, "trafficTile")->isEnabled());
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
