#pragma once

#include "ApiClient.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QTimer>

class QNetworkReply;
class QNetworkRequest;

namespace gatehouse {

struct Transport {
    Connection connection;
    QSslConfiguration tls;
    QNetworkProxy proxy;

    /// A manager reuses connections whatever identity a request names, so no two clients may share one.
    [[nodiscard]] std::shared_ptr<QNetworkAccessManager> newManager() const;
};

/// One HTTP exchange of an ApiClient. It deletes itself when it has ended; deleting it earlier aborts it.
class ApiCall : public QObject
{
    Q_OBJECT

public:
    enum class Delivery { Whole, Streamed };

    ApiCall(std::shared_ptr<const Transport> transport, Request request, Delivery delivery);
    ~ApiCall() override;
    Q_DISABLE_COPY_MOVE(ApiCall)

    [[nodiscard]] const Request &request() const { return m_request; }
    [[nodiscard]] Delivery delivery() const { return m_delivery; }
    void start(std::shared_ptr<QNetworkAccessManager> manager);
    void end(const Result<QByteArray> &outcome);

signals:
    void opened();
    void received(const QByteArray &chunk);
    void ended(const gatehouse::Result<QByteArray> &outcome);

private:
    [[nodiscard]] QNetworkRequest networkRequest() const;
    [[nodiscard]] int status() const;
    [[nodiscard]] bool isSuccess() const { return status() / 100 == 2; }
    [[nodiscard]] tl::unexpected<Error> unreachable(const QString &cause) const;
    [[nodiscard]] tl::unexpected<Error> refusal() const;
    void drain();
    void finish();

    std::shared_ptr<const Transport> m_transport;
    Request m_request;
    Delivery m_delivery;
    std::shared_ptr<QNetworkAccessManager> m_manager;
    QNetworkReply *m_reply = nullptr;
    QTimer *m_silence;
    QByteArray m_body;
    QString m_tlsProblem;
};

} // namespace gatehouse
