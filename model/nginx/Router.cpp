#include "Router.h"

#include "Finding.h"
#include "Kind.h"
#include "Listeners.h"
#include "LocationChoice.h"
#include "Masking.h"
#include "Passage.h"
#include "State.h"
#include "Step.h"
#include "Steps.h"
#include "Variables.h"

#include <QByteArrayView>

#include <optional>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

/// Follows one request through NGINX's phases. Each returns true if it has found the answer.
class Tracer : private Passage
{
public:
    Tracer(Router &router, const Passage &start, const Absences *absences)
        : Passage(start), m_router(router), m_absences(absences), m_listeners(routing, request.port)
    {}

    Trace follow()
    {
        const bool isAnswered = connect() || parse() || chooseServer() || runSteps(trace.server->steps, *this);
        if (!isAnswered)
            runLocation(*trace.server);
        return trace;
    }

private:
    bool connect()
    {
        const Phrase port = Phrase::number(request.port);
        if (!m_listeners.isOpen()) {
            const Phrase unknownListener =
                Phrase::tr("Port %1 may be a listener of the GlobalConfiguration, which is not modelled.").arg(port);
            if (routing.mayHaveOtherListeners && mayStop(unknownListener))
                return true;
            return answer(Outcome::Refused, std::nullopt, Phrase::tr("No server listens on port %1.").arg(port));
        }
        if (!request.isTls && m_listeners.isTls())
            return answer(Outcome::Error, 400, Phrase::tr("Port %1 speaks TLS, so plain HTTP gets 400.").arg(port));
        if (request.isTls && !m_listeners.isTls())
            return answer(Outcome::HandshakeRejected, std::nullopt,
                          Phrase::tr("Port %1 speaks plain HTTP, so the TLS handshake fails.").arg(port));
        return request.isTls && shakeHands();
    }

    bool shakeHands()
    {
        const QString name = request.serverName.toLower();
        const Host *server = m_listeners.serverFor(name.endsWith(u'.') ? name.chopped(1) : name);
        if (server && !server->isModelled)
            return leaveTo(*server);
        const Tls tls = server ? server->tls : routing.defaultTls;
        if (tls.state == TlsState::Unknown)
            return mayStop(
                Phrase::tr(
                    "The TLS handshake depends on Secret %1, which is not visible to you or no longer what NGINX holds.")
                    .arg(tls.secret->toString()));
        if (tls.state == TlsState::Serving) {
            presentCertificate(tls, server);
            return false;
        }
        if (!server || server->name.isEmpty()) {
            explainUnknownHost(name);
            return answer(Outcome::HandshakeRejected, std::nullopt,
                          Phrase::tr("The default server has no certificate, so it rejects the TLS handshake."));
        }
        answer(Outcome::HandshakeRejected, std::nullopt,
               Phrase::tr("The server of %1 has no usable certificate, so it rejects the TLS handshake.")
                   .arg(server->name));
        tell(routing.findingsOn(*server),
             {Code::SecretMissing, Code::SecretWrongType, Code::SecretInvalid, Code::KeyMismatch, Code::KeyEncrypted,
              Code::ChainOutOfOrder, Code::TlsSecretUnnamed, Code::CertRefused});
        return true;
    }

    void presentCertificate(const Tls &tls, const Host *server)
    {
        if (tls.secret)
            say(Phrase::tr("The TLS handshake presents the certificate of Secret %1.").arg(tls.secret->toString()));
        else
            say(Phrase::tr("The TLS handshake presents the controller's default certificate."));
        if (!server)
            return;
        const QList<Phrase> faults =
            messagesOf(routing.findingsOn(*server), {Code::CertExpired, Code::CertNotYetValid, Code::CertHostMismatch});
        trace.steps += faults;
        trace.hasBadCertificate = !faults.isEmpty();
    }

    bool leaveTo(const Host &server)
    {
        trace.server = &server;
        return doubt(Phrase::tr("The host %1 is held by %2, whose routes Gatehouse does not model.")
                         .arg(server.name, server.owner.toString()));
    }

    void explainUnknownHost(const QString &name)
    {
        if (routing.host(name)) {
            say(Phrase::tr("The host %1 is served, but not on port %2.").arg(name, Phrase::number(request.port)));
            return;
        }
        say(Phrase::tr("No Ingress serves the host %1.").arg(name));
        if (m_absences)
            trace.steps += m_absences->ofHost(name);
    }

    bool parse()
    {
        constexpr qsizetype longestTarget = 8192 - QByteArrayView("GET  HTTP/1.1\r\n").size();
        if (request.target.size() > longestTarget)
            return answer(Outcome::Error, 414, Phrase::tr("The request line is longer than 8k, so the answer is 414."));
        const auto normalised = request.uri();
        if (!normalised)
            return answer(Outcome::Error, 400, Phrase::tr("The answer is 400, because %1.").arg(normalised.error()));
        uri = *normalised;
        if (uri != request.path())
            say(Phrase::tr("NGINX normalises the path to %1 for matching.").arg(QString::fromUtf8(uri)));
        return false;
    }

