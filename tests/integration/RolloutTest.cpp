#include "ControlPlane.h"
#include "Kind.h"
#include "Manifest.h"
#include "Manifests.h"
#include "PodTemplate.h"
#include "Program.h"
#include "Rollouts.h"
#include "Suite.h"
#include "TestCluster.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

#include <csignal>
#include <memory>
#include <utility>
#include <vector>

namespace gatehouse::test {

/// The commands, run as a user runs them, and judged by a watch of the test's own.
class RolloutTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;

    std::unique_ptr<Program> launch(const Subject &subject, const QString &verb, const QStringList &flags = {})
    {
        return std::make_unique<Program>(
            QStringList{"rollout", verb, subject.operand(), "-n", subject.ref.key.namespaceName, "--yes"} + flags,
            QStringList{"KUBECONFIG=" + m_lab.lab.kubeconfig()});
    }
    Ran rollout(const Subject &subject, const QString &verb, const QStringList &flags = {})
    {
        return launch(subject, verb, flags)->wait();
    }
    static QStringList toImage(const QString &image, const QString &settle = "0")
    {
        return {"--image", "web=" + image, "--settle", settle};
    }
    static QStringList toFile(const QJsonObject &workload)
    {
        return {"--settle", "0", "-f",
                scratchFile(workload["metadata"]["name"].toString() + ".yaml", document(workload).toUtf8())};
    }
    static QStringList concernsOf(const Ran &ran)
    {
        QStringList concerns;
        for (const QJsonValue each : ran.json().value("concerns").toArray())
            concerns.append(each["weight"].toString() + ' ' + each["code"].toString());
        return concerns;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
    }

    void aTemplateWithEveryFieldChangesOnlyItsImageAndComesBack()
    {
        Subject web(*m_lab.admin,
                    TextFile::read(sourcePath("tests/cases/workloads/everything.yaml"))->toObject().value());
        QVERIFY(web.settle());
        QVERIFY(templateOf(web.original).value("spec")["volumes"].toArray().size() == 29);
        const Ran same = rollout(web, "start", {"-f", sourcePath("tests/cases/workloads/everything.yaml")});
        VERIFY_STATUS(same, 0);
        VERIFY_HAS(same.out, "Nothing to change.");

        VERIFY_STATUS(rollout(web, "start", toImage("web:2")), 0);
        QCOMPARE(web.faults("web:2"), QString());
        QCOMPARE(web.pods->created.size(), web.replicas);
        QCOMPARE(web.stored().value("spec"), withImage(web.original, "web:2").value("spec"));
        QVERIFY(!m_lab.gatehouse({"report"}).out.contains("pods-outdated"));

        VERIFY_STATUS(rollout(web, "undo", {"--settle", "0"}), 0);
        QCOMPARE(web.faults("web:1"), QString());
        QCOMPARE(web.stored().value("spec"), web.original.value("spec"));
    }

    void aBadPodCostsNoOldOneAndTheCauseIsNamed()
    {
        VERIFY_OK(m_lab.admin->apply(
            namespaceNamed("tight")
            + "apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: two, namespace: tight}\nspec: {hard: {pods: 2}}\n"));
        const QList<std::pair<QString, QString>> cases{{"broken", "ImagePullBackOff"},
                                                       {"flaky", "failed while it was settling (CrashLoopBackOff"},
                                                       {"unready", "readiness probe does not pass"},
                                                       {"huge", "Unschedulable"},
                                                       {"quota", "exceeded quota: two"}};
        std::vector<std::pair<std::unique_ptr<Subject>, std::unique_ptr<Program>>> runs;
        for (const auto &[tag, cause] : cases) {
            auto subject =
                std::make_unique<Subject>(*m_lab.admin, withValueAt(workloadNamed(tag, 2), "/metadata/namespace",
                                                                    tag == "quota" ? "tight" : "default"));
            QVERIFY(subject->settle());
            auto program = launch(*subject, "start",
                                  toImage("web:" + tag, "3s") << "--timeout"
                                                              << "5s");
            runs.emplace_back(std::move(subject), std::move(program));
        }
        for (qsizetype at = 0; at < cases.size(); ++at) {
            auto &[subject, program] = runs[at];
            const Ran ran = program->wait();
            VERIFY_STATUS(ran, 1);
            VERIFY_HAS(ran.err.section("The rollout was rolled back", 1), cases[at].second);
            QCOMPARE(subject->faults("web:1"), QString());
            QCOMPARE(subject->pods->names(), subject->originalPods);
            QCOMPARE(subject->stored().value("spec"), subject->original.value("spec"));
        }
        VERIFY_HAS(runs.back().second->sofar().err, "The quota two has no room for the update");
    }

