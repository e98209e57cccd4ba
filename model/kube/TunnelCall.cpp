#include "TunnelCall.h"

#include "ApiCatalog.h"

#include <QNetworkRequest>
#include <QRegularExpression>
#include <QSslSocket>
#include <QUrl>
#include <QWebSocket>
#include <QWebSocketHandshakeOptions>

#include <utility>

namespace gatehouse {
namespace {

// The first byte of each message. The first message on either channel is only the port's number.
constexpr char dataChannel = 0;
constexpr char errorChannel = 1;

} // namespace

TunnelCall::TunnelCall(const ObjectKey &pod, int port)
    : ApiCall({.path = pathOf({Kind::Pod, pod}) + u"/portforward"_s,
               .query = {{u"ports"_s, QString::number(port)}},
               .accept = "*/*",
               .patience = std::chrono::seconds(10)},
              Delivery::Streamed),
      m_namespace(pod.namespaceName)
{}

void TunnelCall::transmit(const QNetworkRequest &request, std::shared_ptr<QNetworkAccessManager> /*manager*/)
{
    QUrl url = request.url();
    url.setScheme(url.scheme() == "https"_L1 ? u"wss"_s : u"ws"_s);
    QNetworkRequest upgrade = request;
    upgrade.setUrl(url);
    QWebSocketHandshakeOptions options;
    options.setSubprotocols({u"v4.channel.k8s.io"_s});

    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setProxy(channel().proxy);
    m_socket->setSslConfiguration(channel().tls);
    m_socket->setMaxAllowedIncomingMessageSize(quint64(1) << 20);
    connect(m_socket, &QWebSocket::binaryMessageReceived, this, &TunnelCall::takeMessage);
    // A refusal brings no `disconnected`. Queued, because messages may still be unread.
    connect(m_socket, &QWebSocket::disconnected, this, &TunnelCall::takeEnd, Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(m_socket, &QWebSocket::errorOccurred, this, &TunnelCall::takeEnd, Qt::QueuedConnection);
#else
    connect(m_socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this, &TunnelCall::takeEnd,
            Qt::QueuedConnection);
#endif
    m_socket->open(upgrade, options);

    // QWebSocket ignores the request's name for the peer, and does not hand out the peer's chain.
    if (auto *tls = m_socket->findChild<QSslSocket *>()) {
        tls->setPeerVerifyName(request.peerVerifyName());
        connect(tls, &QSslSocket::sslErrors, this, [this, tls](const QList<QSslError> &errors) {
            if (channel().canIgnore(errors, tls->peerCertificateChain()))
                tls->ignoreSslErrors(errors);
        });
    }
}

void TunnelCall::send(const QByteArray &bytes)
{
    // The server takes each fragment for a message, so none may be large enough to be split.
    constexpr qsizetype longest = 32000;
    for (qsizetype at = 0; m_socket && at < bytes.size(); at += longest)
        m_socket->sendBinaryMessage(dataChannel + bytes.mid(at, longest));
}

void TunnelCall::takeMessage(const QByteArray &message)
{
    if (message.startsWith(errorChannel)) {
        if (std::exchange(m_isErrorOpen, true))
            m_complaint = (m_complaint + message.mid(1)).left(1000);
    } else if (std::exchange(m_isDataOpen, true)) {
        emit received(message.mid(1));
    } else {
        waitWithoutLimit();
        emit opened();
    }
}

void TunnelCall::takeEnd()
{
    if (!m_socket)
        return;
    QWebSocket *socket = std::exchange(m_socket, nullptr);
    socket->disconnect(this);
    socket->deleteLater();
    // Qt tells the status of a refusal only in this text.
    static const QRegularExpression statusCode(uR"(status code: (\d{3}))"_s);
    const QString cause = socket->errorString();
    const int status = cause.contains("WWW-Authenticate"_L1) ? 401 : statusCode.match(cause).captured(1).toInt();
    if (m_isDataOpen)
        end(m_complaint);
    else if (status == 403)
        end(failure(Error::Forbidden, Tr::tr("You may not forward ports in the namespace %1: that takes the rights "
                                             "\"get\" and \"create\" on pods/portforward.")
                                          .arg(m_namespace)));
    else if (status == 401)
        takeRejection();
    else if (status != 0)
        end(failure(Error::Unreachable,
                    Tr::tr("No port can be forwarded to this pod: the API server answered %1.").arg(status)));
    else
        end(unreachable(cause));
}

} // namespace gatehouse
