#include "ApiClient.h"

#include "ApiCall.h"
#include "Channel.h"
#include "Login.h"
#include "Tunnel.h"
#include "TunnelCall.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringList>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace gatehouse {
namespace {

bool passesInAuditMode(const Request &request)
{
    static const QStringList selfReviews{u"/apis/authentication.k8s.io/v1/selfsubjectreviews"_s,
                                         u"/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"_s};
    // A GET of one of these runs a command, or reaches into a pod.
    static const QRegularExpression tunnel(
        u"^/api/v1/(namespaces/[^/]+/(pods|services)|nodes)/[^/]+/(exec|attach|portforward|proxy)"_s);
    if (request.method == "GET")
        return !tunnel.match(request.path).hasMatch() && !request.path.contains("/../"_L1);
    return request.method == "POST" && selfReviews.contains(request.path);
}

} // namespace

Result<std::unique_ptr<ApiClient>> ApiClient::create(const Connection &connection, Access access,
                                                     std::shared_ptr<Login> login)
{
    return Channel::create(connection).map([&](const std::shared_ptr<const Channel> &channel) {
        return std::unique_ptr<ApiClient>(
            new ApiClient(channel, access, login ? std::move(login) : std::make_shared<Login>(connection)));
    });
}

ApiClient::ApiClient(std::shared_ptr<const Channel> channel, Access access, std::shared_ptr<Login> login)
    : m_address(channel->connection.address()), m_channel(std::move(channel)), m_access(access),
      m_login(std::move(login))
{}

void ApiClient::send(const Request &request, QObject *owner, const Callback<QJsonObject> &done,
                     const WarningHandler &onWarning)
{
    auto *call = new ApiCall(request, ApiCall::Delivery::Whole);
    if (onWarning)
        connect(call, &ApiCall::warned, owner, onWarning);
    connect(call, &ApiCall::ended, owner, [done, address = m_address](const Result<QByteArray> &body) {
        const QJsonDocument document = QJsonDocument::fromJson(body.value_or(QByteArray()));
        if (!body)
            done(failure(body));
        else if (!document.isObject())
            done(failure(Error::Unreachable, Tr::tr("%1 does not answer like a Kubernetes API server.").arg(address)));
        else
            done(document.object());
    });
    launch(call, owner);
}

void ApiClient::stream(const Request &request, QObject *owner, const StreamHandlers &handlers)
{
    auto *call = new ApiCall(request, ApiCall::Delivery::Streamed);
    if (handlers.opened)
        connect(call, &ApiCall::opened, owner, handlers.opened);
    connect(call, &ApiCall::received, owner, handlers.received);
    connect(call, &ApiCall::ended, owner,
            [ended = handlers.ended](const Result<QByteArray> &body) { ended(body.map([](const QByteArray &) {})); });
    launch(call, owner);
}

void ApiClient::open(Tunnel &tunnel, const ObjectKey &pod, int port)
{
    auto *call = new TunnelCall(pod, port);
    connect(&tunnel, &Tunnel::sent, call, &TunnelCall::send);
    connect(call, &ApiCall::opened, &tunnel, &Tunnel::opened);
    connect(call, &ApiCall::received, &tunnel, &Tunnel::received);
    connect(call, &ApiCall::ended, &tunnel, [&tunnel](const Result<QByteArray> &complaint) {
        emit tunnel.ended(complaint.map([](const QByteArray &bytes) { return QString::fromUtf8(bytes); }));
    });
    launch(call, &tunnel);
}

void ApiClient::launch(ApiCall *call, QObject *owner)
{
    connect(owner, &QObject::destroyed, call, &QObject::deleteLater);
    call->moveToThread(thread());
    // A call must go with its client even if the thread ends before it has started.
    if (thread() == QThread::currentThread())
        call->setParent(this);
    const auto start = [this, call] {
        call->setParent(this);
        connect(call, &ApiCall::opened, this, [this] { m_login->noteAccepted(); });
        connect(call, &ApiCall::rejected, this,
                [this](const Credentials &credentials) { m_login->noteRejected(credentials); });
        connect(call, &ApiCall::throttled, this, [this](int seconds) {
            m_throttledUntil =
                std::max(m_throttledUntil, QDeadlineTimer(std::chrono::seconds(seconds), Qt::PreciseTimer));
        });
        connect(
            call, &ApiCall::paused, call, [this, call] { attempt(call); }, Qt::QueuedConnection);
        connect(call, &ApiCall::ended, this, [this](const Result<QByteArray> &body) {
            // The other connections may be half open too.
            if (!body && body.error().code == Error::Unreachable)
                dropConnections();
        });
        attempt(call);
    };
    QMetaObject::invokeMethod(call, start, Qt::QueuedConnection);
}

void ApiClient::attempt(ApiCall *call)
{
    if (!m_throttledUntil.hasExpired()) {
        QTimer::singleShot(static_cast<int>(m_throttledUntil.remainingTime()), Qt::PreciseTimer, call,
                           [this, call] { attempt(call); });
        return;
    }
    m_login->obtain(call, [this, call](const Result<Credentials> &credentials) {
        if (credentials)
            dispatch(call, *credentials);
        else
            call->end(failure(credentials));
    });
}

void ApiClient::dispatch(ApiCall *call, const Credentials &credentials)
{
    if (m_access == Access::Audit && !passesInAuditMode(call->request())) {
        call->end(failure(Error::Refused, Tr::tr("Gatehouse is in audit mode and sends nothing but reads.")));
        return;
    }
    if (credentials != m_channel->connection.credentials) {
        Connection renewed = m_channel->connection;
        renewed.credentials = credentials;
        const auto channel = Channel::create(renewed);
        if (!channel) {
            m_login->noteRejected(credentials);
            call->end(failure(channel));
            return;
        }
        m_channel = *channel;
        dropConnections();
    }
    // A manager has six connections, and a watch would hold one of them for good.
    const bool isStream = call->delivery() == ApiCall::Delivery::Streamed;
    if (!isStream && !m_shared)
        m_shared = m_channel->newManager();
    call->start(m_channel, isStream ? m_channel->newManager() : m_shared);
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
