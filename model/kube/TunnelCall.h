#pragma once

#include "ApiCall.h"
#include "Object.h"

#include <QByteArray>
#include <QString>

#include <memory>

class QWebSocket;

namespace gatehouse {

/// The API server's side of a Tunnel: `pods/portforward` over a WebSocket. It ends with the runtime's complaint.
class TunnelCall : public ApiCall
{
    Q_OBJECT

public:
    TunnelCall(const ObjectKey &pod, int port);

    void send(const QByteArray &bytes);

private:
    void transmit(const QNetworkRequest &request, std::shared_ptr<QNetworkAccessManager> manager) override;
    void takeMessage(const QByteArray &message);
    void takeEnd();

    QString m_namespace;
    QWebSocket *m_socket = nullptr;
    bool m_isDataOpen = false;
    bool m_isErrorOpen = false;
    QByteArray m_complaint;
};

} // namespace gatehouse
