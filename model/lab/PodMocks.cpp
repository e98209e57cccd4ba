#include "PodMocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace gatehouse {
namespace {

QByteArray mockAnswer(const QByteArray &status, const QByteArray &body = {})
{
    return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size())
           + "\r\n\r\n" + body;
}

bool wantsItsOwnHost(const Pod &pod)
{
    return pod.labels.contains(u"gatehouse/own-host-only"_s);
}

QJsonArray mockPeersOf(const Route &route)
{
    const QList<Ptr<Pod>> &pods = route.backend->pods;
    const bool fails =
        route.healthCheck && std::ranges::any_of(pods, [](const Ptr<Pod> &pod) { return wantsItsOwnHost(*pod); });
    QJsonArray peers;
    for (const QString &server : route.endpoints)
        peers.append(QJsonObject{{u"server"_s, server}, {u"state"_s, fails ? u"unhealthy"_s : u"up"_s}});
    return peers;
}

} // namespace

std::optional<PortTarget> mockOfWorkloadPort(const Ptr<Pod> &pod, int port)
{
    const auto declaresIt = [port](const Container &container) {
        return std::ranges::find(container.ports, port, &ContainerPort::number) != container.ports.end();
    };
    if (std::ranges::none_of(pod->containers, declaresIt))
        return std::nullopt;
    return PortTarget{.answer = [pod](const QByteArray &head) {
        if (wantsItsOwnHost(*pod) && !head.contains("Host: " + pod->ip.toLatin1() + ':'))
            return mockAnswer("400 Bad Request");
        return mockAnswer(pod->ready ? "200 OK" : "503 Service Unavailable");
    }};
}

PortTarget mockOfPlusApi(const Ptr<Analysis> &analysis)
{
    return {.answer = [analysis](const QByteArray &head) {
        const QString path = QString::fromLatin1(head.split(' ').value(1));
        if (path == "/api/"_L1)
            return mockAnswer("200 OK", "[8,9]");
        for (const Host &host : analysis->hosts) {
            for (const Route &route : host.routes) {
                if (route.proxies() && path == u"/api/9/http/upstreams/"_s + route.upstream)
                    return mockAnswer("200 OK", QJsonDocument(QJsonObject{{u"peers"_s, mockPeersOf(route)}}).toJson());
            }
        }
        return mockAnswer("404 Not Found");
    }};
}

} // namespace gatehouse
