#include "OwnWrites.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// How long an entry's file may have lain untouched when one of its writes is seen.
constexpr qint64 longestLagSeconds = 10;
constexpr qint64 longestRolloutSeconds = 3600;

bool mayBeOurs(const SeenChange &change)
{
    static const QStringList managers{{}, u"gatehouse"_s, u"kubectl"_s, u"kubectl-client-side-apply"_s};
    return change.action != SeenChange::Action::Consequence && managers.contains(change.manager);
}

} // namespace

QList<JournalEntry> OwnWrites::entriesFor(const Interval &interval, const ClusterIdentity &cluster)
{
    const auto first = std::ranges::find_if(interval.changes, mayBeOurs);
    if (first == interval.changes.end())
        return {};
    QList<JournalEntry> entries = History().savedSince(first->time.addSecs(-longestLagSeconds), cluster);
    if (std::ranges::any_of(interval.changes,
                            [](const SeenChange &each) { return isWorkloadKind(each.object.kind); })) {
        for (const JournalEntry &entry : History().savedSince(first->time.addSecs(-longestRolloutSeconds), cluster)) {
            if (entry.state == JournalEntry::State::Running && !entry.isInterrupted)
                entries.append(entry);
        }
    }
    return entries;
}

void OwnWrites::mark(Interval &interval, const QList<JournalEntry> &entries)
{
    if (interval.changes.isEmpty())
        return;
    const QDateTime now = interval.changes.constFirst().time;
    m_claimed.removeIf([&now](const auto &claim) { return claim.value().secsTo(now) > longestRolloutSeconds; });
    for (SeenChange &change : interval.changes) {
        for (const JournalEntry &entry : mayBeOurs(change) ? entries : QList<JournalEntry>()) {
            const auto step = std::ranges::find(entry.steps, change.object, &JournalStep::ref);
            if (step == entry.steps.end() || step->progress == JournalStep::Progress::Planned)
                continue;
            const bool isTakenBack = step->progress == JournalStep::Progress::Reverted;
            if (isTakenBack && entry.state == JournalEntry::State::Undone)
                continue;
            const QString claim = entry.id + change.object.toString() + (isTakenBack ? u'-' : u'+');
            if (m_claimed.contains(claim) && !entry.isRollout())
                continue;
            m_claimed.insert(claim, change.time);
            change.ownEntry = entry.id;
            break;
        }
    }
}

} // namespace gatehouse
