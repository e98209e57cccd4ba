#include "LocationTracer.h"

#include "CredentialFinder.h"
#include "Finding.h"
#include "LocationChoice.h"
#include "Masking.h"
#include "NginxPattern.h"
#include "RequestBody.h"
#include "Steps.h"
#include "Tuning.h"
#include "Variables.h"

#include <QByteArray>
#include <QList>
#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

/// Nothing where it cannot be worked out.
std::optional<bool> isMatchedBy(const QString &value, const QByteArray &text)
{
    if (isStandIn(value))
        return std::nullopt;
    if (!value.startsWith(u'~'))
        return text.toLower() == value.mid(value.startsWith(u'\\') ? 1 : 0).toUtf8().toLower();
    // A map tries no pattern on an empty text.
    if (text.isEmpty())
        return false;
    const bool isCaseless = value.startsWith("~*"_L1);
    const auto outcome =
        NginxPattern(value.mid(isCaseless ? 2 : 1), isCaseless ? Qt::CaseInsensitive : Qt::CaseSensitive)
            .match(text)
            .kind;
    return outcome == NginxPattern::Outcome::GaveUp ? std::nullopt
                                                    : std::optional(outcome == NginxPattern::Outcome::Matched);
}

bool passesUpgrade(const Route &route)
{
    const auto setsIt = [](const Snippet *snippet) { return snippet->text.value.contains("$http_upgrade"_L1); };
    return route.get(Knob::WebSockets).setBy || std::ranges::any_of(stepsOfKind<Snippet>(route.steps), setsIt)
           || QString(route.get(Knob::RequestHeaders).value + route.get(Knob::ServerRequestHeaders).value)
                  .contains("upgrade"_L1, Qt::CaseInsensitive);
}

class LocationTracer
{
public:
    LocationTracer(Passage &passage, Router &router)
        : m_passage(passage), m_trace(passage.trace), m_server(*passage.trace.server),
          m_locations(router.locationsOf(m_server))
    {}

    bool follow()
    {
        constexpr int mostChanges = 10;
        for (int changes = 0; changes <= mostChanges; ++changes) {
            const LocationChoice choice = chooseLocation(m_locations, m_passage.uri);
            const bool isExpected = choice.route && choice.route == m_chosenArm;
            if (!isExpected && !m_visited.contains(choice.route))
                m_trace.steps += choice.steps;
            if (choice.isUndecided) {
                m_trace.outcome = Outcome::Unknown;
                return true;
            }
            if (!choice.route)
                return false;
            if (enter(choice)) {
                applyErrorPages(*choice.route, m_passage);
                giveOwnAnswer(*choice.route);
                return true;
            }
            m_isInternal = true;
            m_passage.needsNewLocation = false;
            m_passage.upstreamUri = withQuery(escapeUri(m_passage.uri), m_passage.request.query());
        }
        m_passage.answer(Outcome::Error, 500, Phrase::tr("NGINX redirects in a loop, so the answer is 500."));
        m_passage.tell(m_passage.routing.findingsOn(m_server, *m_visited.first()),
                       {Code::BranchShadowed, Code::RewriteFails});
        return true;
    }

private:
    /// Returns false where the URI has changed, and is to be looked up again.
    bool enter(const LocationChoice &choice)
    {
        const Route &route = *choice.route;
        const bool isNew = !m_visited.contains(&route);
        m_visited.append(&route);
        m_trace.route = &route;
        m_trace.owner = route.source;
        m_trace.service = route.target.service;
        const bool isForNginx =
            route.proxies() && (route.use == Location::Use::Arm || route.use == Location::Use::AuthCheck);
        if (isForNginx && !m_isInternal)
            return m_passage.answer(Outcome::NotFound, 404,
                                    Phrase::tr("Only NGINX itself may ask for that location, so the answer is 404."));
        if (limitBody(&route, m_passage))
            return true;
        if (choice.needsSlash)
            return m_passage.redirect(301, withQuery(escapeUri(route.location.toUtf8()), m_passage.request.query()),
                                      Phrase::tr("The request lacks only the final slash of %1").arg(route.location));
        if (runSteps(route.steps, m_passage))
            return true;
        if (route.dispatch) {
            dispatch(route, isNew);
            return false;
        }
        const auto *cors =
            route.proxies() && route.use != Location::Use::SignIn ? stepInForce<Preflight>(m_server, &route) : nullptr;
        if (cors && answerPreflight(*cors, m_passage))
            return true;
        if (m_passage.needsNewLocation)
            return false;
        if (controlAccess(m_server, &route, m_passage))
            return true;
        m_isAdmitted = true;
        if (route.proxies())
            proxy(route);
        return true;
    }

