#pragma once

#include "Pki.h"

#include <QByteArray>
#include <QList>
#include <QObject>
#include <QPointer>
#include <QSslConfiguration>
#include <QSslServer>
#include <QSslSocket>
#include <QString>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>
#include <vector>

namespace gatehouse::test {

struct SeenRequest {
    int connection = 0;
    QByteArray method;
    QByteArray target;
    QByteArray headers; ///< Their lines, as they came.
    qint64 timeMs = 0;

    [[nodiscard]] bool isWatch() const { return target.contains("watch=true") || target.contains("follow=true"); }
    [[nodiscard]] bool isList() const { return target.contains("limit="); }
    [[nodiscard]] QByteArray header(const QByteArray &name) const;
};

/// What happens to one request. By default it is passed on, and so is its reply.
struct Fault {
    QByteArray answer;    ///< Sent in place of passing the request on.
    qint64 cutAfter = -1; ///< The connection closes after this many bytes of the reply.
    bool isHeld = false;  ///< It is passed on only at `release()`.

    static Fault status(int code, const QByteArray &headerLines = {});
};

/// An HTTPS front on loopback before an API server on loopback. Only tokens get through it, not client
/// certificates. It runs in the test's own event loop.
class FaultProxy : public QObject
{
public:
    /// `certificate` is its own, and `authority` signs the API server's.
    FaultProxy(const Identity &certificate, const Identity &authority, quint16 apiPort);

    [[nodiscard]] QString address() const;
    /// The connections that are open now carry nothing more, and stay open.
    void silence();
    void closeAll();
    void release();
    /// Adds these bytes to every open watch whose target contains `part`, and says how many there were.
    int inject(const QByteArray &part, const QByteArray &bytes);
    [[nodiscard]] qsizetype count(const std::function<bool(const SeenRequest &)> &matches) const;

    /// It may change the request.
    std::function<Fault(SeenRequest &)> rule;
    QList<SeenRequest> seen;
    bool hasSeenExpiry = false; ///< Whether the API server has said 410 in a watch.

private:
    struct Link;

    void takeRequests(Link &link);
    void takeReply(Link &link);

    QSslServer m_server;
    QSslConfiguration m_upstream;
    quint16 m_apiPort;
    int m_connections = 0;
    std::vector<QPointer<Link>> m_links;
};

/// An HTTP CONNECT or SOCKS5 proxy on loopback, which leads to one port of loopback whatever it is asked for.
class TunnelProxy : public QObject
{
public:
    /// With `login` as "name:password", CONNECT needs it.
    explicit TunnelProxy(quint16 targetPort, const QByteArray &login = {});

    [[nodiscard]] QString hostAndPort() const { return "127.0.0.1:" + QString::number(m_server.serverPort()); }

private:
    void greet(QTcpSocket *near);
    void join(QTcpSocket *near);

    QTcpServer m_server;
    quint16 m_targetPort;
    QByteArray m_login;
};

} // namespace gatehouse::test
