#include "ApiCatalog.h"
#include "ControlPlane.h"
#include "FullDisk.h"
#include "History.h"
#include "Kind.h"
#include "Manifest.h"
#include "Manifests.h"
#include "PodTemplate.h"
#include "Program.h"
#include "Result.h"
#include "Rollouts.h"
#include "Suite.h"
#include "TestCluster.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

#include <chrono>

namespace gatehouse::test {

/// Rollouts among other people and tools: what the history keeps of them, and what they keep of others' edits.
class RolloutHistoryTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    const QString m_variables = "/spec/template/spec/containers/0/env";

    QStringList environment() const { return {"KUBECONFIG=" + m_lab.lab.kubeconfig()}; }
    static QStringList rolling(const Subject &subject, const QString &verb, const QStringList &flags = {})
    {
        return QStringList{"rollout", verb, subject.operand(), "--yes"} + flags;
    }
    Ran rollout(const Subject &subject, const QString &verb, const QStringList &flags = {})
    {
        return m_lab.gatehouse(rolling(subject, verb, flags));
    }
    static QString fileOf(const QJsonObject &workload)
    {
        return scratchFile("workload.yaml", document(workload).toUtf8());
    }
    QJsonArray changes() { return m_lab.gatehouse({"history", "-o", "json"}).json().value("changes").toArray(); }
    /// "rollout applied".
    QString latest()
    {
        const QJsonValue entry = changes().at(0);
        return entry["operation"].toString() + ' ' + entry["state"].toString();
    }
    /// Runs the command until the text appears, and then presses Ctrl-C.
    bool interruptAt(const QString &text, const QStringList &arguments)
    {
        Program driver(arguments, environment());
        const bool hasSaid = driver.says(text);
        driver.signal(SIGINT);
        return driver.wait().status == 1 && hasSaid;
    }
    bool stopHalfWay(const Subject &subject)
    {
        return interruptAt("is settling", rolling(subject, "start", {"--image", "web=web:2", "--settle", "3s"}));
    }
    /// As a colleague's kubectl would.
    Result<QJsonObject> edit(const Subject &subject, const QString &pointer, const QJsonValue &value)
    {
        return m_lab.admin->send("PUT", pathOf(subject.ref) + "?fieldManager=kubectl-edit",
                                 withValueAt(withValueAt(subject.stored(), pointer, value), "/metadata/resourceVersion",
                                             QJsonValue::Undefined));
    }
    QJsonArray withHotfix(const Subject &subject) const
    {
        return valueAt(subject.original, m_variables).toArray() << QJsonObject{{"name", "HOTFIX"}, {"value", "1"}};
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
    }

    void rolloutsAndScalingAreListedAndUndone_data()
    {
        QTest::addColumn<bool>("isDeployment");
        QTest::newRow("rc") << false;
        QTest::newRow("deployment") << true;
    }
    // There is no keychain here, and the workload has a password in its environment.
    void rolloutsAndScalingAreListedAndUndone()
    {
        QFETCH(const bool, isDeployment);
        Subject web(*m_lab.admin, workloadNamed(QString("listed-") + QTest::currentDataTag(), 1,
                                                isDeployment ? Kind::Deployment : Kind::ReplicationController));
        QVERIFY(web.settle());
        VERIFY_STATUS(m_lab.gatehouse({"scale", web.operand(), "--replicas", "2", "--yes"}), 0);
        QCOMPARE(latest(), "scale applied");
        const Ran rolled = rollout(web, "start", {"--image", "web=web:2", "--settle", "0", "-o", "json"});
        VERIFY_STATUS(rolled, 0);
        QCOMPARE(latest(), "rollout applied");
        QCOMPARE(rolled.json().value("change"), changes().at(0)["id"]);
        VERIFY_HAS(rolled.err, "To take it back: gatehouse undo");
        QVERIFY(!readFile(History::stateFolder() + "/history/" + rolled.json().value("change").toString() + ".json")
                     .contains("hunter2"));

        VERIFY_STATUS(m_lab.gatehouse({"undo", "--yes", "--settle", "0"}), 0);
        QCOMPARE(web.stored().value("spec"), withValueAt(web.original, "/spec/replicas", 2).value("spec"));
        VERIFY_STATUS(m_lab.gatehouse({"undo", "--yes"}), 0);
        QCOMPARE(web.stored().value("spec"), web.original.value("spec"));
    }