    void giveOwnAnswer(const Route &route)
    {
        if (route.answer && m_isAdmitted)
            m_passage.give(*route.answer, 0,
                           Phrase::tr("The action is %1 of %2").arg(route.answer->origin.key, route.source.toString()));
    }

    bool holds(const Condition &condition)
    {
        const auto text = m_passage.variable(condition.variable.toUtf8());
        if (const auto isMatched = text ? isMatchedBy(condition.value, *text) : std::nullopt)
            return *isMatched != condition.isNegated;
        Condition plain = condition;
        Condition negated = condition;
        plain.isNegated = false;
        negated.isNegated = true;
        return (m_passage.ask({plain.describe(), negated.describe()}) == 0) != condition.isNegated;
    }

    qsizetype assumeBranch(const Dispatch &dispatch)
    {
        QList<Phrase> cases;
        for (qsizetype branch = 0; branch < dispatch.branches.size(); ++branch)
            cases.append(QString(dispatch.variable + u' ' + QString::number(branch)));
        const AssumedBranch assumed{&dispatch, m_passage.ask(cases)};
        if (!m_passage.assumedBranches.contains(assumed))
            m_passage.assumedBranches.append(assumed);
        return assumed.branch;
    }

    qsizetype chooseBranch(const Dispatch &dispatch, QList<Phrase> &steps)
    {
        const qsizetype last = dispatch.branches.size() - 1;
        if (m_passage.isAtBest() && last > 0)
            return assumeBranch(dispatch);
        for (qsizetype branch = 0; branch < last; ++branch) {
            const QList<Condition> &conditions = dispatch.branches[branch];
            const auto failed =
                std::ranges::find_if_not(conditions, [this](const Condition &each) { return holds(each); });
            const Phrase number = Phrase::number(branch + 1);
            if (failed == conditions.end()) {
                steps.append(Phrase::tr("Match %1 takes it (%2).").arg(number, dispatch.describeBranch(branch)));
                return branch;
            }
            steps.append(
                Phrase::tr("Match %1 does not take it, as it requires that %2.").arg(number, failed->describe()));
        }
        return last;
    }

    void dispatch(const Route &route, bool isNew)
    {
        const Dispatch &dispatch = *route.dispatch;
        QList<Phrase> steps;
        const qsizetype branch = chooseBranch(dispatch, steps);
        int end = 0;
        for (qsizetype at = 0; at < dispatch.arms.size() && end <= m_passage.assumptions.draw; ++at) {
            const Dispatch::Arm &arm = dispatch.arms[at];
            end += arm.branch == branch ? arm.weight : 0;
            m_chosenArm = &route.arms[at];
            if (end > m_passage.assumptions.draw && arm.weight < 100)
                steps.append(
                    Phrase::tr("A split sends %1% of these requests this way.").arg(Phrase::number(arm.weight)));
        }
        m_passage.endOfDraw = std::min(m_passage.endOfDraw, end);
        m_passage.uri = m_chosenArm->location.toUtf8();
        if (isNew)
            m_trace.steps += steps;
    }

    void replacePrefix(const Route &route)
    {
        static const QRegularExpression capture(uR"(\$\d)"_s);
        const HttpRequest &request = m_passage.request;
        const QString field = route.get(Knob::PassedPrefix).key;
        const QString prefix = maskedValue(field, *route.rewritePrefix);
        const QByteArray rest = m_passage.uri.mid(route.location.toUtf8().size());
        const bool escapes = m_isInternal || request.path().contains('%');
        // With a variable in it, it is all that NGINX sends, and a prefix has no captures.
        m_passage.upstreamUri = prefix.contains(capture)
                                    ? QString(prefix).remove(capture).toUtf8()
                                    : withQuery(prefix.toUtf8() + (escapes ? escapeUri(rest) : rest), request.query());
        m_passage.rewriting = Phrase::tr("%1 replaces %2 with %3 as text, which gives %4.")
                                  .arg(field, route.location, prefix, QString::fromUtf8(*m_passage.upstreamUri));
    }

