#include "OriginRows.h"

#include "Object.h"

#include <optional>

namespace gatehouse {
namespace {

/// By "namespace/name", and by the bare name where that is a vcluster's making and so nobody else's.
QHash<QString, Origin> originsByName(const Analysis &analysis)
{
    QHash<QString, Origin> origins;
    for (const QString &name : analysis.tenantNamespaces) {
        for (const Kind kind : {Kind::Ingress, Kind::Service, Kind::Secret, Kind::Pod}) {
            for (const Ptr<Object> &object : analysis.state.in<Object>(name, kind)) {
                const auto origin = originOf(*object);
                if (origin)
                    origins.insert(object->key.toString(), *origin);
                if (origin && object->key.name != origin->key.name)
                    origins.insert(object->key.name, *origin);
            }
        }
    }
    return origins;
}

void showOriginsIn(Row &row, const QHash<QString, Origin> &origins)
{
    std::optional<Origin> first;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        // A name stands last in its cell, and a backend's is followed by its port.
        const QString cell = row.cells.at(column);
        const qsizetype start = cell.lastIndexOf(u' ') + 1;
        const auto found = origins.constFind(cell.mid(start).section(u':', 0, 0));
        if (found == origins.cend())
            continue;
        row.cells[column] = u"%1%2 (%3)"_s.arg(cell.left(start), found->toString(), cell.mid(start));
        if (start == 0 || column == 0)
            first = first.value_or(*found);
    }
    if (first && row.explain) {
        row.explain = [explain = row.explain, origin = *first] {
            return explain()
                .fact(Tr::tr("vcluster"), origin.vcluster)
                .fact(Tr::tr("Virtual name"), origin.key.toString());
        };
    }
    for (Row &child : row.children)
        showOriginsIn(child, origins);
}

} // namespace

QList<Row> OriginRows::marked(QList<Row> rows, const Analysis &analysis)
{
    auto known = std::exchange(m_known, {});
    if (const auto origins = originsByName(analysis); std::exchange(m_origins, origins) != origins)
        known.clear();
    if (m_origins.isEmpty())
        return rows;
    for (Row &row : rows) {
        const Row given = row;
        const auto found = known.constFind(given.cells.constData());
        if (found != known.cend() && found->first.isSharedWith(given))
            row = found->second;
        else
            showOriginsIn(row, m_origins);
        m_known.insert(given.cells.constData(), {given, row});
    }
    return rows;
}

} // namespace gatehouse
