#include "OriginRows.h"

#include "Vcluster.h"

namespace gatehouse {
namespace {

/// By "namespace/name", and by the bare name where that is a vcluster's making and so nobody else's.
QHash<QString, Origin> originsByName(const State &state)
{
    QHash<QString, Origin> origins;
    QSet<QString> namespaces;
    const auto note = [&](const Object &object) {
        const auto origin = originOf(object);
        if (!origin)
            return;
        namespaces.insert(object.key.namespaceName);
        origins.insert(object.key.toString(), *origin);
        if (object.key.name != origin->key.name)
            origins.insert(object.key.name, *origin);
    };
    for (const Kind kind : {Kind::Ingress, Kind::Service, Kind::Secret}) {
        for (const Ptr<Object> &object : state.all<Object>(kind))
            note(*object);
    }
    for (const QString &name : namespaces.values()) {
        for (const Ptr<Pod> &pod : state.in<Pod>(name))
            note(*pod);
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

QList<Row> withOrigins(QList<Row> rows, const State &state)
{
    if (const auto origins = originsByName(state); !origins.isEmpty()) {
        for (Row &row : rows)
            showOriginsIn(row, origins);
    }
    return rows;
}

} // namespace gatehouse
