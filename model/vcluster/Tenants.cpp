#include "Tenants.h"

#include "Pod.h"
#include "Vcluster.h"

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>

namespace gatehouse {
namespace {

constexpr std::array controlPlaneKinds{Kind::StatefulSet, Kind::Deployment};

Tenant emptyTenant(const State &state, const ObjectKey &key)
{
    const bool isHidden = std::ranges::any_of(
        controlPlaneKinds, [&](Kind kind) { return state.hidden(kind, key.namespaceName).has_value(); });
    return {.vcluster = {key.name, key.namespaceName}, .syncer = isHidden ? Syncer::NotVisible : Syncer::Absent};
}

void addControlPlane(Tenant &tenant, const Workload &workload)
{
    // "vcluster-0.19.10", or with a distribution between the two.
    static const QRegularExpression chart(uR"(^vcluster-(?:[a-z][a-z0-9]*-)*(0\.\d+\.\d+.*))"_s);
    const bool isPaused = workload.annotations.value(u"loft.sh/paused"_s) == "true"_L1
                          || (workload.replicas == 0 && workload.currentReplicas == 0);
    if (tenant.syncer != Syncer::Running)
        tenant.syncer = isPaused ? Syncer::Paused : Syncer::Running;
    tenant.version = chart.match(workload.labels.value(u"chart"_s)).captured(1);
    tenant.vcluster.minor = Vcluster::minorOf(tenant.version).value_or(Vcluster::todaysMinor);
}

/// A copy that has kept its name is not in its vcluster's namespace.
ObjectKey homeOf(const Ingress &copy, const Origin &origin, const QMap<ObjectKey, Tenant> &known)
{
    const ObjectKey usualHome{copy.key.namespaceName, origin.vcluster};
    if (copy.key.name != origin.key.name)
        return usualHome;
    QList<ObjectKey> namesakes;
    for (const Tenant &tenant : known) {
        if (tenant.vcluster.name != origin.vcluster)
            continue;
        if (tenant.vcluster.hasNamespace(copy.key.namespaceName))
            return tenant.key();
        namesakes.append(tenant.key());
    }
    if (namesakes.size() == 1 && copy.annotations.contains(vmark::hostName))
        return namesakes.first();
    return usualHome;
}

} // namespace

QString nameOf(Syncer syncer)
{
    switch (syncer) {
    case Syncer::Running:
        return u"running"_s;
    case Syncer::Paused:
        return u"paused"_s;
    case Syncer::Absent:
        return u"absent"_s;
    case Syncer::NotVisible:
        break;
    }
    return u"not-visible"_s;
}

Phrase labelOf(Syncer syncer)
{
    switch (syncer) {
    case Syncer::Running:
        return Phrase::tr("running");
    case Syncer::Paused:
        return Phrase::tr("paused");
    case Syncer::Absent:
        return Phrase::tr("absent");
    case Syncer::NotVisible:
        break;
    }
    return Phrase::tr("not visible to you");
}

QList<Tenant> findTenants(const State &state)
{
    QMap<ObjectKey, Tenant> tenants;
    const auto tenantFor = [&](const ObjectKey &key) -> Tenant & {
        if (!tenants.contains(key))
            tenants.insert(key, emptyTenant(state, key));
        return tenants[key];
    };
    for (const Kind kind : controlPlaneKinds) {
        for (const auto &workload : state.all<Workload>(kind)) {
            if (workload->labels.value(u"app"_s) == "vcluster"_L1 && workload->labels.contains(u"release"_s))
                addControlPlane(tenantFor({workload->key.namespaceName, workload->labels[u"release"_s]}), *workload);
        }
    }
    const QMap<ObjectKey, Tenant> withControlPlanes = tenants;
    for (const Ptr<Ingress> &copy : state.all<Ingress>()) {
        if (const auto origin = originOf(*copy)) {
            Tenant &tenant = tenantFor(homeOf(*copy, *origin, withControlPlanes));
            tenant.ingresses.append(copy);
            if (tenant.vcluster.hasNamespace(copy->key.namespaceName))
                tenant.vcluster.isMultiNamespace = true;
        }
    }
    return tenants.values();
}

Tenant tenantAt(const State &state, const ObjectKey &key)
{
    const QList<Tenant> tenants = findTenants(state);
    const auto found = std::ranges::find(tenants, key, &Tenant::key);
    return found == tenants.end() ? emptyTenant(state, key) : *found;
}

} // namespace gatehouse
