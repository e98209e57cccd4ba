#include "KubeletStandIn.h"

#include "NodeStandIn.h"
#include "Pki.h"
#include "Writer.h"

#include <QDateTime>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonObject>
#include <QSslCertificate>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QSslSocket>
#include <QUrl>
#include <QUrlQuery>
#include <QWebSocket>
#include <QWebSocketServer>
#include <QtEndian>

#include <limits>
#include <memory>

namespace gatehouse {
namespace {

constexpr qint64 nanosecondsInSecond = 1000000000;

QByteArray stampedLine(const PodLog::Line &line, bool hasTimestamp)
{
    if (!hasTimestamp)
        return line.text + '\n';
    const QDateTime second = QDateTime::fromSecsSinceEpoch(line.nanoseconds / nanosecondsInSecond).toUTC();
    return second.toString(Qt::ISODate).toLatin1().chopped(1) + '.'
           + QByteArray::number(line.nanoseconds % nanosecondsInSecond).rightJustified(9, '0') + "Z " + line.text
           + '\n';
}

void writeChunk(QTcpSocket *socket, const QByteArray &bytes)
{
    if (!bytes.isEmpty())
        socket->write(QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n");
}

void endChunks(QTcpSocket *socket)
{
    socket->write("0\r\n\r\n");
    socket->disconnectFromHost();
}

void refuseRequest(QTcpSocket *socket, const QByteArray &status, const QByteArray &text)
{
    socket->write("HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(text.size())
                  + "\r\n\r\n" + text);
    socket->disconnectFromHost();
}

qint64 oldestWanted(const QUrlQuery &query)
{
    if (query.hasQueryItem(u"sinceSeconds"_s))
        return (QDateTime::currentMSecsSinceEpoch() - query.queryItemValue(u"sinceSeconds"_s).toLongLong() * 1000)
               * 1000000;
    const QDateTime time = QDateTime::fromString(query.queryItemValue(u"sinceTime"_s, QUrl::FullyDecoded), Qt::ISODate);
    return time.isValid() ? time.toSecsSinceEpoch() * nanosecondsInSecond : 0;
}

ObjectKey podNamedIn(const QUrl &url)
{
    return {url.path().section(u'/', 2, 2), url.path().section(u'/', 3, 3)};
}

void answerThrough(QWebSocket *tunnel, const std::function<QByteArray(const QByteArray &)> &answer)
{
    QObject::connect(tunnel, &QWebSocket::binaryMessageReceived, tunnel,
                     [tunnel, answer, head = QByteArray()](const QByteArray &message) mutable {
                         head += message.mid(1);
                         if (!head.contains("\r\n\r\n") && head.size() < 65536)
                             return;
                         tunnel->sendBinaryMessage('\0' + answer(head));
                         tunnel->close();
                     });
}

void relayThrough(QWebSocket *tunnel, const PortTarget &target, const QByteArray &refusal)
{
    auto *socket = new QTcpSocket(tunnel);
    QObject::connect(tunnel, &QWebSocket::binaryMessageReceived, socket,
                     [socket](const QByteArray &message) { socket->write(message.mid(1)); });
    QObject::connect(socket, &QTcpSocket::readyRead, tunnel, [socket, tunnel] {
        while (socket->bytesAvailable() > 0)
            tunnel->sendBinaryMessage('\0' + socket->read(32000));
    });
    QObject::connect(socket, &QTcpSocket::errorOccurred, tunnel, [tunnel, refusal](QAbstractSocket::SocketError error) {
        if (error == QAbstractSocket::ConnectionRefusedError)
            tunnel->sendBinaryMessage(refusal);
        tunnel->close();
    });
    socket->connectToHost(QHostAddress(target.address), static_cast<quint16>(target.port));
}

} // namespace

KubeletStandIn::KubeletStandIn(QObject *parent)
    : QObject(parent), m_server(new QSslServer(this)),
      m_tunnels(new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this))
{
    // By default the API server does not check a kubelet's certificate.
    const Identity identity = Identity::issue({.commonName = NodeStandIn::nodeName});
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(identity.certificate));
    tls.setPrivateKey(QSslKey(identity.key.pem(PrivateKey::Form::Traditional), QSsl::Ec));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    m_server->setSslConfiguration(tls);
    m_server->listen(QHostAddress::LocalHost);
    m_tunnels->setSupportedSubprotocols({u"v4.channel.k8s.io"_s});
    connect(m_server, &QTcpServer::pendingConnectionAvailable, this, [this] {
        while (QTcpSocket *socket = m_server->nextPendingConnection()) {
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { takeRequest(socket); });
            connect(socket, &QTcpSocket::disconnected, this, [socket] { socket->deleteLater(); });
            takeRequest(socket);
        }
    });
    connect(m_tunnels, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket *tunnel = m_tunnels->nextPendingConnection())
            forward(tunnel);
    });
}

