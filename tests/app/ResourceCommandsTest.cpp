#include "Cases.h"
#include "Controllers.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

namespace gatehouse::test {

/// The commands on files that hold the controller's own resources.
class ResourceCommandsTest : public QObject
{
    Q_OBJECT

    static constexpr auto apiKey = "hush-0123456789";

    static QString site(const QString &route)
    {
        return backend("v1") + backend("v2", {"10.244.0.8"})
               + custom("Policy", "office", "accessControl: {allow: [192.0.2.0/24]}")
               + custom("Policy", "keyed", "apiKey: {clientSecret: keys, suppliedIn: {header: [X-Key], query: [k]}}")
               + manifest("v1", "Secret", "keys", QString("type: nginx.org/apikey\nstringData: {ann: %1}").arg(apiKey))
               + custom(
                   "VirtualServer", "site",
                   "host: a.test, upstreams: [{name: v1, service: v1, port: 80}, {name: v2, service: v2, port: 80}], routes: [{path: /, "
                       + route + "}]");
    }

    static QString fileOf(const QString &yaml, const QString &name = "state.yaml")
    {
        return scratchFile(name, withKeys(yaml));
    }

    static Ran traced(const QString &file, const QStringList &flags = {}, const QString &url = "http://a.test/")
    {
        return gatehouse(QStringList{"trace", url, "--from", file, "-o", "json"} + flags);
    }

    static QStringList mismatchesOf(const QJsonValue &actual, const QByteArray &wanted)
    {
        return mismatches("", QJsonDocument::fromJson(wanted).object(), actual);
    }

private slots:
    void aTraceNamesTheConditionAndEachShare()
    {
        const QString file =
            fileOf(site("matches: [{conditions: [{variable: $request_method, value: POST}], action: {pass: v2}}], "
                        "splits: [{weight: 90, action: {pass: v1}}, {weight: 10, action: {pass: v2}}]"));
        const QJsonObject split = traced(file).json();
        QCOMPARE(split["outcome"], "split");
        QCOMPARE(mismatchesOf(split["choices"][0], R"({"service": "v1", "share": 90})"), QStringList());
        QCOMPARE(mismatchesOf(split["choices"][1], R"({"service": "v2", "share": 10})"), QStringList());

        VERIFY_HAS(gatehouse({"trace", "http://a.test/", "--from", file}).out,
                   "proxied by VirtualServer default/site: 90% to Service v1; 10% to Service v2");

        const QJsonObject matched = traced(file, {"--method", "POST"}).json();
        QCOMPARE(matched["service"], "v2");
        VERIFY_HAS(matched["steps"].toVariant().toStringList().join('\n'), "\"POST\"");
        VERIFY_STATUS(traced(file, {"--method", "NO SUCH"}), 2);
    }

    void aClientsAddressIsComparedInItsShortForm()
    {
        const QString file = fileOf(site(
            "matches: [{conditions: [{variable: $remote_addr, value: '2001:db8::1'}], action: {pass: v2}}], action: {pass: v1}"));
        QCOMPARE(traced(file, {"--client", "2001:DB8:0:0:0:0:0:1"}).json().value("service"), "v2");
        const Ran mistyped = traced(file, {"-H", QString("Authorization Bearer ") + apiKey});
        VERIFY_STATUS(mistyped, 2);
        QVERIFY(!mistyped.all().contains(apiKey));
    }

