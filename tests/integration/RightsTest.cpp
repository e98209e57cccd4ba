#include "ControlPlane.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "Preferences.h"
#include "Program.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Widgets.h"

#include <QAction>
#include <QDialog>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QStringList>

#include <utility>

namespace gatehouse::test {

class RightsTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    QMap<QString, QString> m_kubeconfigs;

    static QString binding(const QString &user, const QString &role, const QString &space = {})
    {
        return QString("apiVersion: rbac.authorization.k8s.io/v1\nkind: %1\nmetadata: {name: %2-%3, namespace: '%4'}\n"
                       "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %3}\n"
                       "subjects: [{kind: User, name: %2}]\n---\n")
            .arg(space.isEmpty() ? "ClusterRoleBinding" : "RoleBinding", user, role, space);
    }
    Ran as(const QString &user, const QStringList &arguments)
    {
        return gatehouse(arguments, {"KUBECONFIG=" + m_kubeconfigs[user]});
    }
    QJsonObject reportAs(const QString &user, const QStringList &more = {})
    {
        return as(user, QStringList{"report", "-o", "json", "--now", "2027-01-01T00:00:00Z"} + more).json();
    }
    static QJsonObject named(const QJsonValue &list, const QString &name)
    {
        for (const QJsonValue item : list.toArray()) {
            if (item["name"] == name)
                return item.toObject();
        }
        return {};
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
        VERIFY_OK(m_lab.admin->apply(readFile(sourcePath("resources/rbac/reviewer.yaml"))));
        VERIFY_OK(m_lab.admin->apply(readFile(sourcePath("resources/rbac/operator.yaml"))));
        VERIFY_OK(m_lab.admin->apply(
            binding("viewer", "view") + binding("tenant", "edit", "coffee") + binding("reviewer", "gatehouse-reviewer")
            + binding("operator", "gatehouse-reviewer") + binding("operator", "gatehouse-operator", "coffee")));
        for (const QString user : {"viewer", "tenant", "reviewer", "operator", "stranger"})
            m_kubeconfigs[user] = m_lab.lab.plane().kubeconfigFor(user, "people").value();
        m_kubeconfigs["admin"] = m_lab.lab.kubeconfig();
        QTRY_VERIFY(!reportAs("viewer")["hosts"].toArray().isEmpty());
    }

    void theReviewersRoleLeavesNoBlindSpot()
    {
        for (const QStringList &flags : {QStringList(), {"--rules", "legacy", "--watch-namespace-label", "!absent"}}) {
            QJsonObject reviewed = reportAs("reviewer", flags);
            QJsonObject whole = reportAs("admin", flags);
            QCOMPARE(reviewed.take("source")["user"], "reviewer");
            whole.remove("source");
            QCOMPARE(reviewed["blindSpots"], QJsonArray());
            QCOMPARE(reviewed, whole);
        }
    }

    void underViewAVerdictThatRestsOnASecretIsUncertain()
    {
        const QJsonObject report = reportAs("viewer");
        QCOMPARE(named(report["secrets"], "bank/bank-tls")["valid"], QJsonValue());
        VERIFY_HAS(named(report["ingresses"], "shop/front")["uncertainBecause"].toString(), "Secret");
        VERIFY_HAS(named(report["ingresses"], "bank/api")["uncertainBecause"].toString(), "VirtualServer");
        QCOMPARE(named(report["ingresses"], "bank/api")["verdict"], "orphan");
        VERIFY_HAS(as("viewer", {"report"}).out, "Uncertain verdicts");
    }

    void anAccountThatMayReadNothingPassesNoGate()
    {
        const QString change = scratchFile("new.yaml", ingress({"coffee/new", "new.test", {"/ coffee"}}).toUtf8());
        VERIFY_STATUS(as("stranger", {"report", "--fail-on", "error"}), 2);
        VERIFY_STATUS(as("stranger", {"preview", "--fail-on", "disruptive", "-f", change}), 2);
        VERIFY_STATUS(as("admin", {"preview", "--fail-on", "disruptive", "-f", change}), 0);
    }

