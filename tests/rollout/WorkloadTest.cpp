#include "Analysis.h"
#include "Decoder.h"
#include "Estate.h"
#include "Finding.h"
#include "Manifest.h"
#include "Manifests.h"
#include "Masking.h"
#include "Object.h"
#include "Pod.h"
#include "PodTemplate.h"
#include "RolloutChecks.h"
#include "RolloutPlan.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "Rollouts.h"
#include "State.h"
#include "Suite.h"
#include "WorkloadApi.h"
#include "WorkloadCheck.h"
#include "Workloads.h"

#include <QByteArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

#include <utility>

namespace gatehouse::test {

class WorkloadTest : public QObject
{
    Q_OBJECT

    const QString m_web = "/spec/template/spec/containers/0";
    const ObjectRef m_ref{Kind::ReplicationController, {"default", "web"}};

    static QJsonValue parsed(const QString &yaml)
    {
        return TextFile{"test", "value: " + yaml.toUtf8()}.toObject()->value("value");
    }
    static QJsonObject controller(const QString &name = "web")
    {
        return withValueAt(workloadNamed(name, 1), "/metadata/uid", name);
    }
    static QJsonObject podOf(const QJsonObject &workload)
    {
        QJsonObject pod = withValueAt(withValueAt(templateOf(workload), "/kind", "Pod"), "/apiVersion", "v1");
        pod = withValueAt(pod, "/metadata/ownerReferences",
                          parsed("[{kind: ReplicationController, uid: web, controller: true}]"));
        return withValueAt(withValueAt(pod, "/metadata/name", "web-1"), "/metadata/namespace", "default");
    }
    static QString findingsIn(const QString &yaml)
    {
        QStringList lines;
        const Ptr<Analysis> analysis = analysed(yaml);
        for (const Finding &finding : analysis->allFindings())
            lines.append(finding.message().toString() + ' ' + finding.fix().toString());
        return lines.join('\n');
    }

private slots:
    void nothingIsRollingInTheOfflineLab()
    {
        const QList<Ptr<Workload>> deployments =
            stateOf(Estate::make()->asOfflineList()).all<Workload>(Kind::Deployment);
        QVERIFY(!deployments.isEmpty());
        for (const Ptr<Workload> &deployment : deployments)
            QVERIFY2(!progressOf(*deployment, {}, {}).value(), qPrintable(deployment->key.name));
    }

    void aBadValueIsRefusedAtItsField_data()
    {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        for (const auto &[pointer, value] :
             QList<std::pair<QString, QString>>{{"/spec/replicas", "-1"},
                                                {"/spec/replicas", "1.5"},
                                                {"/spec/selector/track", "two"},
                                                {"/metadata/labels/team", "a b"},
                                                {"/spec/template/spec/restartPolicy", "Never"},
                                                {"/spec/template/spec/activeDeadlineSeconds", "5"},
                                                {m_web + "/name", "Web"},
                                                {m_web + "/image", "a b"},
                                                {m_web + "/ports/0/containerPort", "65536"},
                                                {m_web + "/ports/0/hostPort", "-1"},
                                                {m_web + "/ports/0/name", "much-too-long-a-name"},
                                                {m_web + "/ports/0/name", "'80'"},
                                                {m_web + "/ports/0/protocol", "tcp"},
                                                {m_web + "/env/0/name", "A=B"},
                                                {m_web + "/env/0/value", "5"},
                                                {m_web + "/resources/limits/memory", "128MB"},
                                                {m_web + "/resources/requests/cpu", "-1"},
                                                {m_web + "/readinessProbe/httpGet/port", "0"},
                                                {m_web + "/readinessProbe/periodSeconds", "often"}})
            QTest::newRow(qPrintable(pointer + ' ' + value)) << pointer << value;
    }

    void aBadValueIsRefusedAtItsField()
    {
        QFETCH(const QString, pointer);
        QFETCH(const QString, value);
        const QList<DecodeError> errors = checkWorkload(withValueAt(controller(), pointer, parsed(value)));
        QCOMPARE(errors.size(), 1);
        QCOMPARE(errors.first().pointer, pointer);
    }

    void anErrorInAFileNamesItsLine()
    {
        const QByteArray text = readFile(sourcePath("tests/cases/workloads/everything.yaml"));
        const ObjectRef everything{Kind::ReplicationController, {"default", "everything"}};
        VERIFY_OK(readWorkload({"rc.yaml", text}, everything));
        const qsizetype line = text.first(text.indexOf("memory: 64Mi")).count('\n') + 1;
        VERIFY_HAS(
            errorOf(readWorkload({"rc.yaml", "---\n" + QByteArray(text).replace("memory: 64Mi", "memory: 64Gi")},
                                 everything)),
            QString("rc.yaml:%1: spec.template.spec.containers[0].resources.requests.memory: the request is greater")
                .arg(line + 1));
        VERIFY_HAS(errorOf(readWorkload({"rc.yaml", text}, m_ref)),
                   "An update keeps the kind, the namespace and the name");
    }

