#include "ChildProcess.h"
#include "LogFormat.h"
#include "Manifests.h"
#include "Program.h"
#include "ServedLab.h"
#include "Suite.h"
#include "TestNginx.h"
#include "TrafficWatch.h"
#include "Widgets.h"

#include <QAction>
#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace gatehouse::test {

/// `traffic` and what rests on it, from the logs of real NGINX through the real API server.
class TrafficTest : public QObject
{
    Q_OBJECT

    ServedLab m_lab;

    LabPod &pod(int index) { return *m_lab.controller->pods().at(index); }
    PodLog &logOf(int index) { return m_lab.controller->kubelet().logOf(pod(index).name().value_or(ObjectKey())); }

    void send(int index, const QString &url, int times = 1)
    {
        const HttpRequest request = HttpRequest::fromUrl(url).value();
        const PortTarget target = pod(index).targetOf(request.port).value_or(PortTarget());
        for (int count = 0; count < times; ++count)
            QVERIFY(fetch(request, target.port, target.address).status != 0);
    }

    QJsonObject routeIn(const QString &host, const QString &path)
    {
        for (const QJsonValue route :
             m_lab.gatehouse({"traffic", "--host", host, "-o", "json"}).json().value("routes").toArray()) {
            if (route["path"] == path)
                return route.toObject();
        }
        return {};
    }

    /// It sends these bytes to whoever has sent anything. Without any, it stays silent.
    int backendThatSends(const std::optional<QByteArray> &bytes, bool resets = false)
    {
        auto *server = new QTcpServer(this);
        server->listen(QHostAddress::LocalHost);
        connect(server, &QTcpServer::newConnection, server, [=] {
            QTcpSocket *socket = server->nextPendingConnection();
            // Closing with bytes unread is a reset.
            socket->setReadBufferSize(resets ? 1 : 0);
            connect(socket, &QTcpSocket::readyRead, socket, [=] {
                if (!bytes)
                    return;
                socket->write(*bytes);
                socket->disconnectFromHost();
            });
        });
        return server->serverPort();
    }

    /// Its queue is full, so the kernel drops further attempts.
    int backendThatDropsPackets()
    {
        auto *server = new QTcpServer(this);
        server->setListenBacklogSize(1);
        server->listen(QHostAddress::LocalHost);
        server->pauseAccepting();
        for (int count = 0; count < 4; ++count)
            (new QTcpSocket(server))->connectToHost(QHostAddress(QHostAddress::LocalHost), server->serverPort());
        return server->serverPort();
    }

