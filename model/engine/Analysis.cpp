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

const CustomUse *Analysis::customUse(const ObjectRef &ref) const
{
    const Shared<CustomUse> &use = customResources.row(ref);
    return use && use->isInForce ? use.get() : nullptr;
}

QList<Shared<Backend>> Analysis::backendsOf(const CustomUse &use) const
{
    QList<Shared<Backend>> found;
    for (const BackendKey &key : use.backends)
        found.append(backends.row(key));
    return found;
}

QList<std::pair<const Host *, const Route *>> Analysis::routesTo(const ObjectKey &service) const
{
    QList<GroupId> ids;
    for (const BackendUse &use : usesByService.members(service)) {
        if (use.user.kind == Kind::Ingress)
            ids += ingress(use.user.key)->groups;
    }
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    QList<std::pair<const Host *, const Route *>> found;
    for (const GroupId &id : std::as_const(ids)) {
        for (const Route &route : groups.row(id)->routes) {
            if (route.backend->serviceKey == service)
                found.append({servers.row(id.server).get(), &route});
        }
    }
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

} // namespace gatehouse
