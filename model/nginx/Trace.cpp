#include "Trace.h"

#include "CheckedIngress.h"
#include "Finding.h"
#include "Grammar.h"
#include "Ingress.h"
#include "LocationChoice.h"
#include "Masking.h"
#include "NginxSyntax.h"
#include "Options.h"
#include "Rewrite.h"
#include "Settings.h"

#include <QByteArrayView>
#include <QHash>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

enum class Mode { Explained, Brief, BestCase };

bool namesHost(const QString &pattern, const QString &name)
{
    return pattern == name || (pattern.startsWith(u'*') && name.endsWith(QStringView(pattern).mid(1)));
}

/// Follows one request through NGINX's phases. Each step returns true if it has found the answer.
class Tracer
{
public:
    Tracer(Router &router, const HttpRequest &request, Mode mode)
        : m_router(router), m_analysis(router.analysis()), m_request(request), m_mode(mode),
          m_listeners(router.listenersOn(request.port))
    {}

    Trace run()
    {
        if (!connect() && !parse() && !chooseServer() && !runServer())
            runLocation();
        if (m_mode != Mode::BestCase)
            addCaveat();
        return m_trace;
    }

private:
    /// Takes the answer back where it rests on something that is not seen or not modelled.
    void addCaveat()
    {
        const Phrase hidden = hiddenBecause(m_analysis.state, Kind::Ingress);
        if (m_analysis.hasCustomTemplate())
            doubt(Phrase::tr("That is what the standard templates would do, but this controller has a custom one."));
        else if (!hidden.isEmpty())
            doubt(Phrase::tr("That may not be all: %1.").arg(hidden));
        else if (m_mode == Mode::Explained && !doubtForIngresses() && !doubtForVirtualServers()
                 && m_analysis.settings.isDown())
            doubt(Phrase::tr("That is what its configuration says, but no pod of the controller is ready."));
    }

    bool doubtForIngresses()
    {
        const QString name = m_request.hostName();
        const bool isServedByName = m_analysis.host(name) != nullptr;
        for (const IngressStatus &status : m_analysis.ingresses) {
            const CheckedIngress &checked = *status.checked;
            const auto isForHost = [&](const IngressRule &rule) {
                return isServedByName ? rule.host == name : namesHost(rule.host, name);
            };
            if (std::ranges::none_of(checked.source->rules, isForHost))
                continue;
            if (status.otherController && (!isServedByName || m_trace.outcome == Outcome::NotFound))
                return leaveToController(*status.otherController, checked.ref());
            if (status.verdict != Verdict::Ignored && !checked.uncertainBecause.isEmpty())
                return doubt(Phrase::tr("This release of the controller may treat Ingress %1 differently: %2.")
                                 .arg(checked.key().toString(), checked.uncertainBecause));
        }
        return false;
    }

    bool doubtForVirtualServers()
    {
        const QString name = m_request.hostName();
        if (m_analysis.host(name) || m_analysis.settings.rules == Rules::Legacy)
            return false;
        const QList<Controller> others = m_analysis.settings.others();
        for (const Kind kind : {Kind::VirtualServer, Kind::TransportServer}) {
            for (const auto &server : m_analysis.state.all<CustomServer>(kind)) {
                if (!namesHost(server->host, name))
                    continue;
                if (server->isInvalid)
                    say(Phrase::tr("%1 names the host, but its status says that the controller has rejected it.")
                            .arg(server->ref().toString()));
                const auto other = std::ranges::find_if(others, [&](const Controller &controller) {
                    return server->className.isEmpty() || server->className == controller.ingressClass();
                });
                if (other != others.end() && !m_trace.server)
                    return leaveToController(other->workload, server->ref());
            }
        }
        const Phrase hidden = hiddenBecause(m_analysis.state, Kind::VirtualServer);
        if (!hidden.isEmpty() && m_analysis.settings.isOn(u"enable-custom-resources"))
            return doubt(Phrase::tr("That may not be all: %1.").arg(hidden));
        return false;
    }

    bool leaveToController(const ObjectRef &controller, const ObjectRef &holder)
    {
        return doubt(
            Phrase::tr("That is this controller's answer. The host is named by %1, which the controller %2 takes.")
                .arg(holder.toString(), controller.toString()));
    }

    void say(const Phrase &step) { m_trace.steps.append(step); }

