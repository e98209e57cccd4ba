#include "Analysis.h"
#include "Change.h"
#include "Confirmation.h"
#include "Controllers.h"
#include "Draft.h"
#include "Finding.h"
#include "Fixes.h"
#include "Forecast.h"
#include "History.h"
#include "Host.h"
#include "Manifests.h"
#include "Merge.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Plan.h"
#include "PodTemplate.h"
#include "Program.h"
#include "Session.h"
#include "Step.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Tuning.h"
#include "Verdict.h"
#include "WriteFile.h"
#include "YamlReader.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>
#include <QStringList>
#include <QVariant>

#include <algorithm>

namespace gatehouse::test {

/// Plans, merges, fixes and stored formats, none of which needs a cluster.
class PlanningTest : public QObject
{
    Q_OBJECT

    static QString community(const QString &name) { return "nginx.ingress.kubernetes.io/" + name; }

    static QJsonObject preview(const QString &state, const QString &change, const QStringList &more = {})
    {
        return gatehouse(QStringList{"preview", "-o", "json", "--from", scratchFile("state.yaml", withKeys(state)),
                                     "-f", scratchFile("change.yaml", withKeys(change))}
                         + more)
            .json();
    }

    static QStringList orderOf(const QJsonObject &preview)
    {
        QStringList stages;
        for (const QJsonValue stage : preview["stages"].toArray())
            stages.append(stage["objects"].toVariant().toStringList().join(", ").remove("default/"));
        return stages;
    }

    static QString event(const QString &name, const QString &reason, const QString &message)
    {
        return document(
            {{"apiVersion", "v1"},
             {"kind", "Event"},
             {"metadata", QJsonObject{{"name", name + "-1"}}},
             {"reason", reason},
             {"message", message},
             {"source", QJsonObject{{"component", "nginx-ingress-controller"}}},
             {"involvedObject", QJsonObject{{"kind", "Ingress"}, {"namespace", "default"}, {"name", name}}}});
    }

private slots:
    void whatOthersNeedComesFirstAndDeletionsLast()
    {
        const QString state = backend("old") + ingress({"gone", "b.test", {"/ old"}, {}, {}, 1});
        const QString change = minion({"one", "a.test", {"/ tea"}}) + ingress({"b", "b.test", {"/ tea"}})
                               + master({"m", "a.test", {}, {}, "tls"}) + tlsSecret("tls", "a.test") + backend("tea");
        const QJsonObject json = preview(state, change, {"--delete", "svc/old", "--delete", "ing/gone"});
        QCOMPARE(orderOf(json), QStringList({"Secret tls, Service tea, EndpointSlice tea-1", "Ingress m, Ingress one",
                                             "Ingress b, Ingress gone", "Service old"}));
        QCOMPARE(json["gaps"].toArray().size(), 0);
    }

    void aMovedPathIsAddedBeforeItIsRemoved_data()
    {
        QTest::addColumn<int>("minions");
        QTest::addColumn<QString>("ingressClass");
        QTest::newRow("few") << 4 << "nginx";
        QTest::newRow("more than are tried in turn") << 30 << "nginx";
        QTest::newRow("more than are simulated") << 120 << "nginx";
        QTest::newRow("of a second controller") << 4 << "internal";
    }
    void aMovedPathIsAddedBeforeItIsRemoved()
    {
        QFETCH(const int, minions);
        // Each hands its path to the next, so the last must be written first.
        QString state = backend("tea") + master({"m", "a.test"});
        QString change;
        QStringList order;
        for (int number = 0; number < minions; ++number) {
            const QString name = QString("m%1").arg(number);
            QStringList before{"/own-" + name + " tea"};
            QStringList after = before;
            if (number + 1 < minions)
                before.append(QString("/p%1- tea").arg(number));
            if (number > 0)
                after.append(QString("/p%1- tea").arg(number - 1));
            state += minion({name, "a.test", before, {}, {}, 1});
            change += minion({name, "a.test", after});
            order.prepend("Ingress default/" + name);
        }
        QFETCH(const QString, ingressClass);
        for (QString *text : {&state, &change})
            text->replace("ingressClassName: nginx", "ingressClassName: " + ingressClass);
        for (const QString name : {"nginx", "internal"})
            state += "{apiVersion: apps/v1, kind: Deployment, metadata: {name: " + name
                     + "}, spec: {template: {spec: {containers: [{name: c, "
                       "image: 'nginx/nginx-ingress:5.5.4', args: [-ingress-class="
                     + name + "]}]}}}}\n---\n";
        QCOMPARE(preview(state, change).value("stages")[0]["objects"].toVariant().toStringList(), order);
    }

