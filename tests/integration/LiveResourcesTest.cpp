#include "ControlPlane.h"
#include "Controllers.h"
#include "Manifests.h"
#include "NginxProcess.h"
#include "Program.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TestNginx.h"
#include "Widgets.h"

#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace gatehouse::test {

/// The controller's own resources in a real cluster, under the lab's second controller.
class LiveResourcesTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    QList<int> m_ports;
    std::unique_ptr<Program> m_controller;

    static QString stall(const QString &name, const QString &routes)
    {
        return custom(
                   "VirtualServer", "market/" + name,
                   QString(
                       "ingressClassName: outer, host: %1.test, upstreams: [{name: v1, service: stalls-v1, port: 80}], routes: [%2]")
                       .arg(name, routes))
            .remove("status: {}");
    }

    QJsonValue secondWeight()
    {
        return m_lab.admin->get(Kind::VirtualServer, "market/market").value("spec")["routes"][0]["splits"][1]["weight"];
    }

    QJsonValue statusOf(Kind kind, const QString &name) { return m_lab.admin->get(kind, name).value("status"); }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.start());
        m_ports = freePorts(2);
        // Without the GlobalConfiguration, it opens no fixed port.
        m_controller = std::make_unique<Program>(
            QStringList{"serve", "--kubeconfig", m_lab.lab.kubeconfig(), "--ingress-class", "outer",
                        "--global-configuration", "", "--emit-events", "--report-ingress-status", "--http-port",
                        QString::number(m_ports[0]), "--https-port", QString::number(m_ports[1])});
        QVERIFY2(m_controller->says("NGINX is serving"), m_controller->sofar().all());
    }

    void theWindowExplainsA502AndShiftsATenthAndBack()
    {
        SessionOptions options = m_lab.options();
        options.flags = {{"ingress-class", "outer"}};
        TestWindow shown(options);
        QVERIFY(shown.select("routes", {"/search", "answers 502"}));
        VERIFY_HAS(shown.why(), "there is no Service market/serach");

        QDialog *dialog = shown.open("edit");
        QVERIFY(dialog);
        auto *editor = child<QPlainTextEdit>(*dialog, "editor");
        QTRY_VERIFY(editor->toPlainText().contains("weight: 100"));
        editor->setPlainText(
            editor->toPlainText().replace("weight: 100", "weight: 90").replace("weight: 0", "weight: 10"));
        QVERIFY(press(*dialog, "preview"));
        QTRY_VERIFY(child<QTextBrowser>(*dialog, "effect")->toPlainText().contains("10%"));
        QVERIFY(press(*dialog, "commit"));
        QTRY_COMPARE(secondWeight(), 10);
        QVERIFY(shown.select("routes", {"otherwise, 10%", "stalls-v2:80"}));

        QVERIFY(press(*dialog, "undoThis"));
        QVERIFY(press(*dialog, "commit"));
        QTRY_COMPARE(secondWeight(), 0);
    }

    void aRouteIsWrittenBeforeItsParentHandsItAPath()
    {
        VERIFY_OK(m_lab.admin->apply(stall("fruit", "{path: /a, action: {pass: v1}}"), "gatehouse"));
        const QString change =
            stall("fruit", "{path: /a, route: apples}")
            + custom(
                  "VirtualServerRoute", "market/apples",
                  "ingressClassName: outer, host: fruit.test, upstreams: [{name: v1, service: stalls-v1, port: 80}], subroutes: [{path: /a, action: {pass: v1}}]")
                  .remove("status: {}");
        VERIFY_STATUS(
            gatehouse({"apply", "--yes", "--allow-disruptive", "-f", scratchFile("change.yaml", change.toUtf8()),
                       "--kubeconfig", m_lab.lab.plane().kubeconfigFor("planner").value()}),
            0);
        const QStringList writes = m_lab.admin->writesBy("planner").filter("virtualserver");
        VERIFY_HAS(writes.last(), "virtualservers fruit");
        VERIFY_HAS(writes.at(writes.size() - 2), "virtualserverroutes");
    }

    void anApplyWaitsForTheControllersWord()
    {
        const QString good = stall("fish", "{path: /, action: {pass: v1}}");
        const Ran ran = m_lab.gatehouse({"apply", "--yes", "--wait", "-f", scratchFile("fish.yaml", good.toUtf8())});
        VERIFY_STATUS(ran, 0);
        VERIFY_HAS(ran.err, "confirmed by the controller");
        VERIFY_STATUS(m_lab.gatehouse({"undo", "--yes", "--allow-disruptive"}), 0);
        QVERIFY(m_lab.admin->get(Kind::VirtualServer, "market/fish").isEmpty());
    }

    void serveAnswersAndWritesEachStatus()
    {
        VERIFY_OK(m_lab.admin->apply(stall("slip", "{path: /, action: {pass: v9}}")));
        const auto get = [&](const QString &path, const QStringList &headers = {}) {
            return fetch(HttpRequest::fromUrl("market.example.com" + path, headers).value(), m_ports[0]);
        };
        QCOMPARE(get("/").fact("service"), "stalls-v1");
        QCOMPARE(get("/", {"X-Preview: yes"}).fact("service"), "stalls-v2");
        QCOMPARE(get("/search").status, 502);
        QCOMPARE(get("/admin").status, 403);
        QCOMPARE(get("/admin/reports").status, 200);

        QTRY_COMPARE_WITH_TIMEOUT(statusOf(Kind::VirtualServer, "market/slip")["state"], "Invalid", 30000);
        QCOMPARE(statusOf(Kind::VirtualServer, "market/market")["state"], "Valid");
        QCOMPARE(statusOf(Kind::VirtualServerRoute, "market/admin")["referencedBy"], "market/market");
        QCOMPARE(statusOf(Kind::Policy, "market/office-only")["reason"], "AddedOrUpdated");
    }
};

GATEHOUSE_SUITE(LiveResourcesTest)

} // namespace gatehouse::test

#include "LiveResourcesTest.moc"
