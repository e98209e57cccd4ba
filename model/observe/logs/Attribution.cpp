#include "Attribution.h"

#include "HttpRequest.h"
#include "LocationChoice.h"
#include "LocationIndex.h"
#include "Router.h"
#include "Together.h"

#include <QSet>

#include <algorithm>

namespace gatehouse {
namespace {

bool tellsMoreThanThePath(const LoggedRequest &request)
{
    return !request.upstream.isEmpty() || !request.sourceName.isEmpty();
}

/// Whether the route is one that the line's other fields allow.
bool fitsLoggedNames(const Host &host, const Route &route, const LoggedRequest &request)
{
    const auto isNamed = [&](const ObjectRef &source) {
        return (request.sourceName.isEmpty() || source.key.name == request.sourceName)
               && (request.sourceNamespace.isEmpty() || source.key.namespaceName == request.sourceNamespace);
    };
    const auto isTarget = [&](const Location *end) {
        return (request.upstream.isEmpty() || end->upstream == request.upstream)
               && (request.service.isEmpty() || end->target.service == request.service);
    };
    return (isNamed(route.source) || isNamed(host.owner)) && std::ranges::any_of(route.ends(), isTarget);
}

bool mayHaveUnseenHosts(const Analysis &analysis)
{
    const std::optional<BlindSpot::Reason> hidden = analysis.state.hidden(Kind::VirtualServer);
    return !doubtOfAllAnswers(analysis).isEmpty() || (hidden && hidden != BlindSpot::Reason::NotServed);
}

/// Whether NGINX's $uri may differ from what chose the location.
bool changesUris(const Host &host)
{
    return std::ranges::any_of(host.routes, [](const Route &route) {
        return route.dispatch || firstStepOfKind<Rewrite>(route.steps) || firstStepOfKind<Snippet>(route.steps);
    });
}

} // namespace

const Host *Attribution::namedHost(const LoggedRequest &request) const
{
    if (!request.serverName.isEmpty())
        return m_analysis.host(request.serverName == u'_' ? QString() : request.serverName);
    const QString name = HttpRequest{.headers = {{"host", request.host.toLatin1()}}}.hostName();
    for (const QString &pattern : hostPatternsFor(name)) {
        if (const Host *host = m_analysis.host(pattern))
            return host;
    }
    return m_analysis.host({});
}

Destination Attribution::of(const LoggedRequest &request)
{
    const bool hasPath = request.path.has_value();
    const QByteArray path = request.path.value_or(QByteArray());
    const auto uri =
        request.isPathNormal || !hasPath ? path : HttpRequest{.target = path, .headers = {{"host", "any"}}}.uri();
    if (!uri || (hasPath && !path.startsWith('/')))
        return {Destination::Kind::NoRoute};
    if (request.serverName.isEmpty() && request.host.isEmpty())
        return amongAllHosts(request, *uri);
    if (const Host *host = namedHost(request))
        return within(*host, request, *uri);
    // A server that is no longer there, or that is not in sight, has had routes of its own.
    const bool isDefault = request.serverName == u'_' || (request.serverName.isEmpty() && request.status == 404);
    return {isDefault ? Destination::Kind::NoRoute : Destination::Kind::Ambiguous};
}

Destination Attribution::within(const Host &host, const LoggedRequest &request, const QByteArray &uri)
{
    if (!request.path || (request.isPathNormal && changesUris(host))) {
        QList<const Route *> fitting = host.routes.pointers();
        fitting.removeIf([&](const Route *route) { return !fitsLoggedNames(host, *route, request); });
        const bool isCertain =
            fitting.size() == 1 && (tellsMoreThanThePath(request) || fitting.first()->location == u'/');
        return isCertain ? Destination{Destination::Kind::Route, &host, fitting.first()} : Destination{.host = &host};
    }
    auto locations = m_locations.find(&host);
    if (locations == m_locations.end())
        locations = m_locations.emplace(&host, LocationIndex<Route>(host.routes.pointers())).first;
    const LocationChoice choice = chooseLocation(locations->second, uri);
    if (choice.isUndecided || (choice.route && !fitsLoggedNames(host, *choice.route, request)))
        return {.host = &host};
    return {choice.route ? Destination::Kind::Route : Destination::Kind::NoRoute, &host, choice.route};
}

void Attribution::indexAllHosts()
{
    const auto add = [](QList<const Host *> &hosts, const Host &host) {
        if (!hosts.endsWith(&host))
            hosts.append(&host);
    };
    for (const Host &host : m_analysis.hosts) {
        if (!host.steps.isEmpty() || host.tls.state != TlsState::None)
            m_hostsWithSteps.append(&host);
        add(m_hostsByName[host.owner.key.name], host);
        for (const Route &route : host.routes) {
            // Without its final slash, a path is redirected by the same location.
            QByteArray start = literalStartOf(route);
            start.chop(start.size() > 1 && start.endsWith('/') ? 1 : 0);
            add(m_hostsByStart[start], host);
            m_startLengths.insert(start.size());
            add(m_hostsByName[route.source.key.name], host);
            for (const Location *end : route.ends())
                add(m_hostsByName[end->upstream], host);
        }
    }
    m_isIndexed = true;
}

// The default server answers any path, and so does a host that lacks it.
bool Attribution::mayBeAnotherHostsAnswer(int status, const Host &host) const
{
    if (status == 400 || status == 404 || status == m_analysis.globals.defaultAnswer.value.section(u' ', 0, 0).toInt())
        return true;
    const bool mayBeOfServer = QList{301, 302, 307, 308, 401, 403}.contains(status);
    return mayBeOfServer && std::ranges::any_of(m_hostsWithSteps, [&host](const Host *each) { return each != &host; });
}

Destination Attribution::amongAllHosts(const LoggedRequest &request, const QByteArray &uri)
{
    if (!m_isIndexed)
        indexAllHosts();
    const bool isNamed = tellsMoreThanThePath(request);
    QList<QList<const Host *>> candidates;
    if (isNamed) {
        candidates.append(m_hostsByName.value(request.upstream.isEmpty() ? request.sourceName : request.upstream));
    } else if (request.path && !mayHaveUnseenHosts(m_analysis)) {
        const QByteArray lower = uri.toLower();
        for (auto length = m_startLengths.begin(); length != m_startLengths.end() && *length <= lower.size(); ++length)
            candidates.append(m_hostsByStart.value(lower.left(*length)));
    } else {
        return {};
    }
    Destination found{Destination::Kind::NoRoute};
    for (const QList<const Host *> &hosts : std::as_const(candidates)) {
        for (const Host *host : hosts) {
            const Destination next =
                host == found.host ? Destination{Destination::Kind::NoRoute} : within(*host, request, uri);
            if (next.kind == Destination::Kind::NoRoute || (isNamed && !next.route))
                continue;
            if (!next.route || found.route)
                return {};
            found = next;
        }
    }
    if (!found.route)
        return {!isNamed && request.status == 404 ? Destination::Kind::NoRoute : Destination::Kind::Ambiguous};
    return isNamed || !mayBeAnotherHostsAnswer(request.status, *found.host) ? found : Destination();
}

} // namespace gatehouse
