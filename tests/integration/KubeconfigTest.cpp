#include "ApiClient.h"
#include "Channel.h"
#include "ChildProcess.h"
#include "ControlPlane.h"
#include "FaultProxy.h"
#include "Kubeconfig.h"
#include "Pki.h"
#include "Program.h"
#include "Result.h"
#include "Session.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TokenPlane.h"
#include "Widgets.h"

#include <QByteArray>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QProcessEnvironment>
#include <QScopeGuard>
#include <QStringList>
#include <QUrl>

#include <chrono>
#include <optional>
#include <utility>

#define VERIFY_CONNECTS(ran)                                                                                           \
    do {                                                                                                               \
        const Ran run = (ran);                                                                                         \
        QVERIFY2(run.status == 0 && run.out.contains("shop/front"), run.all());                                        \
    } while (false)

namespace gatehouse::test {

class KubeconfigTest : public QObject
{
    Q_OBJECT

    TokenPlane m_plane;
    const QJsonObject m_alice{{"token", "alice-token"}};
    const QString m_deadEnd = "https://127.0.0.1:" + QString::number(freePorts(1).first());

    static QJsonObject with(QJsonObject object, const QString &key, const QJsonValue &value)
    {
        object[key] = value;
        return object;
    }
    static Ran report(const QJsonObject &cluster, const QJsonObject &user, const QStringList &environment = {})
    {
        return gatehouse({"report", "--kubeconfig", scratchJson("config", kubeconfigOf(cluster, user))}, environment);
    }
    static QJsonObject certificateUser(const QByteArray &certificates, const QByteArray &key)
    {
        return {{"client-certificate-data", QString(certificates.toBase64())},
                {"client-key-data", QString(key.toBase64())}};
    }
    Identity carol(PrivateKey::Type type = PrivateKey::Type::Ecdsa, const Identity *issuer = nullptr) const
    {
        return Identity::issue({"carol", "system:masters"}, issuer ? issuer : &m_plane.plane.authority(),
                               PrivateKey(type));
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_plane.start());
    }

    void theDefaultFileIsReadAndNeverWritten()
    {
        const QString path = scratchJson("home/.kube/config", kubeconfigOf(m_plane.cluster(), m_alice));
        const QByteArray before = readFile(path);
        VERIFY_CONNECTS(gatehouse({"report"}, {"KUBECONFIG=", "HOME=" + scratchPath("home")}));
        QCOMPARE(readFile(path), before);
        QCOMPARE(QDir(scratchPath("home/.kube")).entryList(QDir::Files | QDir::Hidden), QStringList{"config"});
    }

    void filesAreMergedAndTheFirstToDefineANameWins()
    {
        const QJsonObject whole = kubeconfigOf(m_plane.cluster(), m_alice);
        QStringList paths{scratchPath("deleted"), ""};
        for (const QString &key : whole.keys())
            paths.append(scratchJson(key, with({{"users", QJsonValue()}, {"current-context", ""}}, key, whole[key])));
        paths.append(scratchJson("older", kubeconfigOf(m_plane.cluster(m_deadEnd), {{"token", "stale"}})));
        VERIFY_CONNECTS(gatehouse({"report"}, {"KUBECONFIG=" + paths.join(':')}));
    }

    void brokenNeighboursDoNotMatter()
    {
        const QString name = "arn:aws:eks:eu-west-1:000000000000:cluster/shop";
        const QString good =
            scratchJson("good", with(kubeconfigOf(m_plane.cluster(), m_alice, name), "current-context", ""));
        const QString bad =
            scratchFile("bad", "users: [{name: unfinished}]\ncontexts: [{name: half, context: {cluster: ''}}]\n"
                               "clusters: [{name: gone, cluster: {certificate-authority: deleted.crt}}]");
        VERIFY_CONNECTS(gatehouse({"report", "--context", name}, {"KUBECONFIG=" + bad + ':' + good}));
        VERIFY_HAS(gatehouse({"report"}, {"KUBECONFIG=" + good}).err, "no current context");
    }

