#include "FaultProxy.h"

#include <QAbstractSocket>
#include <QByteArrayList>
#include <QDeadlineTimer>
#include <QHostAddress>
#include <QIODevice>
#include <QNetworkProxy>
#include <QSsl>
#include <QSslCertificate>
#include <QSslKey>

#include <algorithm>
#include <utility>

namespace gatehouse::test {

QByteArray SeenRequest::header(const QByteArray &name) const
{
    for (const QByteArray &line : headers.split('\n')) {
        if (line.toLower().startsWith(name.toLower() + ':'))
            return line.mid(name.size() + 1).trimmed();
    }
    return {};
}

Fault Fault::status(int code, const QByteArray &headerLines)
{
    return {"HTTP/1.1 " + QByteArray::number(code) + " Made up\r\nContent-Length: 0\r\n" + headerLines + "\r\n"};
}

struct FaultProxy::Link : QObject {
    int number = 0;
    QSslSocket *near = nullptr;
    QSslSocket far;
    QByteArray unread;
    QByteArray held;
    SeenRequest current;
    qint64 allowance = -1;
    bool isSilent = false;
};

FaultProxy::FaultProxy(const Identity &certificate, const Identity &authority, quint16 apiPort) : m_apiPort(apiPort)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    m_upstream = tls;
    m_upstream.setCaCertificates(QSslCertificate::fromData(authority.certificate));
    tls.setCaCertificates({});
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setLocalCertificateChain(QSslCertificate::fromData(certificate.certificate));
    tls.setPrivateKey(QSslKey(certificate.key.pem(), QSsl::Ec));
    m_server.setSslConfiguration(tls);
    m_server.setMaxPendingConnections(200);
    m_server.setHandshakeTimeout(60'000);
    m_server.listen(QHostAddress::LocalHost);
    connect(&m_server, &QTcpServer::pendingConnectionAvailable, this, [this] {
        auto *link = new Link;
        link->setParent(this);
        link->number = ++m_connections;
        link->near = static_cast<QSslSocket *>(m_server.nextPendingConnection());
        link->far.setSslConfiguration(m_upstream);
        link->far.setProxy(QNetworkProxy::NoProxy);
        m_links.emplace_back(link);
        connect(link->near, &QIODevice::readyRead, link, [this, link] { takeRequests(*link); });
        connect(&link->far, &QIODevice::readyRead, link->near, [this, link] { takeReply(*link); });
        connect(&link->far, &QAbstractSocket::errorOccurred, link->near, [link] {
            if (!link->isSilent)
                link->near->disconnectFromHost();
        });
        connect(link->near, &QAbstractSocket::disconnected, link, [link] {
            link->far.disconnect(link->near);
            link->isSilent = true;
            link->near->deleteLater();
            link->deleteLater();
        });
        takeRequests(*link);
    });
}

QString FaultProxy::address() const
{
    return "https://127.0.0.1:" + QString::number(m_server.serverPort());
}

void FaultProxy::takeRequests(Link &link)
{
    link.unread += link.near->readAll();
    const qsizetype headEnd = link.unread.indexOf("\r\n\r\n");
    if (headEnd < 0 || link.isSilent)
        return;
    const qsizetype lineEnd = link.unread.indexOf("\r\n");
    const QByteArrayList words = link.unread.left(lineEnd).split(' ');
    SeenRequest request{link.number, words.value(0), words.value(1), link.unread.mid(lineEnd + 2, headEnd - lineEnd),
                        QDeadlineTimer::current().deadline()};
    const qsizetype end = headEnd + 4 + request.header("Content-Length").toLongLong();
    if (link.unread.size() < end)
        return;
    const QByteArray body = link.unread.mid(headEnd + 4, end - headEnd - 4);
    link.unread.remove(0, end);
    seen.append(request);
    const Fault fault = rule ? rule(request) : Fault();
    link.current = request;
    link.allowance = fault.cutAfter;
    if (!fault.answer.isEmpty()) {
        link.near->write(fault.answer);
        return;
    }
    if (link.far.state() == QAbstractSocket::UnconnectedState)
        link.far.connectToHostEncrypted("127.0.0.1", m_apiPort);
    const QByteArray bytes = request.method + ' ' + request.target + " HTTP/1.1\r\n" + request.headers + "\r\n" + body;
    if (fault.isHeld)
        link.held = bytes;
    else
        link.far.write(bytes);
}

void FaultProxy::release()
{
    for (const QPointer<Link> &link : m_links) {
        if (link && !link->held.isEmpty())
            link->far.write(std::exchange(link->held, {}));
    }
}

void FaultProxy::takeReply(Link &link)
{
    const QByteArray bytes = link.far.readAll();
    hasSeenExpiry = hasSeenExpiry || (link.current.isWatch() && bytes.contains(R"("code":410)"));
    if (link.isSilent)
        return;
    const bool isCut = link.allowance >= 0 && link.allowance < bytes.size();
    link.near->write(isCut ? bytes.left(link.allowance) : bytes);
    if (link.allowance >= 0)
        link.allowance -= bytes.size();
    if (isCut) {
        link.isSilent = true;
        link.near->disconnectFromHost();
    }
}

void FaultProxy::silence()
{
    for (const QPointer<Link> &link : m_links) {
        if (link)
            link->isSilent = true;
    }
}

void FaultProxy::closeAll()
{
    for (const QPointer<Link> &link : std::exchange(m_links, {})) {
        if (link && !link->isSilent)
            link->near->disconnectFromHost();
    }
}

int FaultProxy::inject(const QByteArray &part, const QByteArray &bytes)
{
    int watches = 0;
    for (const QPointer<Link> &link : m_links) {
        if (link && !link->isSilent && link->current.isWatch() && link->current.target.contains(part)) {
            link->near->write(QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n");
            ++watches;
        }
    }
    return watches;
}

qsizetype FaultProxy::count(const std::function<bool(const SeenRequest &)> &matches) const
{
    return std::ranges::count_if(seen, matches);
}

TunnelProxy::TunnelProxy(quint16 targetPort, const QByteArray &login) : m_targetPort(targetPort), m_login(login)
{
    m_server.listen(QHostAddress::LocalHost);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        QTcpSocket *near = m_server.nextPendingConnection();
        connect(near, &QIODevice::readyRead, this, [this, near] { greet(near); });
    });
}

