#include "ChildProcess.h"
#include "ControlPlane.h"
#include "HttpRequest.h"
#include "Manifests.h"
#include "NginxCheck.h"
#include "Object.h"
#include "Program.h"
#include "Result.h"
#include "Server.h"
#include "Session.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TestNginx.h"

#include <QAtomicInt>
#include <QByteArray>
#include <QDeadlineTimer>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QRegularExpression>
#include <QStringList>
#include <QTcpServer>
#include <QThread>

#include <memory>

namespace gatehouse::test {

class ServeTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;

    /// `gatehouse serve` as a user of its own.
    struct Serving {
        Serving(TestLab &lab, const QString &user, const QStringList &flags = {})
            : program(QStringList{"serve", "--kubeconfig", lab.lab.plane().kubeconfigFor(user).value(), "--http-port",
                                  QString::number(ports[0]), "--https-port", QString::number(ports[1])}
                      + flags)
        {}
        bool isUp() { return program.says("NGINX is serving"); }
        [[nodiscard]] HttpAnswer get(const QString &url, const QStringList &headers = {}) const
        {
            const HttpRequest request = HttpRequest::fromUrl(url, headers).value();
            return fetch(request, ports[request.isTls ? 1 : 0]);
        }

        QList<int> ports = freePorts(2);
        Program program;
    };

    QStringList reasonsOn(const QString &space, const QString &name)
    {
        QStringList reasons;
        for (const QJsonValue event : m_lab.admin->get(Kind::Event, space + '/')["items"].toArray()) {
            if (event["involvedObject"]["name"] == name)
                reasons.append(event["reason"].toString());
        }
        return reasons;
    }