    void pathsAreRelativeToTheirKubeconfig()
    {
        const Identity user = carol();
        scratchFile("my cluster/pki/ca.crt", m_plane.plane.authority().certificate);
        scratchFile("my cluster/pki/me.crt", user.certificate);
        scratchFile("keys/me.key", user.key.pem());
        scratchFile("my cluster/token", "alice-token\n");
        const QJsonObject cluster{{"server", m_plane.server.toString()}, {"certificate-authority", "pki/ca.crt"}};
        for (const QJsonObject &login :
             {QJsonObject{{"client-certificate", "pki/me.crt"}, {"client-key", "../keys/me.key"}},
              QJsonObject{{"tokenFile", "token"}}})
            VERIFY_CONNECTS(
                gatehouse({"report", "--kubeconfig", scratchJson("my cluster/config", kubeconfigOf(cluster, login))}));
    }

    void aPodUsesItsServiceAccount()
    {
        scratchFile("account/token", "alice-token");
        scratchFile("account/ca.crt", m_plane.plane.authority().certificate);
        scratchFile("account/namespace", "shop");
        KubeconfigChoice choice{.serviceAccountFolder = scratchPath("account")};
        QVERIFY(!readConnection(choice));
        qputenv("KUBERNETES_SERVICE_HOST", "127.0.0.1");
        qputenv("KUBERNETES_SERVICE_PORT", QByteArray::number(m_plane.port()));
        const auto leavePod = qScopeGuard([] { qunsetenv("KUBERNETES_SERVICE_HOST"); });
        for (const char *context : {"", "in-cluster"}) {
            choice.context = context;
            Session session({.cluster = choice});
            VERIFY_OK(load(session));
            QVERIFY(session.analysis()->ingress({"shop", "front"}));
            QCOMPARE(session.defaultNamespace(), "shop");
        }
        choice.context = "prod";
        QVERIFY(!readConnection(choice));
        choice.context.clear();
        choice.kubeconfig = scratchPath("absent");
        QVERIFY(!readConnection(choice));
        choice.kubeconfig = scratchJson("config", kubeconfigOf(m_plane.cluster(m_deadEnd), m_alice));
        QCOMPARE(readConnection(choice).value().address(), m_deadEnd);
    }

    void theEnvironmentMayNameTheAuthority()
    {
        const QJsonObject bare{{"server", m_plane.server.toString()}};
        const QString file = scratchFile("authorities/private.pem", m_plane.plane.authority().certificate);
        VERIFY_STATUS(report(bare, m_alice), 2);
        VERIFY_CONNECTS(report(bare, m_alice, {"SSL_CERT_FILE=" + file}));
        VERIFY_CONNECTS(report(bare, m_alice, {"SSL_CERT_DIR=" + scratchPath("authorities")}));
        const QByteArray other = Identity::issue({.commonName = "other", .isAuthority = true}).certificate;
        VERIFY_STATUS(report(with(bare, "certificate-authority-data", QString(other.toBase64())), m_alice,
                             {"SSL_CERT_FILE=" + file}),
                      2);
    }

    void everyFormOfKeyLogsIn()
    {
        using enum PrivateKey::Type;
        using enum PrivateKey::Form;
        for (const auto &[type, form] :
             {std::pair(Ecdsa, Pkcs8), {Ecdsa, Traditional}, {Rsa, Pkcs8}, {Rsa, Traditional}, {Ed25519, Pkcs8}}) {
            const Identity user = carol(type);
            VERIFY_CONNECTS(report(m_plane.cluster(), certificateUser(user.certificate, user.key.pem(form))));
        }
        VERIFY_HAS(report(m_plane.cluster(), certificateUser(carol().certificate, PrivateKey().pem())).err,
                   "its client key does not belong to its client certificate");
    }

    void chainsWorkOnBothSides()
    {
        const Identity people =
            Identity::issue({.commonName = "people", .isAuthority = true}, &m_plane.plane.authority());
        const Identity user = carol(PrivateKey::Type::Ecdsa, &people);
        VERIFY_CONNECTS(
            report(m_plane.cluster(), certificateUser(user.certificate + people.certificate, user.key.pem())));
        VERIFY_HAS(report(m_plane.cluster(), certificateUser(user.certificate, user.key.pem())).err, "does not accept");

        const FaultProxy front(Identity::issue({"front", {}, {"IP:127.0.0.1"}}, &people), m_plane.plane.authority(),
                               m_plane.port());
        VERIFY_CONNECTS(report(
            {{"server", front.address()}, {"certificate-authority-data", QString(people.certificate.toBase64())}},
            m_alice));
    }

