#include "WriteOrder.h"

#include <QMultiHash>
#include <QMultiMap>
#include <QString>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {

WriteOrder::WriteOrder(const Impact &impact)
{
    QMultiHash<QString, ObjectKey> gained;
    QMultiMap<QString, ObjectKey> lost;
    for (const RouteChange &change : impact.routes) {
        if (change.before && change.after && change.before->source.key == change.after->source.key)
            continue;
        // "/tea" and "/tea/" serve nearly the same requests.
        const QString place = change.host + u' ' + (change.path.endsWith(u'/') ? change.path.chopped(1) : change.path);
        if (change.before)
            lost.insert(place, change.before->source.key);
        if (change.after) {
            gained.insert(place, change.after->source.key);
            m_gaining.insert(change.after->source.key);
        }
    }
    for (const auto &[place, ingress] : lost.asKeyValueRange()) {
        m_losing.insert(ingress);
        m_successors[ingress] += gained.values(place);
    }
    for (const HostChange &change : impact.hosts) {
        const bool changesHands = change.before && change.after && change.before->owner != change.after->owner;
        if (changesHands && change.before->owner.kind == Kind::Ingress)
            m_losingHost.insert(change.before->owner.key);
    }
}

/// A path may move into a shorter one that covers it, so every plain gain comes before any loss. The owner of a host
/// lets go last, when all who serve it afterwards are there.
int WriteOrder::rankOf(const ObjectKey &ingress) const
{
    if (m_losingHost.contains(ingress))
        return 3;
    if (!m_losing.contains(ingress))
        return 0;
    return m_gaining.contains(ingress) ? 1 : 2;
}

QList<qsizetype> WriteOrder::sorted(QList<qsizetype> indexes, const QList<ObjectChange> &objects) const
{
    std::ranges::stable_sort(indexes, std::less(), [&](qsizetype index) { return rankOf(objects[index].ref.key); });
    QHash<ObjectKey, qsizetype> unvisited;
    for (const qsizetype index : std::as_const(indexes))
        unvisited.insert(objects[index].ref.key, index);

    // Depth first: a write is placed once those of its successors are.
    QList<qsizetype> order;
    for (const qsizetype first : std::as_const(indexes)) {
        QList<qsizetype> waiting;
        if (unvisited.remove(objects[first].ref.key))
            waiting.append(first);
        while (!waiting.isEmpty()) {
            const QList<ObjectKey> successors = m_successors.value(objects[waiting.last()].ref.key);
            const auto next =
                std::ranges::find_if(successors, [&](const ObjectKey &key) { return unvisited.contains(key); });
            if (next == successors.end())
                order.append(waiting.takeLast());
            else
                waiting.append(unvisited.take(*next));
        }
    }
    return order;
}

} // namespace gatehouse
