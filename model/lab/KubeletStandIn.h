#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"
#include "PodLog.h"

#include <QByteArray>
#include <QObject>
#include <QString>

#include <functional>
#include <optional>

class QSslServer;
class QTcpSocket;
class QUrlQuery;
class QWebSocket;
class QWebSocketServer;

namespace gatehouse {

/// What answers on a port of a pod: a server on loopback, or a function from a request's head to the whole answer.
struct PortTarget {
    QString address = QStringLiteral("127.0.0.1");
    int port = 0;
    std::function<QByteArray(const QByteArray &head)> answer;
};

/// The kubelet's server for the lab's node, as far as `pods/log` and `pods/portforward` need one. It listens on
/// loopback, speaks no SPDY, and asks for no credentials. It lives on the main thread.
class KubeletStandIn : public QObject
{
    Q_OBJECT

public:
    explicit KubeletStandIn(QObject *parent = nullptr);

    /// Gives the Node its address.
    void announce(ApiClient &client, const Callback<void> &done);
    /// Empty until something is appended.
    PodLog &logOf(const ObjectKey &pod);
    /// As if the network had failed for a moment.
    void cutConnections();

    /// Nothing where the port is closed.
    std::function<std::optional<PortTarget>(const ObjectKey &pod, int port)> targetOf;

private:
    void takeRequest(QTcpSocket *socket);
    void sendLog(QTcpSocket *socket, PodLog &log, const QUrlQuery &query);
    void forward(QWebSocket *tunnel);

    QSslServer *m_server;
    QWebSocketServer *m_tunnels;
    QHash<ObjectKey, PodLog *> m_logs;
};

} // namespace gatehouse