    bool answer(Outcome outcome, std::optional<int> status, const Phrase &why)
    {
        m_trace.outcome = outcome;
        m_trace.status = status;
        say(why);
        return true;
    }

    bool doubt(const Phrase &why) { return answer(Outcome::Unknown, std::nullopt, why); }

    /// For what may or may not let the request pass.
    bool mayStop(const Phrase &why) { return m_mode != Mode::BestCase && doubt(why); }

    bool redirect(int status, const QByteArray &location, const Phrase &cause)
    {
        const int usualPort = m_request.isTls ? 443 : 80;
        const QByteArray origin =
            m_request.scheme() + "://" + m_request.hostName().toUtf8()
            + (m_request.port == usualPort ? QByteArray() : ':' + QByteArray::number(m_request.port));
        m_trace.redirect = location.startsWith('/') ? origin + location : location;
        return answer(Outcome::Redirect, status,
                      Phrase::tr("%1, so the answer is %2 to %3.")
                          .arg(cause, Phrase::number(status), QString::fromUtf8(*m_trace.redirect)));
    }

    void tellFindings(const QList<Finding> &findings, std::initializer_list<Code> codes)
    {
        for (const Finding &finding : findings) {
            if (std::ranges::find(codes, finding.code) != codes.end())
                say(finding.message());
        }
    }