    void aDryRunAndARefusalLeaveNoEntry()
    {
        Subject web(*m_lab.admin, workloadNamed("idle", 1));
        QVERIFY(web.settle());
        const QJsonArray before = changes();
        VERIFY_STATUS(rollout(web, "start", {"--image", "web=web:2", "--dry-run"}), 0);
        VERIFY_STATUS(rollout(web, "resume"), 0);
        VERIFY_STATUS(rollout(web, "abort"), 0);
        QCOMPARE(changes(), before);
    }

    void aRollbackTakesTheWholeWriteBack()
    {
        const QJsonObject plain = workloadNamed("whole", 1, Kind::Deployment);
        Subject web(*m_lab.admin, plain);
        QVERIFY(web.settle());
        const QJsonObject wanted = withValueAt(withValueAt(plain, "/spec/replicas", 2), "/metadata/labels/v", "2");
        VERIFY_STATUS(rollout(web, "start", {"-f", fileOf(withImage(wanted, "web:broken")), "--timeout", "2s"}), 1);
        QCOMPARE(latest(), "rollout rolled-back");
        QCOMPARE(editablePart(web.stored()), editablePart(web.original));
    }

    void onAFullDiskOnlyPauseAndAbortGoAhead()
    {
        Subject web(*m_lab.admin, workloadNamed("cramped", 2));
        QVERIFY(web.settle());
        const auto cramped = [this](const QStringList &arguments) {
            return gatehouseOnFullDisk(0, arguments, environment());
        };
        VERIFY_STATUS(cramped({"scale", web.operand(), "--replicas", "3", "--yes"}), 1);
        VERIFY_STATUS(cramped(rolling(web, "start", {"--image", "web=web:2"})), 1);
        QCOMPARE(web.stored().value("metadata")["generation"], 1);

        QVERIFY(stopHalfWay(web));
        QCOMPARE(latest(), "rollout stopped");
        VERIFY_STATUS(cramped(rolling(web, "pause")), 0);
        VERIFY_STATUS(cramped(rolling(web, "resume")), 1);
        QCOMPARE(rollout(web, "status", {"-o", "json"}).json().value("paused"), true);
        const Ran aborted = cramped(rolling(web, "abort"));
        VERIFY_STATUS(aborted, 0);
        VERIFY_HAS(aborted.out, "not in the history");
        QCOMPARE(web.faults("web:1"), QString());
    }

    void aResumedRolloutEndsItsOwnEntry()
    {
        Subject web(*m_lab.admin, workloadNamed("resumed", 1));
        QVERIFY(web.settle());
        QVERIFY(stopHalfWay(web));
        const qsizetype entries = changes().size();
        QCOMPARE(changes().at(0)["undoable"], false);
        VERIFY_HAS(m_lab.gatehouse({"undo", "--yes"}).err, "gatehouse rollout abort rc/resumed");
        VERIFY_STATUS(rollout(web, "resume"), 0);
        QCOMPARE(changes().size(), entries);
        QCOMPARE(latest(), "rollout applied");
        QCOMPARE(changes().at(0)["undoable"], true);
    }

    void aRolloutWithinAnApplyIsResumedAndThenFinished()
    {
        const QJsonObject plain = workloadNamed("applied", 1);
        Subject web(*m_lab.admin, plain);
        QVERIFY(web.settle());
        QVERIFY(
            interruptAt("is settling", {"apply", "--yes", "--settle", "3s", "-f", fileOf(withImage(plain, "web:2"))}));
        VERIFY_STATUS(rollout(web, "resume"), 0);
        VERIFY_STATUS(m_lab.gatehouse({"finish", "--yes"}), 0);
        QCOMPARE(latest(), "apply applied");
    }

    void steeringSomebodyElsesRolloutIsListedButNotUndone()
    {
        Subject web(*m_lab.admin, workloadNamed("theirs", 1, Kind::Deployment));
        QVERIFY(web.settle());
        VERIFY_STATUS(rollout(web, "pause"), 0);
        QCOMPARE(latest(), "pause applied");
        VERIFY_OK(edit(web, m_variables, withHotfix(web)));
        VERIFY_STATUS(rollout(web, "resume"), 0);
        QCOMPARE(valueAt(web.stored(), m_variables), withHotfix(web));
        QCOMPARE(latest(), "resume applied");
        QCOMPARE(changes().at(0)["undoable"], false);
        const Ran undone = m_lab.gatehouse({"undo", "--yes"});
        VERIFY_STATUS(undone, 1);
        VERIFY_HAS(undone.err, "gatehouse rollout undo deploy/theirs -n default --context");
    }

