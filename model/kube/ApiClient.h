#pragma once

#include "Callback.h"
#include "Connection.h"

#include <QByteArray>
#include <QDeadlineTimer>
#include <QJsonObject>
#include <QList>
#include <QObject>
#include <QString>
#include <QThread>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

class QNetworkAccessManager;

namespace gatehouse {

using WarningHandler = std::function<void(const QString &)>;

enum class Access { ReadWrite, Audit };

struct Request {
    QByteArray method = "GET";
    QString path;
    QList<std::pair<QString, QString>> query;
    QByteArray body;
    QByteArray contentType = "application/json";
    QByteArray accept = "application/json";
    /// How long the server may stay silent.
    std::chrono::milliseconds patience = std::chrono::seconds(30);
};

struct StreamHandlers {
    std::function<void()> opened;
    std::function<void(const QByteArray &chunk)> received;
    Callback<void> ended;
};

class ApiCall;
class Login;
class Tunnel;
struct Channel;
struct ObjectKey;

/// Every request to an API server goes through this class. In audit mode it sends only reads, and the reviews that
/// tell users who they are and what they may do.
class ApiClient : public QObject
{
    Q_OBJECT

public:
    /// Fails where the connection's certificates or key cannot be used. Clients of one connection share a login.
    [[nodiscard]] static Result<std::unique_ptr<ApiClient>> create(const Connection &connection, Access access,
                                                                   std::shared_ptr<Login> login = {});

    [[nodiscard]] Access access() const { return m_access; }
    /// From any thread. There is no way back.
    void enterAuditMode() { m_access = Access::Audit; }
    /// Later requests use none of the connections that are open now.
    void dropConnections() { m_shared.reset(); }

    /// From any thread. `done` runs later, on the owner's thread, unless the owner dies first.
    /// A write is sent at most once: after Unreachable, read back to learn whether it happened.
    /// Before `done`, `onWarning` gets the text of each Warning header.
    void send(const Request &request, QObject *owner, const Callback<QJsonObject> &done,
              const WarningHandler &onWarning = {});
    /// As send(), but hands the body over as it arrives, on a connection of its own.
    void stream(const Request &request, QObject *owner, const StreamHandlers &handlers);
    /// Connects the tunnel to a port of a pod. In audit mode it ends at once.
    void open(Tunnel &tunnel, const ObjectKey &pod, int port);

private:
    ApiClient(std::shared_ptr<const Channel> channel, Access access, std::shared_ptr<Login> login);
    void launch(ApiCall *call, QObject *owner);
    void attempt(ApiCall *call);
    void dispatch(ApiCall *call, const Credentials &credentials);

    const QString m_address;
    std::shared_ptr<const Channel> m_channel;
    std::atomic<Access> m_access;
    std::shared_ptr<Login> m_login;
    std::shared_ptr<QNetworkAccessManager> m_shared;
    QDeadlineTimer m_throttledUntil{0}; ///< From a Retry-After header. No request is sent before then.
};

/// A thread with an ApiClient on it. Objects that are adopted there die with it.
class ClientThread
{
public:
    explicit ClientThread(std::unique_ptr<ApiClient> client);
    ~ClientThread();
    Q_DISABLE_COPY_MOVE(ClientThread)

    [[nodiscard]] ApiClient &client() const { return *m_client; }
    /// Takes an object without a parent over, and then calls `start` on this thread.
    void adopt(QObject *object, const std::function<void()> &start);

private:
    QThread m_thread;
    ApiClient *m_client;
};

} // namespace gatehouse
