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

PolicyEffect policyOf(const ServerBlock &server, const Location &location)
{
    return std::max(policyOf(server.steps), policyOf(location.steps));
}

Phrase hostLabel(const QString &host)
{
    return host.isEmpty() ? Phrase::tr("(any host)") : Phrase(host);
}

} // namespace gatehouse