    void anIntermediateVouchesOnlyForItsOwn()
    {
        const Identity root = Identity::issue({.commonName = "root", .isAuthority = true});
        const Identity ours = Identity::issue({.commonName = "branch", .isAuthority = true}, &root);
        const Identity namesake = Identity::issue({.commonName = "branch", .isAuthority = true}, &root);
        for (Identity server : {Identity::issue({"front", {}, {"IP:127.0.0.1"}}, &namesake),
                                Identity::issue({"front", {}, {"DNS:other.example.com"}}, &ours),
                                Identity::issue({"front", {}, {"IP:127.0.0.1"}, -9, -2}, &ours)}) {
            server.certificate += ours.certificate;
            const FaultProxy front(server, m_plane.plane.authority(), m_plane.port());
            VERIFY_STATUS(report({{"server", front.address()},
                                  {"certificate-authority-data", QString(ours.certificate.toBase64())}},
                                 m_alice),
                          2);
            QVERIFY(front.seen.isEmpty());
        }
    }

    void aServerMayHaveAPathAndAnotherName()
    {
        const auto front = m_plane.newProxy({"DNS:kube.example.com"});
        front->rule = [](SeenRequest &request) {
            const bool isBelow = request.target.startsWith("/k8s/clusters/c-1/api");
            request.target.remove(0, qstrlen("/k8s/clusters/c-1"));
            return isBelow ? Fault() : Fault::status(404);
        };
        const QJsonObject cluster = m_plane.cluster(front->address() + "/k8s/clusters/c-1/");
        VERIFY_CONNECTS(report(with(cluster, "tls-server-name", "kube.example.com"), m_alice));
        VERIFY_HAS(report(cluster, m_alice).err, "did not match any of the valid hosts");
    }

    void skippedVerificationAlwaysShows()
    {
        const QJsonObject cluster{{"server", m_plane.server.toString()}};
        const Ran refused = report(cluster, m_alice);
        VERIFY_STATUS(refused, 2);
        VERIFY_HAS(refused.err, "issuer certificate");

        const QString path =
            scratchJson("skip", kubeconfigOf(with(cluster, "insecure-skip-tls-verify", true), m_alice));
        VERIFY_HAS(gatehouse({"trace", "https://shop.example.com/", "--kubeconfig", path}).err, "NOT verified");
        VERIFY_STATUS(gatehouse({"snapshot", "--out", scratchPath("skip.json"), "--kubeconfig", path}), 0);
        for (const QStringList &source : {QStringList{"--kubeconfig", path}, {"--from", scratchPath("skip.json")}}) {
            for (const auto &[format, words] : {std::pair("text", "NOT verified"),
                                                {"html", "NOT verified"},
                                                {"json", R"("skipsVerification": true)"},
                                                {"csv", "server-verified"}})
                VERIFY_HAS(gatehouse(QStringList{"report", "-o", format} + source).out, words);
        }
        const TestWindow shown({.cluster = {path}});
        QCOMPARE(bannerText(shown.window, "unverified"), "server not verified");
    }

    void proxiesLeadToAServerThatCannotBeReachedOtherwise()
    {
        const TunnelProxy open(m_plane.port());
        const TunnelProxy guarded(m_plane.port(), "me:p@ss");
        for (const QString &url : QStringList{"http://" + open.hostAndPort(), "socks5://" + open.hostAndPort(),
                                              "http://me:p%40ss@" + guarded.hostAndPort()})
            VERIFY_CONNECTS(report(with(m_plane.cluster(m_deadEnd), "proxy-url", url), m_alice));
    }

    void theEnvironmentChoosesAProxyAsInGo_data()
    {
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("exempt");
        QTest::addColumn<bool>("isProxied");
        QTest::newRow("plain") << "https://api.example.com"
                               << "" << true;
        QTest::newRow("loopback") << "https://127.0.0.1:6443"
                                  << "" << false;
        QTest::newRow("domain") << "https://api.example.com"
                                << "example.org, Example.com" << false;
        QTest::newRow("no mere suffix") << "https://myexample.com"
                                        << "example.com" << true;
        QTest::newRow("only subdomains") << "https://example.com"
                                         << ".example.com" << true;
        QTest::newRow("another port") << "https://example.com:6443"
                                      << "example.com:443" << true;
        QTest::newRow("range") << "https://192.0.2.7:6443"
                               << "192.0.2.0/24" << false;
        QTest::newRow("all") << "https://api.example.com"
                             << "*" << false;
    }
    void theEnvironmentChoosesAProxyAsInGo()
    {
        QFETCH(const QString, server);
        QFETCH(const QString, exempt);
        QFETCH(const bool, isProxied);
        QProcessEnvironment environment;
        environment.insert("HTTPS_PROXY", "127.0.0.1:3128");
        environment.insert("no_proxy", exempt);
        QCOMPARE(proxyFromEnvironment(QUrl(server), environment), isProxied ? QUrl("http://127.0.0.1:3128") : QUrl());
    }

