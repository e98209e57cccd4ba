#pragma once

#include "Shared.h"
#include "SharedMap.h"

#include <QByteArrayView>
#include <QList>

#include <functional>
#include <utility>

namespace gatehouse {

/// Stands for one thing that a row can read: a key of a table or of an index, an object, a moment. Two things may
/// have the same one, which costs a needless computation and never a wrong result.
using ReadId = quint32;

/// Gives the keys of one table, index or other input their ReadIds.
class Input
{
public:
    explicit Input(const char *name) : m_seed(stableHash(QByteArrayView(name))) {}

    [[nodiscard]] quint32 id() const { return m_seed; }
    template <typename Key>
    [[nodiscard]] ReadId idOf(const Key &key) const
    {
        return stableHash(key, m_seed);
    }

private:
    quint32 m_seed;
};

/// The key of a table or index that has only one.
struct OnlyKey {
    bool operator==(const OnlyKey &) const = default;
};

inline size_t qHash(OnlyKey, size_t seed = 0)
{
    return seed;
}

/// Values that are computed from their keys and from what they read. Only a Round changes it.
template <typename Key, typename Value>
class Table : public Input
{
public:
    using Input::Input;

    /// Null where there is no such row.
    [[nodiscard]] const Shared<Value> &row(const Key &key) const
    {
        static const Shared<Value> none;
        const Row *found = m_rows.find(key);
        return found ? found->value : none;
    }

    /// Calls `visit(value)`, in no useful order.
    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        m_rows.forEach([&](const Key &, const Row &each) { visit(*each.value); });
    }

    [[nodiscard]] QList<Key> changedKeys(const Table &other) const { return m_rows.changedKeys(other.m_rows); }
    bool operator==(const Table &other) const { return changedKeys(other).isEmpty(); }

private:
    friend class Round;

    struct Row {
        Shared<Value> value;
        QList<ReadId> reads; ///< Sorted.

        bool operator==(const Row &other) const { return value == other.value; }
    };

    SharedMap<Key, Row> m_rows;
};

/// For each key, a sorted list of what the rows of some table have filed under it. Members that the order cannot tell
/// apart must be equal. Only a Round changes it.
template <typename Key, typename Member, typename Order = std::less<>>
class Index : public Input
{
public:
    using Input::Input;
    using Entries = QList<std::pair<Key, Member>>;

    [[nodiscard]] const QList<Member> &members(const Key &key = {}) const
    {
        static const QList<Member> none;
        const QList<Member> *found = m_members.find(key);
        return found ? *found : none;
    }

    [[nodiscard]] bool isEmpty() const { return m_members.isEmpty(); }
    /// Those that have members, in no useful order.
    [[nodiscard]] QList<Key> keys() const { return m_members.changedKeys({}); }
    bool operator==(const Index &other) const { return m_members.changedKeys(other.m_members).isEmpty(); }

private:
    friend class Round;

    SharedMap<Key, QList<Member>> m_members;
};

} // namespace gatehouse