void KubeletStandIn::announce(ApiClient &client, const Callback<void> &done)
{
    // An InternalIP alone: the API server would prefer a host name, and look it up.
    const QJsonObject address{{u"type"_s, u"InternalIP"_s}, {u"address"_s, u"127.0.0.1"_s}};
    const QJsonObject status =
        withField({{u"addresses"_s, QJsonArray{address}}}, {u"daemonEndpoints"_s, u"kubeletEndpoint"_s, u"Port"_s},
                  m_server->serverPort());
    Writer(client, this)
        .mergePatch(u"/api/v1/nodes/%1/status"_s.arg(NodeStandIn::nodeName), {{u"status"_s, status}},
                    [done](const Result<QJsonObject> &reply) { done(reply.map([](const QJsonObject &) {})); });
}

PodLog &KubeletStandIn::logOf(const ObjectKey &pod)
{
    PodLog *&log = m_logs[pod];
    if (!log)
        log = new PodLog(this);
    return *log;
}

void KubeletStandIn::cutConnections()
{
    for (QTcpSocket *socket : m_server->findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly))
        socket->abort();
}

void KubeletStandIn::takeRequest(QTcpSocket *socket)
{
    const QByteArray head = socket->peek(65536);
    if (!head.contains("\r\n\r\n"))
        return;
    const QUrl url = QUrl::fromEncoded(head.split(' ').value(1));
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
    if (url.path().startsWith("/containerLogs/"_L1)) {
        sendLog(socket, logOf(podNamedIn(url)), QUrlQuery(url));
    } else if (url.path().startsWith("/portForward/"_L1) && head.toLower().contains("upgrade: websocket")) {
        socket->disconnect(this);
        m_tunnels->handleConnection(socket);
    } else {
        refuseRequest(socket, "400 Bad Request", "the lab's kubelet has only logs, and port-forward over WebSocket");
    }
}

void KubeletStandIn::sendLog(QTcpSocket *socket, PodLog &log, const QUrlQuery &query)
{
    const auto isOn = [&query](const QString &name) { return query.queryItemValue(name) == "true"_L1; };
    const auto limit = [&query](const QString &name) {
        return query.hasQueryItem(name) ? query.queryItemValue(name).toInt() : std::numeric_limits<int>::max();
    };
    const std::optional<QList<PodLog::Line>> lines = isOn(u"previous"_s) ? log.previous() : log.lines();
    if (!lines) {
        refuseRequest(socket, "400 Bad Request", "previous terminated container not found");
        return;
    }
    const bool hasTimestamps = isOn(u"timestamps"_s);
    const qint64 oldest = oldestWanted(query);
    const int mostBytes = limit(u"limitBytes"_s);
    QByteArray text;
    for (const PodLog::Line &line : lines->last(std::min<qsizetype>(lines->size(), limit(u"tailLines"_s)))) {
        if (line.nanoseconds >= oldest && text.size() < mostBytes)
            text += stampedLine(line, hasTimestamps);
    }
    socket->write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n\r\n");
    writeChunk(socket, text.left(mostBytes));
    if (!isOn(u"follow"_s) || isOn(u"previous"_s)) {
        endChunks(socket);
        return;
    }
    connect(&log, &PodLog::appended, socket, [socket, hasTimestamps](const PodLog::Line &line) {
        writeChunk(socket, stampedLine(line, hasTimestamps));
    });
    connect(&log, &PodLog::ended, socket, [socket, &log] {
        log.disconnect(socket);
        endChunks(socket);
    });
}

void KubeletStandIn::forward(QWebSocket *tunnel)
{
    connect(tunnel, &QWebSocket::disconnected, tunnel, &QObject::deleteLater);
    const int port = QUrlQuery(tunnel->requestUrl()).queryItemValue(u"port"_s).toInt();
    QByteArray number(2, '\0');
    qToLittleEndian(static_cast<quint16>(port), number.data());
    tunnel->sendBinaryMessage('\0' + number);
    tunnel->sendBinaryMessage('\1' + number);

    const QByteArray refusal = "\1error forwarding port " + QByteArray::number(port) + ": connect: connection refused";
    const std::optional<PortTarget> target = targetOf ? targetOf(podNamedIn(tunnel->requestUrl()), port) : std::nullopt;
    if (!target) {
        tunnel->sendBinaryMessage(refusal);
        tunnel->close();
    } else if (target->answer) {
        answerThrough(tunnel, target->answer);
    } else {
        relayThrough(tunnel, *target, refusal);
    }
}

} // namespace gatehouse
