#pragma once

#include "Shared.h"
#include "SharedMap.h"
#include "Table.h"

#include <QList>

#include <vector>

namespace gatehouse {

/// What one row reads while it is computed, so that it is computed again when any of that changes.
class Reads
{
public:
    template <typename Key, typename Value>
    const Shared<Value> &row(const Table<Key, Value> &table, const std::type_identity_t<Key> &key)
    {
        note(table, key);
        return table.row(key);
    }

    template <typename Key, typename Member, typename Order>
    const QList<Member> &members(const Index<Key, Member, Order> &index, const std::type_identity_t<Key> &key)
    {
        note(index, key);
        return index.members(key);
    }

    template <typename Key>
    void note(const Input &input, const Key &key)
    {
        if (m_isRecording)
            m_ids.push_back(input.idOf(key));
    }

private:
    friend class Round;

    bool m_isRecording = false;
    std::vector<ReadId> m_ids;
};

/// Which rows have read what.
class Readers
{
public:
    struct RowId {
        quint32 table = 0;
        quint32 keyHash = 0;

        bool operator==(const RowId &) const = default;
    };

    /// Both lists are sorted.
    void replace(RowId row, const QList<ReadId> &before, const QList<ReadId> &after);
    [[nodiscard]] QList<RowId> of(ReadId read) const;

private:
    struct Edge {
        ReadId read = 0;
        RowId row;

        bool operator==(const Edge &) const = default;
    };

    /// Many ReadIds share a bucket, because a list for each would take several times the memory.
    SharedMap<quint32, QList<Edge>> m_buckets;
};

} // namespace gatehouse
