#include "Tracer.h"

#include "Finding.h"
#include "Kind.h"
#include "Listeners.h"
#include "LocationTracer.h"
#include "Passage.h"
#include "RequestBody.h"
#include "Secret.h"
#include "Step.h"
#include "Steps.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

/// Takes a request as far as the locations of its server. Each phase returns true if it has found the answer.
class Tracer
{
public:
    Tracer(Passage &passage, Router &router, const Absences *absences)
        : m_passage(passage), m_routing(passage.routing), m_request(passage.request), m_trace(passage.trace),
          m_router(router), m_absences(absences),
          m_reached(Listeners::reachedBy(m_routing, m_request.port, m_request.serverName.toLower())),
          m_listeners(m_reached ? *m_reached : Listeners::allOn(m_routing, m_request.port).front())
    {}

    void follow()
    {
        if (chooseAddress() || passThrough() || connect() || parse() || chooseServer())
            return;
        const Host &server = *m_trace.server;
        const auto *client = firstStepOfKind<ClientCertificate>(server.steps);
        if ((client && admit(*client, m_passage)) || runSteps(server.steps, m_passage)
            || followLocations(m_passage, m_router))
            return;
        if (server.hasFallbackReturn)
            answerAsDefaultServer();
        else if (!limitBody(nullptr, m_passage) && !controlAccess(server, nullptr, m_passage))
            answerWithoutLocation(server);
    }

private:
    bool chooseAddress()
    {
        const Phrase port = Phrase::number(m_request.port);
        if (!m_reached)
            return m_passage.mayStop(
                Phrase::tr(
                    "Port %1 has listeners on several addresses, and the URL does not tell which one it reaches.")
                    .arg(port));
        const QList<const Transport *> transports = m_listeners.transports();
        if (!transports.isEmpty() && m_listeners.isOpen())
            return m_passage.mayStop(
                Phrase::tr("Port %1 is wanted for HTTP and by %2, and NGINX can open it for only one of them.")
                    .arg(port, transports.first()->owner.toString()));
        if (m_listeners.addresses() != ListenAddresses())
            m_passage.say(Phrase::tr("Gatehouse assumes that the request reaches the listener on %1.")
                              .arg(m_listeners.addresses().toString()));
        return false;
    }

    [[nodiscard]] const Transport *transportInFront() const
    {
        const Host *named = m_routing.host(m_request.serverName.toLower());
        if (named && named->isPassthrough && m_request.isTls && m_request.port == m_routing.globals.httpsPort)
            return m_routing.transport(named->owner.key);
        if (m_listeners.isOpen())
            return nullptr;
        const Transport *first = nullptr;
        for (const Transport *each : m_listeners.transports()) {
            if (!first || (m_request.isTls && each->host == m_request.serverName.toLower()))
                first = each;
        }
        return first;
    }

    bool failsTlsOf(const Transport &transport)
    {
        if (m_request.isTls ? transport.tls.state != TlsState::HandshakeRejected
                            : transport.tls.state == TlsState::None)
            return false;
        const Phrase why = m_request.isTls ? Phrase::tr("%1 has no usable certificate, so the TLS handshake fails.")
                                           : Phrase::tr("%1 speaks TLS, so NGINX closes a plain connection.");
        return m_passage.answer(Outcome::HandshakeRejected, std::nullopt, why.arg(transport.owner.toString()));
    }

    bool passThrough()
    {
        const Transport *transport = transportInFront();
        if (!transport)
            return false;
        if (runSteps(transport->route.steps, m_passage) || failsTlsOf(*transport))
            return true;
        m_trace.owner = transport->owner;
        m_trace.service = transport->route.target.service;
        m_passage.answer(Outcome::Passthrough, std::nullopt,
                         Phrase::tr("NGINX does not read the request, and hands the connection to %1, for Service %2.")
                             .arg(transport->owner.toString(), m_trace.service));
        m_trace.steps += messagesOf(m_routing.findingsAbout(transport->owner),
                                    {Code::TransportPlainText, Code::ServiceMissing, Code::ServicePortMissing,
                                     Code::TargetPortUnknown, Code::NoReadyEndpoints});
        return true;
    }

