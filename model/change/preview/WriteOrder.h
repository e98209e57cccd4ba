#pragma once

#include "Impact.h"
#include "Object.h"
#include "ObjectChange.h"

#include <QHash>
#include <QList>
#include <QSet>

namespace gatehouse {

/// Orders writes by the routes that each source gains and loses. It needs no analysis of any state in
/// between, so it holds at any size. It is pure.
class WriteOrder
{
public:
    explicit WriteOrder(const Impact &impact);

    /// These indexes of `objects`, with whoever gains a path ahead of whoever gives it up, and otherwise as they are.
    /// Only sources that swap paths cannot all be served so.
    [[nodiscard]] QList<qsizetype> sorted(QList<qsizetype> indexes, const QList<ObjectChange> &objects) const;

private:
    [[nodiscard]] int rankOf(const ObjectRef &source) const;

    QHash<ObjectRef, QList<ObjectRef>> m_successors; ///< Who gets the paths that a source gives up.
    QSet<ObjectRef> m_gaining;
    QSet<ObjectRef> m_losing;
    QSet<ObjectRef> m_losingHost;
};

} // namespace gatehouse