    void oneDriverAtATimeAndAnyoneCanPauseOrResume()
    {
        Subject web(*m_lab.admin, workloadNamed("shared", 2));
        QVERIFY(web.settle());
        const auto first = launch(web, "start", toImage("web:2", "1h"));
        QVERIFY2(first->says("is settling"), first->sofar().all());
        VERIFY_STATUS(rollout(web, "start", toImage("web:3")), 1);
        VERIFY_STATUS(m_lab.gatehouse({"scale", web.operand(), "--replicas", "5", "--yes"}), 1);
        const Ran second = rollout(web, "resume");
        VERIFY_STATUS(second, 1);
        VERIFY_HAS(second.err, "Another Gatehouse is running");
        const QJsonObject status = rollout(web, "status", {"-o", "json"}).json();
        QCOMPARE(status["state"], "rolling");
        QCOMPARE(status["newPods"], 1);
        QVERIFY(status["secondsLeft"].toInt() > 7000 && status["secondsLeft"].toInt() < 7300);

        VERIFY_STATUS(rollout(web, "pause"), 0);
        VERIFY_STATUS(first->wait(), 1);
        VERIFY_HAS(first->sofar().err, "paused from elsewhere");
        QCOMPARE(rollout(web, "status", {"-o", "json"}).json().value("paused"), true);
        VERIFY_HAS(m_lab.gatehouse({"report"}).out, "no Gatehouse is running it: it has been paused");
        QCOMPARE(templateOf(web.stored()), templateOf(web.original));

        const auto resumed = launch(web, "resume");
        QVERIFY2(resumed->says("is settling"), resumed->sofar().all());
        ::kill(static_cast<pid_t>(resumed->processId()), SIGINT);
        VERIFY_STATUS(resumed->wait(), 1);
        VERIFY_HAS(resumed->sofar().err, "gatehouse rollout resume rc/shared -n default");
        VERIFY_STATUS(rollout(web, "abort"), 0);
        QCOMPARE(web.faults("web:1"), QString());
        QCOMPARE(web.pods->names(), web.originalPods);
        VERIFY_STATUS(rollout(web, "resume"), 0);
    }

    void aNewSelectorAndCountArriveAndTheSelectorCanBeUndone()
    {
        QJsonObject wanted = workloadNamed("moved", 2);
        Subject web(*m_lab.admin, wanted);
        QVERIFY(web.settle());
        for (const char *pointer :
             {"/spec/selector/track", "/spec/template/metadata/labels/track", "/metadata/labels/track"})
            wanted = withValueAt(wanted, pointer, "two");
        VERIFY_STATUS(rollout(web, "start", toFile(withValueAt(wanted, "/spec/replicas", 3))), 0);
        QCOMPARE(web.stored().value("spec")["selector"], valueAt(wanted, "/spec/selector"));
        QCOMPARE(web.stored().value("metadata")["labels"], valueAt(wanted, "/metadata/labels"));
        QTRY_COMPARE(web.pods->ready(), 3);
        QCOMPARE(web.pods->fewestReady, 2);
        QCOMPARE(web.pods->created.size(), 3);

        web.pods->startOver();
        VERIFY_STATUS(rollout(web, "undo", {"--settle", "0"}), 0);
        QCOMPARE(web.stored().value("spec"), withValueAt(web.original, "/spec/replicas", 3).value("spec"));
        QCOMPARE(web.pods->fewestReady, 3);
    }

    void withoutPodsOnlyTheTemplateChanges()
    {
        Subject web(*m_lab.admin, workloadNamed("none", 0));
        QVERIFY(web.settle());
        VERIFY_STATUS(rollout(web, "start", {"--image", "web=web:broken"}), 0);
        QCOMPARE(web.stored().value("spec"), withImage(web.original, "web:broken").value("spec"));
        QCOMPARE(web.pods->mostPods, 0);
    }

    void anUpdateCuresUnreadyPodsAndABadOneStillEnds()
    {
        Subject web(*m_lab.admin, withImage(workloadNamed("sick", 2), "web:broken"));
        QVERIFY(web.settle(0));
        // Kubernetes would rather remove a Pending old pod than a new one that runs.
        const Ran worse = rollout(web, "start",
                                  toImage("web:unready") << "--timeout"
                                                         << "2s");
        VERIFY_STATUS(worse, 1);
        VERIFY_HAS(worse.err, "rolled back");
        QTRY_COMPARE(web.pods->images(), QStringList(2, "web:broken"));
        VERIFY_STATUS(rollout(web, "start", toImage("web:2")), 0);
        QCOMPARE(web.faults("web:2"), "sick: only 0 were Ready\n");
    }

