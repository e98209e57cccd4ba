#include "ApiClient.h"
#include "ControlPlane.h"
#include "Kind.h"
#include "Manifests.h"
#include "PodWatch.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Widgets.h"

#include <QDialog>
#include <QJsonObject>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStringList>
#include <QTextBrowser>
#include <QTreeView>

namespace gatehouse::test {

class WindowTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
    }

    void everyPageShowsTheLabsFaults()
    {
        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("routes", {"/tea", "answers 502"}));
        VERIFY_HAS(shown.why(), R"(wants the port "http" and its pods have "web")");
        QCOMPARE(shown.window.windowTitle(), "gatehouse-lab — Gatehouse");
        QCOMPARE(bannerText(shown.window, "freshness"), "live");
        QVERIFY(shown.select("routes", {"/coffee (lost)", "taken by coffee/menu"}));
        QVERIFY(shown.select("routes", {"bank/api", "Minion has no master"}));
        QVERIFY(shown.select("routes", {"promo/sale (lost)", "also claims the host"}));
        QVERIFY(shown.select("secrets", {"bank/bank-tls", "invalid"}));
        VERIFY_HAS(shown.why(), "does not belong to its certificate");
        QVERIFY(shown.select("endpoints", {"gets no traffic"}));
        QVERIFY(shown.select("probes", {"cafe.example.com /coffee"}));
        QVERIFY(shown.select("workloads", {"rc coffee/coffee", "3/3"}));
    }

    void anIngressFromOutsideAppearsAndTheReaderKeepsTheirPlace()
    {
        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("routes", {"/cart"}));
        QTreeView &tree = shown.page("routes");
        tree.collapse(findRow(tree, {"cafe.example.com"}));
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/archive", "archive.example.com", {"/ absent"}})));
        QTRY_VERIFY(findRow(tree, {"archive.example.com", "docs/archive"}).isValid());
        QCOMPARE(tree.currentIndex().data(), "/cart");
        QVERIFY(tree.selectionModel()->isSelected(findRow(tree, {"/cart"})));
        QVERIFY(tree.isExpanded(findRow(tree, {"shop.example.com", "shop/front"})));
        QVERIFY(!tree.isExpanded(findRow(tree, {"cafe.example.com"})));
        VERIFY_OK(m_lab.admin->remove(Kind::Ingress, "docs/archive"));
        QTRY_VERIFY(!findRow(tree, {"archive.example.com"}).isValid());
    }

    void aPreviewedChangeIsAppliedAndShows()
    {
        TestWindow shown(m_lab.options());
        QDialog *dialog = shown.open("change");
        QVERIFY(dialog);
        child<QPlainTextEdit>(*dialog, "editor")
            ->setPlainText(minion({"coffee/beans", "cafe.example.com", {"/beans coffee"}}));
        QVERIFY(!child<QPushButton>(*dialog, "commit")->isEnabled());
        QVERIFY(press(*dialog, "preview"));
        QTRY_VERIFY(child<QTextBrowser>(*dialog, "effect")->toPlainText().contains("coffee/beans: added"));
        VERIFY_HAS(child<QPlainTextEdit>(*dialog, "diff")->toPlainText(), "path: /beans");
        QVERIFY(m_lab.admin->get(Kind::Ingress, "coffee/beans").isEmpty());
        QVERIFY(press(*dialog, "commit"));
        QVERIFY(shown.select("routes", {"/beans", "coffee/beans", "3/3"}));
        QTRY_VERIFY(bannerText(*dialog, "message").startsWith("Applied"));
    }

    void aReplicationControllerRollsWithNeverFewerReadyPods()
    {
        const PodWatch pods(m_lab.admin->client(), "coffee", "app=coffee");
        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        QDialog *dialog = shown.open("roll");
        QVERIFY(dialog);
        QTRY_VERIFY(dialog->findChild<QLineEdit *>("image"));
        child<QLineEdit>(*dialog, "image")->setText("coffee:2");
        child<QSpinBox>(*dialog, "settle")->setValue(0);
        QVERIFY(press(*dialog, "preview"));
        QVERIFY(press(*dialog, "commit"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("now runs the new template"), 90000);
        QTRY_COMPARE(pods.images(), QStringList(3, "coffee:2"));
        QCOMPARE(pods.fewestReady, 3);
        QCOMPARE(pods.mostPods, 4);
    }

    void auditModeSendsNoWrite()
    {
        TestWindow shown({.cluster = {m_lab.lab.plane().kubeconfigFor("auditor").value()}, .access = Access::Audit});
        QDialog *change = shown.open("change");
        QVERIFY(change);
        child<QPlainTextEdit>(*change, "editor")
            ->setPlainText(minion({"coffee/mugs", "cafe.example.com", {"/mugs coffee"}}));
        QVERIFY(press(*change, "preview"));
        QTRY_VERIFY(child<QTextBrowser>(*change, "effect")->toPlainText().contains("coffee/mugs: added"));
        QVERIFY(!child<QPushButton>(*change, "commit")->isEnabled());
        VERIFY_HAS(bannerText(shown.window, "audit"), "AUDIT");

        const auto refused = await<QJsonObject>([&](const auto &done) {
            shown.session.requests()->client().send({"DELETE", "/api/v1/namespaces/tea/services/tea"}, this, done);
        });
        VERIFY_HAS(errorOf(refused), "audit mode");
        QVERIFY(m_lab.admin->requestsBy("auditor") > 10);
        QCOMPARE(m_lab.admin->writesBy("auditor"), QStringList());
        QVERIFY(!m_lab.admin->writesBy("lab-node").isEmpty());
    }

    void aLostServerShowsAsStaleUntilItIsBack()
    {
        TestWindow shown(m_lab.options());
        QTRY_COMPARE(bannerText(shown.window, "freshness"), "live");
        m_lab.lab.plane().stopApiServer();
        QTRY_VERIFY(bannerText(shown.window, "freshness").startsWith("stale since"));
        QVERIFY(!shown.session.checkWritable());
        QVERIFY(shown.select("routes", {"/cart"}));
        m_lab.lab.plane().startApiServer();
        QTRY_COMPARE_WITH_TIMEOUT(bannerText(shown.window, "freshness"), "live", 90000);
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/after", "after.example.com", {"/ manual"}})));
        QVERIFY(shown.select("routes", {"after.example.com"}));
    }
};

GATEHOUSE_SUITE(WindowTest)

} // namespace gatehouse::test

#include "WindowTest.moc"
