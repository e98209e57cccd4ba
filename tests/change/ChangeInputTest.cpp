#include "Kubectl.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace gatehouse::test {

/// What becomes of a change's files before anything is judged.
class ChangeInputTest : public QObject
{
    Q_OBJECT

    static Ran gate(const QStringList &arguments)
    {
        const QString state = backend("tea") + ingress({"a", "a.test", {"/ tea"}}) + R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: ic, namespace: edge}
spec: {replicas: 1, template: {spec: {containers: [{name: nginx-ingress, image: "nginx/nginx-ingress:5.5.4"}]}}}
)";
        return gatehouse(QStringList{"preview", "--fail-on", "disruptive", "--from", fileFlag(state).last()}
                         + arguments);
    }
    static QString other(const QString &apiVersion, const QString &kind, const QString &space = "default")
    {
        return document({{"apiVersion", apiVersion},
                         {"kind", kind},
                         {"metadata", QJsonObject{{"name", "x"}, {"namespace", space}}}});
    }
    static QString newRoute(const QString &name = "b") { return ingress({name, "b.test", {"/ tea"}}); }

private slots:
    void aGatePassesOnlyWhatWasJudged_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const QString route = other("gateway.networking.k8s.io/v1", "HTTPRoute");
        const QString rbac = "rbac.authorization.k8s.io/v1";
        QTest::newRow("empty") << "# nothing\n---\n" << 2 << "holds no object";
        QTest::newRow("all left out") << route << 2 << "all of the change is left out: HTTPRoute x";
        QTest::newRow("some left out") << route + newRoute() << 1 << "HTTPRoute x is left out";
        QTest::newRow("a network policy")
            << other("networking.k8s.io/v1", "NetworkPolicy") + newRoute() << 1 << "NetworkPolicy x is left out";
        QTest::newRow("a namesake") << other("serving.knative.dev/v1", "Service") + newRoute() << 1
                                    << "Service x is left out";
        QTest::newRow("a CronJob") << other("batch/v1", "CronJob") << 0 << "CronJob x";
        QTest::newRow("a team's role") << other(rbac, "Role") << 0 << "Role x";
        QTest::newRow("the controller's role") << other(rbac, "Role", "edge") + newRoute() << 1 << "Role x is left out";
        QTest::newRow("a misspelt kind") << other("networking.k8s.io/v1", "Ingres") + newRoute() << 2
                                         << "write the kind Ingress";
        QTest::newRow("a misspelt group")
            << other("network.k8s.io/v1", "Ingress") + newRoute() << 2 << "write the kind Ingress";
        QTest::newRow("no group") << other("v1", "Deployment") + newRoute() << 2 << "write the kind Deployment";
    }
    void aGatePassesOnlyWhatWasJudged()
    {
        QFETCH(const QString, change);
        QFETCH(const int, status);
        QFETCH(const QString, said);
        const Ran ran = gate(fileFlag(change));
        VERIFY_STATUS(ran, status);
        VERIFY_HAS(ran.all(), said);
    }

    void aGateNeedsAStateThatItsFlagsMatch()
    {
        const QStringList change = fileFlag(newRoute().remove("  namespace: default\n"));
        VERIFY_STATUS(gate(change), 0);
        const Ran space = gate(change + QStringList{"-n", "defualt"});
        VERIFY_STATUS(space, 2);
        VERIFY_HAS(space.err, "in the namespace \"defualt\"");
        const Ran empty =
            gatehouse(QStringList{"preview", "--fail-on", "disruptive", "--from", fileFlag(QString()).last()} + change);
        VERIFY_STATUS(empty, 2);
    }

    void aSavedChangeKeepsAllButItsSecrets()
    {
        const QString change = R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec: {template: {spec: {containers: [{name: app, image: app, env: [{name: LOG_LEVEL, value: chatty}]}]}}}
---
{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {password: aHVudGVyMg==}}
)";
        VERIFY_STATUS(gate(fileFlag(change) + QStringList{"--save", scratchPath("kept.yaml")}), 0);
        VERIFY_HAS(readFile(scratchPath("kept.yaml")), "value: chatty");
        QVERIFY(!readFile(scratchPath("kept.yaml")).contains("aHVudGVyMg"));
    }

    void anObjectOutsideTheNamedNamespaceIsRefused()
    {
        for (const QStringList &change : {fileFlag(newRoute()), QStringList{"--delete", "ingress/default/a"}}) {
            const Ran ran = gate(change + QStringList{"-n", "edge"});
            VERIFY_STATUS(ran, 2);
            VERIFY_HAS(ran.err, "is not in the namespace that -n names (edge)");
        }
        VERIFY_STATUS(gate(fileFlag(newRoute()) + QStringList{"-n", "edge,default"}), 0);
    }

    void subfoldersAreReadOnlyOnRequest()
    {
        const QString top = scratchFile("k8s/b.yaml", newRoute().toUtf8());
        const QString old = scratchFile("k8s/old/b.yaml", ingress({"b", "retired.test", {"/ tea"}}).toUtf8());
        scratchFile("k8s/more/c.yaml", ingress({"c", "c.test", {"/ tea"}}).toUtf8());
        const QStringList folder{"-o", "json", "-f", QFileInfo(top).path()};
        QCOMPARE(gate(folder).json().value("routes").toArray().size(), 1);
        QCOMPARE(gate(folder).json().value("routes")[0]["host"], "b.test");
        const Ran copies = gate(folder + QStringList{"-R"});
        VERIFY_STATUS(copies, 2);
        VERIFY_HAS(copies.err, top);
        VERIFY_HAS(copies.err, old);
        QVERIFY(QFile::remove(old));
        QCOMPARE(gate(folder + QStringList{"-R"}).json().value("objects").toArray().size(), 2);
    }
};

GATEHOUSE_SUITE(ChangeInputTest)

} // namespace gatehouse::test

#include "ChangeInputTest.moc"
