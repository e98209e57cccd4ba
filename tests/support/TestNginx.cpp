#include "TestNginx.h"

#include "Cases.h"
#include "KeyFiles.h"
#include "KeyPair.h"
#include "Kind.h"
#include "Render.h"
#include "Suite.h"

#include <QByteArrayList>
#include <QEventLoop>
#include <QHash>
#include <QJsonArray>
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

QString HttpAnswer::owner() const
{
    for (const Kind kind : {Kind::Ingress, Kind::VirtualServer, Kind::VirtualServerRoute}) {
        if (const QString name = fact(nameOf(kind).toLower().toUtf8()); !name.isEmpty())
            return nameOf(kind) + ' ' + name;
    }
    return {};
}

QStringList HttpAnswer::mismatchesWith(const QJsonObject &traced) const
{
    const QString outcome = traced["outcome"].toString();
    if (outcome == "split") {
        const auto fits = [this](const QJsonValue &choice) { return mismatchesWith(choice.toObject()).isEmpty(); };
        return std::ranges::any_of(traced["choices"].toArray(), fits)
                   ? QStringList()
                   : QStringList{"no arm gives " + QString::number(status) + ' ' + body};
    }
    QJsonObject expected{{"status", traced["status"]}};
    if (outcome == "handshake-rejected" || outcome == "refused")
        expected = {{"status", 0}, {"handshakeFailed", outcome != "refused"}};
    else if (outcome == "proxied")
        expected = {{"status", 200},
                    {"service", traced["service"]},
                    {"upstreamUri", traced["upstreamUri"]},
                    {"owner", traced["ownerKind"].toString("Ingress") + ' '
                                  + traced["owner"].toString(traced["ingress"].toString())}};
    else if (outcome == "redirect")
        expected["redirect"] = traced["redirect"];
    else if (outcome == "returned")
        expected["body"] = traced["body"];
    else if (outcome == "no-endpoints")
        expected["status"] = 502;
    else if (outcome == "not-found")
        expected["status"] = 404;
    for (const QString &field : expected.keys()) {
        if (field != "status" && expected[field].isNull())
            expected.remove(field);
    }
    const QJsonObject actual{{"status", status},
                             {"handshakeFailed", handshakeFailed},
                             {"owner", owner()},
                             {"service", fact("service")},
                             {"upstreamUri", fact("uri")},
                             {"redirect", QString::fromUtf8(headers["location"])},
                             {"body", QString::fromUtf8(body)}};
    return mismatches(outcome, expected, actual);
}

HttpAnswer fetch(const HttpRequest &request, int port, const QString &address)
{
    QByteArray text = request.method + ' ' + request.target + " HTTP/1.1\r\nConnection: close\r\n";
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
    if (!request.client.isEmpty())
        socket.bind(QHostAddress(request.client));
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

Result<void> TestNginx::serve(const Analysis &analysis, const QByteArrayList &possibleApiKeys)
{
    m_process.reset();
    m_responders = std::make_unique<Responders>();
    RenderOptions options{.version = m_program.version,
                          .stream = m_program.stream,
                          .workerAccount = workerAccount(),
                          .standInFor = m_responders->cover(analysis),
                          .splitKey = "$http_x_draw$request_uri",
                          .extras = {NginxProcess::versionServer(1)}};
    options.listenOn(m_address, analysis.globals, m_ports[0], m_ports[1]);
    const Configuration configuration = render(analysis, options);
    if (auto written = exportConfiguration(m_folder.path(), configuration); !written)
        return written;
    for (const KeyFile &file : configuration.keys) {
        if (file.type != KeyFile::Type::ApiKeys || !file.secret)
            continue;
        QByteArrayList keys = possibleApiKeys;
        keys.removeIf([&](const QByteArray &key) { return !file.secret->apiKeys->contains(digestOfApiKey(key)); });
        if (const auto written = m_folder.write(file.path, apiKeyFileOf(keys)); !written)
            return failure(written);
    }
    m_process = std::make_unique<NginxProcess>(m_program, m_folder.path());
    return await<void>([this](const auto &done) { m_process->load(1, done); });
}

HttpAnswer TestNginx::get(const QString &url, const QStringList &headers) const
{
    return send(HttpRequest::fromUrl(url, headers).value());
}

HttpAnswer TestNginx::send(const HttpRequest &request) const
{
    return fetch(request, request.port == 80 ? m_ports[0] : request.port == 443 ? m_ports[1] : request.port, m_address);
}

} // namespace gatehouse::test
