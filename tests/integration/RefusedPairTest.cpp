#include "Analysis.h"
#include "ChildProcess.h"
#include "Controllers.h"
#include "Directive.h"
#include "Host.h"
#include "HttpRequest.h"
#include "KeyFiles.h"
#include "Manifests.h"
#include "NginxCheck.h"
#include "NginxProcess.h"
#include "Ptr.h"
#include "Render.h"
#include "Suite.h"
#include "TestNginx.h"
#include "Verdict.h"

#include <QByteArray>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QStringList>

namespace gatehouse::test {

/// Pairs that the controller accepts and OpenSSL does not. It uses Debian's NGINX, because conda-forge's is built
/// on a later OpenSSL that lets a server present a SHA-1 signature.
class RefusedPairTest : public QObject
{
    Q_OBJECT

    static bool openssl(const QString &command)
    {
        QProcess process;
        process.setWorkingDirectory(QFileInfo(scratchPath("leaf.crt")).path());
        process.start("openssl", command.split(' '));
        return process.waitForFinished() && process.exitCode() == 0;
    }

    /// NGINX reads a path with a variable in it at each handshake, which is how the controller writes it.
    static bool completesHandshake()
    {
        const ScratchFolder folder("test");
        const int port = freePorts(1).first();
        Directive path = Directive::block({"geo", "$pair"});
        path.add({"default", folder.path() + "/leaf"});
        Directive server = Directive::block({"server"});
        server.add({"listen", "127.0.0.1:" + QString::number(port), "ssl"});
        server.add({"ssl_certificate", "$pair.crt"});
        server.add({"ssl_certificate_key", "$pair.key"});
        // The level of the controller's images, whatever this build's default is.
        server.add({"ssl_ciphers", "DEFAULT:@SECLEVEL=2"});
        server.add({"return", "200"});
        const RenderOptions options{.version = NginxProgram::find()->version,
                                    .workerAccount = workerAccount(),
                                    .listenerFor = [](int each) { return "unix:port-" + QString::number(each); },
                                    .extras = {path, server, NginxProcess::versionServer(1)}};
        for (const QString name : {"leaf.crt", "leaf.key"}) {
            QFile::copy(scratchPath(name), folder.path() + '/' + name);
            QFile::setPermissions(folder.path() + '/' + name, QFile::ReadOwner | QFile::ReadOther);
        }
        NginxProcess nginx(*NginxProgram::find(), folder.path());
        if (!exportConfiguration(folder.path(), render(*analysed(QString()), options))
            || !await<void>([&](const auto &done) { nginx.load(1, done); }))
            qFatal("NGINX does not start");
        return fetch(HttpRequest::fromUrl("https://a.test/").value(), port).status == 200;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(NginxProgram::find());
        QVERIFY(openssl("req -x509 -newkey rsa:2048 -nodes -subj /CN=ca -days 90 -keyout ca.key -out ca.crt"));
    }

    void failHandshakesAndBlockNoReload_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("appended");
        QTest::addColumn<QString>("reason");
        const QString issued = " -CA ca.crt -CAkey ca.key";
        const QByteArray damaged = "-----BEGIN CERTIFICATE-----\nAAAAAAAA\n-----END CERTIFICATE-----\n";
        QTest::newRow("sound") << "rsa:2048" + issued << QByteArray() << "";
        QTest::newRow("signed by itself with SHA-1") << "rsa:2048 -sha1" << QByteArray() << "";
        QTest::newRow("SHA-1") << "rsa:2048 -sha1" + issued << QByteArray() << "SHA-1";
        QTest::newRow("RSA-1024") << "rsa:1024" + issued << QByteArray() << "RSA 1024";
        QTest::newRow("damaged intermediate") << "rsa:2048" + issued << damaged << "damaged";
    }
    void failHandshakesAndBlockNoReload()
    {
        QFETCH(const QString, options);
        QFETCH(const QByteArray, appended);
        QFETCH(const QString, reason);
        QVERIFY(openssl(
            "req -x509 -nodes -subj /CN=a.test -addext subjectAltName=DNS:a.test -days 90 -keyout leaf.key -out leaf.crt -newkey "
            + options));
        const QByteArray chain = readFile(scratchPath("leaf.crt")) + appended;
        scratchFile("leaf.crt", chain);
        QCOMPARE(completesHandshake(), reason.isEmpty());

        const QString yaml = backend("web") + ingress({"shop", "a.test", {"/ web"}, {}, "tls"})
                             + manifest("v1", "Secret", "tls",
                                        "type: kubernetes.io/tls\ndata: {tls.crt: " + chain.toBase64()
                                            + ", tls.key: " + readFile(scratchPath("leaf.key")).toBase64() + '}');
        const Ptr<Analysis> analysis = analysed(yaml);
        QCOMPARE(analysis->ingresses.first().verdict, Verdict::Accepted);
        QCOMPARE(analysis->hosts.first().tls.state, reason.isEmpty() ? TlsState::Serving : TlsState::HandshakeRejected);
        if (reason.isEmpty())
            return;
        QCOMPARE(findingsOf(*analysis), QStringList({"cert-refused default/shop", "chain-incomplete default/tls"}));
        VERIFY_HAS(analysis->allFindings().first().message().toString(), reason);
        QCOMPARE(findingsOf(*analysed(yaml, {{"ssl-dynamic-reload", "false"}})),
                 QStringList({"chain-incomplete default/tls", "reload-blocked default/shop"}));
    }
};

GATEHOUSE_SUITE(RefusedPairTest)

} // namespace gatehouse::test

#include "RefusedPairTest.moc"
