#pragma once

#include "Globals.h"
#include "Object.h"
#include "Phrase.h"
#include "Reads.h"
#include "Release.h"
#include "Settings.h"
#include "Shared.h"
#include "SourceTables.h"
#include "State.h"
#include "Table.h"

#include <QDateTime>
#include <QList>
#include <QMap>
#include <QString>

namespace gatehouse {

struct Clock {
    QDateTime now;
    qint64 expiringWithinSeconds = qint64(30) * 24 * 3600;
};

/// What every rule may know without reading it. Where the settings or the globals differ, all is computed anew.
struct RuleContext {
    State state;
    ControllerSettings settings;
    QList<ControllerSettings> otherControllers;
    Globals globals;
    Clock clock;
};

/// What rules read, beside tables and indexes.
namespace inputs {
const Input &objects();    ///< By ObjectRef.
const Input &shards();     ///< By an ObjectRef without a name.
const Input &kinds();      ///< By the number of the Kind.
const Input &blindSpots(); ///< By the number of the Kind.
const Input &loading();    ///< By OnlyKey.
const Input &epochSeconds();
} // namespace inputs

/// A rule's only way to the objects, the earlier tables and the time. It records every read, of absent things too.
class Reader
{
public:
    Reader(const RuleContext &context, const SourceTables &earlier, Reads &reads)
        : settings(context.settings), release(context.settings.release), globals(context.globals), tables(earlier),
          m_context(context), m_reads(reads)
    {}

    template <typename Key, typename Value>
    const Shared<Value> &row(const Table<Key, Value> &table, const std::type_identity_t<Key> &key)
    {
        return m_reads.row(table, key);
    }

    template <typename Key, typename Member, typename Order>
    const QList<Member> &members(const Index<Key, Member, Order> &index, const std::type_identity_t<Key> &key)
    {
        return m_reads.members(index, key);
    }

    template <typename T>
    Ptr<T> find(const ObjectKey &key, Kind kind = T::staticKind)
    {
        m_reads.note(inputs::objects(), ObjectRef{kind, key});
        return m_context.state.find<T>(key, kind);
    }

    /// By name.
    template <typename T>
    QList<Ptr<T>> in(const QString &namespaceName, Kind kind = T::staticKind)
    {
        m_reads.note(inputs::shards(), ObjectRef{kind, {namespaceName}});
        return m_context.state.in<T>(namespaceName, kind);
    }

    bool exists(const ObjectRef &ref) { return find<Object>(ref.key, ref.kind) != nullptr; }
    bool hasAny(Kind kind);
    bool watches(const QString &namespaceName, const ControllerSettings &controller);
    bool watches(const QString &namespaceName) { return watches(namespaceName, settings); }
    /// The row is computed again when that moment passes.
    bool isPast(const QDateTime &moment);

    bool isHidden(Kind kind, const QString &namespaceName = {});
    /// Empty where such objects can be seen.
    Phrase hiddenBecause(Kind kind, const QString &namespaceName = {});
    bool isLoading();

    [[nodiscard]] const QMap<ObjectRef, QString> &unreadable() const { return m_context.state.unreadable(); }
    [[nodiscard]] bool isIntended() const { return m_context.state.isIntended(); }
    [[nodiscard]] qint64 expiringWithinSeconds() const { return m_context.clock.expiringWithinSeconds; }
    [[nodiscard]] const QList<ControllerSettings> &otherControllers() const { return m_context.otherControllers; }

    const ControllerSettings &settings;
    const Release &release;
    const Globals &globals;
    const SourceTables &tables;

private:
    const RuleContext &m_context;
    Reads &m_reads;
};

} // namespace gatehouse