    bool connect()
    {
        const Phrase port = Phrase::number(m_request.port);
        if (!m_listeners.isOpen()) {
            const Phrase &hidden = m_routing.listenersUnknownBecause;
            if (!hidden.isEmpty()
                && m_passage.mayStop(
                    Phrase::tr("It is not known whether port %1 is open, because %2.").arg(port, hidden)))
                return true;
            return m_passage.answer(Outcome::Refused, std::nullopt,
                                    Phrase::tr("No server listens on port %1.").arg(port));
        }
        if (m_routing.globals.config->isOn(u"proxy-protocol"_s))
            m_passage.say(Phrase::tr(
                "The ConfigMap turns proxy-protocol on, so this holds only behind a load balancer that speaks the PROXY protocol. NGINX closes any other connection."));
        if (!m_request.isTls && m_listeners.isTls())
            return m_passage.answer(Outcome::Error, 400,
                                    Phrase::tr("Port %1 speaks TLS, so plain HTTP gets 400.").arg(port));
        if (m_request.isTls && !m_listeners.isTls())
            return m_passage.answer(Outcome::HandshakeRejected, std::nullopt,
                                    Phrase::tr("Port %1 speaks plain HTTP, so the TLS handshake fails.").arg(port));
        return m_request.isTls && shakeHands();
    }

    bool shakeHands()
    {
        const QString name = m_request.serverName.toLower();
        const Host *server = m_listeners.serverFor(name.endsWith(u'.') ? name.chopped(1) : name);
        if (server && !server->isModelled)
            return leaveTo(*server);
        const Tls tls = server ? server->tls : m_routing.defaultTls;
        const auto unseen = tls.state == TlsState::Unknown ? m_routing.state.find<Secret>(*tls.secret) : nullptr;
        if (unseen && unseen->content == Secret::Content::Expected) {
            m_passage.say(Phrase::tr("%1, and is taken to hold a valid certificate.").arg(unseen->unknownBecause()));
            return false;
        }
        if (tls.state == TlsState::Unknown)
            return m_passage.mayStop(
                Phrase::tr(
                    "The TLS handshake depends on Secret %1, which is not visible to you or no longer what NGINX holds.")
                    .arg(tls.secret->toString()));
        if (tls.state == TlsState::Serving) {
            presentCertificate(tls, server);
            return false;
        }
        if (!server || server->name.isEmpty()) {
            explainUnknownHost(name);
            return m_passage.answer(
                Outcome::HandshakeRejected, std::nullopt,
                Phrase::tr("The default server has no certificate, so it rejects the TLS handshake."));
        }
        m_passage.answer(Outcome::HandshakeRejected, std::nullopt,
                         Phrase::tr("The server of %1 has no usable certificate, so it rejects the TLS handshake.")
                             .arg(server->name));
        m_passage.tell(m_routing.findingsOn(*server),
                       {Code::SecretMissing, Code::SecretWrongType, Code::SecretInvalid, Code::KeyMismatch,
                        Code::KeyEncrypted, Code::ChainOutOfOrder, Code::TlsSecretUnnamed, Code::CertRefused});
        return true;
    }

    void presentCertificate(const Tls &tls, const Host *server)
    {
        if (tls.secret)
            m_passage.say(
                Phrase::tr("The TLS handshake presents the certificate of Secret %1.").arg(tls.secret->toString()));
        else
            m_passage.say(Phrase::tr("The TLS handshake presents the controller's default certificate."));
        if (!server)
            return;
        const QList<Phrase> faults = messagesOf(m_routing.findingsOn(*server),
                                                {Code::CertExpired, Code::CertNotYetValid, Code::CertHostMismatch});
        m_trace.steps += faults;
        m_trace.hasBadCertificate = !faults.isEmpty();
    }

    bool leaveTo(const Host &server)
    {
        m_trace.server = &server;
        return m_passage.doubt(Phrase::tr("The host %1 is held by %2, of which the snapshot kept no routes.")
                                   .arg(server.name, server.owner.toString()));
    }

