#include "WriteOrder.h"

namespace gatehouse {
namespace {

/// By host and path. NGINX serves "/tea" and "/tea/" alike to most who ask.
QMultiMap<QString, ObjectKey> servingIngresses(const Analysis &analysis)
{
    QMultiMap<QString, ObjectKey> ingresses;
    for (const Host &host : analysis.hosts) {
        for (const Route &route : host.routes) {
            const QString path = route.path.endsWith(u'/') ? route.path.chopped(1) : route.path;
            ingresses.insert(host.name + u' ' + path, route.ingress());
        }
    }
    return ingresses;
}

} // namespace

WriteOrder::WriteOrder(const Analysis &before, const Analysis &after)
{
    const QMultiMap<QString, ObjectKey> earlier = servingIngresses(before);
    const QMultiMap<QString, ObjectKey> later = servingIngresses(after);
    for (const auto &[place, ingress] : earlier.asKeyValueRange()) {
        if (later.contains(place, ingress))
            continue;
        m_losing.insert(ingress);
        m_successors[ingress] += later.values(place);
    }
    for (const auto &[place, ingress] : later.asKeyValueRange()) {
        if (!earlier.contains(place, ingress))
            m_gaining.insert(ingress);
    }
    for (const Host &host : before.hosts) {
        const Host *successor = after.host(host.name);
        if (successor && successor->owner != host.owner && host.owner.kind == Kind::Ingress)
            m_losingHost.insert(host.owner.key);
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
