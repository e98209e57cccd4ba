#pragma once

#include "ApiClient.h"
#include "Channel.h"
#include "Connection.h"
#include "GzipReader.h"
#include "Result.h"

#include <QByteArray>
#include <QNetworkAccessManager>
#include <QObject>
#include <QString>
#include <QTimer>

#include <tl/expected.hpp>

#include <memory>
#include <optional>

class QNetworkReply;
class QNetworkRequest;

namespace gatehouse {

/// One request of an ApiClient. It deletes itself when it has ended; deleting it earlier aborts it.
class ApiCall : public QObject
{
    Q_OBJECT

public:
    enum class Delivery { Whole, Streamed };

    ApiCall(Request request, Delivery delivery);
    ~ApiCall() override;
    Q_DISABLE_COPY_MOVE(ApiCall)

    [[nodiscard]] const Request &request() const { return m_request; }
    [[nodiscard]] Delivery delivery() const { return m_delivery; }
    /// Call it again after paused(): the server has refused the request without carrying it out.
    void start(std::shared_ptr<const Channel> channel, std::shared_ptr<QNetworkAccessManager> manager);
    void end(const Result<QByteArray> &outcome);

signals:
    void opened();
    void received(const QByteArray &chunk);
    void warned(const QString &text);
    void rejected(const gatehouse::Credentials &credentials);
    void throttled(int seconds);
    /// It waits to be started again.
    void paused();
    void ended(const gatehouse::Result<QByteArray> &outcome);

protected:
    [[nodiscard]] const Channel &channel() const { return *m_channel; }
    [[nodiscard]] tl::unexpected<Error> unreachable(const QString &cause) const;
    /// The server has not accepted the credentials. It is tried once more, if there are new ones.
    void takeRejection();
    void waitWithoutLimit() { m_silence->stop(); }

private:
    virtual void transmit(const QNetworkRequest &prepared, std::shared_ptr<QNetworkAccessManager> manager);
    [[nodiscard]] Result<QNetworkRequest> networkRequest() const;
    [[nodiscard]] int status() const;
    [[nodiscard]] bool isSuccess() const { return status() / 100 == 2; }
    [[nodiscard]] tl::unexpected<Error> refusal() const;
    void drain();
    void finish();
    void pauseOrEnd();
    void pause();

    std::shared_ptr<const Channel> m_channel;
    Request m_request;
    Delivery m_delivery;
    std::shared_ptr<QNetworkAccessManager> m_manager;
    QNetworkReply *m_reply = nullptr;
    std::optional<GzipReader> m_gzip;
    QTimer *m_silence;
    QByteArray m_chunk;
    QByteArray m_body;
    std::optional<Error> m_rejection;
    int m_timesThrottled = 0;
    bool m_hasEnded = false;
};

} // namespace gatehouse
