#pragma once

#include "Connection.h"
#include "Result.h"

#include <QJsonObject>
#include <QObject>
#include <QThread>

#include <chrono>
#include <functional>
#include <memory>

class QNetworkAccessManager;

namespace gatehouse {

template <typename T>
using Callback = std::function<void(const Result<T> &)>;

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
struct Transport;

/// The one door to an API server. In audit mode nothing but a GET gets through it.
class ApiClient : public QObject
{
    Q_OBJECT

public:
    /// Fails where the connection's certificates or key cannot be used.
    [[nodiscard]] static Result<std::unique_ptr<ApiClient>> create(const Connection &connection, Access access);

    [[nodiscard]] Access access() const { return m_access; }

    /// From any thread. `done` runs later, on the owner's thread, unless the owner dies first.
    /// A write is sent at most once: after Unreachable, read back to learn whether it happened.
    void send(const Request &request, QObject *owner, const Callback<QJsonObject> &done);
    /// As send(), but hands the body over as it arrives, on a connection of its own.
    void stream(const Request &request, QObject *owner, const StreamHandlers &handlers);

private:
    ApiClient(std::shared_ptr<const Transport> transport, Access access);
    void launch(ApiCall *call, QObject *owner);

    std::shared_ptr<const Transport> m_transport;
    Access m_access;
    std::shared_ptr<QNetworkAccessManager> m_shared;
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