    void podsThatSetImageLeftBehindAreFoundAndRolled()
    {
        Subject web(*m_lab.admin, workloadNamed("behind", 2));
        QVERIFY(web.settle());
        VERIFY_OK(m_lab.admin->patch(
            web.ref.kind, "default/behind",
            QJsonDocument(QJsonObject{{"spec", withImage(web.original, "web:2").value("spec")}}).toJson()));
        VERIFY_HAS(rollout(web, "status").out, "container web runs web:1 and not web:2 (2 such pods in all)");
        VERIFY_STATUS(rollout(web, "start", toImage("web:2")), 0);
        QCOMPARE(web.faults("web:2"), QString());
        web.pods->startOver();
        VERIFY_STATUS(rollout(web, "restart", {"--settle", "0"}), 0);
        QCOMPARE(web.pods->created.size(), 2);
    }

    void theMarksOfTerraformStayInStep()
    {
        const QJsonObject plain = workloadNamed("managed", 2);
        const QString count = "/metadata/annotations/kubectl.kubernetes.io~1original-replicas";
        Subject web(*m_lab.admin,
                    withValueAt(withValueAt(withValueAt(plain, count, "2"), "/spec/selector/deployment", "abc"),
                                "/spec/template/metadata/labels/deployment", "abc"));
        QVERIFY(web.settle());
        const Ran inPlace = rollout(web, "start", toFile(withValueAt(plain, "/spec/replicas", 3)));
        VERIFY_STATUS(inPlace, 0);
        VERIFY_HAS(inPlace.all(), "no pod is replaced");
        QCOMPARE(valueAt(web.stored(), count), "3");
        VERIFY_STATUS(m_lab.gatehouse({"scale", web.operand(), "--replicas", "2", "--yes"}), 0);
        QCOMPARE(valueAt(web.stored(), count), "2");
        QVERIFY(web.settle());
        VERIFY_STATUS(rollout(web, "start", toFile(withImage(plain, "web:2"))), 0);
        QCOMPARE(web.stored().value("spec"), withImage(web.original, "web:2").value("spec"));
    }

    void aDryRunNamesWhatWouldBreakAndWritesNothing()
    {
        const QJsonObject coffee = editablePart(m_lab.admin->get(Kind::ReplicationController, "coffee/coffee"));
        const QString container = "/spec/template/spec/containers/0";
        const auto run = [&](const QJsonObject &wanted, const QString &flag = "--dry-run") {
            return m_lab.gatehouse(QStringList{"rollout", "start", "rc/coffee", "-n", "coffee", "-o", "json", flag}
                                   + toFile(wanted));
        };
        const Ran harmless = run(
            withValueAt(coffee, container + "/env", QJsonArray{QJsonObject{{"name", "KEY"}, {"value", "hunter2"}}}));
        VERIFY_STATUS(harmless, 0);
        QCOMPARE(harmless.json().value("routes"), QJsonArray{"cafe.example.com/coffee"});
        QCOMPARE(concernsOf(harmless), QStringList());
        VERIFY_HAS(harmless.out, "spec.template.spec.containers[coffee].env[KEY].value");
        QVERIFY(!harmless.all().contains("hunter2"));

        const QJsonObject relabelled = withValueAt(withValueAt(coffee, "/spec/selector/app", "mocha"),
                                                   "/spec/template/metadata/labels/app", "mocha");
        QCOMPARE(concernsOf(run(relabelled)), QStringList{"disruptive leaves-service"});
        QCOMPARE(concernsOf(run(withValueAt(coffee, container + "/ports/0/name", "web"))),
                 QStringList{"disruptive port-gone"});
        QCOMPARE(concernsOf(run(withValueAt(coffee, container + "/ports/0/containerPort", 9090))),
                 QStringList{"warning port-renumbered"});
        QCOMPARE(concernsOf(run(withValueAt(coffee, container + "/readinessProbe/httpGet/path", "/ready"))),
                 QStringList{"warning health-check"});
        VERIFY_STATUS(run(relabelled, "--yes"), 1);
        const Ran emptied = m_lab.gatehouse({"scale", "rc/coffee", "-n", "coffee", "--replicas", "0", "--yes"});
        VERIFY_STATUS(emptied, 1);
        VERIFY_HAS(emptied.out, "cafe.example.com/coffee will answer 502");
        const Ran misspelt = run(withValueAt(coffee, container + "/imagePullPolcy", "Always"));
        VERIFY_STATUS(misspelt, 1);
        VERIFY_HAS(misspelt.err, "imagePullPolcy");

        VERIFY_OK(m_lab.admin->apply(
            "apiVersion: autoscaling/v1\nkind: HorizontalPodAutoscaler\nmetadata: {name: busy, namespace: coffee}\n"
            "spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: v1, kind: ReplicationController, name: coffee}}\n"));
        const Ran scaled = run(withImage(coffee, "coffee:2"));
        VERIFY_STATUS(scaled, 1);
        QCOMPARE(concernsOf(scaled), QStringList{"blocking autoscaler"});
        QCOMPARE(editablePart(m_lab.admin->get(Kind::ReplicationController, "coffee/coffee")), coffee);
    }

