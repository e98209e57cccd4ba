#pragma once

#include "Reads.h"
#include "Shared.h"
#include "SharedMap.h"
#include "Table.h"

#include <QHash>
#include <QList>
#include <QSet>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace gatehouse {

/// A row or object that has come, gone or changed. One of its sides may be null.
template <typename Key, typename Pointer>
struct Changed {
    Key key;
    Pointer before;
    Pointer after;
};

template <typename Key, typename Value>
using RowChanges = QList<Changed<Key, Shared<Value>>>;

/// Brings tables and indexes up to date, one after another. Each may read only those that came before it.
class Round
{
public:
    /// Without `readers`, nothing is recorded, and the tables cannot be brought up to date again.
    explicit Round(Readers *readers) : m_readers(readers) {}

    /// Has the rows that read this computed again.
    template <typename Key>
    void markChanged(const Input &input, const Key &key)
    {
        if (!m_readers)
            return;
        for (const Readers::RowId &row : m_readers->of(input.idOf(key)))
            m_outdated[row.table].insert(row.keyHash);
    }

    /// Computes the rows that are outdated, and those among `wanted` that do not exist yet. `compute(key, reads)` gives
    /// nothing for a row that should not exist. A value that equals the old one keeps its address, and marks nobody.
    template <typename Key, typename Value, typename Compute>
    RowChanges<Key, Value> run(Table<Key, Value> &table, const QList<Key> &wanted, const Compute &compute)
    {
        RowChanges<Key, Value> changes;
        for (const quint32 hash : m_outdated.take(table.id())) {
            for (const Key &key : table.m_rows.keysWithHash(hash))
                store(table, key, compute(key, startRow()), changes);
        }
        for (const Key &key : wanted) {
            if (!table.row(key))
                store(table, key, compute(key, startRow()), changes);
        }
        return changes;
    }

    /// Files what has changed under the keys that `entriesOf(pointer)` names. Returns the keys whose members changed.
    template <typename Key, typename Member, typename Order, typename Changes, typename EntriesOf>
    QList<Key> file(Index<Key, Member, Order> &index, const Changes &changes, const EntriesOf &entriesOf)
    {
        using Entries = typename Index<Key, Member, Order>::Entries;
        QHash<Key, Edit<Member>> edits;
        for (const auto &change : changes) {
            Entries before = change.before ? Entries(entriesOf(change.before)) : Entries();
            Entries after = change.after ? Entries(entriesOf(change.after)) : Entries();
            if (before == after)
                continue;
            for (auto &[key, member] : before)
                edits[key].removed.append(std::move(member));
            for (auto &[key, member] : after)
                edits[key].added.append(std::move(member));
        }
        QList<Key> changed;
        for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
            if (apply(index, edit.key(), std::move(edit.value())))
                changed.append(edit.key());
        }
        return changed;
    }

    [[nodiscard]] qsizetype rowsComputed() const { return m_rowsComputed; }

private:
    template <typename Member>
    struct Edit {
        QList<Member> removed;
        QList<Member> added;
    };

    Reads &startRow()
    {
        ++m_rowsComputed;
        m_reads.m_isRecording = m_readers != nullptr;
        m_reads.m_ids.clear();
        return m_reads;
    }

    QList<ReadId> distinctReads()
    {
        std::vector<ReadId> &ids = m_reads.m_ids;
        std::sort(ids.begin(), ids.end());
        return {ids.begin(), std::unique(ids.begin(), ids.end())};
    }

    template <typename Key, typename Value>
    void store(Table<Key, Value> &table, const Key &key, std::optional<Value> value, RowChanges<Key, Value> &changes)
    {
        using Row = typename Table<Key, Value>::Row;
        const Row *found = table.m_rows.find(key);
        const Row old = found ? *found : Row();
        const QList<ReadId> reads = value ? distinctReads() : QList<ReadId>();
        const bool isSame = value ? old.value && *old.value == *value : !old.value;
        if (isSame && reads == old.reads)
            return;
        if (m_readers)
            m_readers->replace({table.id(), stableHash(key)}, old.reads, reads);
        Shared<Value> kept;
        if (value) {
            kept = isSame ? old.value : share(std::move(*value));
            table.m_rows[key] = {kept, reads};
        } else {
            table.m_rows.remove(key);
        }
        if (!isSame) {
            changes.append({key, old.value, kept});
            markChanged(table, key);
        }
    }

    /// Whether the members have changed.
    template <typename Key, typename Member, typename Order>
    bool apply(Index<Key, Member, Order> &index, const Key &key, Edit<Member> edit)
    {
        std::sort(edit.removed.begin(), edit.removed.end(), Order());
        if (!std::is_sorted(edit.added.cbegin(), edit.added.cend(), Order()))
            std::sort(edit.added.begin(), edit.added.end(), Order());
        if (edit.removed == edit.added)
            return false;
        const QList<Member> &old = index.members(key);
        QList<Member> members = old.isEmpty() ? std::move(edit.added) : edited<Order>(old, edit);
        if (members.isEmpty())
            index.m_members.remove(key);
        else
            index.m_members[key] = std::move(members);
        markChanged(index, key);
        return true;
    }

    /// It searches for each place, since comparing is what costs in a long list.
    template <typename Order, typename Member>
    static QList<Member> edited(const QList<Member> &old, const Edit<Member> &edit)
    {
        QList<Member> members;
        members.reserve(old.size() + edit.added.size() - edit.removed.size());
        auto next = old.begin();
        const auto copyUpTo = [&](const Member &member) {
            const auto place = std::lower_bound(next, old.end(), member, Order());
            std::copy(next, place, std::back_inserter(members));
            next = place;
        };
        auto added = edit.added.begin();
        const auto addNext = [&] {
            copyUpTo(*added);
            members.append(*added++);
        };
        for (const Member &removed : edit.removed) {
            while (added != edit.added.end() && Order()(*added, removed))
                addNext();
            copyUpTo(removed);
            ++next;
        }
        while (added != edit.added.end())
            addNext();
        std::copy(next, old.end(), std::back_inserter(members));
        return members;
    }

    Readers *m_readers;
    Reads m_reads;
    QHash<quint32, QSet<quint32>> m_outdated; ///< For each table, the hashes of its outdated keys.
    qsizetype m_rowsComputed = 0;
};

} // namespace gatehouse
