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
    QMultiHash<QString, ObjectRef> gained;
    QMultiMap<QString, ObjectRef> lost;
    for (const RouteChange &change : impact.routes) {
        if (change.before && change.after && change.before->source == change.after->source)
            continue;
        // "/tea" and "/tea/" serve nearly the same requests.
        const QString place = change.host + u' ' + (change.path.endsWith(u'/') ? change.path.chopped(1) : change.path);
        if (change.before)
            lost.insert(place, change.before->source);
        if (change.after) {
            gained.insert(place, change.after->source);
            m_gaining.insert(change.after->source);
        }
    }
    for (const auto &[place, source] : lost.asKeyValueRange()) {
        m_losing.insert(source);
        m_successors[source] += gained.values(place);
    }
    for (const HostChange &change : impact.hosts) {
        const bool changesHands = change.before && change.after && change.before->owner != change.after->owner;
        if (changesHands)
            m_losingHost.insert(change.before->owner);
    }
}

/// A path may move into a shorter one that covers it, so every plain gain comes before any loss. The owner of a host
/// lets go last, when all who serve it afterwards are there.
int WriteOrder::rankOf(const ObjectRef &source) const
{
    if (m_losingHost.contains(source))
        return 3;
    if (!m_losing.contains(source))
        return 0;
    return m_gaining.contains(source) ? 1 : 2;
}

QList<qsizetype> WriteOrder::sorted(QList<qsizetype> indexes, const QList<ObjectChange> &objects) const
{
    std::ranges::stable_sort(indexes, std::less(), [&](qsizetype index) { return rankOf(objects[index].ref); });
    QHash<ObjectRef, qsizetype> unvisited;
    for (const qsizetype index : std::as_const(indexes))
        unvisited.insert(objects[index].ref, index);

    // Depth first: a write is placed once those of its successors are.
    QList<qsizetype> order;
    for (const qsizetype first : std::as_const(indexes)) {
        QList<qsizetype> waiting;
        if (unvisited.remove(objects[first].ref))
            waiting.append(first);
        while (!waiting.isEmpty()) {
            const QList<ObjectRef> successors = m_successors.value(objects[waiting.last()].ref);
            const auto next =
                std::ranges::find_if(successors, [&](const ObjectRef &key) { return unvisited.contains(key); });
            if (next == successors.end())
                order.append(waiting.takeLast());
            else
                waiting.append(unvisited.take(*next));
        }
    }
    return order;
}

} // namespace gatehouse