    void auditModeAndABadFieldSendNoWrite()
    {
        const QString kubeconfig = m_lab.lab.plane().kubeconfigFor("careful").value();
        const QStringList start{"rollout", "start", "deploy/tea", "-n", "tea", "--yes", "--kubeconfig", kubeconfig};
        VERIFY_STATUS(gatehouse(start + QStringList{"--image", "tea=tea:9", "--audit"}), 1);
        const QJsonObject tea = editablePart(m_lab.admin->get(Kind::Deployment, "tea/tea"));
        const Ran bad = gatehouse(
            start + toFile(withValueAt(tea, "/spec/template/spec/containers/0/resources/limits/memory", "1GB")));
        VERIFY_STATUS(bad, 2);
        VERIFY_HAS(bad.err, "containers[0].resources.limits.memory: it must be a quantity");
        QCOMPARE(m_lab.admin->writesBy("careful"), QStringList());
    }

    void aDeploymentRollsComesBackAndIsUndone()
    {
        Subject web(*m_lab.admin, workloadNamed("deployed", 2, Kind::Deployment));
        QVERIFY(web.settle());
        VERIFY_STATUS(rollout(web, "start", toImage("web:2")), 0);
        QTRY_COMPARE(web.pods->images(), QStringList(2, "web:2"));
        const Ran broken = rollout(web, "start",
                                   toImage("web:broken") << "--timeout"
                                                         << "3s");
        VERIFY_STATUS(broken, 1);
        VERIFY_HAS(broken.err.section("The rollout was rolled back", 1), "ImagePullBackOff");
        QCOMPARE(templateOf(web.stored()), templateOf(withImage(web.original, "web:2")));
        VERIFY_STATUS(rollout(web, "start", toImage("web:3")), 0);
        VERIFY_STATUS(rollout(web, "undo", {"--settle", "0"}), 0);
        QCOMPARE(templateOf(web.stored()), templateOf(withImage(web.original, "web:2")));
        QCOMPARE(web.pods->fewestReady, 2);
        QCOMPARE(rollout(web, "abort", {"-o", "json"}).json().value("outcome"), "nothing-done");
    }

    void aDeploymentIsPausedResumedAndAbortedFromElsewhere()
    {
        Subject web(*m_lab.admin, workloadNamed("steered", 2, Kind::Deployment));
        QVERIFY(web.settle());
        const auto first = launch(web, "start", toImage("web:broken"));
        QVERIFY2(first->says("ImagePullBackOff"), first->sofar().all());
        VERIFY_STATUS(rollout(web, "pause"), 0);
        VERIFY_STATUS(first->wait(), 1);
        VERIFY_HAS(rollout(web, "status").out, "because it has been paused. 1 new, 2 old");
        VERIFY_STATUS(rollout(web, "start", toImage("web:2")), 1);
        const auto resumed = launch(web, "resume");
        QVERIFY2(resumed->says("ImagePullBackOff"), resumed->sofar().all());
        VERIFY_STATUS(rollout(web, "abort"), 0);
        VERIFY_STATUS(resumed->wait(), 1);
        QTRY_COMPARE(web.pods->names(), web.originalPods);
        QCOMPARE(web.stored().value("spec"), web.original.value("spec"));
    }

    void itOutlastsARestartOfTheApiServer()
    {
        Subject web(*m_lab.admin, workloadNamed("patient", 3));
        QVERIFY(web.settle());
        const auto program = launch(web, "start", toImage("web:2", "1s"));
        QVERIFY2(program->says("2 new"), program->sofar().all());
        m_lab.lab.plane().stopApiServer();
        m_lab.lab.plane().startApiServer();
        VERIFY_STATUS(program->wait(), 0);
        QCOMPARE(web.faults("web:2"), QString());
        QCOMPARE(web.pods->created.size(), 3);
    }
};

GATEHOUSE_SUITE(RolloutTest)

} // namespace gatehouse::test

#include "RolloutTest.moc"