    void impersonationCarriesEveryGroupAndExtra()
    {
        QJsonObject user = with(with(m_alice, "as", "dora"), "as-uid", "7");
        user["as-groups"] = QJsonArray{"day", "night"};
        user["as-user-extra"] = QJsonObject{{"example.com/scopes", QJsonArray{"a", "b"}}};
        const QString path = scratchJson("as", kubeconfigOf(m_plane.cluster(), user));
        const auto client = ApiClient::create(readConnection({path}).value(), Access::Audit).value();
        const auto review = await<QJsonObject>([&](const auto &done) {
            client->send({"POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", {}, "{}"}, this, done);
        });
        VERIFY_OK(review);
        QCOMPARE(
            QJsonDocument((*review)["status"]["userInfo"].toObject()).toJson(QJsonDocument::Compact),
            R"({"extra":{"example.com/scopes":["a","b"]},"groups":["day","night","system:authenticated"],"uid":"7","username":"dora"})");
        VERIFY_CONNECTS(gatehouse({"report", "--kubeconfig", path, "--as-group", "system:masters"}));
        VERIFY_HAS(report(m_plane.cluster(), with(m_alice, "as", "dora\r\nImpersonate-Group: system:masters")).err,
                   "control character");
    }

    void anOldOidcEntryGivesItsToken()
    {
        const QJsonObject provider{{"name", "oidc"}, {"config", QJsonObject{{"id-token", "alice-token"}}}};
        VERIFY_CONNECTS(report(m_plane.cluster(), {{"auth-provider", provider}}));
    }

    void aPluginGetsItsArgumentsAndBothEnvironmentsAndRunsOnce()
    {
        const QString tally = scratchFile("tally", "");
        const QJsonObject exec{{"command", "cloud-login"},
                               {"apiVersion", "client.authentication.k8s.io/v1beta1"},
                               {"args", QJsonArray{"--cluster", "my shop"}},
                               {"env", QJsonArray{QJsonObject{{"name", "PROFILE"}, {"value", "prod"}}}}};
        const QJsonObject user =
            pluginUser("bin/cloud-login",
                       R"([ "$#:$2:$PROFILE:$KEPT" = "2:my shop:prod:yes" ] || exit 1; sleep 0.3; echo >> )"
                           + tally.toUtf8() + printCredential({{"token", "alice-token"}}, "v1beta1"),
                       exec);
        VERIFY_CONNECTS(report(m_plane.cluster(), user,
                               {"PATH=" + scratchPath("bin") + ":/usr/bin:/bin", "PROFILE=dev", "KEPT=yes"}));
        QCOMPARE(readFile(tally), "\n");
    }

    void aPluginBesideTheKubeconfigMayAnswerWithACertificate()
    {
        const Identity user = carol();
        const QJsonObject status{{"clientCertificateData", QString(user.certificate)},
                                 {"clientKeyData", QString(user.key.pem())}};
        VERIFY_CONNECTS(
            report(m_plane.cluster(),
                   pluginUser("bin/login",
                              R"(case "$KUBERNETES_EXEC_INFO" in *'"server":"https://127.0.0.1'*) ;; *) exit 1 ;; esac)"
                                  + printCredential(status),
                              {{"command", "./bin/login"}, {"provideClusterInfo", true}})));
    }

    void aPluginIsFoundFromADesktopLauncher()
    {
        const QByteArray script = printCredential({{"token", "alice-token"}});
        const QStringList launcher{"HOME=" + scratchPath("desk"), "PATH=/usr/bin:/bin", "SHELL=/bin/sh"};
        scratchFile("desk/.profile", "echo Welcome\nPATH=$HOME/tools:$PATH\n");
        VERIFY_CONNECTS(
            report(m_plane.cluster(), pluginUser("desk/.krew/bin/usual", script, {{"command", "usual"}}), launcher));
        VERIFY_CONNECTS(
            report(m_plane.cluster(), pluginUser("desk/tools/unusual", script, {{"command", "unusual"}}), launcher));
    }

