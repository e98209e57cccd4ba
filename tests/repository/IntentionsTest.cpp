#include "Controllers.h"
#include "Folders.h"
#include "Manifests.h"
#include "PreviewRows.h"
#include "Program.h"
#include "Suite.h"

#include <QJsonArray>

namespace gatehouse::test {

class IntentionsTest : public QObject
{
    Q_OBJECT

    static QString front(const StringMap &annotations = {}, const QString &secret = {})
    {
        return ingress({"default/front", "a.test", {"/ web"}, annotations, secret});
    }
    static QString web() { return serviceFor("web") + deploymentFor("web"); }
    static QString fileOf(const QString &yaml) { return folderWith({{"all.yaml", yaml}}) + "/all.yaml"; }
    static QString release(const QString &name, const QString &spec = "{}")
    {
        return manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, "spec: " + spec);
    }
    static QString encrypted(const QString &data)
    {
        return manifest("v1", "Secret", "default/tls",
                        "type: kubernetes.io/tls\ndata: {tls.key: 'ENC[AES256_GCM,data:" + data + "]'}\nsops: {}");
    }

private slots:
    void onlyWhatIsWrongIsFound_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char *name, const QString &yaml, const QString &code = {}) {
            QTest::newRow(name) << yaml << (code.isEmpty() ? code : code + " default/front");
        };
        const QString service = front() + serviceFor("web");
        row("a Deployment", front() + web());
        row("a DaemonSet", front() + web().replace("Deployment", "DaemonSet"));
        row("an Argo Rollout",
            front() + web().replace("Deployment", "Rollout").replace("apps/v1", "argoproj.io/v1alpha1"));
        const QString pod =
            "apiVersion: v1\nkind: Pod\nmetadata: {name: a, labels: {app: web}}\nspec: {containers: [{name: a, ports: [{name: http, containerPort: 1}]}]}\n";
        row("a bare Pod", service + pod);
        row("a Pod that was seen", front() + web() + pod + "status: {phase: Pending}", "no-ready-endpoints");
        row("no replicas", service + deploymentFor("web", "replicas: 0"), "no-ready-endpoints");
        row("another workload", service + deploymentFor("other"), "no-ready-endpoints");
        row("a workload elsewhere", service + deploymentFor("web").replace("default", "shop"), "no-ready-endpoints");
        row("another port name", front() + serviceFor("web", "alt") + deploymentFor("web"), "target-port-unknown");
        row("a release makes the Service", front() + release("default/web"));
        row("a release makes the pods", service + release("default/web"));
        row("a release elsewhere", front() + release("shop/web"), "service-missing");
        row("the controller's values",
            front({{"location-snippets", "gzip on;"}}) + web()
                + release("edge/nginx",
                          "{chart: {spec: {chart: nginx-ingress}}, values: {controller: {enableSnippets: true}}}"));
        row("the controller's defaults",
            front({{"location-snippets", "gzip on;"}}) + web()
                + release("edge/nginx", "{chart: {spec: {chart: nginx-ingress}}}"),
            "ingress-invalid");

        const QString secure = front({}, "tls") + web();
        const auto external = [](const QString &target) {
            return manifest("external-secrets.io/v1", "ExternalSecret", "default/vault",
                            "spec: {target: {" + target + "}}");
        };
        row("an ExternalSecret", secure + external("name: tls, template: {type: kubernetes.io/tls}"));
        row("an ExternalSecret without a type", secure + external("name: tls"), "secret-wrong-type");
        row("an ExternalSecret that only merges", secure + external("name: tls, creationPolicy: Merge"),
            "secret-missing");
        row("SOPS under data", secure + encrypted("a"));
        row("an issuer of a stored Ingress",
            ingress({"default/front", "a.test", {"/ web"}, {{"cert-manager.io/issuer", "ca"}}, "tls", 1}) + web(),
            "secret-missing");
        row("a VirtualServer's issuer",
            web() + ControllerText{.flags = {"-enable-cert-manager"}}.yaml()
                + custom("VirtualServer", "site",
                         "host: a.test, tls: {secret: tls, cert-manager: {issuer: ca, issue-temp-cert: true}}"));
    }
    void onlyWhatIsWrongIsFound()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, problems);
        const Ran ran = reportFrom(fileOf(yaml));
        VERIFY_STATUS(ran, 0);
        QCOMPARE(problemsIn(ran.json()), problems);
    }

    void noEndpointIsMadeUp()
    {
        const QString file = fileOf(front({{"cert-manager.io/issuer", "ca"}}, "tls") + web());
        const QJsonValue host = reportFrom(file).json()["hosts"][0];
        QVERIFY(host["routes"][0]["endpoints"].isNull());
        QCOMPARE(host["routes"][0]["expectedFrom"][0]["kind"], "Deployment");
        QCOMPARE(host["tls"]["state"], "unknown");
        QCOMPARE(gatehouse({"trace", "https://a.test/", "--from", file, "-o", "json"}).json()["outcome"], "proxied");
    }

    void aSnapshotKeepsWhatIsUnseenAndAssumesNoPod()
    {
        const QString snapshot = scratchPath("intended.json");
        VERIFY_STATUS(gatehouse({"snapshot", "--out", snapshot, "--from",
                                 fileOf(front({}, "tls") + web() + encrypted("a") + release("shop/db"))}),
                      0);
        const QJsonObject report = reportFrom(snapshot).json();
        QCOMPARE(problemsIn(report), "no-ready-endpoints default/front");
        QCOMPARE(unreadIn(report), "HelmRelease shop/db");
        QCOMPARE(report["secrets"][0]["unknownBecause"], "Secret default/tls is encrypted");
    }

    void anApplicationIsBlindOnlyUntilItsFolderIsRead()
    {
        const QString folder =
            folderWith({{"argo/shop.yaml", manifest("argoproj.io/v1alpha1", "Application", "argocd/shop",
                                                    "spec: {source: {path: ./apps/shop}}")},
                        {"apps/shop/all.yaml", front() + web()}});
        QCOMPARE(unreadIn(reportFrom(folder + "/argo").json()), "Application argocd/shop");
        QCOMPARE(unreadIn(reportFrom(folder).json()), "");
    }

    void whatAnUnreadControllerMayHaveIsNotCalledMissing()
    {
        const QString controller = manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", "edge/nginx",
                                            "spec: {chart: {spec: {chart: nginx-ingress}}}");
        const QString hashed = ingress({"default/front", "a.test", {"/ web"}, {{"lb-method", "hash $sticky"}}}) + web();
        QCOMPARE(problemsIn(reportFrom(fileOf(hashed)).json()), "reload-blocked default/front");
        QCOMPARE(problemsIn(reportFrom(fileOf(hashed + controller)).json()), "");

        const QString grpc =
            ingress({"default/front", "a.test", {"/ web"}, {{"grpc-services", "web"}}, "tls"}) + web() + encrypted("a");
        VERIFY_HAS(reportFrom(fileOf(grpc)).out, "does not turn http2 on");
        QVERIFY(!reportFrom(fileOf(grpc + controller)).out.contains("does not turn http2 on"));

        const QString stream = web()
                               + manifest("k8s.nginx.org/v1", "TransportServer", "default/ssh",
                                          "spec: {listener: {name: ssh, protocol: TCP}, action: {pass: a}, "
                                          "upstreams: [{name: a, service: web, port: 80}]}");
        VERIFY_HAS(reportFrom(fileOf(stream)).out, "no --global-configuration was given");
        QCOMPARE(problemsIn(reportFrom(fileOf(stream + release("shop/db"))).json()), "");
    }

    void aSecretThatIsEncryptedWholeHidesOnlySecrets()
    {
        const QString whole =
            QString("{apiVersion: '%1', kind: '%1', metadata: {name: '%1'}, stringData: {a: '%1'}, sops: {}}\n---\n")
                .arg("ENC[AES256_GCM,data:AA==,type:str]");
        QCOMPARE(problemsIn(reportFrom(fileOf(front({}, "tls") + whole)).json()), "service-missing default/front");
    }

    void previews_data()
    {
        previews::addColumns();
        const QString state = front() + web();
        previews::row("a new path", state, ingress({"default/front", "a.test", {"/ web", "/b web"}}), "harmless");
        previews::row("a new image", state, deploymentFor("web").replace("image: web", "image: newer"), "harmless");
        previews::row("a misspelt selector", state, serviceFor("web").replace("app: web", "app: wbe"), "disruptive",
                      "502");
        previews::row("no replicas", state, deploymentFor("web", "replicas: 0"), "disruptive", "502");
        previews::row("the workload goes", state, "--delete deploy/web", "disruptive", "502");
        const QString secure = front({}, "tls") + web() + encrypted("a");
        previews::row("the same ciphertext", secure, secure, "harmless");
        previews::row("other ciphertext", secure, front({}, "tls") + encrypted("b"), "uncertain", "Secret tls");
    }
    void previews() { previews::checkRow(); }

    void aDiffJudgesAllThatDiffers_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const QString state = front() + web();
        const auto policy =
            manifest("networking.k8s.io/v1", "NetworkPolicy", "default/closed", "spec: {podSelector: {}}");
        const auto certificate = [](const QString &host) {
            return manifest("cert-manager.io/v1", "Certificate", "default/tls",
                            "spec: {secretName: tls, dnsNames: [" + host + "]}");
        };
        const auto job = manifest("batch/v1", "Job", "default/once", "spec: {}");
        QTest::newRow("a NetworkPolicy comes")
            << state << state + policy << 1 << "NetworkPolicy default/closed differs";
        QTest::newRow("it stays") << state + policy << state + policy + job << 0 << "Job default/once differs";
        QTest::newRow("a Certificate changes")
            << state + certificate("a.test") << state + certificate("b.test") << 1 << "Certificate default/tls differs";
        QTest::newRow("a Namespace goes") << state + namespaceNamed("default") << state << 1 << "If it is pruned";
        QTest::newRow("a hook") << state
                                << ingress({"default/front", "a.test", {"/ web"}, {{"helm.sh/hook", "pre-delete"}}})
                                       + web()
                                << 1 << "differs as a hook";
        QTest::newRow("a port that nobody declares")
            << state << front() + deploymentFor("web") + serviceFor("web", "9999") << 1 << "declares the port 9999";
        QTest::newRow("a selector") << state
                                    << QString(state).replace("matchLabels: {app: web}", "matchLabels: {app: new}") << 1
                                    << "The selector of Deployment";
        QTest::newRow("a placeholder") << state << QString(state).replace("a.test", "${DOMAIN}") << 1
                                       << "Ingress default/front differs, and is not read";
        QTest::newRow("another product's class")
            << state
            << state
                   + "{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: other}, spec: {controller: other.test/x}}"
            << 0 << "No route changes";
    }
    void aDiffJudgesAllThatDiffers()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const int, status);
        QFETCH(const QString, says);
        const Ran ran = gatehouse({"diff", fileOf(before), fileOf(after), "--fail-on", "disruptive"});
        VERIFY_STATUS(ran, status);
        VERIFY_HAS(ran.out, says);
        QVERIFY2(!ran.out.contains("Disruptive"), ran.all());
    }

    void whatIsNotReadMayUseAnyFile()
    {
        const auto with = [](const QString &values) {
            return folderWith({{"all.yaml", front() + web() + release("shop/db")}, {"values.yaml", values}});
        };
        VERIFY_STATUS(gatehouse({"diff", with("port: 80"), with("port: 80"), "--fail-on", "disruptive"}), 0);
        VERIFY_STATUS(gatehouse({"diff", with("port: 80"), with("port: 81"), "--fail-on", "disruptive"}), 1);
    }

    void aDiffSeesNewCiphertext()
    {
        const QString rest = front({}, "tls") + web();
        const Ran ran = gatehouse(
            {"diff", fileOf(rest + encrypted("a")), fileOf(rest + encrypted("b")), "--fail-on", "disruptive"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.out, "Secret default/tls is encrypted");
    }
};

GATEHOUSE_SUITE(IntentionsTest)

} // namespace gatehouse::test

#include "IntentionsTest.moc"
