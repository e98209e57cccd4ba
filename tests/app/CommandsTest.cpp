#include "ChildProcess.h"
#include "Manifests.h"
#include "Object.h"
#include "Pod.h"
#include "Preferences.h"
#include "Program.h"
#include "RolloutPlan.h"
#include "State.h"
#include "Suite.h"
#include "Workloads.h"

#include <QByteArray>
#include <QJsonArray>
#include <QStringList>

namespace gatehouse::test {

class CommandsTest : public QObject
{
    Q_OBJECT

    const QString m_state =
        scratchFile("shop.yaml", ingress({"shop/front", "shop.example.com", {"/ web"}, {}, "tls"}).toUtf8());

private slots:
    void helpAndVersionNeedNothing()
    {
        VERIFY_HAS(gatehouse({"--version"}).out, "gatehouse " GATEHOUSE_VERSION);
        VERIFY_HAS(gatehouse({"--help"}).out, "--from PATH");
        VERIFY_HAS(gatehouse({"report", "--help"}).out, "--fail-on");
    }

    void whatCannotRunSaysWhyInOneLine_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QStringList &arguments, const QString &words) {
            QTest::newRow(name) << arguments << words;
        };
        const QString address = "https://127.0.0.1:" + QString::number(freePorts(1).first());
        const QByteArray config =
            "current-context: c\ncontexts: [{name: c, context: {cluster: c}}]\nclusters: [{name: c, cluster: {server: '"
            + address.toUtf8() + "'}}]\n";
        row("command", {"reprot"}, "Did you mean report?");
        row("flag", {"report", "--form", "x"}, "Did you mean --from?");
        row("no file", {"report", "--from", "absent.yaml"}, "Cannot read absent.yaml");
        row("no kubeconfig", {"report"}, "There is no kubeconfig");
        row("bad kubeconfig", {"report", "--kubeconfig", scratchFile("bad", "a: b\nc: [\n")}, "bad:");
        row("server down", {"report", "--kubeconfig", scratchFile("down", config)}, address + ": Connection refused");
        row("setting", {"report", "--from", m_state, "--rules", "new"}, "current or legacy");
    }

    void whatCannotRunSaysWhyInOneLine()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, words);
        const Ran ran = gatehouse(arguments);
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, words);
        QCOMPARE(ran.err.count('\n'), 1);
        QCOMPARE(ran.out, "");
    }

    void aScopeThatMatchesNothingIsPointedOut()
    {
        const auto report = [this](const QStringList &scope) {
            return gatehouse(QStringList{"report", "--from", m_state, "--fail-on", "error", "-o", "json"} + scope);
        };
        const Ran mistyped = report({"--host", "shpo.example.com"});
        VERIFY_STATUS(mistyped, 2);
        QCOMPARE(mistyped.err, "No visible Ingress matches the host \"shpo.example.com\".\n");
        QCOMPARE(mistyped.json()["hosts"], QJsonArray());
        VERIFY_STATUS(report({"-n", "shpo"}), 2);
        QCOMPARE(report({"-n", "shop,shpo"}).err, "No visible Ingress or Secret matches the namespace \"shpo\".\n");
        VERIFY_HAS(report({"-n", "bank", "--host", "shop.example.com"}).err, "Only Ingresses of other namespaces");
        QCOMPARE(report({"-n", "shop", "--host", "SHOP.example.com"}).err, "");
    }

    void failOnPassesOverAcceptedAndInvisibleThings()
    {
        const QStringList report{"report", "--from", m_state, "--fail-on", "error"};
        VERIFY_STATUS(gatehouse(report), 1);
        VERIFY_STATUS(gatehouse(report + QStringList{"--not-included", "secrets,svc"}), 0);
        const Ran accepted = gatehouse(report + QStringList{"--accept", sourcePath("tests/formats/accepted-1.yaml")});
        VERIFY_STATUS(accepted, 0);
        VERIFY_HAS(accepted.out, "Accepted: cert-manager makes it");
        VERIFY_STATUS(
            gatehouse(report
                      + QStringList{"--accept",
                                    scratchFile("a.yaml",
                                                "version: 1\naccepted: [{code: secret-missing, name: shop/front}]")}),
            2);
    }

    void clusterTextCannotSteerATerminal()
    {
        const QString path = scratchFile(
            "escape.yaml", ingress({"shop/front", "shop.example.com", {"/ web"}, {{"hsts", "\x1b[2J"}}}).toUtf8());
        const QString out = gatehouse({"report", "--from", path}).out;
        VERIFY_HAS(out, "\\u001b[2J");
        QVERIFY(!out.contains('\x1b'));
    }

    void storedSettingsOpenAndSurviveASave()
    {
        const Preferences preferences(
            scratchFile("settings.json", readFile(sourcePath("tests/formats/settings-1.json"))));
        VERIFY_OK(preferences.saveControllerSettings("other", {{"rules", "legacy"}}));
        QCOMPARE(preferences.controllerSettings("prod").value(),
                 StringMap({{"ingress-class", "inner"}, {"nginx-plus", "true"}}));
        const QString later = scratchFile("later.json", R"({"version": 99})");
        QVERIFY(!Preferences(later).saveControllerSettings("prod", {}));
        QCOMPARE(readFile(later), R"({"version": 99})");
    }

    void aStoredRolloutPlanOpens()
    {
        const State state = stateOf(readFile(sourcePath("tests/formats/rollout-1.yaml")));
        const Ptr<Workload> controller = state.all<Workload>(Kind::ReplicationController).first();
        const RolloutPlan plan = RolloutPlan::storedOn(*controller).value().value();
        QCOMPARE(plan.replicas, 3);
        QCOMPARE(plan.times.settle.count(), 30000);
        QCOMPARE(plan.newTemplate["spec"]["containers"][0]["image"], "coffee:3");
        QCOMPARE(PreviousTemplate::storedOn(*controller)->podTemplate.value("spec")["containers"][0]["image"],
                 "coffee:1");
    }
};

GATEHOUSE_SUITE(CommandsTest)

} // namespace gatehouse::test

#include "CommandsTest.moc"