    void aSecondControllerIsWaitedForIfItRuns()
    {
        const QByteArray renewed = tlsSecret("tls", "*.test").remove("---\n").toUtf8();
        const QJsonObject secret = QJsonDocument::fromJson(readYaml(renewed)->value->toJson()).object();
        const QList<ObjectChange> objects{{.ref = {Kind::Secret, {"default", "tls"}},
                                           .apiVersion = "v1",
                                           .action = ObjectChange::Action::Update,
                                           .result = secret}};
        const auto stageBeside = [&](const ControllerText &second) {
            const QString state = ControllerText().yaml() + second.yaml() + backend("tea") + tlsSecret("tls", "a.test")
                                  + ingress({"wiki", "a.test", {"/ tea"}, {}, "tls"})
                                        .replace("ingressClassName: nginx", "ingressClassName: inner");
            const Forecast forecast = Forecast::of(objects, analysed(state), {}).value();
            return planOf(objects, forecast, forecast.impact()).stages.first();
        };
        ControllerText second{"inner"};
        const Stage stage = stageBeside(second);
        QCOMPARE(stage.verdicts.keys(), QList<ObjectRef>({{Kind::Ingress, {"default", "wiki"}}}));
        QCOMPARE(stage.verdicts.first(), QList{Verdict::Accepted});
        second.replicas = 0;
        QVERIFY(stageBeside(second).verdicts.isEmpty());
    }

    void theDiffOfALargeMasterLeavesOutWhatStays()
    {
        QString state = backend("tea") + master({"m", "a.test"});
        for (int number = 0; number < 250; ++number)
            state += minion({QString("m%1").arg(number), "a.test", {QString("/p%1 tea").arg(number)}, {}, {}, 1});
        const QString change = minion({"m7", "a.test", {"/p7 tea"}, {{"proxy-read-timeout", "9s"}}})
                               + minion({"new", "a.test", {"/new tea"}});
        const QString diff = preview(state, change, {"--delete", "ing/m9"})["nginxDiff"].toString();
        VERIFY_HAS(diff, "# NGINX: a.test, without its 248 unchanged locations");
        for (const QString line : {R"(\+ +proxy_read_timeout 9s;)", R"(\+ +location /new )", R"(- +location /p9 )",
                                   R"(- +upstream default-m9-)"})
            QVERIFY2(diff.contains(QRegularExpression("\n" + line)), qPrintable(line + " in " + diff));
        QVERIFY(!diff.contains("/p8"));

        state += minion({"young", "a.test", {"/a tea", "/b tea"}, {{"limit-req-rate", "5r/s"}}, {}, 2});
        const QString taken = preview(state, minion({"m7", "a.test", {"/p7 tea", "/a tea"}}))["nginxDiff"].toString();
        VERIFY_HAS(taken, "without its 249 unchanged locations");
        QVERIFY2(!taken.contains(QRegularExpression("\n- +(upstream|limit_req_zone) ")), qPrintable(taken));
    }