    void quantitiesHaveTheirValues()
    {
        for (const auto &[text, value] : QList<std::pair<QString, double>>{{"500m", 0.5},
                                                                           {".5", 0.5},
                                                                           {"2k", 2e3},
                                                                           {"1.5Gi", 1610612736},
                                                                           {"1E", 1e18},
                                                                           {"1E3", 1e3},
                                                                           {"5n", 5e-9}})
            QCOMPARE(quantityOf(text).value_or(0), value);
        for (const char *text : {"", "1K", "1ki", "1 Gi", "Mi", "1e"})
            QVERIFY2(!quantityOf(text), text);
    }

    void aDiffPairsItemsByNameAndHidesValues()
    {
        QJsonObject after =
            withValueAt(controller(), m_web + "/env", parsed("[{name: A, value: x}, {name: PASSWORD, value: y}]"));
        after = withValueAt(withValueAt(after, m_web + "/args", parsed("[-v]")), "/metadata/annotations",
                            parsed("{gatehouse/previous-template: secret}"));
        const QString web = "spec.template.spec.containers[web]";
        QCOMPARE(fieldChanges(controller(), after),
                 QList<FieldChange>({{"metadata.annotations[example.com/owner]", "baristas", ""},
                                     {web + ".args", "", R"(["-v"])"},
                                     {web + ".env[PASSWORD].value", "(hidden)", "(hidden, changed)"},
                                     {web + ".env[A].name", "", "A"},
                                     {web + ".env[A].value", "", "(hidden)"}}));
        QCOMPARE(withHiddenValuesOf(after, masked(after)).value(), after);
        VERIFY_HAS(errorOf(withHiddenValuesOf(controller(), masked(after))), "[web].env[A].value is new");
    }

    void podsThatDifferFromTheirTemplateAreFound()
    {
        const auto after = [&](const QString &pointer, const QString &value) {
            return findingsIn(document(withValueAt(controller(), pointer, parsed(value)))
                              + document(podOf(controller())));
        };
        QCOMPARE(after("/spec/replicas", "2"), QString());
        VERIFY_HAS(after(m_web + "/image", "web:2"), "in web-1, container web runs web:1 and not web:2");
        VERIFY_HAS(after(m_web + "/env/0/value", "other"),
                   "container web has another value of PASSWORD (1 such pod in all)");
        VERIFY_HAS(after(m_web + "/readinessProbe/periodSeconds", "3"), "another readiness probe");
        VERIFY_HAS(after("/spec/template/metadata/labels/tier", "front"), "the label tier is not front");

        QJsonObject meshed =
            withValueAt(withImage(controller(), "web:1@sha256:00"), m_web + "/readinessProbe/httpGet/port", 15020);
        meshed = withValueAt(meshed, "/spec/template/spec/initContainers", parsed("[{name: proxy, image: proxy}]"));
        QCOMPARE(findingsIn(document(controller()) + document(podOf(meshed))), QString());
    }

    void aRolloutWithoutADriverIsFound()
    {
        const auto withBeat = [&](const QString &beat) {
            return findingsIn(
                document(withValueAt(controller(), "/metadata/annotations",
                                     QJsonObject{{mark::plan, "{}"}, {mark::driver, "a"}, {mark::heartbeat, beat}})));
        };
        VERIFY_HAS(withBeat("2020-01-01T03:00:00.000Z"),
                   "the Gatehouse that ran it was last seen at 2020-01-01 03:00 UTC");
        QCOMPARE(withBeat("2120-01-01T03:00:00.000Z"), QString());
    }

    void whatKubectlAndTerraformLeftIsFound()
    {
        const auto temporary = [](const QString &name, const QString &label) {
            return document(withValueAt(controller(name), "/spec/template/metadata/labels/deployment", label));
        };
        const QString hash(32, 'a');
        const QString uuid = "6f1c2a9e-3b57-4d08-9a41-c0ffee000001";
        VERIFY_HAS(findingsIn(document(controller()) + temporary("web-" + hash, hash)),
                   "update of default/web that kubectl did not finish. Unless");
        VERIFY_HAS(findingsIn(temporary("web-" + uuid, uuid)),
                   "that Terraform did not finish. default/web itself is gone");
        VERIFY_HAS(findingsIn(document(withValueAt(controller("next"), "/metadata/annotations",
                                                   QJsonObject{{mark::legacySource, "web:1"}}))),
                   "default/next is left over from a rolling update of default/web");
        QCOMPARE(findingsIn(temporary("web", uuid) + temporary("api-v2", "v2")), QString());
    }

