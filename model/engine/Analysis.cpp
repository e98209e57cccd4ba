#include "Analysis.h"

#include <algorithm>

namespace gatehouse {

Ptr<Analysis> Analysis::ofOther(const ObjectRef &workload) const
{
    for (const Ptr<Analysis> &other : others) {
        if (other->settings.selected->workload == workload)
            return other;
    }
    return nullptr;
}

const SourceStatus *Analysis::status(const ObjectRef &ref) const
{
    if (ref.kind == Kind::Ingress)
        return ingress(ref.key);
    return resource(ref);
}

QList<std::pair<const Host *, const Route *>> Analysis::routesTo(const ObjectKey &service) const
{
    QList<GroupId> ids;
    for (const BackendUse &use : usesByService.members(service))
        ids += status(use.user)->groups;
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    QList<std::pair<const Host *, const Route *>> found;
    for (const GroupId &id : std::as_const(ids)) {
        for (const Route &route : groups.row(id)->routes) {
            for (const Route *end : route.proxyingEnds()) {
                if (end->backend->serviceKey == service)
                    found.append({servers.row(id.server).get(), end});
            }
        }
    }
    return found;
}

QList<const Route *> Analysis::otherRoutesTo(const ObjectKey &service) const
{
    QList<const Route *> found;
    for (const BackendUse &use : usesByService.members(service)) {
        if (const Transport *stream = use.user.kind == Kind::TransportServer ? transport(use.user.key) : nullptr)
            found.append(&stream->route);
    }
    for (const ServerId &id : serversByHelperService.members(service)) {
        const Host &server = *servers.row(id);
        for (const Route &helper : server.helperRoutes) {
            if (server.isServed && helper.use == Location::Use::AuthCheck)
                found.append(&helper);
        }
    }
    found.removeIf([&](const Route *route) { return route->backend->serviceKey != service; });
    return found;
}

std::optional<Finding> Analysis::firstFinding(Code code) const
{
    QList<Finding> findings = controller.row({})->findings;
    if (const QList<ObjectRef> &subjects = subjectsByCode.members(static_cast<int>(code)); !subjects.isEmpty())
        findings += findingsAbout(subjects.first());
    const auto found = std::ranges::find(std::as_const(findings), code, &Finding::code);
    return found == findings.cend() ? std::nullopt : std::optional(*found);
}

QStringList Analysis::hostsChangedSince(const Analysis &earlier) const
{
    QStringList names;
    const QList<ServerId> changed = servers.changedKeys(earlier.servers);
    for (const ServerId &id : changed)
        names.append(id.name);
    names.sort();
    names.removeDuplicates();
    return names;
}

QList<ObjectKey> Analysis::ingressesChangedSince(const Analysis &earlier) const
{
    QList<ObjectKey> keys = statuses.changedKeys(earlier.statuses);
    std::sort(keys.begin(), keys.end());
    return keys;
}

QList<ObjectRef> Analysis::sourcesChangedSince(const Analysis &earlier) const
{
    QList<ObjectRef> refs = resourceStatuses.changedKeys(earlier.resourceStatuses);
    const QList<ObjectKey> keys = statuses.changedKeys(earlier.statuses);
    for (const ObjectKey &key : keys)
        refs.append({Kind::Ingress, key});
    std::sort(refs.begin(), refs.end());
    return refs;
}

} // namespace gatehouse