    void aTargetPortThatNoContainerDeclaresIsUncertain()
    {
        const auto service = [](int port) {
            return QString(
                       "{apiVersion: v1, kind: Service, metadata: {name: tea}, spec: {clusterIP: 10.96.0.9, selector: {app: tea}, "
                       "ports: [{port: 80, targetPort: %1}]}}\n---\n")
                .arg(port);
        };
        const QString state = service(8080) + ingress({"a", "a.test", {"/ tea"}, {}, {}, 1}) + R"(
{apiVersion: v1, kind: Pod, metadata: {name: tea-1, labels: {app: tea}},
 spec: {containers: [{name: app, image: tea, ports: [{containerPort: 8080}, {containerPort: 9090}]}]},
 status: {phase: Running, podIP: 10.244.0.7, conditions: [{type: Ready, status: "True"}]}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: tea, labels: {kubernetes.io/service-name: tea}},
 ports: [{port: 8080}], endpoints: [{addresses: [10.244.0.7], conditions: {ready: true}, targetRef: {kind: Pod, name: tea-1}}]}
)";
        QCOMPARE(
            preview(state, service(8081))["uncertainties"].toVariant().toStringList(),
            QStringList{
                "No container behind Service default/tea declares the port 8081. Unless one listens there, requests get 502."});
        const QString byClusterIp = state + "---\n" + ingress({"a", "a.test", {"/ tea"}, {{"use-cluster-ip", "true"}}});
        QCOMPARE(preview(byClusterIp, service(8081))["uncertain"], true);
        const QJsonObject declared = preview(state, service(9090));
        QCOMPARE(declared["routes"].toArray().size(), 1);
        QCOMPARE(declared["uncertainties"], QJsonArray());
    }

    void aGapThatNoOrderAvoidsIsShown()
    {
        const QString state = backend("tea") + ingress({"a", "a.test", {"/ tea"}, {}, {}, 1});
        const QJsonObject json = preview(state, QString(backend("tea") + ingress({"a", "a.test", {"/ tea"}}))
                                                    .replace("port: 80,", "port: 81,")
                                                    .replace("number: 80", "number: 81"));
        QCOMPARE(json["disruptive"], false);
        QCOMPARE(json["gaps"][0].toString(),
                 "From the step \"update Service default/tea\" until a later one, http://a.test/ gets: 502.");
    }

    void aDeletedNamespaceTakesItsRoutesWithIt()
    {
        const QJsonObject json =
            preview(namespaceNamed("red") + backend("red/tea") + ingress({"red/a", "a.test", {"/ tea"}}),
                    namespaceNamed("blue"), {"--delete", "ns/red"});
        QCOMPARE(json["routes"][0]["change"], "removed");
        QCOMPARE(json["disruptive"], true);
    }

    void onlyOurOwnRejectionRollsBack_data()
    {
        QTest::addColumn<QString>("added");
        QTest::addColumn<Confirmation::Kind>("kind");
        using enum Confirmation::Kind;
        const QString failed = "AddedOrUpdatedWithError";
        QTest::newRow("silence") << "" << Waiting;
        QTest::newRow("accepted") << event("a", "AddedOrUpdated", {}) << Confirmed;
        QTest::newRow("rejected") << event("a", "Rejected", {}) << Rejected;
        QTest::newRow("a state in between") << event("a", "NoIngressMasterFound", {}) << Waiting;
        QTest::newRow("our file") << event("a", failed, "bad in /etc/nginx/conf.d/default-a.conf:7") << Rejected;
        QTest::newRow("another's file") << event("a", failed,
                                                 "default/a was not applied: bad in /etc/nginx/conf.d/default-b.conf:7")
                                        << Different;
        QTest::newRow("a host lost meanwhile")
            << event("a", "AddedOrUpdated", {}) + ingress({"b", "a.test", {"/ tea"}, {}, {}, 1}) << Waiting;
    }
    void onlyOurOwnRejectionRollsBack()
    {
        QFETCH(const QString, added);
        QFETCH(const Confirmation::Kind, kind);
        const QString written = backend("tea")
                                + ingress({"a", "a.test", {"/ tea"}, {}, {}, 2})
                                      .replace("  name: a\n", "  name: a\n  resourceVersion: \"2\"\n");
        const Stage stage{{"a.test"},
                          {0},
                          {{{Kind::Ingress, {"default", "a"}}, {Verdict::Orphan, Verdict::Accepted}}},
                          {{"a.test", outlineOf(analysed(written)->host("a.test"))}}};
        const WrittenStage record{stage, {{{Kind::Ingress, {"default", "a"}}, {}, "2"}}, analysed(backend("tea"))};
        QCOMPARE(confirmationOf(record, *analysed(written + added), true).kind, kind);
    }

    void aMergeTranslatesMovesAndNeverDropsAProtectionSilently()
    {
        QJsonObject twoHosts = IngressText{"red/api",
                                           "a.test",
                                           {"/api tea"},
                                           {{"websocket-services", "tea"},
                                            {community("proxy-body-size"), "8m"},
                                            {community("whitelist-source-range"), "192.0.2.0/24"}},
                                           {},
                                           2}
                                   .json();
        twoHosts = withValueAt(twoHosts, "/spec/rules",
                               QJsonArray{twoHosts.value("spec")["rules"][0],
                                          IngressText{"x", "b.test", {"/ cake"}}.json().value("spec")["rules"][0]});
        const QString state =
            backend("tea") + backend("red/tea") + backend("red/cake") + tlsSecret("tls", "a.test") + document(twoHosts)
            + ingress({"web",
                       "a.test",
                       {"/ tea"},
                       {{"hsts", "true"}, {community("limit-rps"), "5"}, {community("ssl-redirect"), "false"}},
                       "tls",
                       1});
        const auto proposal = proposeMerge(analysed(state), {}, "a.test");
        VERIFY_OK(proposal);
        QCOMPARE(proposal->servedPaths, QStringList({"/ (default/web)", "/api (red/api-a-test)"}));
        QVERIFY(proposal->unservedPaths.isEmpty());
        VERIFY_HAS(proposal->toYaml(),
                   "# PROTECTION LOST: nginx.ingress.kubernetes.io/whitelist-source-range of Ingress red/api-a-test");

        VERIFY_HAS(
            gatehouse({"preview", "--from", scratchFile("state.yaml", withKeys(state)), "-f",
                       scratchFile("merged.yaml", proposal->toYaml().toUtf8())})
                .out,
            "Served without its protection\n  The annotation nginx.ingress.kubernetes.io/whitelist-source-range");

        const Ptr<Analysis> after = analysed(state + proposal->toYaml());
        const Host &host = *after->host("a.test");
        QCOMPARE(host.owner.key.toString(), "default/a-test-master");
        QCOMPARE(host.tls.state, TlsState::Serving);
        QVERIFY(stepsOfKind<StrictTransport>(host.steps).size() == 1 && stepsOfKind<RedirectIf>(host.steps).isEmpty());
        QCOMPARE(stepsOfKind<RateLimit>(host.routes[0].steps).first()->rate.value, "5r/s");
        QCOMPARE(host.routes[1].get(Knob::MaxBodySize).value, "8m");
        QCOMPARE(nameOf(after->ingress({"red", "api"})->verdict), "accepted");
        QVERIFY(findingsOf(*after).contains("foreign-annotation red/api-a-test"));
    }

    void stoppingTheControllerIsDisruptive()
    {
        const QString controller = R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: ic}