    bool chooseServer()
    {
        const QString name = request.hostName();
        const Host *server = m_listeners.serverFor(name);
        if (!server) {
            explainUnknownHost(name);
            answerAsDefaultServer();
            return true;
        }
        if (!server->isModelled)
            return leaveTo(*server);
        trace.server = server;
        if (server->name != name && !server->name.startsWith(u'*'))
            explainUnknownHost(name);
        say(Phrase::tr("The request goes to the server %1 of Ingress %2.")
                .arg(hostLabel(server->name), server->owner.key.toString()));
        if (routing.globals.config->values.contains(u"http-snippets"_s))
            say(Phrase::tr("The ConfigMap has http-snippets, which are not traced."));
        return false;
    }

    void answerAsDefaultServer()
    {
        if (routing.globals.answersHealthCheck && uri == "/nginx-health")
            answer(Outcome::Error, 200, Phrase::tr("The default server answers its health check with 200."));
        else
            runDirectives(u"return %1;"_s.arg(routing.globals.defaultAnswer.value), Phrase::tr("The default server"));
    }

    bool controlAccess(const Host &server, const Route *route)
    {
        if (isAtBest())
            return false;
        for (const auto scheme : {Authenticate::Scheme::Basic, Authenticate::Scheme::Token}) {
            if (const Authenticate *login = loginOf(scheme, server, route))
                return askForCredentials(*login, *this);
        }
        return dependsOnClient && doubt(Phrase::tr("A Policy lets some clients in and keeps others out."));
    }

    void runLocation(const Host &server)
    {
        const LocationChoice choice = chooseLocation(m_router.locationsOf(server), uri);
        trace.steps += choice.steps;
        if (choice.isUndecided) {
            trace.outcome = Outcome::Unknown;
        } else if (choice.route) {
            trace.route = choice.route;
            trace.ingress = choice.route->source.key;
            trace.service = choice.route->target.service;
            if (choice.needsSlash)
                addFinalSlash(*choice.route);
            else if (!runSteps(choice.route->steps, *this) && !controlAccess(server, choice.route))
                proxy(server, *choice.route);
        } else if (server.hasFallbackReturn) {
            answerAsDefaultServer();
        } else if (!controlAccess(server, nullptr)) {
            answer(Outcome::NotFound, 404, Phrase::tr("No path of this host matches, so the answer is 404."));
            if (m_absences)
                trace.steps += m_absences->ofPath(server, uri);
        }
    }

    void addFinalSlash(const Route &route)
    {
        redirect(301, withQuery(escapeUri(route.location.toUtf8()), request.query()),
                 Phrase::tr("The request lacks only the final slash of %1").arg(route.location));
    }

    void replacePrefix(const Route &route)
    {
        const QString prefix = maskedValue(u"rewrites"_s, *route.rewritePrefix);
        const QByteArray rest = uri.mid(route.location.toUtf8().size());
        const QByteArray path = prefix.toUtf8() + (request.path().contains('%') ? escapeUri(rest) : rest);
        upstreamUri = withQuery(path, request.query());
        rewriting = Phrase::tr("nginx.org/rewrites replaces %1 with %2 as text, which gives %3.")
                        .arg(route.location, prefix, QString::fromUtf8(*upstreamUri));
    }

    void proxy(const Host &server, const Route &route)
    {
        if (route.rewritePrefix)
            replacePrefix(route);
        if (!rewriting.isEmpty())
            say(rewriting);
        const QString &service = route.target.service;
        const bool areEndpointsKnown = route.endpointsUnknownBecause.isEmpty();
        if (!areEndpointsKnown && !isAtBest()) {
            doubt(Phrase::tr("The endpoints of Service %1 are not known: %2.")
                      .arg(service, route.endpointsUnknownBecause));
        } else if (areEndpointsKnown && route.endpoints.isEmpty()) {
            answer(Outcome::NoEndpoints, 502,
                   Phrase::tr("NGINX has no server for Service %1, so the answer is 502.").arg(service));
            tell(routing.findingsOn(server, route),
                 {Code::ServiceMissing, Code::ServicePortMissing, Code::TargetPortUnknown, Code::NoReadyEndpoints,
                  Code::ExternalNameUnusable, Code::BackendNameClash});
        } else {
            trace.upstreamUri = upstreamUri;
            answer(Outcome::Proxied, std::nullopt,
                   Phrase::tr("It is proxied to Service %1 port %2, at %3.")
                       .arg(service, route.target.port.toString(), Phrase::list(route.endpoints)));
        }
    }

    Router &m_router;
    const Absences *m_absences;
    const Listeners m_listeners;
};

} // namespace

Trace Router::answer(const HttpRequest &request, const Absences *absences)
{
    Trace trace = Tracer(*this, Passage(m_routing, request, Passage::Case::AsItIs), absences).follow();
    if (const Phrase doubt = doubtOfAllAnswers(m_routing); !doubt.isEmpty())
        trace.doubt(doubt);
    return trace;
}

Trace Router::reach(const HttpRequest &request)
{
    return Tracer(*this, Passage(m_routing, request, Passage::Case::AtBest), nullptr).follow();
}

LocationIndex<Route> &Router::locationsOf(const Host &server)
{
    return m_locations.try_emplace(&server, server.routes.pointers()).first->second;
}

Phrase doubtOfAllAnswers(const Routing &routing)
{
    if (routing.globals.hasCustomTemplate)
        return Phrase::tr("That is what the standard templates would do, but this controller has a custom one.");
    const Phrase hidden = hiddenBecause(routing.state, Kind::Ingress);
    return hidden.isEmpty() ? hidden : Phrase::tr("That may not be all: %1.").arg(hidden);
}

} // namespace gatehouse
