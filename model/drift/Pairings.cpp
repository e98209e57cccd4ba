#include "Pairings.h"

#include "Kubeconfig.h"
#include "State.h"
#include "Tenants.h"
#include "Vcluster.h"

#include <QTimer>

#include <chrono>
#include <utility>

namespace gatehouse {

Pairings::Pairings(const Session &host, QObject *parent) : QObject(parent), m_host(host)
{
    connect(&host, &Session::analysed, this, &Pairings::noteHost);
    connect(&host, &Session::freshnessChanged, this, [this] {
        for (const auto &[vcluster, each] : m_links)
            compareSoon(vcluster);
    });
    noteHost();
}

Result<void> Pairings::pair(const ObjectKey &vcluster, const QString &context)
{
    return m_host.options().preferences.savePairing(m_host.connection().context, vcluster, context).map([&] {
        link(vcluster, context);
    });
}

void Pairings::link(const ObjectKey &vcluster, const QString &context)
{
    m_links.erase(vcluster);
    m_pairings.remove(vcluster);
    if (!context.isEmpty()) {
        auto cluster =
            std::make_unique<VirtualCluster>(m_host, KubeconfigChoice{m_host.options().cluster.kubeconfig, context});
        connect(cluster.get(), &VirtualCluster::changed, cluster.get(), [this, vcluster] { compareSoon(vcluster); });
        cluster->follow();
        m_links[vcluster].cluster = std::move(cluster);
        m_pairings.insert(vcluster, {context});
        compareSoon(vcluster);
    }
    emit changed();
}

void Pairings::noteHost()
{
    const Ptr<Analysis> before = std::exchange(m_seen, m_host.analysis());
    if (!m_seen || m_host.isOffline())
        return;
    if (!before) {
        const auto saved =
            m_host.options().preferences.pairings(m_host.connection().context).value_or(QMap<ObjectKey, QString>());
        for (const auto &[vcluster, context] : saved.asKeyValueRange())
            link(vcluster, context);
    } else if (!m_seen->state.sharesKindWith(before->state, Kind::Ingress)) {
        for (const auto &[vcluster, each] : m_links) {
            const auto ingressesIn = [&name = vcluster.namespaceName](const State &state) {
                return std::pair(state.shard(Kind::Ingress, name), state.hidden(Kind::Ingress, name));
            };
            if (ingressesIn(m_seen->state) != ingressesIn(before->state)
                || tenantAt(m_seen->state, vcluster).vcluster.isMultiNamespace)
                compareSoon(vcluster);
        }
    }
}

// One comparison runs at a time, and whatever changes meanwhile joins the next.
void Pairings::compareSoon(const ObjectKey &vcluster)
{
    Link &each = m_links.at(vcluster);
    each.isOutdated = true;
    if (each.isComparing)
        return;
    each.isComparing = true;
    const auto takePairs = [this, vcluster, &each](const Result<QList<IngressPair>> &pairs) {
        m_pairings[vcluster].pairs = pairs;
        each.isComparing = false;
        if (each.isOutdated)
            compareSoon(vcluster);
        emit changed();
    };
    QTimer::singleShot(std::chrono::milliseconds(150), each.cluster.get(), [this, vcluster, &each, takePairs] {
        each.isOutdated = false;
        each.cluster->compare(tenantAt(m_host.analysis()->state, vcluster).vcluster, takePairs);
    });
}

} // namespace gatehouse
