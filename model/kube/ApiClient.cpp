#include "ApiClient.h"

#include "ApiCall.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QSslKey>

namespace gatehouse {
namespace {

Result<QSslConfiguration> tlsOf(const Connection &connection)
{
    const auto unusable = [&](const QString &problem) {
        return failure(Error::BadInput, Tr::tr("The context %1 cannot be used: %2.").arg(connection.context, problem));
    };
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (connection.skipsVerification)
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    if (!connection.authorities.isEmpty()) {
        tls.setCaCertificates(QSslCertificate::fromData(connection.authorities));
        if (tls.caCertificates().isEmpty())
            return unusable(Tr::tr("its certificate authority is not a PEM certificate"));
    }
    if (connection.clientCertificates.isEmpty())
        return tls;
    tls.setLocalCertificateChain(QSslCertificate::fromData(connection.clientCertificates));
    if (tls.localCertificate().isNull())
        return unusable(Tr::tr("its client certificate is not a PEM certificate"));
    // QSslKey must be told the algorithm, and is null if told wrong.
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Ec, QSsl::Rsa}) {
        if (const QSslKey key(connection.clientKey.reveal(), algorithm); !key.isNull()) {
            tls.setPrivateKey(key);
            return tls;
        }
    }
    return unusable(Tr::tr("its client key is not an unencrypted RSA or ECDSA key (Ed25519 is not supported)"));
}

QNetworkProxy proxyOf(const Connection &connection)
{
    const QUrl &url = connection.proxy;
    if (!url.isEmpty()) {
        const bool isSocks = url.scheme() == "socks5"_L1;
        return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                static_cast<quint16>(url.port(isSocks ? 1080 : 80)), url.userName(), url.password()};
    }
    if (connection.server.host() == "localhost"_L1 || QHostAddress(connection.server.host()).isLoopback())
        return {QNetworkProxy::NoProxy};
    return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(connection.server))
        .value(0, QNetworkProxy::NoProxy);
}

} // namespace

Result<std::unique_ptr<ApiClient>> ApiClient::create(const Connection &connection, Access access)
{
    return tlsOf(connection).map([&](const QSslConfiguration &tls) {
        return std::unique_ptr<ApiClient>(
            new ApiClient(std::make_shared<const Transport>(Transport{connection, tls, proxyOf(connection)}), access));
    });
}

ApiClient::ApiClient(std::shared_ptr<const Transport> transport, Access access)
    : m_transport(std::move(transport)), m_access(access)
{}

void ApiClient::send(const Request &request, QObject *owner, const Callback<QJsonObject> &done)
{
    auto *call = new ApiCall(m_transport, request, ApiCall::Delivery::Whole);
    connect(call, &ApiCall::ended, owner,
            [done, address = m_transport->connection.address()](const Result<QByteArray> &body) {
                const QJsonDocument document = QJsonDocument::fromJson(body.value_or(QByteArray()));
                if (!body)
                    done(failure(body));
                else if (!document.isObject())
                    done(failure(Error::Unreachable,
                                 Tr::tr("%1 does not answer like a Kubernetes API server.").arg(address)));
                else
                    done(document.object());
            });
    launch(call, owner);
}

void ApiClient::stream(const Request &request, QObject *owner, const StreamHandlers &handlers)
{
    auto *call = new ApiCall(m_transport, request, ApiCall::Delivery::Streamed);
    if (handlers.opened)
        connect(call, &ApiCall::opened, owner, handlers.opened);
    connect(call, &ApiCall::received, owner, handlers.received);
    connect(call, &ApiCall::ended, owner,
            [ended = handlers.ended](const Result<QByteArray> &body) { ended(body.map([](const QByteArray &) {})); });
    launch(call, owner);
}

void ApiClient::launch(ApiCall *call, QObject *owner)
{
    connect(owner, &QObject::destroyed, call, &QObject::deleteLater);
    call->moveToThread(thread());
    const auto start = [this, call] {
        call->setParent(this);
        if (m_access == Access::Audit && call->request().method != "GET") {
            call->end(failure(Error::Refused, Tr::tr("Gatehouse is in audit mode and sends nothing but reads.")));
            return;
        }
        // A manager has six connections, and a watch would hold one of them for good.
        if (call->delivery() == ApiCall::Delivery::Streamed) {
            call->start(m_transport->newManager());
            return;
        }
        if (!m_shared)
            m_shared = m_transport->newManager();
        connect(call, &ApiCall::ended, this, [this](const Result<QByteArray> &body) {
            // Its other connections may be half open too.
            if (!body && body.error().code == Error::Unreachable)
                m_shared.reset();
        });
        call->start(m_shared);
    };
    QMetaObject::invokeMethod(call, start, Qt::QueuedConnection);
}

ClientThread::ClientThread(std::unique_ptr<ApiClient> client) : m_client(client.release())
{
    m_client->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_client, &QObject::deleteLater);
    m_thread.start();
}

ClientThread::~ClientThread()
{
    // Queued, so that whatever is already on its way there gets its parent first.
    QMetaObject::invokeMethod(
        m_client, [this] { m_thread.quit(); }, Qt::QueuedConnection);
    m_thread.wait();
}

void ClientThread::adopt(QObject *object, const std::function<void()> &start)
{
    object->moveToThread(&m_thread);
    const auto settle = [client = m_client, object, start] {
        object->setParent(client);
        start();
    };
    QMetaObject::invokeMethod(object, settle, Qt::QueuedConnection);
}

} // namespace gatehouse