    void aQuotaMustHoldThePeakAndAnOldServerIsRefused()
    {
        const auto sized = [&](const QString &memory) {
            return withValueAt(workloadNamed("web", 3), m_web + "/resources/requests/memory", memory);
        };
        RolloutProposal proposal{decodeWorkload(m_ref, sized("1Gi"))->slim,
                                 decodeWorkload(m_ref, sized("2Gi"))->slim,
                                 sized("1Gi"),
                                 sized("2Gi"),
                                 {"id", 3, templateOf(sized("1Gi")), templateOf(sized("2Gi"))},
                                 true};
        const auto gravest = [&](const QString &limit, const QString &minor) {
            const Surroundings around{QJsonObject(),
                                      parsed("{items: [{spec: {hard: {requests.memory: " + limit
                                             + "}}, status: {used: {requests.memory: 3Gi}}}]}")
                                          .toObject(),
                                      QJsonObject{{"major", "1"}, {"minor", minor}}};
            return concernsAbout(proposal, *analysed(State()), around).first().code;
        };
        QCOMPARE(gravest("7Gi", "34"), "pods-unready");
        QCOMPARE(gravest("7167Mi", "34"), "quota");
        QCOMPARE(gravest("7Gi", "21+"), "server-too-old");
    }

    void aLossCountsForCustomResourcesAndOtherControllersToo()
    {
        const QString controllerOfClass = R"(---
{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: %1}, spec: {controller: nginx.org/ingress-controller}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: %1, namespace: edge}
spec: {template: {spec: {containers: [{name: nginx-ingress, image: 'nginx/nginx-ingress:5.5.4', args: [-ingress-class=%1]}]}}}
---
)";
        const QJsonObject pod =
            withValueAt(podOf(controller()), "/status",
                        parsed("{phase: Running, podIP: 192.0.2.1, conditions: [{type: Ready, status: 'True'}]}"));
        const QString estate =
            document(controller()) + document(pod) + controllerOfClass.arg("nginx") + controllerOfClass.arg("inner")
            + "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}\n---\n";
        const QJsonObject none = withValueAt(controller(), "/spec/replicas", 0);
        const RolloutProposal proposal{.controller = decodeWorkload(m_ref, controller())->slim,
                                       .result = decodeWorkload(m_ref, none)->slim,
                                       .current = controller(),
                                       .wanted = none};
        const auto harmWith = [&](const QString &user) {
            const Concern concern = trafficConcerns(proposal, *analysed(estate + user)).value(0);
            return concern.weight == Concern::Weight::Disruptive ? concern.text.toString() : QString();
        };
        QCOMPARE(harmWith({}), QString());
        const QString slice = R"(apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: web, labels: {kubernetes.io/service-name: web}}
addressType: IPv4
ports: [{port: 8080}]
endpoints: [{addresses: [192.0.2.1], conditions: {ready: true}}]
---
)";
        VERIFY_HAS(harmWith(slice + R"(apiVersion: k8s.nginx.org/v1
kind: VirtualServer
metadata: {name: shop}
spec: {host: shop.test, upstreams: [{name: web, service: web, port: 80}], routes: [{path: /, action: {pass: web}}]}
)"),
                   "shop.test/");
        const QJsonObject inner = withValueAt(IngressText{"default/admin", "admin.test", {"/ web"}}.json(),
                                              "/spec/ingressClassName", "inner");
        VERIFY_HAS(harmWith(document(inner) + slice), "admin.test/ will answer 502");
    }

    void aStoredPlanWithANewSelectorOpens()
    {
        const auto stored = stateOf(readFile(sourcePath("tests/formats/rollout-2.yaml")))
                                .all<Workload>(Kind::ReplicationController)
                                .first();
        const RolloutPlan plan = RolloutPlan::storedOn(*stored).value().value();
        QCOMPARE(plan.newSelector, StringMap({{"app", "mocha"}}));
        QCOMPARE(plan.finalFields, QJsonObject({{"/spec/replicas", 5}}));
        QCOMPARE(plan.toText(), stored->annotations[mark::plan]);
        QCOMPARE(PreviousTemplate::storedOn(*stored)->selector, StringMap({{"app", "beans"}}));
    }
};

GATEHOUSE_SUITE(WorkloadTest)

} // namespace gatehouse::test

#include "WorkloadTest.moc"