    void proxy(const Route &route)
    {
        if (route.rewritePrefix)
            replacePrefix(route);
        else if (route.use == Location::Use::Arm && !m_passage.hasStoppedRewriting)
            m_passage.upstreamUri = m_passage.request.target;
        if (!m_passage.rewriting.isEmpty())
            m_passage.say(m_passage.rewriting);
        if (m_chosenArm && m_chosenArm != &route && !m_visited.contains(m_chosenArm))
            m_passage.tell(m_passage.routing.findingsOn(m_server, *m_visited.first()), {Code::BranchShadowed});

        const QString &service = route.target.service;
        if (!route.endpointsUnknownBecause.isEmpty() && !m_passage.isAtBest()) {
            m_passage.doubt(Phrase::tr("The endpoints of Service %1 are not known: %2.")
                                .arg(service, route.endpointsUnknownBecause));
        } else if (route.lacksEndpoints()) {
            m_passage.hasTriedUpstream = true;
            m_passage.answer(Outcome::NoEndpoints, 502,
                             Phrase::tr("NGINX has no server for Service %1, so the answer is 502.").arg(service));
            QList<Finding> findings = m_passage.routing.findingsOn(m_server, route);
            if (route.declared)
                findings.removeIf([&](const Finding &finding) {
                    return !finding.related.contains(ObjectRef{Kind::Service, route.backend->serviceKey});
                });
            m_passage.tell(findings, {Code::ServiceMissing, Code::ServicePortMissing, Code::TargetPortUnknown,
                                      Code::NoReadyEndpoints, Code::ExternalNameUnusable, Code::BackendNameClash});
        } else {
            arrive(route);
        }
    }

    void arrive(const Route &route)
    {
        const QString &service = route.target.service;
        const bool wantsWebSocket = m_passage.request.headers.value("upgrade").toLower().contains("websocket");
        if (wantsWebSocket && !route.isGrpc && !passesUpgrade(route))
            m_passage.say(
                Phrase::tr(
                    "The header Upgrade does not reach the pod, so no WebSocket opens: nginx.org/websocket-services does not name %1.")
                    .arg(service));
        else if (wantsWebSocket && !route.isGrpc)
            m_passage.say(Phrase::tr("The header Upgrade is passed on. NGINX closes a WebSocket that is silent for %1.")
                              .arg(route.get(Knob::ReadTimeout).value));
        m_trace.upstreamUri = m_passage.upstreamUri;
        if (m_trace.upstreamUri && m_passage.rewriting.isEmpty() && route.location.size() > 1)
            m_passage.say(Phrase::tr("The backend gets the whole path, %1.")
                              .arg(QString::fromUtf8(m_trace.upstreamUri->split('?').first())));
        const QString port = route.target.port.toString();
        m_passage.answer(
            Outcome::Proxied, std::nullopt,
            route.expectedFrom.isEmpty()
                ? Phrase::tr("It is proxied to Service %1 port %2, at %3.")
                      .arg(service, port, Phrase::list(route.endpoints.isEmpty() ? route.backups : route.endpoints))
                : Phrase::tr("It is proxied to Service %1 port %2; %3.").arg(service, port, route.unlistedBecause()));
    }

    Passage &m_passage;
    Trace &m_trace;
    const Host &m_server;
    LocationIndex<Route> &m_locations;
    QList<const Route *> m_visited;
    const Route *m_chosenArm = nullptr;
    bool m_isInternal = false;
    bool m_isAdmitted = false;
};

} // namespace

bool followLocations(Passage &passage, Router &router)
{
    return LocationTracer(passage, router).follow();
}

bool controlAccess(const Host &server, const Location *location, Passage &passage)
{
    const AuthRequest asked = authRequestOf(server, location);
    if (!passage.isAtBest()) {
        if (const auto *list = stepInForce<AllowDeny>(server, location); list && admit(*list, passage))
            return true;
        for (const auto scheme :
             {Authenticate::Scheme::Basic, Authenticate::Scheme::Token, Authenticate::Scheme::Session}) {
            if (const Authenticate *login = loginOf(scheme, server, location);
                login && askForCredentials(*login, passage))
                return true;
        }
        if (asked.apiKey && admit(*asked.apiKey, location != nullptr, passage))
            return true;
    }
    return asked.external && admit(*asked.external, server, passage);
}

} // namespace gatehouse
