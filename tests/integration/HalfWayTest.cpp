#include "ApiCatalog.h"
#include "ControlPlane.h"
#include "ControllerLog.h"
#include "FaultProxy.h"
#include "FullDisk.h"
#include "Ingress.h"
#include "Kind.h"
#include "Kubeconfig.h"
#include "Kubectl.h"
#include "KubectlApply.h"
#include "Manifests.h"
#include "Pki.h"
#include "PodTemplate.h"
#include "PodWatch.h"
#include "Program.h"
#include "Provenance.h"
#include "Ptr.h"
#include "Readiness.h"
#include "Result.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TokenPlane.h"
#include "Writer.h"

#include <QByteArray>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

namespace gatehouse::test {

/// No change ends half-way. The lab has Kubernetes' controllers, and no ingress controller runs in it.
class HalfWayTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    Kubectl m_kubectl;

    Ran apply(const QString &yaml, const QStringList &more = {})
    {
        return m_lab.gatehouse(QStringList{"apply", "--yes", "--allow-disruptive"} + fileFlag(yaml) + more);
    }
    QJsonObject stored(Kind kind, const QString &name) { return m_lab.admin->get(kind, name); }
    QString latestState()
    {
        return m_lab.gatehouse({"history", "-o", "json"}).json().value("changes")[0]["state"].toString();
    }