    void aPluginThatFailsIsQuotedButNotItsOutput_data()
    {
        QTest::addColumn<QJsonObject>("user");
        QTest::addColumn<QString>("words");
        QTest::newRow("absent")
            << pluginUser("p0", "", {{"command", "example-login"}, {"installHint", "Ask the platform team"}})
            << "example-login: that program is not installed, or not on PATH.\nAsk the platform team";
        QTest::newRow("status") << pluginUser("p1", "echo hush-token; echo 'SSO session expired' >&2; exit 3")
                                << "status 3.\nSSO session expired";
        QTest::newRow("garbage") << pluginUser("p2", "echo hush-token") << "did not print an ExecCredential";
        QTest::newRow("endless") << pluginUser("p3", "exec yes hush-token") << "more than 1 MiB";
        QTest::newRow("terminal") << pluginUser("p4", "", {{"interactiveMode", "Always"}}) << "needs a terminal";
        QTest::newRow("rejected") << pluginUser("p5", printCredential({{"token", "hush-token"}}))
                                  << "does not accept the credentials";
    }
    void aPluginThatFailsIsQuotedButNotItsOutput()
    {
        QFETCH(const QJsonObject, user);
        QFETCH(const QString, words);
        const Ran ran = report(m_plane.cluster(), user, {"HOME=" + scratchPath("home"), "SHELL=/bin/sh"});
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, words);
        QVERIFY(!ran.all().contains("hush-token"));
    }

    void aSlowLoginShowsWhatItSaysAndOutlastsEveryDeadline()
    {
        const QString done = scratchPath("logged-in");
        const QJsonObject user =
            pluginUser("slow", "echo 'Enter the code ABCD' >&2; until [ -e " + done.toUtf8() + " ]; do sleep 0.1; done"
                                   + printCredential({{"token", "alice-token"}}));
        const QString path = scratchJson("slow.json", kubeconfigOf(m_plane.cluster(), user));
        Program command({"report", "--kubeconfig", path});
        TestWindow shown({.cluster = {path}});
        const auto client = ApiClient::create(readConnection({path}).value(), Access::Audit).value();
        std::optional<Result<QJsonObject>> reply;
        client->send({.path = "/version", .patience = std::chrono::seconds(3)}, this,
                     [&](const auto &got) { reply = got; });
        QVERIFY(command.says("Enter the code ABCD"));
        QTRY_VERIFY(bannerText(shown.window, "notice").contains("Enter the code ABCD"));
        QVERIFY(!eventually([&] { return reply.has_value(); }, std::chrono::seconds(3)));
        QCOMPARE(bannerText(shown.window, "freshness"), "loading");

        scratchFile("logged-in", "");
        VERIFY_CONNECTS(command.wait());
        QVERIFY(shown.select("routes", {"shop.example.com"}));
        QCOMPARE(bannerText(shown.window, "notice"), "");
        QTRY_VERIFY(reply.has_value());
        VERIFY_OK(*reply);
    }

    void aTokenIsRenewedBeforeItExpires()
    {
        const auto front = m_plane.newProxy();
        const QDateTime end = QDateTime::currentDateTimeUtc().addSecs(5);
        const QByteArray flag = scratchPath("has-run").toUtf8();
        const QJsonObject user = pluginUser(
            "short",
            "if mkdir " + flag + "; then"
                + printCredential({{"token", "alice-token"}, {"expirationTimestamp", end.toString(Qt::ISODateWithMs)}})
                + "\nelse" + printCredential({{"token", "bob-token"}}) + "\nfi");
        const QString path = scratchJson("short.json", kubeconfigOf(m_plane.cluster(front->address()), user));
        const auto client = ApiClient::create(readConnection({path}).value(), Access::Audit).value();
        QVERIFY(eventually([&] {
            return await<QJsonObject>([&](const auto &done) { client->send({.path = "/version"}, this, done); })
                   && front->seen.last().header("Authorization") == "Bearer bob-token";
        }));
        QVERIFY(QDateTime::currentDateTimeUtc() < end);
        QCOMPARE(front->seen.first().header("Authorization"), "Bearer alice-token");
    }
};

GATEHOUSE_SUITE(KubeconfigTest)

} // namespace gatehouse::test

#include "KubeconfigTest.moc"