    void listenersThatShareAPortAreToldApart()
    {
        const auto server = [](const QString &name, const QString &service, const QString &more) {
            return custom(
                "VirtualServer", name,
                QString(
                    "host: %1.test, upstreams: [{name: u, service: %2, port: 80}], routes: [{path: /, action: {pass: u}}], %3")
                    .arg(name, service, more));
        };
        const QString file =
            fileOf(ControllerText{.flags = {"-global-configuration=default/listeners"}}.yaml() + backend("v1")
                   + backend("v2") + tlsSecret("tls", "b.test") + tlsSecret("db-tls", "db.test")
                   + custom("GlobalConfiguration", "listeners",
                            "listeners: [{name: plain, port: 9000, protocol: HTTP, ipv4: 127.0.0.2, ipv6: '::2'}, "
                            "{name: secure, port: 9000, protocol: HTTP, ssl: true, ipv4: 127.0.0.3, ipv6: '::3'}, "
                            "{name: raw, port: 9000, protocol: TCP, ipv4: 127.0.0.4, ipv6: '::4'}]")
                   + server("a", "v1", "listener: {http: plain}")
                   + server("b", "v2", "listener: {https: secure}, tls: {secret: tls}")
                   + custom("TransportServer", "db",
                            "listener: {name: raw, protocol: TCP}, host: db.test, tls: {secret: db-tls}, "
                            "upstreams: [{name: u, service: v2, port: 80}], action: {pass: u}"));
        const auto answerTo = [&file](const QString &url) {
            const QJsonObject answer = traced(file, {}, url).json();
            return QString(answer["outcome"].toString() + ' ' + answer["service"].toString()).trimmed();
        };
        QCOMPARE(answerTo("http://a.test:9000/"), "proxied v1");
        QCOMPARE(answerTo("http://127.0.0.2:9000/"), "proxied v1");
        QCOMPARE(answerTo("https://b.test:9000/"), "proxied v2");
        QCOMPARE(answerTo("https://db.test:9000/"), "passthrough v2");
        QCOMPARE(answerTo("http://db.test:9000/"), "handshake-rejected");
        QCOMPARE(answerTo("http://c.test:9000/"), "unknown");
    }

    void withoutAClientEachCaseIsAnswered()
    {
        const QString file = fileOf(site("policies: [{name: office}], action: {pass: v1}"));
        const QJsonObject open = traced(file).json();
        QCOMPARE(open["outcome"], "unknown");
        QCOMPARE(open["cases"][0]["outcome"], "proxied");
        VERIFY_HAS(open["cases"][0]["if"].toString(), "192.0.2.0/24");
        QCOMPARE(open["cases"][1]["outcome"], "forbidden");
        QCOMPARE(traced(file, {"--client", "192.0.2.9"}).json().value("outcome"), "proxied");
        QCOMPARE(traced(file, {"--client", "2001:db8::1"}).json().value("outcome"), "forbidden");
        VERIFY_STATUS(traced(file, {"--client", "office"}), 2);
    }

    void anApiKeyIsComparedAndNeverShown()
    {
        const QString file = fileOf(site("policies: [{name: keyed}], action: {pass: v1}"));
        const QStringList header{"--header", QString("X-Key: ") + apiKey};
        QCOMPARE(traced(file).json().value("outcome"), "unauthorized");
        QCOMPARE(traced(file, {"--header", "X-Key: wrong"}).json().value("outcome"), "forbidden");
        QCOMPARE(traced(file, header).json().value("outcome"), "proxied");

        const QString snapshot = scratchPath("keyed.json");
        VERIFY_STATUS(gatehouse({"snapshot", "--from", file, "--out", snapshot}), 0);
        QCOMPARE(traced(snapshot, header).json().value("outcome"), "unknown");

        QCOMPARE(traced(file, {}, QString("http://a.test/?k=") + apiKey).json().value("outcome"), "proxied");
        for (const QByteArray &text :
             {traced(file, header).all(), readFile(snapshot), gatehouse({"render", "--from", file}).all(),
              gatehouse({"report", "--from", file, "-o", "json"}).all()})
            QVERIFY2(!text.contains(apiKey) && !text.contains(QByteArray(apiKey).toBase64()), text);
    }

    void aSnapshotHoldsNoCredentialOfTheseKinds()
    {
        const QString file = fileOf(
            site(
                "matches: [{conditions: [{variable: $args, value: token=hush}], action: {pass: v2}}], action: {return: {code: 403, body: a}}")
            + custom("Policy", "pasted", "oidc: {clientSecret: Hush_hush}")
            + custom("TransportServer", "db", "upstreams: [{name: a, healthCheck: {match: {send: AUTH hush}}}]"));
        const QString snapshot = scratchPath("hushed.json");
        VERIFY_STATUS(gatehouse({"snapshot", "--from", file, "--out", snapshot}), 0);
        QVERIFY2(!readFile(snapshot).contains("hush"), readFile(snapshot));
        QVERIFY(!gatehouse({"report", "--from", file}).out.contains("hush"));
        const QJsonObject same = gatehouse({"preview", "--from", snapshot, "-f", file, "-o", "json"}).json();
        QCOMPARE(same["disruptions"], QJsonArray());
    }

