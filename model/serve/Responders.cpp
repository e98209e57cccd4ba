#include "Responders.h"

#include "Backend.h"
#include "ConfigFile.h"
#include "Host.h"
#include "Route.h"
#include "Service.h"
#include "Tr.h"
#include "Transport.h"

#include <QByteArray>
#include <QHostAddress>
#include <QStringList>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <algorithm>
#include <chrono>

namespace gatehouse {
namespace {

QString slotOf(const Route &route, const QString &server)
{
    return QStringList{route.source.toString(), route.target.service, server}.join(u' ');
}

QString podAt(const Route &route, const QString &server)
{
    const Backend &backend = *route.backend;
    const auto member = std::ranges::find_if(backend.members, [&](const Endpoint &each) {
        return joinHostPort(each.address, backend.targetPort) == server;
    });
    return member == backend.members.end() || member->podName.isEmpty() ? server : member->podName;
}

bool isFaulty(const Route &route, const QString &podName)
{
    return std::ranges::any_of(route.backend->pods, [&](const Ptr<Pod> &pod) {
        return pod->key.name == podName && pod->containers.value(0).image.endsWith(":faulty"_L1);
    });
}

void respond(QTcpSocket *socket, const QByteArray &status, const QByteArray &facts)
{
    const QByteArray request = socket->peek(65536);
    if (!request.contains("\r\n\r\n") && request.size() < 65536)
        return;
    const QByteArray line = socket->readAll().split('\r').first();
    const qsizetype start = line.indexOf(' ') + 1;
    const QByteArray body = facts + "uri: " + line.mid(start, line.lastIndexOf(' ') - start) + '\n';
    socket->disconnect(socket);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    socket->write("HTTP/1.1 " + status + "\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: "
                  + QByteArray::number(body.size()) + "\r\n\r\n" + (line.startsWith("HEAD ") ? QByteArray() : body));
    socket->disconnectFromHost();
}

QString addressOf(const QTcpServer *server)
{
    return u"127.0.0.1:%1"_s.arg(server->serverPort());
}

} // namespace

QTcpServer *Responders::listen(const QList<std::pair<QString, QString>> &facts, bool fails)
{
    const QByteArray status = fails ? "500 Internal Server Error" : "200 OK";
    QByteArray text;
    for (const auto &[name, value] : facts)
        text += (name + u": "_s + value + u'\n').toUtf8();
    auto *server = new QTcpServer(this);
    server->listen(QHostAddress::LocalHost);
    connect(server, &QTcpServer::pendingConnectionAvailable, server, [server, status, text] {
        while (QTcpSocket *socket = server->nextPendingConnection()) {
            connect(socket, &QTcpSocket::readyRead, socket, [socket, status, text] { respond(socket, status, text); });
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
    return server;
}

std::function<QString(const Route &, const QString &)> Responders::cover(const Analysis &analysis)
{
    QHash<QString, QTcpServer *> wanted;
    QHash<QString, QString> addresses;
    const auto coverRoute = [&](const Route &route) {
        for (const QString &server : route.endpoints + route.backups) {
            const QString pod = podAt(route, server);
            const QString slot = slotOf(route, server) + u' ' + pod;
            if (wanted.contains(slot) || wanted.size() >= limit)
                continue;
            QTcpServer *known = m_current.contains(slot) ? m_current.take(slot) : m_previous.take(slot);
            wanted[slot] = known ? known
                                 : listen({{u"pod"_s, pod},
                                           {u"service"_s, route.target.service},
                                           {nameOf(route.source.kind).toLower(), route.source.key.toString()}},
                                          isFaulty(route, pod));
            addresses[slotOf(route, server)] = addressOf(wanted[slot]);
        }
    };
    for (const ConfigFile &file : analysis.filesInOrder()) {
        for (const Host &host : analysis.serversOf(file)) {
            for (const Route &route : host.routes) {
                coverRoute(route);
                std::ranges::for_each(route.arms, coverRoute);
            }
            std::ranges::for_each(host.helperRoutes, coverRoute);
        }
    }
    for (const Transport &transport : analysis.transports)
        coverRoute(transport.route);
    // NGINX goes on using the last analysis' responders until it has reloaded and its old workers have ended.
    for (QTcpServer *outdated : std::exchange(m_previous, std::exchange(m_current, wanted)))
        QTimer::singleShot(std::chrono::seconds(30), outdated, &QObject::deleteLater);
    m_shared = m_shared ? m_shared : listen({{u"pod"_s, u"?"_s}});
    return [addresses, shared = addressOf(m_shared)](const Route &route, const QString &server) {
        return addresses.value(slotOf(route, server), shared);
    };
}

} // namespace gatehouse
