#include "TestNginx.h"

#include "KeyFiles.h"
#include "Render.h"
#include "Suite.h"

#include <QByteArrayList>
#include <QEventLoop>
#include <QHash>
#include <QNetworkProxy>
#include <QSsl>
#include <QSslCertificate>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QStandardPaths>
#include <QTimer>

namespace gatehouse::test {

QString HttpAnswer::fact(const QByteArray &name) const
{
    for (const QByteArray &line : body.split('\n')) {
        if (line.startsWith(name + ": "))
            return QString::fromUtf8(line.mid(name.size() + 2));
    }
    return {};
}

QJsonObject HttpAnswer::asTrace() const
{
    if (status == 0)
        return {{"outcome", handshakeFailed ? "handshake-rejected" : "refused"}};
    if (status == 200 && !fact("pod").isEmpty())
        return {{"outcome", "proxied"},
                {"ingress", fact("ingress")},
                {"service", fact("service")},
                {"upstreamUri", fact("uri")}};
    if (headers.contains("location"))
        return {{"outcome", "redirect"}, {"status", status}, {"redirect", QString::fromUtf8(headers["location"])}};
    static const QHash<int, QString> named{{401, "unauthorized"}, {404, "not-found"}, {502, "no-endpoints"}};
    return {{"outcome", named.value(status, "error")}, {"status", status}};
}

HttpAnswer fetch(const HttpRequest &request, int port, const QString &address)
{
    QByteArray text = "GET " + request.target + " HTTP/1.1\r\nConnection: close\r\n";
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        text += name + ": " + value + "\r\n";
    HttpAnswer answer;
    QByteArray received;
    QEventLoop loop;
    QSslSocket socket;
    static const QSslConfiguration trusting = [] {
        QSslConfiguration tls;
        tls.setPeerVerifyMode(QSslSocket::QueryPeer);
        tls.setProtocol(QSsl::SecureProtocols);
        return tls;
    }();
    socket.setSslConfiguration(trusting);
    socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&socket, &QSslSocket::connected, &loop, [&] {
        answer.handshakeFailed = request.isTls;
        socket.write(text + "\r\n");
    });
    QObject::connect(&socket, &QSslSocket::encrypted, &loop, [&] {
        answer.handshakeFailed = false;
        answer.certificate = socket.peerCertificate().subjectInfo(QSslCertificate::CommonName).value(0);
    });
    QObject::connect(&socket, &QSslSocket::readyRead, &loop, [&] { received += socket.readAll(); });
    QObject::connect(&socket, &QSslSocket::errorOccurred, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    QObject::connect(&socket, &QSslSocket::disconnected, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    QTimer::singleShot(30000, &loop, &QEventLoop::quit);
    if (request.isTls)
        socket.connectToHostEncrypted(address, static_cast<quint16>(port), request.serverName);
    else
        socket.connectToHost(address, static_cast<quint16>(port));
    loop.exec();
    socket.disconnect(&loop);

    const qsizetype blank = received.indexOf("\r\n\r\n");
    const QByteArrayList lines = received.left(blank).split('\n');
    answer.status = lines.first().split(' ').value(1).toInt();
    answer.body = received.mid(blank + 4);
    for (const QByteArray &line : lines.mid(1))
        answer.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    return answer;
}

Result<NginxProgram> newestNginx()
{
    return NginxProgram::at(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                            + "/gatehouse/nginx-1.31/sbin/nginx");
}

Result<void> TestNginx::serve(const Analysis &analysis)
{
    m_process.reset();
    m_responders = std::make_unique<Responders>();
    RenderOptions options{.version = m_program.version,
                          .workerAccount = workerAccount(),
                          .standInFor = m_responders->cover(analysis),
                          .extras = {NginxProcess::versionServer(1)}};
    options.listenOn(m_address, analysis.globals, m_ports[0], m_ports[1]);
    if (auto written = exportConfiguration(m_folder.path(), render(analysis, options)); !written)
        return written;
    m_process = std::make_unique<NginxProcess>(m_program, m_folder.path());
    return await<void>([this](const auto &done) { m_process->load(1, done); });
}

HttpAnswer TestNginx::get(const QString &url, const QStringList &headers) const
{
    const HttpRequest request = HttpRequest::fromUrl(url, headers).value();
    return fetch(request, request.port == 80 ? m_ports[0] : request.port == 443 ? m_ports[1] : request.port, m_address);
}

} // namespace gatehouse::test