    void aSnapshotThatKeptOnlyTheHostLeavesItUnknown()
    {
        const QString sample = sourcePath("tests/formats/snapshot-1-host-only.json");
        const QJsonObject answer = traced(sample, {}, "http://lido.example.com/").json();
        QCOMPARE(answer["outcome"], "unknown");
        VERIFY_HAS(answer["steps"].toArray().last().toString(), "VirtualServer shop/lido");
        VERIFY_STATUS(gatehouse({"preview", "--from", sample, "--delete", "vs/shop/lido", "--fail-on", "disruptive"}),
                      1);
    }

    void aDiffShowsAShiftOfWeights()
    {
        const QString split = "splits: [{weight: %1, action: {pass: v1}}, {weight: %2, action: {pass: v2}}]";
        const Ran ran =
            gatehouse({"diff", fileOf(site(split.arg(100).arg(0)), "old.yaml"),
                       fileOf(site(split.arg(90).arg(10)), "new.yaml"), "-o", "json", "--fail-on", "disruptive"});
        VERIFY_STATUS(ran, 0);
        QCOMPARE(mismatchesOf(ran.json(), R"({"routes": [{"host": "a.test", "path": "/", "change": "changed"}],
                                              "objects": [{"kind": "VirtualServer", "name": "default/site"}]})"),
                 QStringList());
    }

    void theReportTellsTheControllersOwnHealth()
    {
        const auto pod = [](const QString &name, const QString &isReady, int restarts) {
            return manifest(
                       "v1", "Pod", "edge/" + name,
                       QString(
                           "status: {phase: Running, conditions: [{type: Ready, status: '%1'}], containerStatuses: [{name: main, restartCount: %2}]}")
                           .arg(isReady)
                           .arg(restarts))
                .replace("metadata: {", "metadata: {labels: {app: nginx}, ");
        };
        const QString file = fileOf(
            ControllerText{.flags = {"-nginx-configmaps=edge/conf"}}.yaml() + pod("a", "True", 1) + pod("b", "False", 3)
            + manifest(
                "v1", "Service", "edge/front",
                "spec: {selector: {app: nginx}, ports: [{port: 80}]}\nstatus: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}")
            + manifest("v1", "ConfigMap", "edge/conf", "data: {proxy-body-size: 8m}")
            + site("action: {pass: v1}}, {path: '^~ /', action: {pass: v2}"));
        const QJsonObject report = gatehouse({"report", "--from", file, "-o", "json"}).json();
        QCOMPARE(mismatchesOf(report["controllers"][0]["health"],
                              R"({"pods": 2, "readyPods": 1, "restarts": 4, "addresses": ["192.0.2.1"],
                                  "configKeys": [{"key": "proxy-body-size", "acts": false}], "reloadsBlocked": true})"),
                 QStringList());
        const QString text = gatehouse({"report", "--from", file}).out;
        VERIFY_HAS(text, "1 of 2 pods ready, 4 restarts");
        VERIFY_HAS(text, "[configmap-key-unused]");
    }

    void anObjectOfCertManagerThatCannotBeReadIsPassedOver()
    {
        for (const QString &other : {manifest("cert-manager.io/v1alpha2", "Certificate", "old"),
                                     manifest("certmanager.k8s.io/v1alpha1", "Certificate", "older"),
                                     manifest("cert-manager.io/v1", "Certificate", "odd", "spec: {dnsNames: 7}")})
            VERIFY_STATUS(gatehouse({"report", "--from", fileOf(site("action: {pass: v1}") + other)}), 0);
    }

    void replacingWhatCertManagerIssuesSaysSo()
    {
        const QString file = fileOf(
            backend("web") + tlsSecret("tls", "a.test", "chain") + ingress({"shop", "a.test", {"/ web"}, {}, "tls"})
            + manifest(
                "cert-manager.io/v1", "Certificate", "shop",
                "spec: {secretName: tls, issuerRef: {name: acme}}\nstatus: {renewalTime: '2100-01-01T00:00:00Z'}"));
        const Ran ran = gatehouse(
            {"preview", "--from", file, "-f", fileOf(tlsSecret("tls", "a.test", "chain other"), "change.yaml")});
        VERIFY_HAS(ran.all(), "for Certificate shop, and will overwrite it");
        const QString report = gatehouse({"report", "--from", file, "-o", "json"}).out;
        VERIFY_HAS(report, "Issuer acme");
        VERIFY_HAS(report, "2100-01-01T00:00:00Z");
    }
};

GATEHOUSE_SUITE(ResourceCommandsTest)

} // namespace gatehouse::test

#include "ResourceCommandsTest.moc"