    bool connect()
    {
        const Phrase port = Phrase::number(m_request.port);
        const auto mayHaveOwnListener = [](const CustomUse &use) { return use.resource->kind != Kind::Policy; };
        const bool hasOwnListeners = m_analysis.settings.selected && m_analysis.settings.selected->globalConfiguration
                                     && std::ranges::any_of(m_analysis.customUses, mayHaveOwnListener);
        if (!m_listeners.isOpen() && hasOwnListeners
            && mayStop(
                Phrase::tr("Port %1 may be a listener of the GlobalConfiguration, which is not modelled.").arg(port)))
            return true;
        if (!m_listeners.isOpen())
            return answer(Outcome::Refused, std::nullopt, Phrase::tr("No server listens on port %1.").arg(port));
        if (!m_request.isTls)
            return m_listeners.isTls()
                   && answer(Outcome::Error, 400, Phrase::tr("Port %1 speaks TLS, so plain HTTP gets 400.").arg(port));
        if (!m_listeners.isTls())
            return answer(Outcome::HandshakeRejected, std::nullopt,
                          Phrase::tr("Port %1 speaks plain HTTP, so the TLS handshake fails.").arg(port));

        const QString name = m_request.serverName.toLower();
        const Host *server = m_listeners.serverFor(name.endsWith(u'.') ? name.chopped(1) : name);
        if (server && !server->options.own)
            return leaveTo(*server);
        const Tls tls = server ? server->tls : m_analysis.defaultTls;
        if (tls.state == TlsState::Unknown)
            return mayStop(
                Phrase::tr(
                    "The TLS handshake depends on Secret %1, which is not visible to you or no longer what NGINX holds.")
                    .arg(tls.secret->toString()));
        if (tls.state == TlsState::Serving) {
            say(tls.secret
                    ? Phrase::tr("The TLS handshake presents the certificate of Secret %1.").arg(tls.secret->toString())
                    : Phrase::tr("The TLS handshake presents the controller's default certificate."));
            const qsizetype steps = m_trace.steps.size();
            if (server)
                tellFindings(m_analysis.findingsOn(*server),
                             {Code::CertExpired, Code::CertNotYetValid, Code::CertHostMismatch});
            m_trace.hasBadCertificate = m_trace.steps.size() > steps;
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
        tellFindings(m_analysis.findingsOn(*server),
                     {Code::SecretMissing, Code::SecretWrongType, Code::SecretInvalid, Code::KeyMismatch,
                      Code::KeyEncrypted, Code::ChainOutOfOrder, Code::TlsSecretUnnamed, Code::CertRefused});
        return true;
    }

    bool leaveTo(const Host &server)
    {
        m_trace.server = &server;
        return doubt(Phrase::tr("The host %1 is held by %2, whose routes Gatehouse does not model.")
                         .arg(server.name, server.owner.toString()));
    }

    void explainUnknownHost(const QString &name)
    {
        say(m_analysis.host(name)
                ? Phrase::tr("The host %1 is served, but not on port %2.").arg(name, Phrase::number(m_request.port))
                : Phrase::tr("No Ingress serves the host %1.").arg(name));
        if (m_mode != Mode::Explained)
            return;
        for (const IngressStatus &status : m_analysis.ingresses) {
            const auto &rules = status.checked->source->rules;
            if (m_analysis.host(name) || std::ranges::find(rules, name, &IngressRule::host) == rules.end())
                continue;
            if (!status.note.isEmpty())
                say(Phrase::tr("Ingress %1 names it. %2").arg(status.checked->key().toString(), status.note));
            tellFindings(m_analysis.findingsAbout(status.checked->ref()),
                         {Code::IngressInvalid, Code::MasterMissing, Code::ReloadBlocked, Code::ConfigRefused,
                          Code::FileNameClash});
        }
    }

    bool parse()
    {
        constexpr qsizetype longestTarget = 8192 - QByteArrayView("GET  HTTP/1.1\r\n").size();
        if (m_request.target.size() > longestTarget)
            return answer(Outcome::Error, 414, Phrase::tr("The request line is longer than 8k, so the answer is 414."));
        const auto uri = m_request.uri();
        if (!uri)
            return answer(Outcome::Error, 400, Phrase::tr("The answer is 400, because %1.").arg(uri.error()));
        m_uri = *uri;
        if (m_uri != m_request.path())
            say(Phrase::tr("NGINX normalises the path to %1 for matching.").arg(QString::fromUtf8(m_uri)));
        return false;
    }

    bool chooseServer()
    {
        const QString name = m_request.hostName();
        m_server = m_listeners.serverFor(name);
        if (!m_server) {
            explainUnknownHost(name);
            return answerAsDefaultServer();
        }
        if (!m_server->options.own)
            return leaveTo(*m_server);
        m_trace.server = m_server;
        if (m_server->name != name && !m_server->name.startsWith(u'*'))
            explainUnknownHost(name);
        say(Phrase::tr("The request goes to the server %1 of Ingress %2.")
                .arg(hostLabel(m_server->name), m_server->owner.key.toString()));
        if (m_analysis.config->values.contains(u"http-snippets"_s))
            say(Phrase::tr("The ConfigMap has http-snippets, which are not traced."));
        return false;
    }

    bool answerAsDefaultServer()
    {
        if (m_analysis.settings.isOn(u"health-status") && m_uri == "/nginx-health")
            return answer(Outcome::Error, 200, Phrase::tr("The default server answers its health check with 200."));
        const QString written = m_analysis.settings.rules == Rules::Legacy
                                    ? QString()
                                    : m_analysis.config->values.value(u"default-server-return"_s);
        return runSnippet(u"return %1;"_s.arg(written.isEmpty() ? u"404"_s : written),
                          Phrase::tr("The default server"));
    }

    bool runReturn(QStringList words, const Phrase &who)
    {
        static const QHash<int, Outcome> named{{401, Outcome::Unauthorized}, {404, Outcome::NotFound}};
        if (words.size() == 1 && words.first().toInt() == 0)
            words.prepend(u"302"_s);
        const int status = words.value(0).toInt();
        const auto location = expandVariables(maskedUrl(words.value(1)).toUtf8(), m_request, m_uri);
        const bool redirects = QList{301, 302, 303, 307, 308}.contains(status);
        if (status == 0 || (redirects && !location))
            return doubt(Phrase::tr("%1 returns something that Gatehouse cannot work out.").arg(who));
        if (redirects)
            return redirect(status, *location, Phrase::tr("%1 returns a redirect").arg(who));
        return answer(named.value(status, Outcome::Error), status,
                      Phrase::tr("%1 returns %2.").arg(who, Phrase::number(status)));
    }

    bool runSnippet(const QString &text, const Phrase &who, bool mayReturn = true)
    {
        const auto directives = parseSnippet(text);
        if (!directives)
            return doubt(Phrase::tr("%1 returns something that Gatehouse cannot work out.").arg(who));
        for (const SnippetDirective &directive : *directives) {
            if (directive.words.first() == "return"_L1 && mayReturn)
                return runReturn(directive.words.mid(1), who);
            if (directive.words.first() != "return"_L1 && !cannotChangeTheAnswer(directive))
                return mayStop(Phrase::tr("%1 has the directive %2, which may change the answer.")
                                   .arg(who, directive.words.first()));
        }
        return false;
    }

    bool runSnippetOf(const Options &options, QStringView annotation, bool mayReturn = true)
    {
        const Option snippet = options.get(annotation);
        return snippet.setBy
               && runSnippet(snippet.value,
                             Phrase::tr("The snippet %1 of %2").arg(snippet.key, snippet.setBy->toString()), mayReturn);
    }

    bool failPolicy(PolicyEffect effect, const Options &options)
    {
        if (effect == PolicyEffect::Unknown)
            return mayStop(
                Phrase::tr("Ingress %1 has a Policy that is not visible to you.").arg(options.own->key().toString()));
        if (effect != PolicyEffect::Broken)
            return false;
        answer(Outcome::Error, 500, Phrase::tr("A Policy cannot be applied, so the answer is 500."));
        tellFindings(m_analysis.findingsAbout(options.own->ref()), {Code::PolicyUnusable});
        return true;
    }

    bool runServer()
    {
        const Options &options = m_server->options;
        const int status = options.text(u"http-redirect-code").toInt();
        const QByteArray secure = "https://" + m_request.hostName().toUtf8();
        if (failPolicy(m_server->policy, options))
            return true;
        if (!m_request.isTls && !m_server->tlsPorts.isEmpty() && parseBool(options.sslRedirect().value) == true)
            return redirect(status, secure + ':' + QByteArray::number(m_server->tlsPorts.first()) + m_request.target,
                            Phrase::tr("The host has TLS and ssl-redirect is on"));
        if (options.isOn(u"redirect-to-https") && m_request.headers.value("x-forwarded-proto") == "http")
            return redirect(status, secure + m_request.target,
                            Phrase::tr("redirect-to-https is on and X-Forwarded-Proto is http"));
        if (runSnippetOf(options, u"server-snippets"))
            return true;
        const QString root = options.text(u"app-root");
        return !root.isEmpty() && m_uri == "/"
               && redirect(302, m_request.scheme() + "://" + m_request.headers["host"] + root.toUtf8(),
                           Phrase::tr("The host has an app-root"));
    }

    bool authenticate(const Route *route)
    {
        if (m_mode == Mode::BestCase)
            return false;
        for (const auto &[secret, realm] : {std::pair(u"basic-auth-secret"_s, u"basic-auth-realm"_s),
                                            std::pair(u"nginx.com/jwt-key"_s, u"nginx.com/jwt-realm"_s)}) {
            const Options &options = route && route->options.get(secret).setBy ? route->options : m_server->options;
            const Option guard = options.get(secret);
            if (!guard.setBy || options.text(realm) == "off"_L1)
                continue;
            const Phrase cause = Phrase::tr("%1 of %2 asks for credentials").arg(guard.key, guard.setBy->toString());
            if (m_request.headers.contains("authorization") || m_request.headers.contains("cookie"))
                return doubt(Phrase::tr("%1, and Gatehouse does not check them.").arg(cause));
            if (const QString login = options.text(u"nginx.com/jwt-login-url");
                secret.contains("jwt"_L1) && !login.isEmpty())
                return redirect(302, maskedUrl(login).toUtf8(), cause);
            return answer(Outcome::Unauthorized, 401,
                          Phrase::tr("%1 and the request has none, so the answer is 401.").arg(cause));
        }
        const bool isGated = m_server->policy == PolicyEffect::DependsOnClient
                             || (route && route->policy == PolicyEffect::DependsOnClient);
        return isGated && doubt(Phrase::tr("A Policy lets some clients in and keeps others out."));
    }

    void runLocation()
    {
        const LocationChoice choice = chooseLocation(m_router.locationsOf(*m_server), m_uri);
        m_trace.steps += choice.steps;
        if (choice.isUndecided) {
            m_trace.outcome = Outcome::Unknown;
        } else if (choice.route) {
            runRoute(*choice.route, choice.needsSlash);
        } else if (m_server->hasFallbackReturn) {
            answerAsDefaultServer();
        } else if (!authenticate(nullptr)) {
            answer(Outcome::NotFound, 404, Phrase::tr("No path of this host matches, so the answer is 404."));
            if (m_mode == Mode::Explained)
                explainLostPaths();
        }
    }

    void explainLostPaths()
    {
        for (const IngressStatus &status : m_analysis.ingresses) {
            for (const IngressRule &rule : status.checked->source->rules) {
                const auto wouldMatch = [this](const IngressPath &path) {
                    return m_uri.startsWith(path.path.toUtf8());
                };
                if (rule.host == m_server->name && std::ranges::any_of(rule.paths, wouldMatch))
                    tellFindings(m_analysis.findingsAbout(status.checked->ref()),
                                 {Code::IngressInvalid, Code::HostTaken, Code::HostShadowed, Code::MasterMissing,
                                  Code::PathRepeated, Code::PathNeverMatches});
            }
        }
    }

    void runRoute(const Route &route, bool needsSlash)
    {
        m_trace.route = &route;
        m_trace.ingress = route.ingress();
        m_trace.service = route.target.service;
        if (needsSlash) {
            const QByteArray query = m_request.query().isEmpty() ? QByteArray() : '?' + m_request.query();
            redirect(301, escapeUri(route.location.toUtf8()) + query,
                     Phrase::tr("The request lacks only the final slash of %1").arg(route.location));
            return;
        }
        const Rewrite rewrite = rewriteFor(route, m_request, m_uri);
        if (failPolicy(route.policy, route.options)
            || runSnippetOf(route.options, u"location-snippets", !rewrite.breaks) || authenticate(&route))
            return;
        if (!rewrite.explanation.isEmpty())
            say(rewrite.explanation);
        const bool areEndpointsKnown = route.endpointsUnknownBecause.isEmpty();
        if (!areEndpointsKnown && m_mode != Mode::BestCase) {
            doubt(Phrase::tr("The endpoints of Service %1 are not known: %2.")
                      .arg(route.target.service, route.endpointsUnknownBecause));
        } else if (areEndpointsKnown && route.endpoints.isEmpty()) {
            answer(Outcome::NoEndpoints, 502,
                   Phrase::tr("NGINX has no server for Service %1, so the answer is 502.").arg(route.target.service));
            tellFindings(m_analysis.findingsOn(*m_server, route),
                         {Code::ServiceMissing, Code::ServicePortMissing, Code::TargetPortUnknown,
                          Code::NoReadyEndpoints, Code::ExternalNameUnusable, Code::BackendNameClash});
        } else {
            m_trace.upstreamUri = rewrite.upstreamUri;
            answer(Outcome::Proxied, std::nullopt,
                   Phrase::tr("It is proxied to Service %1 port %2, at %3.")
                       .arg(route.target.service, route.target.port.toString(), Phrase::list(route.endpoints)));
        }
    }

    Router &m_router;
    const Analysis &m_analysis;
    const HttpRequest &m_request;
    Mode m_mode;
    const Listeners &m_listeners;
    const Host *m_server = nullptr;
    QByteArray m_uri;
    Trace m_trace;
};

} // namespace

