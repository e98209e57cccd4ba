#include "ChangeDialog.h"
#include "ControlPlane.h"
#include "Kind.h"
#include "Kubectl.h"
#include "KubectlApply.h"
#include "Manifests.h"
#include "ObjectDiff.h"
#include "Program.h"
#include "Provenance.h"
#include "Suite.h"
#include "TokenPlane.h"
#include "Widgets.h"
#include "Writer.h"

#include <QCheckBox>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStringList>

namespace gatehouse::test {

/// What `apply` keeps, removes and refuses, on objects that the real kubectl has worked on.
class ApplyTest : public QObject
{
    Q_OBJECT

    TokenPlane m_cluster;
    QString m_kubeconfig;
    Kubectl m_kubectl;

    [[nodiscard]] Ran run(const QStringList &arguments) const
    {
        return gatehouse(arguments, {"KUBECONFIG=" + m_kubeconfig});
    }
    [[nodiscard]] Ran apply(const QString &yaml, const QStringList &more = {}) const
    {
        return run(QStringList{"apply", "--yes"} + fileFlag(yaml) + more);
    }
    [[nodiscard]] Ran kubectlApplies(const QString &yaml, const QStringList &more = {}) const
    {
        return m_kubectl(QStringList{"apply"} + fileFlag(yaml) + more);
    }
    [[nodiscard]] QJsonObject stored(Kind kind, const QString &name) const
    {
        return m_cluster.admin->get(kind, "shop/" + name);
    }
    [[nodiscard]] QStringList keysIn(const QString &name) const
    {
        return stored(Kind::ConfigMap, name).value("data").toObject().keys();
    }
    [[nodiscard]] QStringList annotationsOn(const QString &name) const
    {
        return contentOf(stored(Kind::Ingress, name)).value("metadata")["annotations"].toObject().keys();
    }