    QString addressOf(const QString &ingress)
    {
        return m_lab.admin->get(Kind::Ingress, ingress).value("status")["loadBalancer"]["ingress"][0]["ip"].toString();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.start());
    }

    void aChangeReachesARealAnswerAndNothingIsWritten()
    {
        Serving serving(m_lab, "quiet");
        QVERIFY2(serving.isUp(), serving.program.sofar().all());
        const HttpAnswer coffee = serving.get("https://cafe.example.com/coffee");
        QVERIFY2(coffee.fact("pod").startsWith("coffee-"), coffee.body);
        QCOMPARE(coffee.certificate, "Gatehouse stand-in");
        QCOMPARE(serving.get("https://cafe.example.com/tea").status, 502);
        QCOMPARE(serving.get("https://cafe.example.com/beans").status, 404);
        VERIFY_OK(m_lab.admin->apply(minion({"coffee/beans", "cafe.example.com", {"/beans coffee"}})));
        QVERIFY(eventually(
            [&] { return serving.get("https://cafe.example.com/beans").fact("ingress") == "coffee/beans"; }));

        serving.program.terminate();
        VERIFY_STATUS(serving.program.wait(), 0);
        QCOMPARE(serving.get("http://cafe.example.com/").status, 0);
        QCOMPARE(m_lab.admin->writesBy("quiet").filter(QRegularExpression("^(?!create selfsubject)")), QStringList());
    }

    void whatASnippetMayProtectIsClosed_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QList<int>>("statuses"); // Of a.test/locked, a.test/open and b.test/.
        const auto row = [](const char *name, const StringMap &ofMaster, const StringMap &ofMinion,
                            const QString &config, const QList<int> &statuses) {
            QTest::newRow(name) << backend("shop/web") + master({"shop/front", "a.test", {}, ofMaster})
                                       + minion({"shop/locked", "a.test", {"/locked web"}, ofMinion})
                                       + minion({"shop/open", "a.test", {"/open web"}})
                                       + ingress({"shop/other", "b.test", {"/ web"}})
                                       + "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {" + config
                                       + "}}"
                                << statuses;
        };
        row("deny", {}, {{"location-snippets", "deny all;"}}, {}, {403, 200, 200});
        row("auth_request", {}, {{"location-snippets", "auth_request /check;"}}, {}, {403, 200, 200});
        row("inherited", {{"location-snippets", "deny all;"}}, {}, {}, {403, 403, 200});
        row("server", {{"server-snippets", "location /locked/a { deny all; }"}}, {}, {}, {403, 403, 200});
        row("ConfigMap", {}, {}, "server-snippets: 'if ($arg_a) { return 403; }'", {403, 403, 403});
        row("http", {}, {}, "http-snippets: 'deny all;'", {403, 403, 403});
        row("template", {}, {}, "ingress-template: anything", {403, 403, 403});
        row("harmless", {}, {{"location-snippets", "add_header A b; proxy_set_header X-User '';"}},
            "http-snippets: 'map $uri $a { default 1; }'", {200, 200, 200});
    }
    void whatASnippetMayProtectIsClosed()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QList<int>, statuses);
        const QList<int> ports = freePorts(2);
        Program serving({"serve", "--from", scratchFile("closed.yaml", yaml.toUtf8()), "--enable-snippets",
                         "--nginx-configmaps", "default/c", "--stand-in-backends", "--http-port",
                         QString::number(ports[0]), "--https-port", QString::number(ports[1])});
        QVERIFY2(serving.says("NGINX is serving"), serving.sofar().all());
        QList<int> found;
        for (const char *url : {"http://a.test/locked", "http://a.test/open", "http://b.test/"})
            found.append(fetch(HttpRequest::fromUrl(url, {}).value(), ports[0]).status);
        QCOMPARE(found, statuses);
        QCOMPARE(serving.sofar().all().contains("may keep clients out"), statuses.contains(403));
    }

    void noRequestFailsThroughFiftyReloads()
    {
        Serving serving(m_lab, "steady");
        QVERIFY(serving.isUp());
        QAtomicInt stops;
        QMap<int, int> statuses;
        const std::unique_ptr<QThread> client(QThread::create([&] {
            for (const QDeadlineTimer end(200000); stops == 0 && !end.hasExpired();)
                ++statuses[serving.get("https://cafe.example.com/coffee").status];
        }));
        client->start();
        int reloads = 0;
        Result<QJsonObject> patched;
        for (; reloads < 50; ++reloads) {
            patched = m_lab.admin->patch(Kind::Ingress, "coffee/menu",
                                         R"({"metadata": {"annotations": {"nginx.org/proxy-read-timeout": ")"
                                             + QByteArray::number(reloads + 1) + R"(s"}}})");
            if (!patched || !serving.program.says(QString("Reload %1 is").arg(reloads + 1)))
                break;
        }
        stops = 1;
        client->wait();
        VERIFY_OK(patched);
        QVERIFY2(reloads == 50, serving.program.sofar().all());
        QCOMPARE(statuses.keys(), QList{200});
        QVERIFY(statuses[200] > 50);
        qInfo() << statuses[200] << "requests";
    }

    void aRefusedIngressBlocksNobodyElse()
    {
        Serving serving(m_lab, "teller", {"--emit-events", "--enable-snippets", "--run-snippets"});
        QVERIFY(serving.isUp());
        QTcpServer squatter;
        squatter.listen(QHostAddress::LocalHost);
        VERIFY_OK(m_lab.admin->apply(
            ingress({"docs/snippet", "one.test", {"/ manual"}, {{"server-snippets", "no_such_thing on;"}}})
            + ingress({"docs/buffers", "two.test", {"/ manual"}, {{"proxy-buffer-size", "64k"}}})
            + ingress(
                {"docs/port", "three.test", {"/ manual"}, {{"listen-ports", QString::number(squatter.serverPort())}}})
            + ingress({"docs/fine", "four.test", {"/ manual"}})));
        QVERIFY(eventually([&] { return serving.get("http://four.test/").status == 200; }));
        QCOMPARE(serving.get("http://one.test/").status, 404);
        QVERIFY(serving.program.says("Set aside: NGINX refuses Ingress docs/snippet: unknown directive"));
        for (const char *name : {"snippet", "buffers", "port"})
            QTRY_COMPARE_WITH_TIMEOUT(reasonsOn("docs", name), QStringList{"AddedOrUpdatedWithError"}, 30000);
        QTRY_COMPARE_WITH_TIMEOUT(reasonsOn("docs", "fine"), QStringList{"AddedOrUpdated"}, 30000);
        QCOMPARE(reasonsOn("bank", "api"), QStringList{"NoIngressMasterFound"});
        for (const char *name : {"docs/snippet", "docs/buffers", "docs/port"})
            VERIFY_OK(m_lab.admin->remove(Kind::Ingress, name));
    }

    void realKeysServeAndTheLastGoodDefaultIsKept()
    {
        VERIFY_OK(m_lab.admin->apply(tlsSecret("nginx-ingress/default", "first.test") + R"(apiVersion: v1
kind: Secret
metadata: {name: users, namespace: docs}
type: nginx.org/htpasswd
stringData: {htpasswd: "ann:{PLAIN}tea"}
---
)" + ingress({"docs/private", "private.test", {"/ manual"}, {{"basic-auth-secret", "users"}}})));
        Serving serving(m_lab, "keeper", {"--real-keys", "--default-server-tls-secret", "nginx-ingress/default"});
        QVERIFY2(serving.isUp(), serving.program.sofar().all());
        QCOMPARE(serving.get("https://cafe.example.com/coffee").certificate, "cafe.example.com");
        QCOMPARE(serving.get("http://private.test/").status, 401);
        QCOMPARE(
            serving.get("http://private.test/", {"Authorization: Basic " + QByteArray("ann:tea").toBase64()}).status,
            200);
        VERIFY_OK(m_lab.admin->apply(tlsSecret("nginx-ingress/default", "second.test")));
        QVERIFY(eventually([&] { return serving.get("https://unknown.test/").certificate == "second.test"; }));
        VERIFY_OK(m_lab.admin->remove(Kind::Secret, "nginx-ingress/default"));
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/later", "later.test", {"/ manual"}})));
        QVERIFY(serving.program.says("its last good content stays in use"));
        QVERIFY(eventually([&] { return serving.get("http://later.test/").status == 200; }));
        QCOMPARE(serving.get("https://unknown.test/").certificate, "second.test");
        VERIFY_STATUS(m_lab.gatehouse({"serve", "--real-keys", "--audit"}), 1);
        VERIFY_STATUS(m_lab.gatehouse({"serve", "--run-snippets", "--audit"}), 1);
    }

    void aReservedPortWaitsForItsServer()
    {
        const QList<int> ports = freePorts(50);
        for (int round = 0; round < 5000; ++round) {
            QTcpServer other;
            QVERIFY(other.listen(QHostAddress::LocalHost));
            QVERIFY(!ports.contains(other.serverPort()));
        }
        QTcpServer intended;
        QVERIFY(intended.listen(QHostAddress::LocalHost, static_cast<quint16>(ports.first())));
    }

    void nginxIsStartedAgainIfItDies()
    {
        Session session(m_lab.options());
        VERIFY_OK(load(session));
        const QList<int> ports = freePorts(2);
        Server server(session, NginxProgram::find().value(), {.httpPort = ports[0], .httpsPort = ports[1]});
        server.start();
        QVERIFY(eventually([&] { return server.reloads() == 0; }));
        const qint64 first = server.nginxProcessId();
        QVERIFY(first > 1);
        ::kill(static_cast<pid_t>(first), SIGKILL);
        QVERIFY(eventually([&] { return server.nginxProcessId() != 0 && server.nginxProcessId() != first; }));
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/reborn", "reborn.test", {"/ manual"}})));
        QVERIFY(eventually([&] { return fetch(HttpRequest::fromUrl("reborn.test").value(), ports[0]).status == 200; }));
    }

    void onlyTheLeaderWritesStatusAndTheOtherTakesOver()
    {
        VERIFY_OK(
            m_lab.admin->apply("apiVersion: v1\nkind: Service\nmetadata: {name: front, namespace: nginx-ingress}\n"
                               "spec: {ports: [{port: 80}], externalIPs: [192.0.2.1]}\n"));
        const QStringList flags{"--report-ingress-status",  "--external-service", "front",
                                "--enable-leader-election", "--lease-duration",   "4s"};
        Serving first(m_lab, "first", flags);
        QVERIFY2(first.program.says("Now the leader"), first.program.sofar().all());
        Serving second(m_lab, "second", flags);
        QVERIFY(second.isUp());
        VERIFY_OK(
            m_lab.admin->patch(Kind::Service, "nginx-ingress/front", R"({"spec": {"externalIPs": ["192.0.2.2"]}})"));
        QTRY_COMPARE_WITH_TIMEOUT(addressOf("shop/front"), "192.0.2.2", 30000);
        QCOMPARE(addressOf("bank/api"), "");
        QCOMPARE(m_lab.admin->writesBy("second").filter("ingresses"), QStringList());

        first.program.stop();
        VERIFY_OK(m_lab.admin->patch(Kind::ConfigMap, "nginx-ingress/nginx-config",
                                     R"({"data": {"external-status-address": "192.0.2.3"}})"));
        QTRY_COMPARE_WITH_TIMEOUT(addressOf("shop/front"), "192.0.2.3", 30000);
        QVERIFY(second.program.says("Now the leader"));
    }

    void itWritesNothingBesideARealController()
    {
        VERIFY_OK(m_lab.admin->patch(Kind::Deployment, "nginx-ingress/nginx-ingress",
                                     R"({"metadata": {"annotations": {"gatehouse/stand-in": null}}})"));
        const Ran ran = m_lab.gatehouse({"serve", "--emit-events", "--stand-in-backends"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "the controller Deployment nginx-ingress/nginx-ingress holds it");
    }
};

GATEHOUSE_SUITE(ServeTest)

} // namespace gatehouse::test

#include "ServeTest.moc"