    static QString service(const QString &portName)
    {
        return "{apiVersion: v1, kind: Service, metadata: {name: pool, namespace: docs}, spec: {ports: [{name: "
               + portName + ", port: 80}]}}\n---\n";
    }
    static QString slipInNewNamespace(const QString &name)
    {
        const QJsonObject slip = withField(IngressText{name + "/app", "app.test", {"/ web"}}.json(),
                                           {"metadata", "labels", "team"}, "pool side");
        return namespaceNamed(name) + document(slip);
    }
    static QString deployment(const QString &image)
    {
        return QString(R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: docs}
spec:
  replicas: 2
  selector: {matchLabels: {app: waited}}
  template:
    metadata: {labels: {app: waited}}
    spec: {containers: [{name: app, image: %1}]}
---
)")
            .arg(image);
    }
    static QString timedOut(const QString &name, const QString &timeout)
    {
        return ingress({"docs/" + name, name + ".test", {"/ manual"}, {{"proxy-read-timeout", timeout}}});
    }

    /// An Ingress on which the controller has written so many Events.
    Result<void> makeTalkedAbout(const QString &name, int events)
    {
        return m_lab.admin->apply(timedOut(name, "1s")).and_then([&] {
            const QJsonValue uid = stored(Kind::Ingress, "docs/" + name).value("metadata")["uid"];
            return m_lab.admin->apply(
                document({{"apiVersion", "v1"},
                          {"kind", "Event"},
                          {"metadata", QJsonObject{{"name", name + ".1"}, {"namespace", "docs"}}},
                          {"reason", "AddedOrUpdated"},
                          {"count", events},
                          {"source", QJsonObject{{"component", "nginx-ingress-controller"}}},
                          {"involvedObject",
                           QJsonObject{{"kind", "Ingress"}, {"namespace", "docs"}, {"name", name}, {"uid", uid}}}}));
        });
    }
    static QString logLine(const QJsonObject &ingress, const QString &reason)
    {
        const QJsonValue metadata = ingress["metadata"];
        return QString(
                   R"(Event(v1.ObjectReference{Kind:"Ingress", Namespace:"docs", Name:"%1", UID:"%2", APIVersion:"networking.k8s.io/v1", )"
                   R"(ResourceVersion:"%3", FieldPath:""}): type: 'Normal' reason: '%4' so it is)")
            .arg(metadata["name"].toString(), metadata["uid"].toString(), metadata["resourceVersion"].toString(),
                 reason);
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(Kubectl::checkProgram());
        VERIFY_OK(m_lab.start());
        m_kubectl = Kubectl(m_lab.lab.kubeconfig());
    }

    void aSlipInANewNamespaceRollsBackWhateverWasWritten()
    {
        VERIFY_STATUS(m_kubectl(QStringList{"apply"} + fileFlag(service("http") + deployment("app:1"))), 0);
        VERIFY_STATUS(m_kubectl({"annotate", "service/pool", "-n", "docs", "meta.helm.sh/release-name=pool"}), 0);
        VERIFY_STATUS(m_kubectl({"rollout", "status", "deploy/app", "-n", "docs"}), 0);
        const QJsonObject before = stored(Kind::Service, "docs/pool");
        const QJsonValue spec = stored(Kind::Deployment, "docs/app").value("spec");
        const Ran ran = apply(service("web") + deployment("app:2") + backend("docs/new") + slipInNewNamespace("fresh"));
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "Ingress fresh/app is refused.");
        VERIFY_HAS(ran.err, "What was written is rolled back.\nNamespace fresh stays");
        const QJsonObject after = stored(Kind::Service, "docs/pool");
        QCOMPARE(writablePartOf(after), writablePartOf(before));
        QCOMPARE(Provenance::of(after).managedFields, Provenance::of(before).managedFields);
        QCOMPARE(stored(Kind::Deployment, "docs/app").value("spec"), spec);
        QVERIFY(stored(Kind::Service, "docs/new").isEmpty());
        QCOMPARE(latestState(), "rolled-back");
    }

    void aQuotaThatIsMetHalfWayRollsBack()
    {
        VERIFY_OK(m_lab.admin->apply(namespaceNamed("few")));
        VERIFY_STATUS(m_kubectl({"create", "quota", "few", "-n", "few", "--hard=count/ingresses.networking.k8s.io=1"}),
                      0);
        QVERIFY(eventually([&] {
            return m_kubectl({"get", "quota/few", "-n", "few", "-o", "jsonpath={.status.used}"}).out.contains("\"0\"");
        }));
        const Ran ran = apply(ingress({"few/a", "a.test", {"/ web"}}) + ingress({"few/b", "b.test", {"/ web"}}));
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "exceeded quota");
        VERIFY_HAS(ran.err, "delete Ingress few/a");
        QCOMPARE(stored(Kind::Ingress, "few/").value("items"), QJsonArray());
    }

    void whatNoRollbackCanTakeBackIsWrittenLast()
    {
        const QString secret = "{apiVersion: v1, kind: Secret, metadata: {name: once, namespace: docs}, %1}\n---\n";
        VERIFY_OK(
            m_lab.admin->apply(secret.arg("data: {a: b2xk}") + ingress({"docs/elder", "aaa.test", {"/ manual"}})));
        const QJsonValue uid = stored(Kind::Ingress, "docs/elder").value("metadata")["uid"];
        const Ran ran = apply(secret.arg("data: {a: bmV3}, immutable: true") + slipInNewNamespace("last"),
                              {"--delete", "ingress/docs/elder"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "What was written is rolled back.");
        QCOMPARE(stored(Kind::Secret, "docs/once").value("data")["a"], "b2xk");
        QCOMPARE(stored(Kind::Ingress, "docs/elder").value("metadata")["uid"], uid);
    }

    void aRollbackSaysWhatAnIngressLosesByItsAge()
    {
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/holder", "aab.test", {"/ manual"}})
                                     + ingress({"docs/turning", "aab.test", {"/t manual"}})));
        const qint64 second = QDateTime::currentSecsSinceEpoch();
        QVERIFY(eventually([&] { return QDateTime::currentSecsSinceEpoch() > second; }));
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/rival", "aab.test", {"/ manual"}})));
        // Of two that are equally old, either may hold the host. The rival outlives both.
        const Ran ran = apply(minion({"docs/rival", "aab.test", {"/ manual"}}) + slipInNewNamespace("aged"),
                              {"--delete", "ingress/docs/holder", "--delete", "ingress/docs/turning"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "only partly rolled back");
        VERIFY_HAS(ran.err.section("loses to these older objects:", 1), "aab.test");
    }

    void aRolledReplicationControllerIsRolledBack()
    {
        const PodWatch pods(m_lab.admin->client(), "coffee", "app=coffee");
        const QString image = "/spec/template/spec/containers/0/image";
        const QJsonObject before = withoutStoredIdentity(stored(Kind::ReplicationController, "coffee/coffee"));
        const Ran ran =
            apply(document(withValueAt(before, image, "coffee:9")) + slipInNewNamespace("later"), {"--settle", "0"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "What was written is rolled back.");
        QCOMPARE(pods.created.size(), 6);
        QTRY_COMPARE(pods.images(), QStringList(3, valueAt(before, image).toString()));
        QCOMPARE(pods.fewestReady, 3);
    }

    void waitingFailsForADeploymentThatNeverBecomesReady()
    {
        const Ran ready = apply(deployment("app:3"), {"--wait"});
        VERIFY_STATUS(ready, 0);
        QCOMPARE(stored(Kind::Deployment, "docs/app").value("status")["updatedReplicas"], 2);
        const QJsonValue spec = stored(Kind::Deployment, "docs/app").value("spec");
        const Ran stuck = apply(deployment("app:broken"), {"--wait", "--timeout", "3s"});
        VERIFY_STATUS(stuck, 1);
        VERIFY_HAS(stuck.err, "Deployment docs/app is not ready");
        QCOMPARE(stored(Kind::Deployment, "docs/app").value("spec"), spec);
        QCOMPARE(latestState(), "rolled-back");
    }

    void aDiskThatFillsUpDoesNotStopTheRollback()
    {
        const QJsonValue spec = stored(Kind::Deployment, "docs/app").value("spec");
        const FullDisk roomForNow(RLIM_INFINITY);
        Program program(QStringList{"apply", "--yes", "--allow-disruptive", "--wait", "--timeout", "5s", "--kubeconfig",
                                    m_lab.lab.kubeconfig()}
                        + fileFlag(deployment("app:broken")));
        QTRY_VERIFY(stored(Kind::Deployment, "docs/app").value("spec") != spec);
        const rlimit full{0, 0};
        QCOMPARE(prlimit(static_cast<pid_t>(program.processId()), RLIMIT_FSIZE, &full, nullptr), 0);
        const Ran ran = program.wait();
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "What was written is rolled back.");
        QCOMPARE(stored(Kind::Deployment, "docs/app").value("spec"), spec);
    }

    void aRecreateDeploymentMayStandStillForItsGracePeriod()
    {
        const auto pauseOf = [&](const QString &strategy) {
            const QString file = deployment("app:1")
                                     .replace("replicas: 2", "minReadySeconds: 5\n  strategy: {type: " + strategy + '}')
                                     .replace("name: app, namespace", "name: paused, namespace");
            return Readiness::of(
                       m_kubectl(QStringList{"create", "--dry-run=server", "-o", "json"} + fileFlag(file)).json())
                .pause.count();
        };
        QCOMPARE(pauseOf("RollingUpdate"), 5);
        QCOMPARE(pauseOf("Recreate"), 35);
    }

    void silenceIsExcusedOnlyByASpentRecorder()
    {
        VERIFY_OK(makeTalkedAbout("quiet", 24));
        const Ran silent = apply(timedOut("quiet", "2s"), {"--wait", "--timeout", "4s"});
        VERIFY_STATUS(silent, 1);
        VERIFY_HAS(silent.err, "unconfirmed, because the controller has written no Event");
        VERIFY_OK(makeTalkedAbout("spent", 25));
        const Ran spent = apply(timedOut("spent", "2s"), {"--wait"});
        VERIFY_STATUS(spent, 0);
        VERIFY_HAS(spent.err, "it has used up its Events for Ingress docs/spent");
    }

    void aClearedAddressIsARejection()
    {
        VERIFY_OK(makeTalkedAbout("cleared", 25));
        const auto setAddresses = [&](const QJsonValue &addresses) {
            return m_lab.admin->send("PATCH", pathOf({Kind::Ingress, {"docs", "cleared"}}) + "/status",
                                     withField({}, {"status", "loadBalancer", "ingress"}, addresses),
                                     "application/merge-patch+json");
        };
        VERIFY_OK(setAddresses(QJsonArray{QJsonObject{{"ip", "192.0.2.1"}}}));
        Program program(QStringList{"apply", "--yes", "--wait", "--kubeconfig", m_lab.lab.kubeconfig()}
                        + fileFlag(timedOut("cleared", "2s")));
        QVERIFY(program.says("Waiting for the controller"));
        VERIFY_OK(setAddresses(QJsonValue::Null));
        const Ran ran = program.wait();
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "has cleared the address of Ingress docs/cleared");
        QCOMPARE(latestState(), "rolled-back");
    }

    void theControllersLogSpeaksWhereItsRecorderIsSpent_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("left");
        QTest::newRow("accepted") << "AddedOrUpdated"
                                  << "confirmed by the controller"
                                  << "2s";
        QTest::newRow("rejected") << "Rejected"
                                  << "the controller says Rejected"
                                  << "1s";
    }
    void theControllersLogSpeaksWhereItsRecorderIsSpent()
    {
        QFETCH(const QString, reason);
        QFETCH(const QString, said);
        QFETCH(const QString, left);
        const QString name = QTest::currentDataTag();
        VERIFY_OK(makeTalkedAbout(name, 25));
        m_kubectl({"create", "serviceaccount", "reader"});
        m_kubectl({"create", "clusterrolebinding", "reader", "--clusterrole=cluster-admin",
                   "--serviceaccount=default:reader"});
        const Identity &authority = m_lab.lab.plane().authority();
        FaultProxy proxy(Identity::issue({"proxy", {}, {"IP:127.0.0.1"}}, &authority), authority,
                         static_cast<quint16>(readConnection({m_lab.lab.kubeconfig()})->server.port()));
        proxy.rule = [](const SeenRequest &request) {
            return Fault{request.target.contains("/log?") ? "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"
                                                          : ""};
        };
        const QJsonObject cluster{{"server", proxy.address()},
                                  {"certificate-authority-data", QString(authority.certificate.toBase64())}};
        const QString kubeconfig = scratchJson(
            "reader.json", kubeconfigOf(cluster, {{"token", m_kubectl({"create", "token", "reader"}).out.trimmed()}}));

        Program program(QStringList{"apply", "--yes", "--wait", "--kubeconfig", kubeconfig}
                        + fileFlag(timedOut(name, "2s")));
        // One pod of each of the lab's controllers.
        QVERIFY(eventually([&] {
            return proxy.count([](const SeenRequest &request) { return request.target.contains("/log?"); }) == 2;
        }));
        const QByteArray line = "I20260101 09:00:00.000000 1 event.go:377] "
                                + logLine(stored(Kind::Ingress, "docs/" + name), reason).toUtf8() + '\n';
        QCOMPARE(proxy.inject("/log?", line), 2);
        VERIFY_HAS(program.wait().err, said);
        QCOMPARE(stored(Kind::Ingress, "docs/" + name).value("metadata")["annotations"]["nginx.org/proxy-read-timeout"],
                 left);
    }

    void aLogInJsonIsReadToo()
    {
        const QJsonObject object{{"metadata", QJsonObject{{"name", "a"}, {"uid", "u"}, {"resourceVersion", "7"}}}};
        const Ptr<Event> event = eventLoggedIn(
            QJsonDocument(QJsonObject{{"msg", logLine(object, "Rejected")}}).toJson(QJsonDocument::Compact));
        QVERIFY(event);
        QCOMPARE(QStringList({event->subject.toString(), event->subjectUid, event->resourceVersion, event->reason}),
                 QStringList({"docs/a", "u", "7", "Rejected"}));
    }
};

GATEHOUSE_SUITE(HalfWayTest)

} // namespace gatehouse::test

#include "HalfWayTest.moc"
