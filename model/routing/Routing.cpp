#include "Routing.h"

#include <algorithm>
#include <tuple>

namespace gatehouse {

const Host *Routing::host(const QString &name) const
{
    const QList<ServerPlace> &places = loadedByName.members(name);
    return places.isEmpty() ? nullptr : servers.row(places.first().server).get();
}

const Transport *Routing::transport(const ObjectKey &key) const
{
    const Shared<Transport> &row = transportRows.row(key);
    return row && !row->refusal ? row.get() : nullptr;
}

Pointees<const ConfigFile *> Routing::filesInOrder() const
{
    QList<const ConfigFile *> all;
    files.forEach([&all](const ConfigFile &file) { all.append(&file); });
    std::ranges::sort(all, [](const ConfigFile *one, const ConfigFile *other) {
        return std::tie(one->name, one->owner) < std::tie(other->name, other->owner);
    });
    return Pointees(all);
}

Pointees<const Host *> Routing::serversOf(const ConfigFile &file) const
{
    QList<const Host *> found;
    for (const ServerId &id : file.servers)
        found.append(servers.row(id).get());
    return Pointees(found);
}

QList<ObjectRef> Routing::sourcesOf(const ConfigFile &file) const
{
    QList<ObjectRef> sources{file.owner};
    for (const Host &server : serversOf(file)) {
        for (const RouteGroup &group : server.groups) {
            if (group.id.source != file.owner)
                sources.append(group.id.source);
        }
    }
    return sources;
}

Pointees<const Finding *> Routing::allFindings() const
{
    QList<const Finding *> all;
    findingsBySubject.forEach([&all](const QList<Finding> &findings) {
        for (const Finding &finding : findings)
            all.append(&finding);
    });
    // Those of one subject lie in one list, which is in order.
    std::ranges::sort(all, [](const Finding *one, const Finding *other) {
        return std::tie(other->severity, one->subject, one) < std::tie(one->severity, other->subject, other);
    });
    return Pointees(all);
}

QList<Finding> Routing::findingsAbout(const ObjectRef &subject) const
{
    const Shared<QList<Finding>> &found = findingsBySubject.row(subject);
    return found ? *found : QList<Finding>();
}

QList<Finding> Routing::findingsOn(const ServerBlock &server, const Route &route) const
{
    QList<Finding> found;
    const QList<Finding> all = findingsAbout(route.source);
    for (const Finding &finding : all) {
        if (finding.path == route.path && finding.host == server.name)
            found.append(finding);
    }
    return found;
}

QList<Finding> Routing::findingsOn(const ServerBlock &server) const
{
    QList<Finding> found = findingsAbout(server.owner);
    found.removeIf([&](const Finding &finding) { return !concernsWholeServer(finding, server); });
    if (server.tls.secret)
        found += findingsAbout({Kind::Secret, *server.tls.secret});
    return found;
}

bool concernsWholeServer(const Finding &finding, const ServerId &server)
{
    return !finding.path && finding.host.value_or(server.name) == server.name;
}

} // namespace gatehouse