    void inOneNamespaceEveryVerdictIsUncertain()
    {
        const QJsonObject report = reportAs("tenant", {"-n", "coffee"});
        QCOMPARE(named(report["ingresses"], "coffee/menu")["uncertain"], true);
        VERIFY_HAS(as("tenant", {"report", "-n", "coffee"}).out, "Ingress objects are visible to you only in coffee");

        TestWindow shown(forWindow({.cluster = {m_kubeconfigs["tenant"]}}));
        QTRY_COMPARE(bannerText(shown.window, "freshness"), "live");
        const auto forget = qScopeGuard([] { QFile::remove(Preferences::defaultPath()); });
        VERIFY_OK(shown.session.saveProfile({.namespaces = {"coffee"}}));
        QVERIFY(shown.select("routes", {"coffee/menu", "Ingress rejected (uncertain)"}));
        QVERIFY(shown.select("workloads", {"rc coffee/coffee", "3/3"}));
    }

    void aSnapshotsReportEqualsTheLiveOneWhateverTheRights()
    {
        for (const auto &[user, flags] : {std::pair<QString, QStringList>("admin", {}),
                                          {"admin", {"--nginx-plus=false", "--enable-snippets"}},
                                          {"viewer", {}},
                                          {"tenant", {"-n", "coffee"}}}) {
            const QString path = scratchPath("snapshot.json");
            VERIFY_STATUS(as(user, QStringList{"snapshot", "--out", path} + flags), 0);
            const QJsonObject live = reportAs(user, flags);
            QVERIFY(!live["ingresses"].toArray().isEmpty());
            QCOMPARE(QJsonDocument(reportAs("nobody", {"--from", path})).toJson(), QJsonDocument(live).toJson());
            VERIFY_HAS(as(user, QStringList{"diff", path} + flags).out, "No route changes");
        }
        VERIFY_HAS(gatehouse({"report", "--from", scratchPath("snapshot.json"), "--rules", "legacy"}).out,
                   "Endpoints objects are not included");
    }

    void anActionThatIsNotAllowedIsDisabledWithTheReason()
    {
        TestWindow shown({.cluster = {m_kubeconfigs["viewer"]}});
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        const auto *restart = child<QAction>(shown.window, "restart");
        QTRY_VERIFY(!restart->isEnabled());
        QCOMPARE(restart->toolTip(), "You may not update replicationcontrollers \"coffee\" in the namespace coffee.");

        QDialog *change = shown.open("change");
        child<QPlainTextEdit>(*change, "editor")
            ->setPlainText(minion({"coffee/mugs", "cafe.example.com", {"/mugs coffee"}}));
        QVERIFY(press(*change, "preview"));
        QTRY_VERIFY(bannerText(*change, "message").contains("may not"));
        QVERIFY(!child<QPushButton>(*change, "commit")->isEnabled());
    }

    void theOperatorsRoleIsEnoughWhereItIsBound()
    {
        const auto apply = [this](const QString &space) {
            const QString yaml = backend(space + "/till", {}).section("---", 0, 0) + "---\n"
                                 + tlsSecret(space + "/till", "till.example.com")
                                 + ingress({space + "/till", "till.example.com", {"/ till"}, {}, "till"});
            return as("operator", {"apply", "--yes", "-f", scratchFile("till.yaml", yaml.toUtf8())});
        };
        const Ran elsewhere = apply("tea");
        VERIFY_STATUS(elsewhere, 1);
        VERIFY_STATUS(apply("coffee"), 0);
        VERIFY_STATUS(
            as("operator", {"apply", "--yes", "--allow-disruptive", "--delete", "ingress/till", "-n", "coffee"}), 0);
        const Ran rolled = as("operator", {"rollout", "start", "rc/coffee", "-n", "coffee", "--image",
                                           "coffee=coffee:2", "--settle", "0s", "--yes"});
        VERIFY_STATUS(rolled, 0);
        QVERIFY2(!rolled.all().contains("not visible"), rolled.all());
        VERIFY_STATUS(as("operator", {"scale", "rc/coffee", "-n", "coffee", "--replicas", "4", "--yes"}), 0);
        VERIFY_OK(m_lab.admin->apply(binding("operator", "gatehouse-operator", "bank")));
        VERIFY_STATUS(as("operator", {"rollout", "start", "deploy/ledger", "-n", "bank", "--image", "ledger=ledger:10",
                                      "--settle", "0s", "--yes"}),
                      0);
        VERIFY_STATUS(as("operator", {"rollout", "undo", "deploy/ledger", "-n", "bank", "--settle", "0s", "--yes"}), 0);
    }
};

GATEHOUSE_SUITE(RightsTest)

} // namespace gatehouse::test

#include "RightsTest.moc"
