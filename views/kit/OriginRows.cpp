#include "OriginRows.h"

#include "Object.h"
#include "Vcluster.h"

#include <QString>

#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// Of "namespace/name", or of a bare name where that is a vcluster's making and so nobody else's.
std::optional<Origin> originNamed(const QString &name, const Analysis &analysis)
{
    const ObjectKey key = ObjectKey::parse(name);
    for (const ObjectRef &ref : analysis.tenantObjects.members(key.name)) {
        auto origin = originOf(*analysis.state.find(ref));
        if (origin && (key.namespaceName.isEmpty() ? origin->key.name != key.name : ref.key == key))
            return origin;
    }
    return std::nullopt;
}

} // namespace

Row withOrigins(Row row, const Analysis &analysis)
{
    if (analysis.tenantObjects.isEmpty())
        return row;
    std::optional<Origin> first;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        // A name stands last in its cell, and a backend's is followed by its port.
        const QString cell = row.cells.at(column);
        const qsizetype start = cell.lastIndexOf(u' ') + 1;
        const auto origin = originNamed(cell.mid(start).section(u':', 0, 0), analysis);
        if (!origin)
            continue;
        row.cells[column] = u"%1%2 (%3)"_s.arg(cell.left(start), origin->toString(), cell.mid(start));
        if (!first && (start == 0 || column == 0))
            first = origin;
    }
    if (first && row.explain) {
        row.explain = [explain = row.explain, origin = *first] {
            return explain()
                .fact(Tr::tr("vcluster"), origin.vcluster)
                .fact(Tr::tr("Virtual name"), origin.key.toString());
        };
    }
    return row;
}

QList<Row> withOrigins(QList<Row> rows, const Analysis &analysis)
{
    if (analysis.tenantObjects.isEmpty())
        return rows;
    for (Row &row : rows) {
        row = withOrigins(std::move(row), analysis);
        row.children = withOrigins(std::move(row.children), analysis);
    }
    return rows;
}

} // namespace gatehouse