    void explainUnknownHost(const QString &name)
    {
        if (const Host *host = m_routing.host(name); host && host->isPassthrough) {
            m_passage.say(Phrase::tr("Only TLS for the host %1 is served, by %2.").arg(name, host->owner.toString()));
            return;
        }
        if (m_routing.host(name)) {
            m_passage.say(
                Phrase::tr("The host %1 is served, but not on port %2.").arg(name, Phrase::number(m_request.port)));
            return;
        }
        m_passage.say(Phrase::tr("Nothing serves the host %1.").arg(name));
        if (m_absences)
            m_trace.steps += m_absences->ofHost(name);
    }

    bool parse()
    {
        constexpr qsizetype longestTarget = 8192 - QByteArrayView("GET  HTTP/1.1\r\n").size();
        if (m_request.target.size() > longestTarget)
            return m_passage.answer(Outcome::Error, 414,
                                    Phrase::tr("The request line is longer than 8k, so the answer is 414."));
        if (m_request.method == "TRACE" || m_request.method == "CONNECT")
            return m_passage.answer(Outcome::Error, 405, Phrase::tr("NGINX answers this method with 405."));
        const auto normalised = m_request.uri();
        if (!normalised)
            return m_passage.answer(Outcome::Error, 400,
                                    Phrase::tr("The answer is 400, because %1.").arg(normalised.error()));
        m_passage.uri = *normalised;
        if (m_passage.uri != m_request.path())
            m_passage.say(
                Phrase::tr("NGINX normalises the path to %1 for matching.").arg(QString::fromUtf8(m_passage.uri)));
        return false;
    }

    bool chooseServer()
    {
        const QString name = m_request.hostName();
        const Host *server = m_listeners.serverFor(name);
        if (!server) {
            explainUnknownHost(name);
            answerAsDefaultServer();
            return true;
        }
        if (!server->isModelled)
            return leaveTo(*server);
        m_trace.server = server;
        if (server->name != name && !server->name.startsWith(u'*'))
            explainUnknownHost(name);
        m_passage.say(Phrase::tr("The request goes to the server %1 of %2.")
                          .arg(hostLabel(server->name), server->owner.toString()));
        if (m_routing.globals.config->values.contains(u"http-snippets"_s))
            m_passage.say(Phrase::tr("The ConfigMap has http-snippets, which are not traced."));
        if (server->fileSnippet.setBy)
            m_passage.say(Phrase::tr("%1 has http-snippets, which are not traced.").arg(server->owner.toString()));
        return false;
    }

    void answerAsDefaultServer()
    {
        const Globals &globals = m_routing.globals;
        const bool asksForHealth =
            globals.hasExactHealthPath ? m_passage.uri == "/nginx-health" : m_passage.uri.startsWith("/nginx-health");
        if (globals.answersHealthCheck && asksForHealth)
            m_passage.answer(Outcome::Error, 200, Phrase::tr("The default server answers its health check with 200."));
        else
            m_passage.runDirectives(u"return %1;"_s.arg(m_routing.globals.defaultAnswer.value),
                                    Phrase::tr("The default server"));
    }

    void answerWithoutLocation(const Host &server)
    {
        if (m_request.method == "GET" || m_request.method == "HEAD" || m_request.method == "POST")
            m_passage.answer(Outcome::NotFound, 404, Phrase::tr("No path of this host matches, so the answer is 404."));
        else
            m_passage.answer(Outcome::Error, 405,
                             Phrase::tr("No path of this host matches, and for this method the answer is then 405."));
        if (m_absences)
            m_trace.steps += m_absences->ofPath(server, m_passage.uri);
    }

    Passage &m_passage;
    const Routing &m_routing;
    const HttpRequest &m_request;
    Trace &m_trace;
    Router &m_router;
    const Absences *m_absences;
    const std::optional<Listeners> m_reached;
    const Listeners m_listeners;
};

} // namespace

void follow(Passage &passage, Router &router, const Absences *absences)
{
    Tracer(passage, router, absences).follow();
}

} // namespace gatehouse
