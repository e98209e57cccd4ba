#include "State.h"

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

Phrase unreadableAmong(const State &state, Kind kind, const QString &namespaceName)
{
    const QMap<ObjectRef, QString> &unreadable = state.unreadable();
    for (auto each = unreadable.keyBegin(); each != unreadable.keyEnd(); ++each) {
        if (each->kind == kind && (namespaceName.isEmpty() || each->key.namespaceName == namespaceName))
            return Phrase::tr("%1 cannot be read").arg(each->toString());
    }
    for (const UnreadPart &part : state.unread()) {
        if (part.mayMake(kind, namespaceName))
            return Phrase::tr("%1 is not read, and may make %2 objects").arg(part.label(), nameOf(kind));
    }
    return {};
}

/// Adds the objects that are not the very same in the two shards.
void collectChanges(const State::Shard &before, const State::Shard &after, QList<ObjectVersions> &changes)
{
    if (before.isSharedWith(after))
        return;
    auto old = before.begin();
    for (auto each = after.begin(); each != after.end(); ++each) {
        for (; old != before.end() && *old != *each && old.key() < each.key(); ++old)
            changes.append({*old, nullptr});
        if (old != before.end() && *old == *each)
            ++old;
        else if (old != before.end() && old.key() == each.key())
            changes.append({*old++, *each});
        else
            changes.append({nullptr, *each});
    }
    for (; old != before.end(); ++old)
        changes.append({*old, nullptr});
}

} // namespace

void State::insert(Ptr<Object> object)
{
    if (!m_unreadable.isEmpty())
        m_unreadable.remove(object->ref());
    Ptr<Object> &slot = m_kinds[static_cast<size_t>(object->kind)][object->key.namespaceName][object->key.name];
    slot = std::move(object);
}

void State::remove(const ObjectRef &ref)
{
    m_unreadable.remove(ref);
    if (!find(ref))
        return;
    Shards &shards = m_kinds[static_cast<size_t>(ref.kind)];
    Shard &objects = shards[ref.key.namespaceName];
    objects.remove(ref.key.name);
    if (objects.isEmpty())
        shards.remove(ref.key.namespaceName);
}

void State::setBlindSpot(const BlindSpot &spot)
{
    m_blindSpots.insert(spot.kind, spot);
}

void State::clearBlindSpot(Kind kind)
{
    m_blindSpots.remove(kind);
}

void State::setUnreadable(const ObjectRef &ref, const QString &problem)
{
    remove(ref);
    m_unreadable.insert(ref, problem);
}

Ptr<Object> State::find(const ObjectRef &ref) const
{
    return shard(ref.kind, ref.key.namespaceName).value(ref.key.name);
}

State::Shard State::shard(Kind kind, const QString &namespaceName) const
{
    return shardsOf(kind).value(namespaceName);
}

bool State::sharesKindWith(const State &other, Kind kind) const
{
    return shardsOf(kind).isSharedWith(other.shardsOf(kind)) && hidden(kind) == other.hidden(kind);
}

QList<ObjectVersions> State::changesSince(const State &earlier, Kind kind) const
{
    const Shards &before = earlier.shardsOf(kind);
    const Shards &after = shardsOf(kind);
    QList<ObjectVersions> changes;
    if (before.isSharedWith(after))
        return changes;
    auto old = before.begin();
    for (auto each = after.begin(); each != after.end(); ++each) {
        for (; old != before.end() && !old->isSharedWith(*each) && old.key() < each.key(); ++old)
            collectChanges(*old, {}, changes);
        if (old != before.end() && (old->isSharedWith(*each) || old.key() == each.key()))
            collectChanges(*old++, *each, changes);
        else
            collectChanges({}, *each, changes);
    }
    for (; old != before.end(); ++old)
        collectChanges(*old, {}, changes);
    return changes;
}

std::optional<BlindSpot::Reason> State::hidden(Kind kind, const QString &namespaceName) const
{
    const auto spot = m_blindSpots.constFind(kind);
    if (spot == m_blindSpots.cend() || spot->visibleIn.contains(namespaceName))
        return std::nullopt;
    return spot->reason;
}

bool State::isLoading() const
{
    return std::ranges::any_of(m_blindSpots,
                               [](const BlindSpot &spot) { return spot.reason == BlindSpot::Reason::Loading; });
}

Phrase hiddenBecause(const State &state, Kind kind, const QString &namespaceName)
{
    const auto reason = state.hidden(kind, namespaceName);
    if (!reason)
        return unreadableAmong(state, kind, namespaceName);
    switch (*reason) {
    case BlindSpot::Reason::Loading:
        return Phrase::tr("%1 objects are still loading").arg(nameOf(kind));
    case BlindSpot::Reason::NotIncluded:
        return Phrase::tr("%1 objects are not included in the files").arg(nameOf(kind));
    case BlindSpot::Reason::NotServed:
        return Phrase::tr("this API server has no %1 objects").arg(nameOf(kind));
    case BlindSpot::Reason::Unavailable:
        return Phrase::tr("the API server does not answer for %1 objects").arg(nameOf(kind));
    case BlindSpot::Reason::Forbidden:
        break;
    }
    return namespaceName.isEmpty()
               ? Phrase::tr("some %1 objects are not visible to you").arg(nameOf(kind))
               : Phrase::tr("%1 objects in %2 are not visible to you").arg(nameOf(kind), namespaceName);
}

} // namespace gatehouse