    void resumeCarriesAnEditOverToEveryPod()
    {
        Subject web(*m_lab.admin, workloadNamed("patched", 2));
        QVERIFY(web.settle());
        QVERIFY(stopHalfWay(web));
        VERIFY_OK(edit(web, m_variables, withHotfix(web)));
        VERIFY_STATUS(rollout(web, "resume"), 0);
        QCOMPARE(web.faults("web:2"), QString());
        QCOMPARE(valueAt(web.stored(), m_variables), withHotfix(web));
        QVERIFY(!m_lab.gatehouse({"report"}).out.contains("pods-outdated"));
        // An undo would take the colleague's variable along.
        QCOMPARE(changes().at(0)["undoable"], false);
        VERIFY_STATUS(m_lab.gatehouse({"undo", "--yes"}), 1);
    }

    void resumeRefusesToDropAnEditAndAbortKeepsIt()
    {
        Subject web(*m_lab.admin, workloadNamed("contested", 2));
        QVERIFY(web.settle());
        QVERIFY(interruptAt("is settling", rolling(web, "start", {"--image", "web=web:2", "--settle", "1h"})));
        VERIFY_OK(edit(web, "/spec/template/spec/containers/0/image", "web:3"));
        VERIFY_STATUS(rollout(web, "pause"), 0);
        const Ran refused = rollout(web, "resume");
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "spec.containers.web.image");
        VERIFY_STATUS(rollout(web, "abort"), 0);
        QCOMPARE(web.stored().value("spec"), withImage(web.original, "web:3").value("spec"));
        QTRY_COMPARE(web.pods->names(), web.originalPods);
    }

    void aLabelThatWasEditedMeanwhileIsNotWrittenLast()
    {
        const QJsonObject plain = workloadNamed("labelled", 1);
        Subject web(*m_lab.admin, plain);
        QVERIFY(web.settle());
        const QJsonObject wanted = withValueAt(plain, "/metadata/labels", QJsonObject{{"team", "ours"}, {"v", "2"}});
        QVERIFY(interruptAt("is settling",
                            rolling(web, "start", {"--settle", "3s", "-f", fileOf(withImage(wanted, "web:2"))})));
        VERIFY_OK(edit(web, "/metadata/labels/team", "theirs"));
        VERIFY_STATUS(rollout(web, "resume"), 0);
        QCOMPARE(valueAt(web.stored(), "/metadata/labels"), QJsonObject({{"team", "theirs"}, {"v", "2"}}));
    }

    void aFileFromAnEarlierVersionIsRefusedAndOwnersAreNamed()
    {
        const QJsonObject ofHelm = withValueAt(workloadNamed("kept", 1, Kind::Deployment),
                                               "/metadata/annotations/meta.helm.sh~1release-name", "kept");
        VERIFY_OK(m_lab.admin->apply(
            document(withValueAt(ofHelm, "/metadata/labels/app.kubernetes.io~1managed-by", "Helm")), "terraform"));
        const QStringList start{"rollout", "start", "deploy/kept", "--yes"};
        const QJsonObject dry =
            m_lab.gatehouse(start + QStringList{"--image", "web=web:2", "--dry-run", "-o", "json"}).json();
        QCOMPARE(dry["owners"], QJsonArray({"Helm", "terraform"}));
        VERIFY_HAS(m_lab.gatehouse({"scale", "deploy/kept", "--replicas", "2", "--dry-run"}).out,
                   "belongs to terraform");

        const QJsonObject saved = m_lab.admin->get(Kind::Deployment, "default/kept");
        VERIFY_OK(m_lab.admin->patch(Kind::Deployment, "default/kept", R"({"spec": {"minReadySeconds": 1}})"));
        const Ran refused = m_lab.gatehouse(start + QStringList{"-f", fileOf(withImage(saved, "web:2"))});
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "resourceVersion");
        QCOMPARE(templateOf(m_lab.admin->get(Kind::Deployment, "default/kept")), templateOf(saved));
    }

    void aFileIsAppliedAsKubectlWould_data() { rolloutsAndScalingAreListedAndUndone_data(); }
    void aFileIsAppliedAsKubectlWould()
    {
        QFETCH(const bool, isDeployment);
        const QJsonObject plain = workloadNamed(QString("filed-") + QTest::currentDataTag(), 1,
                                                isDeployment ? Kind::Deployment : Kind::ReplicationController);
        Subject web(*m_lab.admin, plain);
        QVERIFY(web.settle());
        const auto start = [&](const QJsonObject &file) {
            return rollout(web, "start", {"-f", fileOf(file), "--settle", "0"});
        };
        const QString hostname = "/spec/template/spec/hostname";
        VERIFY_OK(edit(web, m_variables, withHotfix(web)));
        VERIFY_HAS(start(plain).out, "Nothing to change.");
        VERIFY_STATUS(start(withValueAt(plain, hostname, "named")), 0);
        QCOMPARE(valueAt(web.stored(), hostname), "named");
        // The previous file set it, so it goes.
        VERIFY_STATUS(start(plain), 0);
        QVERIFY(valueAt(web.stored(), hostname).isUndefined());
        QCOMPARE(valueAt(web.stored(), m_variables), withHotfix(web));

        const Ran refused = start(withValueAt(plain, m_variables + "/0/value", "hidden-by-gatehouse"));
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "stand-in");
    }

    void aPolicysWarningIsShownAndItsDenialIsARefusal()
    {
        const QString group = "admissionregistration.k8s.io/v1";
        const QString policy = R"(metadata: {name: %1}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [deployments]}]}
  validations: [{expression: "request.name != '%1'", reason: Forbidden, message: release freeze}]
)";
        const QString binding = "{metadata: {name: %1}, spec: {policyName: %1, validationActions: [%2]}}";
        const auto create = [&](const QString &plural, const QString &yaml) {
            return m_lab.admin->send("POST", "/apis/" + group + '/' + plural,
                                     TextFile{plural, yaml.toUtf8()}.toObject().value());
        };
        for (const QString action : {"Warn", "Deny"}) {
            const QString name = action.toLower();
            VERIFY_OK(m_lab.admin->apply(document(workloadNamed(name, 0, Kind::Deployment))));
            VERIFY_OK(create("validatingadmissionpolicies", policy.arg(name)));
            VERIFY_OK(create("validatingadmissionpolicybindings", binding.arg(name, action)));
            const QStringList scale{"scale", "deploy/" + name, "--replicas", "1"};
            QVERIFY(eventually(
                [&] { return m_lab.gatehouse(scale + QStringList{"--dry-run"}).all().contains("release freeze"); }));
            const Ran ran = m_lab.gatehouse(scale + QStringList{"--yes"});
            VERIFY_STATUS(ran, action == "Deny" ? 1 : 0);
            VERIFY_HAS(ran.err, "release freeze");
        }
    }

    void scalingTheIngressControllerToZeroIsDisruptive()
    {
        const QStringList scale{"scale", "deploy/nginx-ingress", "-n", "nginx-ingress", "--replicas"};
        const Ran refused = m_lab.gatehouse(scale + QStringList{"0", "--yes", "-o", "json"});
        VERIFY_STATUS(refused, 1);
        QCOMPARE(refused.json().value("concerns")[0]["code"], "controller");
        QCOMPARE(m_lab.gatehouse(scale + QStringList{"2", "--dry-run", "-o", "json"}).json().value("disruptive"),
                 false);
    }

    // A finalizer keeps the old pod terminating for longer than the timeout.
    void theGracePeriodOfARecreateDoesNotCountAgainstTheTimeout()
    {
        Subject web(*m_lab.admin,
                    withValueAt(workloadNamed("slow", 1, Kind::Deployment), "/spec/strategy/type", "Recreate"));
        QVERIFY(web.settle());
        const QString pod = "default/" + web.originalPods.first();
        VERIFY_OK(m_lab.admin->patch(Kind::Pod, pod, R"({"metadata": {"finalizers": ["example.com/draining"]}})"));
        Program driver(rolling(web, "start", {"--image", "web=web:2", "--settle", "0", "--timeout", "5s"}),
                       environment());
        QVERIFY(eventually(
            [&] { return m_lab.admin->get(Kind::Pod, pod).value("metadata")["deletionTimestamp"].isString(); }));
        const auto hasGoneBack = [&] { return templateOf(web.stored()) == templateOf(web.original); };
        QVERIFY(!eventually(hasGoneBack, std::chrono::seconds(7)));
        VERIFY_OK(m_lab.admin->patch(Kind::Pod, pod, R"({"metadata": {"finalizers": null}})"));
        VERIFY_STATUS(driver.wait(), 0);
        QCOMPARE(web.pods->images(), QStringList{"web:2"});
    }
};

GATEHOUSE_SUITE(RolloutHistoryTest)

} // namespace gatehouse::test

#include "RolloutHistoryTest.moc"
