#include "Notices.h"

#include "Host.h"
#include "Kind.h"
#include "Phrase.h"
#include "Pod.h"
#include "Ptr.h"
#include "Workloads.h"

#include <QSet>

#include <algorithm>

namespace gatehouse {
namespace {

bool isDown(const Host &host, const Route &route)
{
    return (route.endpoints.isEmpty() && route.endpointsUnknownBecause.isEmpty())
           || host.tls.state == TlsState::HandshakeRejected
           || std::max(host.policy, route.policy) == PolicyEffect::Broken;
}

QStringList brokenRoutes(const Analysis &before, const Analysis &after)
{
    QStringList names;
    for (const Host &old : before.hosts) {
        const Host *host = after.host(old.name);
        QSet<QString> working;
        for (const Route &route : host ? host->routes : QList<Route>()) {
            if (!isDown(*host, route))
                working.insert(route.path);
        }
        for (const Route &route : old.routes) {
            if (!route.endpoints.isEmpty() && !isDown(old, route) && !working.contains(route.path))
                names.append(old.name + route.path);
        }
    }
    return names;
}

} // namespace

QStringList noticesBetween(const Analysis &before, const Analysis &after)
{
    QStringList notices;
    if (const QStringList broken = after.state.hidden(Kind::Ingress) == before.state.hidden(Kind::Ingress)
                                       ? brokenRoutes(before, after)
                                       : QStringList();
        !broken.isEmpty())
        notices.append(Tr::tr("No longer served: %1.").arg(Phrase::list(broken).toString()));
    const auto isRolling = [](const Workload &workload) {
        return workload.annotations.contains(mark::plan)
               || (workload.kind == Kind::Deployment
                   && workload.updatedReplicas < std::max(workload.replicas, workload.currentReplicas));
    };
    for (const Kind kind : {Kind::ReplicationController, Kind::Deployment}) {
        for (const auto &workload : after.state.sharesKindWith(before.state, kind) ? QList<Ptr<Workload>>()
                                                                                   : before.state.all<Workload>(kind)) {
            if (const auto now = isRolling(*workload) ? after.state.find<Workload>(workload->key, kind) : nullptr;
                now && !isRolling(*now))
                notices.append(Tr::tr("The rollout of %1 has ended.").arg(workload->ref().toString()));
        }
    }
    return notices;
}

} // namespace gatehouse