    static QString configMap(const QString &name, const QString &data)
    {
        return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", namespace: shop}, data: {" + data
               + "}}\n---\n";
    }
    static QString deployment(const QString &name, const QString &container = {})
    {
        return QString(R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: %1, namespace: shop}
spec:
  selector: {matchLabels: {app: %1}}
  template:
    metadata: {labels: {app: %1}}
    spec: {containers: [{name: app, image: "app:1", %2}]}
---
)")
            .arg(name, container);
    }
    static void addBothKindsOfApply()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("way");
        QTest::newRow("client-side") << "client" << QStringList();
        QTest::newRow("server-side") << "server" << QStringList{"--server-side"};
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(Kubectl::checkProgram());
        VERIFY_OK(m_cluster.start());
        m_kubeconfig = m_cluster.plane.kubeconfigFor("operator").value();
        m_kubectl = Kubectl(m_kubeconfig);
    }

    void aSecretsKeyFromAPatchStays()
    {
        const QString secret =
            "{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: shop}, stringData: {user: %1}}";
        VERIFY_STATUS(kubectlApplies(secret.arg("one")), 0);
        VERIFY_STATUS(m_kubectl({"patch", "secret/db", "-n", "shop", "-p", R"({"stringData": {"password": "x"}})"}), 0);
        VERIFY_STATUS(apply(secret.arg("two")), 0);
        QCOMPARE(stored(Kind::Secret, "db").value("data"), QJsonObject({{"password", "eA=="}, {"user", "dHdv"}}));
    }

    void anUnchangedFileWritesNothing_data() { addBothKindsOfApply(); }
    void anUnchangedFileWritesNothing()
    {
        QFETCH(const QString, name);
        QFETCH(const QStringList, way);
        const QString file = deployment(name, "args: ['a && <b>']");
        VERIFY_STATUS(kubectlApplies(file, way), 0);
        VERIFY_STATUS(m_kubectl({"set", "env", "deploy/" + name, "-n", "shop", "HOTFIX=1"}), 0);
        VERIFY_STATUS(m_kubectl({"rollout", "restart", "deploy/" + name, "-n", "shop"}), 0);
        VERIFY_STATUS(m_kubectl({"annotate", "deploy/" + name, "-n", "shop", "by=hand"}), 0);
        const QJsonObject before = stored(Kind::Deployment, name);
        VERIFY_STATUS(apply(file), 0);
        QCOMPARE(stored(Kind::Deployment, name), before);
        const Ran local = run(QStringList{"preview", "--audit", "-o", "json"} + fileFlag(file));
        QCOMPARE(local.json().value("objects")[0]["action"], "none");
    }

    void ordinaryEditsLand_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("gone");
        const QString service =
            "{apiVersion: v1, kind: Service, metadata: {name: edited, namespace: shop}, spec: {ports: [%1]}}";
        QTest::newRow("a Service's port")
            << service.arg("{name: http, port: 7777}") << service.arg("{name: http, port: 81}") << "7777";
        QTest::newRow("one of two protocols")
            << service.arg("{name: udp, port: 53, protocol: UDP}, {name: tcp, port: 53}")
            << service.arg("{name: tcp, port: 53}") << "UDP";
        QTest::newRow("a container's port")
            << deployment("edited", "ports: [{name: http, containerPort: 7777}]")
            << deployment("edited", "ports: [{name: http, containerPort: 81}]") << "7777";
        QTest::newRow("a probe's type") << deployment("edited", "readinessProbe: {tcpSocket: {port: 80}}")
                                        << deployment("edited", "readinessProbe: {httpGet: {port: 80}}") << "tcpSocket";
    }
    void ordinaryEditsLand()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, gone);
        const auto spec = [&] {
            return m_kubectl(QStringList{"get", "-o", "jsonpath={.spec}"} + fileFlag(before)).out;
        };
        VERIFY_STATUS(kubectlApplies(before), 0);
        VERIFY_HAS(spec(), gone);
        VERIFY_STATUS(apply(after, {"--allow-disruptive"}), 0);
        QVERIFY2(!spec().contains(gone), qPrintable(spec()));
        VERIFY_STATUS(m_kubectl(QStringList{"delete"} + fileFlag(before)), 0);
    }

    void whatAnEarlierReleaseAppliedCountsAsThePreviousApply_data() { addBothKindsOfApply(); }
    void whatAnEarlierReleaseAppliedCountsAsThePreviousApply()
    {
        QFETCH(const QString, name);
        QFETCH(const QStringList, way);
        VERIFY_OK(m_cluster.admin->apply(configMap(name, "a: x, b: x, c: x")
                                             + deployment("old-" + name, "readinessProbe: {tcpSocket: {port: 80}}"),
                                         "gatehouse"));
        VERIFY_OK(m_cluster.admin->patch(Kind::ConfigMap, "shop/" + name, R"({"data": {"hand": "x"}})"));
        VERIFY_STATUS(apply(configMap(name, "a: x, b: x") + deployment("old-" + name), {"--allow-disruptive"}), 0);
        QCOMPARE(keysIn(name), QStringList({"a", "b", "hand"}));
        QVERIFY(stored(Kind::Deployment, "old-" + name)
                    .value("spec")["template"]["spec"]["containers"][0]["readinessProbe"]
                    .isUndefined());
        VERIFY_STATUS(kubectlApplies(configMap(name, "a: z"), way), 0);
        QCOMPARE(keysIn(name), QStringList({"a", "hand"}));
    }

    void anUndoIsExactAndKubectlGoesOnAsBefore_data() { addBothKindsOfApply(); }
    void anUndoIsExactAndKubectlGoesOnAsBefore()
    {
        QFETCH(const QString, name);
        QFETCH(const QStringList, way);
        const QString undone = "undone-" + name;
        VERIFY_STATUS(kubectlApplies(configMap(undone, "a: x, b: x"), way), 0);
        VERIFY_OK(m_cluster.admin->patch(Kind::ConfigMap, "shop/" + undone, R"({"data": {"hand": "x"}})"));
        const QJsonObject before = stored(Kind::ConfigMap, undone);
        VERIFY_STATUS(apply(configMap(undone, "a: z, c: x"), {}), 0);
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QCOMPARE(writablePartOf(stored(Kind::ConfigMap, undone)), writablePartOf(before));
        VERIFY_STATUS(kubectlApplies(configMap(undone, "a: w"), way), 0);
        QCOMPARE(keysIn(undone), QStringList({"a", "hand"}));
    }

    void theRecordOfAProvenanceHoldsNoValue()
    {
        VERIFY_STATUS(
            kubectlApplies(
                "{apiVersion: v1, kind: Secret, metadata: {name: kept, namespace: shop}, stringData: {a: hunter2}}\n---\n"
                + deployment("kept", "args: [hunter2], env: [{name: A, value: hunter2}]")),
            0);
        for (const Kind kind : {Kind::Secret, Kind::Deployment}) {
            const QJsonObject object = stored(kind, "kept");
            const QJsonObject record = provenanceRecordOf(object);
            QVERIFY(!QJsonDocument(record).toJson().contains("hunter2"));
            QCOMPARE(Provenance::fromRecord(record, contentOf(object)).lastApplied, Provenance::of(object).lastApplied);
        }
    }

    void aFileTooLargeForTheAnnotationIsAppliedServerSide()
    {
        const QString large = "a: " + QString(300'000, 'x');
        VERIFY_STATUS(apply(configMap("large", large + ", b: x")), 0);
        VERIFY_STATUS(apply(configMap("large", large)), 0);
        QCOMPARE(keysIn("large"), QStringList{"a"});
    }

    void aLeftOutObjectThatIsAlreadySoIsHarmless()
    {
        const QString role = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: same}, "
                             "rules: [{apiGroups: [''], resources: [secrets], verbs: [%1]}]}\n---\n";
        VERIFY_STATUS(kubectlApplies(role.arg("get, list")), 0);
        const QStringList offline{"--from", fileFlag(role.arg("get, list") + backend("shop/web")).last()};
        for (const QStringList &source : {QStringList(), offline}) {
            const QStringList gate = QStringList{"preview", "--fail-on", "disruptive"} + source;
            VERIFY_STATUS(run(gate + fileFlag(role.arg("get, list"))), 0);
            VERIFY_STATUS(run(gate + fileFlag(role.arg("get") + configMap("beside", "a: x"))), 1);
        }
    }

    void aStandInIsNeverWritten()
    {
        const Ran ran =
            apply(deployment("masked", "env: [{name: TOKEN, value: hidden-by-gatehouse}]"), {"--allow-disruptive"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "holds a stand-in for a credential");
        QVERIFY(stored(Kind::Deployment, "masked").isEmpty());
    }

    void anOutdatedFileIsRefused()
    {
        VERIFY_STATUS(kubectlApplies(configMap("saved", "mine: a, theirs: a")), 0);
        const QString outdated = document(withField(stored(Kind::ConfigMap, "saved"), {"data", "mine"}, "b"));
        VERIFY_STATUS(kubectlApplies(configMap("saved", "mine: a, theirs: b")), 0);
        const Ran refused = apply(outdated, {"--allow-disruptive", "--force-conflicts"});
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "has changed since this file was saved");

        TestWindow shown({.cluster = {m_kubeconfig}});
        QDialog *dialog = shown.open("change");
        QVERIFY(dialog);
        static_cast<ChangeDialog *>(dialog)->openFiles({fileFlag(outdated).last()});
        QTRY_VERIFY(bannerText(*dialog, "message").contains("has changed since this file was saved"));

        VERIFY_STATUS(apply(document(withField(stored(Kind::ConfigMap, "saved"), {"data", "mine"}, "c"))), 0);
        QCOMPARE(stored(Kind::ConfigMap, "saved").value("data"), QJsonObject({{"mine", "c"}, {"theirs", "b"}}));
    }

    void anotherManagersObjectIsPreviewedAndSavedButWrittenOnlyWithConsent()
    {
        VERIFY_OK(m_cluster.admin->apply(configMap("owned", "a: theirs"), "argocd-controller"));
        const QStringList file = fileFlag(configMap("owned", "a: ours"));
        const Ran preview = run(QStringList{"preview", "--save", scratchPath("owned.yaml")} + file);
        VERIFY_STATUS(preview, 0);
        VERIFY_HAS(preview.out, "+   a: ours");
        VERIFY_HAS(preview.out, "away from argocd-controller");
        VERIFY_HAS(readFile(scratchPath("owned.yaml")), "a: ours");
        const Ran refused = run(QStringList{"apply", "--yes", "--allow-disruptive"} + file);
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "--force-conflicts");

        TestWindow shown({.cluster = {m_kubeconfig}});
        QDialog *dialog = shown.open("change");
        QVERIFY(dialog);
        static_cast<ChangeDialog *>(dialog)->openFiles({file.last()});
        QTRY_VERIFY(child<QPlainTextEdit>(*dialog, "diff")->toPlainText().contains("a: ours"));
        QVERIFY(child<QPushButton>(*dialog, "save")->isEnabled());
        QVERIFY(!child<QPushButton>(*dialog, "commit")->isEnabled());
        QCOMPARE(stored(Kind::ConfigMap, "owned").value("data")["a"], "theirs");
        child<QCheckBox>(*dialog, "force")->click();
        QVERIFY(press(*dialog, "commit"));
        QTRY_COMPARE(stored(Kind::ConfigMap, "owned").value("data")["a"], "ours");
    }

    void warningsAreShownAndAPolicysDenialIsARefusal()
    {
        for (const QString action : {"Warn", "Deny"})
            VERIFY_OK(m_cluster.admin->send(
                "POST", "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings",
                {{"metadata", QJsonObject{{"name", action.toLower()}}},
                 {"spec", QJsonObject{{"policyName", action.toLower()}, {"validationActions", QJsonArray{action}}}}}));
        const QString policy = R"(apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: %1}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]}
  validations: [{expression: "object.metadata.name != '%1'", reason: Forbidden, message: 'you cannot call it "%1", sorry'}]
---
)";
        VERIFY_STATUS(kubectlApplies(policy.arg("warn") + policy.arg("deny")), 0);
        QVERIFY(eventually([&] {
            return kubectlApplies(configMap("warn", "") + configMap("deny", ""), {"--dry-run=server"})
                       .err.count("sorry")
                   == 2;
        }));
        const Ran warned = apply(configMap("warn", "a: x"));
        VERIFY_STATUS(warned, 0);
        VERIFY_HAS(warned.out, R"(you cannot call it "warn", sorry)");
        const Ran denied = run(QStringList{"preview"} + fileFlag(configMap("deny", "a: x")));
        VERIFY_STATUS(denied, 1);
        VERIFY_HAS(denied.err, "ConfigMap shop/deny is refused.");
        VERIFY_HAS(denied.err, R"(you cannot call it "deny", sorry)");
    }

    void aMergeRemovesWhatMustGoWhoeverSetIt_data() { addBothKindsOfApply(); }
    void aMergeRemovesWhatMustGoWhoeverSetIt()
    {
        QFETCH(const QString, name);
        QFETCH(const QStringList, way);
        const QString host = name + ".test";
        const QString first = "first-" + name;
        VERIFY_STATUS(kubectlApplies(ingress({"shop/" + first, host, {"/ web"}})
                                         + ingress({"shop/second-" + name, host, {"/b web"}}),
                                     way),
                      0);
        VERIFY_STATUS(
            m_kubectl({"patch", "ingress/" + first, "-n", "shop", "-p",
                       R"({"metadata": {"annotations": {"nginx.org/hsts": "true"}}, "spec": {"tls": [{"hosts": [")"
                           + host + R"("], "secretName": "tls"}]}})"}),
            0);
        const Ran merged = run({"merge", host});
        VERIFY_HAS(merged.out, "nginx.org/hsts: null");
        VERIFY_HAS(merged.out, "tls: null");
        for (int times = 0; times < 2; ++times) {
            VERIFY_STATUS(apply(merged.out, {"--allow-disruptive"}), 0);
            QCOMPARE(annotationsOn(first), QStringList{"nginx.org/mergeable-ingress-type"});
            QVERIFY(stored(Kind::Ingress, first).value("spec")["tls"].isUndefined());
        }
    }

    void aFixAndAnEditChangeExactlyWhatTheyShow()
    {
        const QString file = ingress({"shop/fixed", "fixed.test", {"/fixed web"}});
        VERIFY_STATUS(kubectlApplies(file), 0);
        VERIFY_STATUS(m_kubectl({"annotate", "ingress/fixed", "-n", "shop", "--field-manager=some-tool",
                                 "nginx.org/proxy-read-timout=5s", "team=shop", "gone=soon"}),
                      0);
        TestWindow shown({.cluster = {m_kubeconfig}});
        QVERIFY(shown.select("overview", {"Unknown annotation"}));
        QDialog *fix = shown.open("fix");
        QVERIFY(fix && press(*fix, "commit"));
        QTRY_COMPARE(annotationsOn("fixed"), QStringList({"gone", "nginx.org/proxy-read-timeout", "team"}));
        QTRY_VERIFY(bannerText(*fix, "message").startsWith("Applied"));
        fix->close();

        QVERIFY(shown.select("routes", {"/fixed"}));
        QDialog *edit = shown.open("edit");
        QVERIFY(edit);
        auto *editor = child<QPlainTextEdit>(*edit, "editor");
        QTRY_VERIFY(editor->toPlainText().contains("gone: soon"));
        VERIFY_STATUS(m_kubectl({"annotate", "ingress/fixed", "-n", "shop", "meanwhile=set"}), 0);
        editor->setPlainText(editor->toPlainText().remove("    gone: soon\n"));
        QVERIFY(press(*edit, "preview") && press(*edit, "commit"));
        const QStringList left{"meanwhile", "nginx.org/proxy-read-timeout", "team"};
        QTRY_COMPARE(annotationsOn("fixed"), left);
        VERIFY_STATUS(kubectlApplies(file), 0);
        QCOMPARE(annotationsOn("fixed"), left);
    }
};

GATEHOUSE_SUITE(ApplyTest)

} // namespace gatehouse::test

#include "ApplyTest.moc"
