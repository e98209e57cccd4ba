#include "Reads.h"

#include <algorithm>

namespace gatehouse {
namespace {

quint32 bucketOf(ReadId read)
{
    constexpr quint32 bucketCount = 8192;
    return read % bucketCount;
}

} // namespace

void Readers::replace(RowId row, const QList<ReadId> &before, const QList<ReadId> &after)
{
    for (const ReadId read : before) {
        if (!std::ranges::binary_search(after, read))
            m_buckets[bucketOf(read)].removeOne(Edge{read, row});
    }
    for (const ReadId read : after) {
        if (!std::ranges::binary_search(before, read))
            m_buckets[bucketOf(read)].append({read, row});
    }
}

QList<Readers::RowId> Readers::of(ReadId read) const
{
    QList<RowId> rows;
    if (const QList<Edge> *bucket = m_buckets.find(bucketOf(read))) {
        for (const Edge &edge : *bucket) {
            if (edge.read == read)
                rows.append(edge.row);
        }
    }
    return rows;
}

} // namespace gatehouse
