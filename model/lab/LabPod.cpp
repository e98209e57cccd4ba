#include "LabPod.h"

#include "HttpRequest.h"
#include "PodMocks.h"

#include <QDateTime>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QSslSocket>
#include <QTimer>

namespace gatehouse {

LabPod::LabPod(Session &session, const NginxProgram &nginx, const ServeOptions &options, KubeletStandIn &kubelet)
    : m_session(session), m_kubelet(kubelet), m_server(session, nginx, options)
{
    connect(&m_server, &Server::logged, this, &LabPod::log);
    connect(&m_server, &Server::announced, this, &LabPod::logEvents);
}

void LabPod::log(const QByteArray &line)
{
    if (m_name)
        m_kubelet.logOf(*m_name).append(line);
}

void LabPod::logEvents(const QList<Announcement> &announcements)
{
    const QString start = QDateTime::currentDateTimeUtc().toString(u"'I'yyyyMMdd HH:mm:ss.zzz'000 1 event.go:1] '"_s);
    for (const Announcement &told : announcements) {
        const Object &source = *told.source;
        if (std::exchange(m_announced[source.ref()], told.fingerprint) == told.fingerprint)
            continue;
        const QString subject =
            uR"(Kind:"%1", Namespace:"%2", Name:"%3", UID:"%4", APIVersion:"%5", ResourceVersion:"%6")"_s.arg(
                nameOf(source.kind), source.key.namespaceName, source.key.name, source.uid,
                infoOf(source.kind).apiVersions.first(), source.resourceVersion);
        log(uR"(%1Event(v1.ObjectReference{%2, FieldPath:""}): type: '%3' reason: '%4' %5)"_s
                .arg(start, subject, told.toEvent({})["type"_L1].toString(), told.reason, told.message.simplified())
                .toUtf8());
    }
    // Here the file is set aside and the rest is served, but the controller would be stuck.
    if (m_session.analysis()->firstFinding(Code::ReloadBlocked))
        log(start.toUtf8().replace(0, 1, "E") + "nginx reload failed");
}

std::optional<PortTarget> LabPod::targetOf(int port) const
{
    const Ptr<Analysis> analysis = m_session.analysis();
    const ServeOptions &options = m_server.options();
    if (port == analysis->globals.httpPort || port == analysis->globals.httpsPort)
        return PortTarget{options.address, port == analysis->globals.httpPort ? options.httpPort : options.httpsPort};
    if (analysis->settings.plus && port == analysis->settings.text(u"nginx-status-port").toInt())
        return mockOfPlusApi(analysis);
    return std::nullopt;
}

void LabPod::sendSomeRequest()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    QList<std::pair<const Host *, const Route *>> routes;
    for (const Host &host : analysis->hosts) {
        for (const Route &route : host.routes) {
            if (!route.isRegex() && !host.name.contains(u'*') && host.tls.state != TlsState::HandshakeRejected)
                routes.append({&host, &route});
        }
    }
    if (routes.isEmpty())
        return;
    const auto [host, route] = routes[QRandomGenerator::global()->bounded(routes.size())];
    const ServeOptions &options = m_server.options();
    auto *socket = new QSslSocket(this);
    QTimer::singleShot(std::chrono::seconds(5), socket, &QObject::deleteLater);
    socket->setPeerVerifyMode(QSslSocket::VerifyNone);
    socket->setProxy(QNetworkProxy::NoProxy);
    if (host->tls.state == TlsState::None)
        socket->connectToHost(QHostAddress(options.address), static_cast<quint16>(options.httpPort));
    else
        socket->connectToHostEncrypted(options.address, static_cast<quint16>(options.httpsPort), host->name);
    socket->write("GET " + escapeUri(route->location.toUtf8()) + " HTTP/1.0\r\nHost: " + host->name.toUtf8()
                  + "\r\n\r\n");
}

} // namespace gatehouse