    QStringList rollCoffee(const QString &tag)
    {
        return {"rollout",
                "start",
                "rc/coffee",
                "-n",
                "coffee",
                "--image",
                "coffee=coffee:" + tag,
                "--settle",
                "4s",
                "--yes",
                "--max-error-rate",
                "5%",
                "--kubeconfig",
                m_lab.lab.kubeconfig()};
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.startServing());
    }

    void theUsualFormatLeavesRoutesOpenAndOneIsOfferedThatDoesNot()
    {
        send(0, "https://cafe.example.com/coffee?token=s3cr3t", 3);
        send(2, "http://market.example.com/search", 2);
        QTRY_COMPARE(routeIn("market.example.com", "/search").value("statuses")["5xx"], 2);
        const Ran usual = m_lab.gatehouse({"traffic", "-o", "json"});
        QCOMPARE(usual.json()["unattributed"], 3);
        QCOMPARE(usual.json()["unreadLines"], 0);
        VERIFY_HAS(usual.err, "--print-format-change");

        const Ran blind = gatehouse(rollCoffee("2"));
        VERIFY_STATUS(blind, 1);
        VERIFY_HAS(blind.err, "Nothing was written, because errors would go unnoticed");

        const QString change =
            scratchFile("format.yaml", m_lab.gatehouse({"traffic", "--print-format-change"}).out.toUtf8());
        const int reloads = pod(1).server().reloads();
        VERIFY_STATUS(m_lab.gatehouse({"apply", "--yes", "--wait", "-f", change}), 0);
        QTRY_VERIFY(pod(1).server().reloads() > reloads);
        // The old workers may take one more connection.
        QTest::qWait(500);
        send(0, "https://cafe.example.com/coffee?token=s3cr3t", 4);
        send(1, "https://cafe.example.com/coffee/x", 1);
        QTRY_COMPARE(routeIn("cafe.example.com", "/coffee")["requests"], 5);
        QVERIFY(!m_lab.gatehouse({"traffic", "-o", "json"}).out.contains("s3cr3t"));
    }

    void aPreviewSaysHowManyRequestsABrokenRouteHad()
    {
        const QStringList preview{"preview", "--delete", "service/coffee", "-n", "coffee"};
        VERIFY_HAS(m_lab.gatehouse(preview).out, "cafe.example.com/coffee: at least 5 requests");
        QCOMPARE(m_lab.gatehouse(preview + QStringList{"-o", "json"}).json().value("routes")[0]["recentRequests"], 5);
    }

    void countsEqualTheRequestsAcrossARotationARestartAndACut()
    {
        Session session(m_lab.options());
        VERIFY_OK(load(session));
        TrafficWatch watch(session, {.follows = true}, nullptr);
        QTRY_VERIFY(watch.isSettled());
        const auto counted = [&watch] {
            return watch.traffic()
                ->routes.value({"docs.example.com", "/", {Kind::Ingress, {"docs", "manual"}}})
                .requests.sum()
                .total();
        };
        qint64 sent = 0;
        const auto sendSome = [&] {
            const qsizetype before = logOf(0).lines().size();
            send(0, "https://docs.example.com/", 7);
            send(1, "https://docs.example.com/", 2);
            sent += 9;
            QTRY_VERIFY(logOf(0).lines().size() >= before + 7);
        };
        sendSome();
        logOf(0).rotate();
        sendSome();
        QTRY_COMPARE(counted(), sent);
        logOf(0).restart();
        sendSome();
        QTRY_COMPARE(counted(), sent);

        sendSome();
        m_lab.controller->kubelet().cutConnections();
        sendSome();
        QTRY_COMPARE(counted(), sent);

        // The container is replaced while nobody is listening.
        m_lab.controller->kubelet().cutConnections();
        sendSome();
        logOf(0).restart();
        sendSome();
        QTRY_COMPARE(counted(), sent);
        QTest::qWait(2000);
        QCOMPARE(counted(), sent);
    }

    void eachCauseIsNamedFromRealNginxsLog()
    {
        const QByteArray ok = "HTTP/1.1 200 OK\r\n";
        const auto to = [](int port, const char *scheme = "http") {
            return QString("proxy_pass %1://127.0.0.1:%2;").arg(scheme).arg(port);
        };
        const QList<int> ports = freePorts(2);
        struct Mishap {
            QString path;
            QString location;
            QString cause;
            QString statuses = "5xx";
        };
        const QList<Mishap> cases{
            {"/empty", to(8181), "no-endpoints"},
            {"/refused", to(ports[1]), "connection-refused"},
            {"/dead", "proxy_pass http://dead;", "no-live-upstreams"},
            {"/closed", to(backendThatSends("")), "closed-early"},
            {"/reset", to(backendThatSends("", true)), "closed-early"},
            {"/big", to(backendThatSends(ok + "X: " + QByteArray(70000, 'x') + "\r\n\r\n")), "header-too-big"},
            {"/invalid", to(backendThatSends(ok + "Bad\x01Header: s3cr3t\r\n\r\n")), "header-invalid"},
            {"/plain", to(backendThatSends("HTTP/1.1 400 Bad Request\r\n\r\n"), "https"), "backend-is-plain"},
            {"/dropped", "proxy_connect_timeout 300ms; " + to(backendThatDropsPackets()), "connect-timeout"},
            {"/slow", "proxy_read_timeout 300ms; " + to(backendThatSends(std::nullopt)), "response-timeout"},
            {"/other", to(backendThatSends("-ERR unknown command\r\n")), "not-http", "other"},
            {"/cut", to(backendThatSends(ok + "Content-Length: 99\r\n\r\nshort")), "body-cut", "2xx"},
            {"/own", to(backendThatSends("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")), ""}};
        QString locations;
        QStringList paths;
        for (const Mishap &each : cases) {
            locations += QString("location %1 { %2 }\n").arg(each.path, each.location);
            paths.append(each.path + " blog");
        }
        VERIFY_OK(m_lab.admin->apply(ingress({"blog/causes", "causes.test", paths})));

        const ScratchFolder folder("test");
        openToWorkers(folder.path());
        QString temporary;
        for (const QString module : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
            temporary += module + "_temp_path " + module + ';';
        VERIFY_OK(folder.write(
            "nginx.conf",
            QString(
                "daemon off; master_process off; pid pid; error_log stderr notice; events {} http { %1 log_format main '%2'; access_log /dev/stdout main;"
                "upstream dead { server 127.0.0.1:1 down; } server { listen 127.0.0.1:%3; server_name causes.test; %4 } }")
                .arg(temporary, completedLogFormat({}), QString::number(ports[0]), locations)
                .toUtf8()));
        ChildProcess nginx(SIGTERM);
        nginx.setProcessChannelMode(QProcess::MergedChannels);
        connect(&nginx, &QProcess::readyRead, this, [&] {
            while (nginx.canReadLine())
                logOf(0).append(nginx.readLine().chopped(1));
        });
        nginx.start(NginxProgram::find()->path, {"-e", "stderr", "-p", folder.path(), "-c", "nginx.conf"});
        const auto get = [&](const QString &path) {
            return fetch(HttpRequest::fromUrl("causes.test" + path).value(), ports[0]);
        };
        QTRY_COMPARE(get("/none").status, 404);
        for (const Mishap &each : cases)
            get(each.path);

        QTRY_COMPARE(routeIn("causes.test", "/own")["requests"], 1);
        const Ran ran = m_lab.gatehouse({"traffic", "--host", "causes.test", "-o", "json"});
        QMap<QString, QString> named;
        for (const QJsonValue route : ran.json().value("routes").toArray())
            named[route["path"].toString()] =
                route["errors"][0]["cause"].toString() + ' ' + route["statuses"].toObject().keys().join(' ');
        for (const Mishap &each : cases)
            QCOMPARE(each.path + ' ' + named[each.path], each.path + ' ' + each.cause + ' ' + each.statuses);
        QVERIFY2(!ran.out.contains("s3cr3t"), ran.all());
    }

    void theWindowExplainsA502OnItsPage()
    {
        const QString teaPod = m_lab.admin->get(Kind::Pod, "tea/").value("items")[0]["metadata"]["name"].toString();
        m_lab.controller->kubelet().logOf({"tea", teaPod}).append("<b>listening</b> on 8080, password=s3cr3t");
        VERIFY_OK(m_lab.admin->apply(
            QString(
                "{apiVersion: v1, kind: Event, metadata: {name: probe, namespace: tea}, type: Warning, reason: Unhealthy, "
                "message: Liveness probe failed, involvedObject: {kind: Pod, namespace: tea, name: %1}}")
                .arg(teaPod)));
        send(0, "https://cafe.example.com/tea", 2);

        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("routes", {"/tea", "answers 502"}));
        QTRY_VERIFY(shown.why().contains("Unhealthy: Liveness probe failed"));
        child<QAction>(shown.window, "readErrors")->trigger();
        QTRY_VERIFY(shown.why().contains("2 requests, 2 with a 5xx"));
        VERIFY_HAS(shown.why(), "no live upstreams");
        QVERIFY(!shown.why().contains("listening"));
        child<QAction>(shown.window, "readPodLogs")->trigger();
        QTRY_VERIFY(shown.why().contains("<b>listening</b> on 8080, password=(hidden)"));

        QVERIFY(shown.select("traffic", {"cafe.example.com/tea", "100%"}));
        send(1, "https://cafe.example.com/tea");
        QTRY_VERIFY(child<QWidget>(shown.window, "trafficChart")
                        ->accessibleDescription()
                        .contains("cafe.example.com/tea: 3 requests"));

        SessionOptions options = m_lab.options();
        options.access = Access::Audit;
        TestWindow audited(options);
        QVERIFY(audited.select("routes", {"/tea", "answers 502"}));
        QVERIFY(child<QAction>(audited.window, "readErrors")->isEnabled());
        QVERIFY(!child<QAction>(audited.window, "readPodLogs")->isEnabled());
        QVERIFY(!child<QAction>(audited.window, "runProbe")->isEnabled());
    }

    void aRolloutGoesBackForItsErrors()
    {
        const auto image = [this] {
            return m_lab.admin->get(Kind::ReplicationController, "coffee/coffee")
                .value("spec")["template"]["spec"]["containers"][0]["image"]
                .toString();
        };
        const auto underLoad = [this](const QString &tag) {
            Program rollout(rollCoffee(tag));
            eventually(
                [&] {
                    send(0, "https://cafe.example.com/coffee");
                    return rollout.state() == QProcess::NotRunning;
                },
                std::chrono::seconds(90));
            return rollout.wait();
        };
        const QString before = image();
        const Ran faulty = underLoad("faulty");
        VERIFY_STATUS(faulty, 1);
        VERIFY_HAS(faulty.err, "Requests that have got a 5xx since the start: cafe.example.com/coffee");
        VERIFY_HAS(faulty.err, "which is more than 5%");
        QCOMPARE(image(), before);

        QTest::qWait(2500);
        VERIFY_STATUS(underLoad("2"), 0);
        QCOMPARE(image(), "coffee:2");
    }
};

GATEHOUSE_SUITE(TrafficTest)

} // namespace gatehouse::test

#include "TrafficTest.moc"
