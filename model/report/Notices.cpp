#include "Notices.h"

#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "Route.h"
#include "State.h"
#include "Step.h"
#include "Together.h"
#include "Transport.h"
#include "Workloads.h"

#include <QSet>

#include <algorithm>

namespace gatehouse {
namespace {

bool isDown(const Host &host, const Route &route)
{
    const auto fails = [](const Route *end) {
        return end->lacksEndpoints() || firstStepOfKind<PolicyFailure>(end->steps);
    };
    return host.tls.state == TlsState::HandshakeRejected || firstStepOfKind<PolicyFailure>(host.steps)
           || std::ranges::any_of(route.reachableEnds(), fails);
}

bool isKnownToWork(const Host &host, const Route &route)
{
    return !isDown(host, route)
           && std::ranges::none_of(route.proxyingEnds(), [](const Route *end) { return end->endpoints.isEmpty(); });
}

QSet<QString> workingPaths(const Host *host)
{
    QSet<QString> paths;
    if (!host)
        return paths;
    for (const Route &route : host->routes) {
        if (!isDown(*host, route))
            paths.insert(route.path);
    }
    return paths;
}

QStringList brokenRoutes(const Analysis &before, const Analysis &after)
{
    QStringList names;
    const auto isSeenDifferently = [&](Kind kind) { return after.state.hidden(kind) != before.state.hidden(kind); };
    if (isSeenDifferently(Kind::Ingress) || std::ranges::any_of(customKinds, isSeenDifferently))
        return names;
    const QStringList changed = after.hostsChangedSince(before);
    for (const QString &name : changed) {
        const Host *old = before.host(name);
        if (!old)
            continue;
        const QSet<QString> working = workingPaths(after.host(name));
        for (const Route &route : old->routes) {
            if (isKnownToWork(*old, route) && !working.contains(route.path))
                names.append(name + route.path);
        }
    }
    for (const ObjectKey &key : after.transportRows.changedKeys(before.transportRows)) {
        const Transport *old = before.transport(key);
        const Transport *now = after.transport(key);
        if (old && !old->route.endpoints.isEmpty() && (!now || now->route.lacksEndpoints()))
            names.append(old->label());
    }
    return names;
}

bool isRolling(const Object &object)
{
    const auto &workload = static_cast<const Workload &>(object);
    return workload.annotations.contains(mark::plan)
           || (workload.kind == Kind::Deployment
               && workload.updatedReplicas < std::max(workload.replicas, workload.currentReplicas));
}

} // namespace

QStringList noticesBetween(const Analysis &before, const Analysis &after)
{
    QStringList notices;
    QStringList broken = brokenRoutes(before, after);
    for (const Analysis *other : shownAnalyses(after).mid(1)) {
        if (const Ptr<Analysis> earlier = before.ofOther(other->settings.selected->workload))
            broken += brokenRoutes(*earlier, *other);
    }
    if (!broken.isEmpty())
        notices.append(Tr::tr("No longer served: %1.").arg(Phrase::list(broken).toString()));
    for (const Kind kind : {Kind::ReplicationController, Kind::Deployment}) {
        const QList<ObjectVersions> workloads = after.state.changesSince(before.state, kind);
        for (const ObjectVersions &workload : workloads) {
            if (workload.before && workload.after && isRolling(*workload.before) && !isRolling(*workload.after))
                notices.append(Tr::tr("The rollout of %1 has ended.").arg(workload.ref().toString()));
        }
    }
    return notices;
}

} // namespace gatehouse
