#include "Controllers.h"
#include "Folders.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"
#include "Tool.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTcpServer>

namespace gatehouse::test {

using Files = QMap<QString, QString>;

class FoldersTest : public QObject
{
    Q_OBJECT

    static QString front(const QString &host = "a.test") { return ingress({"default/front", host, {"/ web"}}); }
    static QString app() { return front() + serviceFor("web") + deploymentFor("web"); }
    static QString firstHost(const Ran &ran) { return ran.json()["hosts"][0]["host"].toString(ran.all()); }

    static Files overlays()
    {
        const QString overlay =
            "resources: [../../base]\npatches:\n- target: {kind: Ingress}\n  patch: '- {op: replace, path: /spec/rules/0/host, value: %1.test}'\n";
        return {{"base/kustomization.yaml", "resources: [all.yaml]\n"},
                {"base/all.yaml", app()},
                {"stages/prod/kustomization.yaml", overlay.arg("prod")},
                {"stages/test/kustomization.yaml", overlay.arg("test")}};
    }

    static Files chart(const QString &dependencies = "[]")
    {
        return {{"Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: " + dependencies + '\n'},
                {"values.yaml", "host: default.test\ncache: {enabled: false}\n"},
                {"prod.yaml", "host: prod.test\n"},
                {"templates/all.yaml",
                 app().replace("a.test", "{{ .Values.host }}").replace("front", "{{ .Release.Name }}")}};
    }

    static Ran git(const QString &folder, const QString &arguments)
    {
        const auto done = runTool({findInstalled("git"), QStringList{"-C", folder, "-c", "user.name=Test", "-c",
                                                                     "user.email=test@example.com"}
                                                             + arguments.split(' ')});
        return {done ? 0 : 1, done.value_or(QByteArray()), errorOf(done)};
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(checkInstalled({"kustomize", "helm", "git"})); }

    void otherFilesArePassedOverAndCounted()
    {
        const QString folder =
            folderWith({{"app.yaml", app()},
                        {"package.json", R"({"name": "shop", "config": {"kind": "Web", "apiVersion": "v1"}})"},
                        {"tsconfig.json", "// comments\n{\"a\": 1,}"},
                        {"values.yaml", "kind: Deployment\nextra:\n- apiVersion: v1\n  kind: Pod\n"},
                        {"grafana.yml", "apiVersion: 1\ndatasources: []\n"},
                        {"plays.yaml", "- hosts: all\n  tasks: {{ broken\n"}});
        const Ran ran = reportFrom(folder);
        QCOMPARE(firstHost(ran), "a.test");
        QCOMPARE(ran.json().value("source")["passedOver"].toArray().size(), 5);
        VERIFY_HAS(gatehouse({"report", "--from", folder}).out, "Skipped 5 files");
        VERIFY_STATUS(reportFrom(folder + "/package.json"), 2);
    }

    void aSlipIsStillAnErrorWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("no apiVersion") << "# web\nkind: Service\nmetadata: {name: a}\n" << 2;
        QTest::newRow("misspelt key") << "apiversion: v1\nKind: Service\nmetadata: {name: a}\n" << 1;
        QTest::newRow("indented") << "  apiVersion: v1\n  kind: Service\n  metadata: {}\n" << 3;
        QTest::newRow("a tab") << "apiVersion: v1\nkind: Service\nmetadata:\n\tname: a\n" << 4;
        QTest::newRow("cut-off JSON") << "{\"apiVersion\": \"v1\",\n\"kind\": \"Service\"" << 2;
        QTest::newRow("after values") << "replicas: 1\n---\napiVersion: v1\nkind: Service\n" << 1;
        QTest::newRow("beside another's template")
            << "apiVersion: v1\nkind: ConfigMap\ndata:\n  a: '{{ b }}'\n\nmetadata: {}\n"
            << 6;
    }
    void aSlipIsStillAnErrorWithItsLine()
    {
        QFETCH(const QString, text);
        QFETCH(const int, line);
        const Ran ran = reportFrom(folderWith({{"app.yaml", app()}, {"slip.yaml", text}}));
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, QString("slip.yaml:%1:").arg(line));
    }

    void whatAPipelineCompletesIsANamedBlindSpot()
    {
        const QString folder =
            folderWith({{"app.yaml", ingress({"default/other", "b.test", {"/ web"}})},
                        {"flux.yaml", front("shop.${DOMAIN}")},
                        {"jinja.yaml", "apiVersion: v1\nkind: Service\nmetadata:\n  name: {{ name }}\n"}});
        const QJsonObject report = reportFrom(folder).json();
        QCOMPARE(unreadIn(report), "File " + folder + "/jinja.yaml, Ingress default/front");
        QCOMPARE(problemsIn(report), "");
        VERIFY_STATUS(gatehouse({"preview", "--from", folder + "/app.yaml", "-f", folder + "/flux.yaml"}), 2);
    }

    void oneEnvironmentMayUseABaseInSeveralNamespaces()
    {
        const auto app = [](const QString &home) { return "{namespace: " + home + ", resources: [../../../base]}\n"; };
        Files files{{"base/kustomization.yaml", "resources: [web.yaml]\n"},
                    {"base/web.yaml", serviceFor("web")},
                    {"overlays/main/one/kustomization.yaml", app("one")},
                    {"overlays/main/two/kustomization.yaml", app("two")}};
        VERIFY_STATUS(reportFrom(folderWith(files)), 0);

        files.insert("overlays/test/one/kustomization.yaml", app("one"));
        const QString folder = folderWith(files);
        VERIFY_HAS(reportFrom(folder).err, folder + "/overlays/main\n  " + folder + "/overlays/test");
    }

    void aToolsErrorKeepsItsPlaceAndLosesItsValues()
    {
        const auto errorWith = [](const QString &password) {
            return reportFrom(folderWith({{"Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"},
                                          {"templates/secret.yaml",
                                           "apiVersion: v1\nkind: Secret\nstringData:\n  a: " + password + '\n'}}))
                .err;
        };
        VERIFY_HAS(errorWith("{{ required \"give shop.password\" .Values.none }}"), "give shop.password");
        for (const char *password : {"*Hunter2pass", "!!int Hunter2pass"}) {
            const QString error = errorWith(password);
            VERIFY_HAS(error, "secret.yaml");
            QVERIFY2(!error.contains("Hunter2"), qPrintable(error));
        }
    }

    void aBrokenKustomizationNamesTheOthers()
    {
        const QString folder = folderWith({{"old/kustomization.yaml", "resources: [gone.yaml]\n"},
                                           {"web/kustomization.yaml", "resources: [web.yaml]\n"},
                                           {"web/web.yaml", serviceFor("web")}});
        const Ran ran = reportFrom(folder);
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "gone.yaml");
        VERIFY_HAS(ran.err, "\n  " + folder + "/web");
    }

    void severalOverlaysAreListedAndOneIsBuilt()
    {
        Files files = overlays();
        const QString folder = folderWith(files);
        const Ran all = reportFrom(folder);
        VERIFY_STATUS(all, 2);
        VERIFY_HAS(all.err, folder + "/stages/prod\n  " + folder + "/stages/test");
        QCOMPARE(firstHost(reportFrom(folder + "/stages/test")), "test.test");
        QCOMPARE(firstHost(reportFrom(folder + "/stages/prod/kustomization.yaml")), "prod.test");

        files.remove("stages/test/kustomization.yaml");
        files.insert({{"apps/b/kustomization.yaml", "resources: [../../shared.yaml]\n"},
                      {"shared.yaml", ingress({"default/b", "z.test", {"/ web"}})},
                      {".git/HEAD", ""}});
        const Ran together = reportFrom(folderWith(files));
        QCOMPARE(firstHost(together), "prod.test");
        QCOMPARE(together.json()["hosts"].toArray().size(), 2);
    }

    void noFileOutsideTheRepositoryIsRead()
    {
        const QString folder = folderWith({{"private.yaml", app()},
                                           {"repo/.git/HEAD", ""},
                                           {"repo/kustomization.yaml", "resources: [../private.yaml]\n"}});
        const Ran ran = reportFrom(folder + "/repo");
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "is not in or below");
    }

    void nothingIsDownloadedAndNoPluginRuns()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString url = QString("http://127.0.0.1:%1/").arg(server.serverPort());
        const QString marker = scratchPath("plugin-ran");
        const QString folder = folderWith(
            {{"app.yaml", front()},
             {"kustomization.yaml",
              QString(
                  "resources: [app.yaml, '%1base.yaml', '%1a/b.git//c']\ngenerators: [plugin.yaml]\n"
                  "helmCharts: [{name: nginx-ingress, repo: '%1', valuesInline: {controller: {nginxplus: true}}}]\n")
                  .arg(url)},
             {"plugin.yaml",
              "apiVersion: viaduct.ai/v1\nkind: ksops\nmetadata:\n  name: a\n  annotations:\n    config.kubernetes.io/function: 'exec: {path: ./run}'\n"},
             {"run", "#!/bin/sh\ntouch " + marker}});
        QFile::setPermissions(folder + "/run", QFile::ReadOwner | QFile::ExeOwner);
        const Ran ran = reportFrom(folder);
        QCOMPARE(firstHost(ran), "a.test");
        QCOMPARE(
            unreadIn(ran.json()),
            QString("Chart nginx-ingress, Plugin ksops, RemoteBase %1a/b.git//c, RemoteBase %1base.yaml").arg(url));
        QCOMPARE(problemsIn(ran.json()), "");
        VERIFY_HAS(gatehouse({"report", "--from", folder}).out, "nginx-plus=true (the values of Chart nginx-ingress)");

        const QString patched = folderWith(
            {{"app.yaml", app()},
             {"kustomization.yaml", QString("resources: [app.yaml]\npatches: [{path: '%1p.yaml'}]\n").arg(url)}});
        QCOMPARE(unreadIn(reportFrom(patched).json()), "RemoteFile " + url + "p.yaml");
        const Ran dependent = reportFrom(folderWith(chart(
            QString(
                "[{name: db, version: 1.0.0, repository: '%1'}, {name: cache, version: 1.0.0, repository: '%1', condition: cache.enabled}]")
                .arg(url))));
        QCOMPARE(firstHost(dependent), "default.test");
        QCOMPARE(unreadIn(dependent.json()), "ChartDependency db");
        QVERIFY(!server.hasPendingConnections());
        QVERIFY(!QFile::exists(marker));
    }

    void aChartIsRenderedWithItsValuesAndLocalDependencies()
    {
        const QString folder = folderWith(chart());
        const Ran ran = reportFrom(folder, {"--values", folder + "/prod.yaml", "--helm-release", "blue"});
        QCOMPARE(firstHost(ran), "prod.test");
        QCOMPARE(ran.json()["ingresses"][0]["name"], "default/blue");

        Files umbrella{
            {"all/Chart.yaml",
             "apiVersion: v2\nname: all\nversion: 1.0.0\ndependencies: [{name: shop, version: 1.0.0, repository: 'file://../shop'}]\n"},
            {"all/values.yaml", "shop: {host: all.test}\n"}};
        for (const QString &path : chart().keys())
            umbrella.insert("shop/" + path, chart()[path]);
        QCOMPARE(firstHost(reportFrom(folderWith(umbrella) + "/all")), "all.test");
    }

    void aToolsErrorIsPassedOnWithoutSecrets()
    {
        Files files = chart();
        files["templates/all.yaml"] = R"({{ required "name the domain" .Values.domain }})";
        const Ran helm = reportFrom(folderWith(files));
        VERIFY_STATUS(helm, 2);
        VERIFY_HAS(helm.err, "name the domain");
        VERIFY_HAS(reportFrom(folderWith({{"kustomization.yaml", "resources: [absent.yaml]\r\n"}})).err, "absent.yaml");
        const Ran leaking = reportFrom(
            folderWith({{"kustomization.yaml", "secretGenerator: [{name: a, literals: [hunter2-canary]}]\n"}}));
        VERIFY_STATUS(leaking, 2);
        QVERIFY2(!leaking.all().contains("canary"), leaking.all());
    }

    void aMissingProgramIsNamedWithAWayToGetIt()
    {
        const QStringList bare{"PATH=/nonexistent", "XDG_CACHE_HOME=" + scratchPath("no-cache")};
        VERIFY_HAS(gatehouse({"report", "--from", folderWith(chart())}, bare).err, "https://helm.sh/");
        const QString overlay = folderWith(overlays()) + "/stages/prod";
        VERIFY_HAS(gatehouse({"report", "--from", overlay}, bare).err, "neither kustomize nor kubectl");
        const QString kubectl =
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gatehouse/kubectl-1.34/bin";
        QCOMPARE(firstHost(gatehouse({"report", "--from", overlay, "-o", "json"}, {"PATH=" + kubectl, bare.last()})),
                 "prod.test");
    }

    void aToolsTimeAndOutputAreBounded()
    {
        VERIFY_HAS(errorOf(runTool(
                       {.program = "/bin/sleep", .arguments = {"600"}, .timeLimit = std::chrono::milliseconds(50)})),
                   "did not end");
        VERIFY_HAS(errorOf(runTool({.program = findInstalled("yes"), .outputLimit = 1 << 20})), "more than 1 MiB");
    }

    void theWayOfSavingChangesNothing_data()
    {
        QTest::addColumn<QString>("encoding");
        for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"})
            QTest::newRow(encoding) << encoding;
    }
    void theWayOfSavingChangesNothing()
    {
        QFETCH(const QString, encoding);
        const auto saved = [&](const Files &files) {
            const QString folder = folderWith(files);
            for (const auto &[path, text] : files.asKeyValueRange()) {
                QStringEncoder encoder(qPrintable(encoding), QStringConverter::Flag::WriteBom);
                scratchFile(QFileInfo(folder).fileName() + '/' + path, encoder(QString(text).replace("\n", "\r\n")));
            }
            return folder;
        };
        const Ran overlay = reportFrom(saved(overlays()) + "/stages/prod");
        QCOMPARE(firstHost(overlay), "prod.test");
        QCOMPARE(overlay.json()["hosts"], reportFrom(folderWith(overlays()) + "/stages/prod").json()["hosts"]);
        const QString folder = saved(chart());
        QCOMPARE(firstHost(reportFrom(folder, {"--values", folder + "/prod.yaml"})), "prod.test");
        QCOMPARE(firstHost(reportFrom(saved({{"app.yaml", app()}, {"package.json", "{}"}}))), "a.test");
    }

    void aFolderIsComparedWithARevisionOfIt()
    {
        const QString folder = folderWith(overlays());
        for (const char *step : {"init -q", "add .", "commit -qm first"})
            VERIFY_STATUS(git(folder, step), 0);
        const auto diff = [&](const QString &revision, const QString &path) {
            return gatehouse({"diff", "--git", revision, folder + path, "-o", "json", "--fail-on", "disruptive"});
        };
        VERIFY_STATUS(diff("HEAD", "/stages/prod"), 0);

        const QString name = QFileInfo(folder).fileName();
        scratchFile(name + "/base/all.yaml", app().replace("name: http,", "name: web,").toUtf8());
        scratchFile(name + "/new/app.yaml", app().toUtf8());
        const QString before = git(folder, "status --porcelain").out;
        const Ran broken = diff("HEAD", "/stages/prod");
        VERIFY_STATUS(broken, 1);
        VERIFY_HAS(broken.json()["disruptions"][0].toString(), "prod.test");
        QCOMPARE(diff("HEAD", "/new").json()["routes"][0]["change"], "added");
        VERIFY_HAS(diff("HEAD", "/stages").err, "/stages/test");
        VERIFY_HAS(diff("--output=x", "/base").err, "no revision");
        QCOMPARE(git(folder, "status --porcelain").out, before);

        scratchFile(name + "/new/app.yaml", app().replace("pathType", "pathTipe").toUtf8());
        for (const char *step : {"add .", "commit -qm broken"})
            VERIFY_STATUS(git(folder, step), 0);
        scratchFile(name + "/new/app.yaml", app().toUtf8());
        const Ran repaired = diff("HEAD", "/new");
        VERIFY_STATUS(repaired, 1);
        VERIFY_HAS(repaired.json()["uncertainties"][0].toString(), "HEAD could not be built (HEAD:new/app.yaml");
    }

    void whatIsNotReadMakesADiffUncertainOnceAnythingDiffers()
    {
        const auto withRelease = [](const QString &version) {
            return folderWith({{"app.yaml", app()},
                               {"release.yaml", manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop/db",
                                                         "spec: {chart: {spec: {version: " + version + "}}}")}});
        };
        VERIFY_STATUS(gatehouse({"diff", withRelease("a"), withRelease("a"), "--fail-on", "disruptive"}), 0);
        const Ran changed = gatehouse({"diff", withRelease("a"), withRelease("b"), "--fail-on", "disruptive"});
        VERIFY_STATUS(changed, 1);
        VERIFY_HAS(changed.out, "HelmRelease shop/db differs");
    }
};

GATEHOUSE_SUITE(FoldersTest)

} // namespace gatehouse::test

#include "FoldersTest.moc"