spec: {replicas: 1, template: {spec: {containers: [{name: nginx-ingress, args: [-nginx-plus]}]}}}
---
)";
        const QString state =
            controller + backend("tea") + ingress({"a", "a.test", {"/ tea"}, {{"nginx.com/slow-start", "5s"}}});
        for (const QJsonObject &json : {preview(state, QString(controller).replace("replicas: 1", "replicas: 0")),
                                        preview(state, backend("tea"), {"--delete", "deploy/ic"})}) {
            QCOMPARE(json["disruptions"],
                     QJsonArray{"No controller of the class nginx is left running, so every host goes down."});
            QCOMPARE(json["verdicts"], QJsonArray());
        }
    }

    void aMisspeltSecretShowsNoValue()
    {
        const QJsonObject json = preview(
            backend("tea"), "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringdata: {password: hunter2}\n");
        VERIFY_HAS(json["objects"][0]["diff"].toString(), "stringdata: (hidden)");
    }

    void aMergeNeitherHidesAShadowedLoginNorDropsTheRedirect()
    {
        const QString state =
            backend("tea") + tlsSecret("tls", "a.test")
            + ingress(
                {"a", "a.test", {"/(.*) tea ImplementationSpecific"}, {{community("rewrite-target"), "/$1"}}, "tls", 1})
            + ingress({"b",
                       "a.test",
                       {"/admin tea"},
                       {{"basic-auth-secret", "users"}, {community("ssl-redirect"), "false"}},
                       {},
                       2});
        const auto proposal = proposeMerge(analysed(state), {}, "a.test");
        VERIFY_HAS(proposal->toYaml(), "NOT SERVED: /admin of Ingress default/b");
        QCOMPARE(stepsOfKind<RedirectIf>(analysed(state + proposal->toYaml())->host("a.test")->steps).size(), 1);
    }

    void aMergeSaysWhichPathItCannotServe()
    {
        const QString state = backend("tea") + ingress({"a", "a.test", {"/ tea"}, {}, {}, 1})
                              + ingress({"b", "a.test", {"/ tea", "/b tea"}, {}, {}, 2});
        const Ran ran = gatehouse({"merge", "a.test", "--from", scratchFile("contest.yaml", state.toUtf8())});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "NOT SERVED: / of Ingress default/b");
    }

    void aFixResolvesItsFinding_data()
    {
        QTest::addColumn<QString>("yaml");
        const auto with = [](const StringMap &annotations) { return ingress({"a", "a.test", {"/ tea"}, annotations}); };
        const QString theMaster = master({"m", "a.test", {}, {}, {}, 1});
        QTest::newRow("annotation-unknown") << with({{"proxy-read-timout", "5s"}});
        QTest::newRow("annotation-deprecated") << with({{"ingress.kubernetes.io/ssl-redirect", "false"}});
        QTest::newRow("foreign-annotation") << with({{community("proxy-buffer-size"), "16k"}});
        QTest::newRow("annotation-dropped") << theMaster + minion({"a", "a.test", {"/ tea"}, {{"hsts", "true"}}});
        QTest::newRow("path-taken") << theMaster + minion({"a", "a.test", {"/ tea"}, {}, {}, 1})
                                           + minion({"b", "a.test", {"/ tea", "/b tea"}, {}, {}, 2});
        QTest::newRow("path-repeated") << theMaster + minion({"a", "a.test", {"/ tea", "/ tea"}});
        QTest::newRow("tls-host-unlisted")
            << tlsSecret("tls", "a.test")
                   + ingress({"a", "a.test", {"/ tea"}, {}, "tls"}).replace("- a.test", "- b.test");
    }
    void aFixResolvesItsFinding()
    {
        QFETCH(const QString, yaml);
        Session session({.files = {{scratchFile("faulty.yaml", withKeys(backend("tea") + yaml))}}});
        VERIFY_OK(load(session));
        const auto findings = session.analysis()->allFindings();
        const auto finding = std::ranges::find(findings, QTest::currentDataTag(),
                                               [](const Finding &each) { return entryOf(each.code).name; });
        QVERIFY(finding != findings.end() && hasMechanicalFix(*session.analysis(), *finding));
        const auto fix = await<EditableText>([&](const auto &done) { mechanicalFix(session, *finding, this, done); });
        VERIFY_OK(fix);
        QCOMPARE(
            findingsOf(*analysed(backend("tea") + yaml + fix->text)).filter(QRegularExpression("^(?!kinds-absent)")),
            QStringList());
    }

    void aDraftKeepsNoSecret()
    {
        const Draft draft("prod");
        const QString harmless =
            ingress({"a", "a.test", {"/ tea"}, {}, "tls"}) + "kind: ConfigMap\ndata: {http2: 'true'}\n";
        VERIFY_OK(draft.save(harmless));
        for (const QString &text : {tlsSecret("tls", "a.test"), QString("data:\n  password: cw=="),
                                    QString("{\"kind\":\"Secret\""), QString("  env:\n  - name: A")})
            VERIFY_OK(draft.save(harmless + text));
        QCOMPARE(Draft("prod").load().value(), harmless);
        QCOMPARE(Draft("test").load().value(), "");
    }

    void releasedFormatsStillOpen()
    {
        const Draft draft("sample");
        VERIFY_OK(writePrivately(draft.path(), readFile(sourcePath("tests/formats/draft-1.json"))));
        QCOMPARE(draft.load().value(), "kind: Ingress\n");

        const History history(QFileInfo(scratchFile("history/20260131-090000-ab12.json",
                                                    readFile(sourcePath("tests/formats/history-1.json"))))
                                  .path());
        const QString cut =
            scratchFile("history/cut.json", readFile(sourcePath("tests/formats/history-1.json")).left(200));
        const History::Listing listing = history.list({"prod", "https://127.0.0.1:6443"});
        VERIFY_HAS(listing.troubles.join(' '), cut);
        const JournalEntry entry = listing.entries.value(0);
        QVERIFY(entry.isInterrupted);
        QCOMPARE(entry.steps[0].custody, JournalStep::Custody::Keychain);
        QCOMPARE(entry.steps[1].before["spec"]["rules"][0]["host"], "cafe.example.com");
        VERIFY_OK(history.save(entry));
        QCOMPARE(QJsonDocument::fromJson(readFile(scratchPath("history/" + entry.id + ".json"))),
                 QJsonDocument::fromJson(readFile(sourcePath("tests/formats/history-1.json"))));
    }
};

GATEHOUSE_SUITE(PlanningTest)

} // namespace gatehouse::test

#include "PlanningTest.moc"
