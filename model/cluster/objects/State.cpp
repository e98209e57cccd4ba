#include "State.h"

#include <algorithm>
#include <utility>

namespace gatehouse {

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

bool State::sharesShardWith(const State &other, Kind kind, const QString &namespaceName) const
{
    return shard(kind, namespaceName).isSharedWith(other.shard(kind, namespaceName))
           && hidden(kind, namespaceName) == other.hidden(kind, namespaceName);
}

QSet<QString> State::namespacesChangedSince(const State &other, Kind kind) const
{
    const Shards &now = shardsOf(kind);
    const Shards &before = other.shardsOf(kind);
    QSet<QString> changed;
    if (now.isSharedWith(before))
        return changed;
    auto old = before.begin();
    for (auto each = now.begin(); each != now.end(); ++each) {
        for (; old != before.end() && !old->isSharedWith(*each) && old.key() < each.key(); ++old)
            changed.insert(old.key());
        if (old != before.end() && old->isSharedWith(*each))
            ++old;
        else
            changed.insert(each.key());
    }
    for (; old != before.end(); ++old)
        changed.insert(old.key());
    return changed;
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

} // namespace gatehouse
