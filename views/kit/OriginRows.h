#pragma once

#include "Analysis.h"
#include "Row.h"
#include "Vcluster.h"

#include <QHash>
#include <QList>
#include <QString>

#include <utility>

namespace gatehouse {

/// Puts the virtual name of each object of a vcluster before its host name, wherever a cell names one, and into that
/// row's explanation. The filter then finds it too.
class OriginRows
{
public:
    /// A top row that was remembered whole since the last call is not looked at again. One call may run at a time.
    QList<Row> marked(QList<Row> rows, const Analysis &analysis);

private:
    QHash<QString, Origin> m_origins;
    QHash<const QString *, std::pair<Row, Row>> m_known; ///< As given and as marked, by the address of its cells.
};

} // namespace gatehouse
