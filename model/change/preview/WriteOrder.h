#pragma once

#include "Impact.h"
#include "Object.h"
#include "ObjectChange.h"

#include <QHash>
#include <QList>
#include <QSet>

namespace gatehouse {

/// Orders writes by the routes that each Ingress gains and loses. It needs no analysis of any state in
/// between, so it holds at any size. It is pure.
class WriteOrder
{
public:
    explicit WriteOrder(const Impact &impact);

    /// These indexes of `objects`, with whoever gains a path ahead of whoever gives it up, and otherwise as they are.
    /// Only Ingresses that swap paths cannot all be served so.
    [[nodiscard]] QList<qsizetype> sorted(QList<qsizetype> indexes, const QList<ObjectChange> &objects) const;

private:
    [[nodiscard]] int rankOf(const ObjectKey &ingress) const;

    QHash<ObjectKey, QList<ObjectKey>> m_successors; ///< Who gets the paths that an Ingress gives up.
    QSet<ObjectKey> m_gaining;
    QSet<ObjectKey> m_losing;
    QSet<ObjectKey> m_losingHost;
};

} // namespace gatehouse
