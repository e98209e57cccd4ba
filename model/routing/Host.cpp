#include "Host.h"

#include <algorithm>

namespace gatehouse {
namespace {

const Authenticate *loginAmong(const QList<Step> &steps, Authenticate::Scheme scheme)
{
    for (const Authenticate *login : stepsOfKind<Authenticate>(steps)) {
        if (login->scheme == scheme)
            return login;
    }
    return nullptr;
}

} // namespace

QString nameOf(TlsState state)
{
    switch (state) {
    case TlsState::None:
        return u"none"_s;
    case TlsState::Serving:
        return u"serving"_s;
    case TlsState::HandshakeRejected:
        return u"handshake-rejected"_s;
    case TlsState::Unknown:
        return u"unknown"_s;
    }
    Q_UNREACHABLE();
}

bool ServerId::operator<(const ServerId &other) const
{
    return std::tie(name, owner, repeat) < std::tie(other.name, other.owner, other.repeat);
}

bool GroupId::operator<(const GroupId &other) const
{
    return std::tie(server, source) < std::tie(other.server, other.source);
}

size_t qHash(const ServerId &id, size_t seed)
{
    return qHashMulti(seed, id.name, id.owner, id.repeat);
}

size_t qHash(const GroupId &id, size_t seed)
{
    return qHashMulti(seed, id.server, id.source);
}

void Host::setGroups(const QList<Shared<RouteGroup>> &inOrder)
{
    groups = Pointees(inOrder);
    QList<const Route *> all;
    all.reserve(groups.size());
    for (const RouteGroup &group : groups) {
        for (const Route &each : group.routes)
            all.append(&each);
    }
    if (owner.kind != Kind::Ingress)
        std::stable_partition(all.begin(), all.end(), [](const Route *route) { return route->dispatch != nullptr; });
    routes = Pointees(all);
}

const Route *Host::route(const RouteId &id) const
{
    const auto found = std::ranges::find(routes, id, &Route::id);
    return found == routes.end() ? nullptr : &*found;
}

const Authenticate *loginOf(Authenticate::Scheme scheme, const ServerBlock &server, const Location *location)
{
    const Authenticate *login = location ? loginAmong(location->steps, scheme) : nullptr;
    if (!login)
        login = loginAmong(server.steps, scheme);
    return login && !login->isOff() ? login : nullptr;
}

AuthRequest authRequestOf(const ServerBlock &server, const Location *location)
{
    const auto among = [](const QList<Step> &steps) {
        return AuthRequest{firstStepOfKind<ApiKey>(steps), firstStepOfKind<ExternalAuth>(steps)};
    };
    if (location && location->use == Location::Use::SignIn)
        return {};
    const AuthRequest own = location ? among(location->steps) : AuthRequest();
    return own.apiKey || own.external ? own : among(server.steps);
}

QList<const RateLimit *> rateLimitsOf(const ServerBlock &server, const Location &location)
{
    const QList<const RateLimit *> own = stepsOfKind<RateLimit>(location.steps);
    return own.isEmpty() ? stepsOfKind<RateLimit>(server.steps) : own;
}

const Route *authCheckOf(const Host &server, const ExternalAuth &check)
{
    const auto found = std::ranges::find(server.helperRoutes, check.location(), &Route::location);
    return found == server.helperRoutes.end() ? nullptr : &*found;
}

Phrase hostLabel(const QString &host)
{
    return host.isEmpty() ? Phrase::tr("(any host)") : Phrase(host);
}

QStringList hostPatternsFor(const QString &name)
{
    QStringList patterns{name};
    for (qsizetype dot = name.indexOf(u'.'); dot >= 0; dot = name.indexOf(u'.', dot + 1))
        patterns.append(u'*' + name.mid(dot));
    return patterns;
}

} // namespace gatehouse