Phrase Trace::summary() const
{
    switch (outcome) {
    case Outcome::Proxied:
        if (hasBadCertificate)
            return Phrase::tr("proxied to Service %1 by Ingress %2, but clients refuse the certificate")
                .arg(service, ingress->toString());
        return Phrase::tr("proxied to Service %1 by Ingress %2").arg(service, ingress->toString());
    case Outcome::Redirect:
        return Phrase::tr("%1 to %2").arg(Phrase::number(*status), QString::fromUtf8(*redirect));
    case Outcome::HandshakeRejected:
        return Phrase::tr("the TLS handshake fails");
    case Outcome::Refused:
        return Phrase::tr("the connection is refused");
    case Outcome::Unknown:
        return Phrase::tr("not known");
    default:
        return Phrase::number(*status);
    }
}

QString nameOf(Trace::Outcome outcome)
{
    static const QStringList names =
        u"proxied redirect no-endpoints not-found unauthorized error handshake-rejected refused unknown"_s.split(u' ');
    return names[static_cast<int>(outcome)];
}

Trace trace(const Analysis &analysis, const HttpRequest &request)
{
    Router router(analysis);
    return Tracer(router, request, Mode::Explained).run();
}

Trace Router::answer(const HttpRequest &request)
{
    return Tracer(*this, request, Mode::Brief).run();
}

Trace Router::reach(const HttpRequest &request)
{
    return Tracer(*this, request, Mode::BestCase).run();
}

const Listeners &Router::listenersOn(int port)
{
    return m_listeners.try_emplace(port, m_analysis, port).first->second;
}

LocationIndex &Router::locationsOf(const Host &server)
{
    return m_locations.try_emplace(&server, server).first->second;
}

} // namespace gatehouse