void TunnelProxy::greet(QTcpSocket *near)
{
    const QByteArray said = near->peek(8192);
    const bool isSocks = said.startsWith('\5');
    if (!isSocks && !said.contains("\r\n\r\n"))
        return;
    near->readAll();
    if (isSocks && said.size() < 8) {
        near->write("\5\0", 2);
    } else if (!isSocks && !m_login.isEmpty() && !said.contains("Basic " + m_login.toBase64())) {
        near->write(Fault::status(407, "Proxy-Authenticate: Basic realm=\"test\"\r\n").answer);
    } else {
        near->write(isSocks ? QByteArray("\5\0\0\1\x7f\0\0\1\0\0", 10) : QByteArray("HTTP/1.1 200 OK\r\n\r\n"));
        join(near);
    }
}

void TunnelProxy::join(QTcpSocket *near)
{
    near->disconnect(this);
    auto *far = new QTcpSocket(near);
    far->setProxy(QNetworkProxy::NoProxy);
    far->connectToHost(QHostAddress::LocalHost, m_targetPort);
    connect(near, &QIODevice::readyRead, far, [near, far] { far->write(near->readAll()); });
    connect(far, &QIODevice::readyRead, near, [near, far] { near->write(far->readAll()); });
    connect(near, &QAbstractSocket::disconnected, near, &QObject::deleteLater);
}

} // namespace gatehouse::test
