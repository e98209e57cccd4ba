#include "Host.h"

#include <tuple>

namespace gatehouse {

bool Route::isSameAs(const Route &other) const
{
    const auto makings = [](const Route &route) {
        return std::tie(route.options.own, route.options.master, route.options.config, route.backend, route.pathType,
                        route.isDefaultBackend, route.policy, route.path, route.endpoints,
                        route.endpointsUnknownBecause, route.healthCheck);
    };
    return makings(*this) == makings(other);
}

QList<std::span<const Route>> Host::routesByMinion() const
{
    QList<std::span<const Route>> parts;
    parts.reserve(minions.size());
    const Route *next = routes.constData();
    for (const Minion &minion : minions)
        next += parts.emplace_back(next, static_cast<size_t>(minion.kept.size())).size();
    return parts;
}

QString joinHostPort(const QString &address, int port)
{
    return (address.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(address, QString::number(port));
}

QString nameOf(Match match)
{
    static const QStringList names = u"prefix exact regex iregex"_s.split(u' ');
    return names[static_cast<int>(match)];
}

QString nameOf(TlsState state)
{
    static const QStringList names = u"none serving handshake-rejected unknown"_s.split(u' ');
    return names[static_cast<int>(state)];
}

QString nameOf(Role role)
{
    static const QStringList names = u"regular master minion"_s.split(u' ');
    return names[static_cast<int>(role)];
}

Phrase hostLabel(const QString &host)
{
    return host.isEmpty() ? Phrase::tr("(any host)") : Phrase(host);
}

} // namespace gatehouse
