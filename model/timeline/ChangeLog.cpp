#include "ChangeLog.h"

#include "Tr.h"

#include <algorithm>

namespace gatehouse {

void ChangeLog::add(const Interval &interval, const QDateTime &time)
{
    for (const QString &identity : interval.ended)
        m_onsets.remove(identity);
    QList<qint64> ids;
    for (SeenChange change : interval.changes) {
        calmEarlierStages(change);
        if (!joinRun(change) && !joinRepair(change)) {
            change.id = ++m_lastId;
            m_bytes += change.bytes();
            m_changes.append(std::make_shared<const SeenChange>(change));
        }
        ids.append(change.id);
    }
    for (auto begun = interval.begun.begin(); begun != interval.begun.end(); ++begun)
        m_onsets.insert(begun.key(), {time, ids.value(begun.value())});
    while (m_changes.size() > mostChanges || m_bytes > mostBytes)
        m_bytes -= m_changes.takeFirst()->bytes();
}

void ChangeLog::replace(const SeenChange &change)
{
    Ptr<SeenChange> &place = m_changes[change.id - dropped() - 1];
    m_bytes += change.bytes() - place->bytes();
    place = std::make_shared<const SeenChange>(change);
}

Ptr<SeenChange> ChangeLog::lastAbout(const SeenChange &later, qint64 withinSeconds) const
{
    for (qint64 id = m_lastId; Ptr<SeenChange> earlier = find(id); --id) {
        if (earlier->time.secsTo(later.time) > withinSeconds)
            break;
        if (earlier->object == later.object)
            return earlier;
    }
    return nullptr;
}

bool ChangeLog::hasLastingProblem(const SeenChange &change) const
{
    return std::ranges::any_of(m_onsets, [&](const Onset &each) { return each.change == change.id; });
}

// A change of several objects passes through states that have findings, such as a minion that is ahead of its
// master.
void ChangeLog::calmEarlierStages(const SeenChange &change)
{
    if (change.ownEntry.isEmpty() || change.ended.isEmpty())
        return;
    for (qint64 id = m_lastId; Ptr<SeenChange> stage = find(id); --id) {
        if (stage->ownEntry != change.ownEntry || stage->severity <= Severity::Note || hasLastingProblem(*stage))
            continue;
        SeenChange calmed = *stage;
        calmed.severity = Severity::Note;
        calmed.effect = Tr::tr("Until a later stage: %1").arg(stage->effect);
        replace(calmed);
    }
}

// A rolling update writes its workload twice for each pod, and is one change to the reader.
bool ChangeLog::joinRun(const SeenChange &change)
{
    constexpr qint64 longestSeconds = 900;
    constexpr qsizetype longestDiff = 12'000;
    if (change.ownEntry.isEmpty() || !isWorkloadKind(change.object.kind) || change.action != SeenChange::Action::Updated
        || !change.effect.isEmpty())
        return false;
    const Ptr<SeenChange> first = lastAbout(change, longestSeconds);
    if (!first || first->ownEntry != change.ownEntry || first->diff.size() > longestDiff)
        return false;
    SeenChange joined = *first;
    joined.diff += change.diff;
    ++joined.writes;
    replace(joined);
    return true;
}

// A Service that is repaired has no endpoints until Kubernetes has caught up, which is no outage of its own.
bool ChangeLog::joinRepair(const SeenChange &change)
{
    constexpr qint64 longestSeconds = 10;
    if (change.action != SeenChange::Action::Consequence || change.object.kind != Kind::Service || change.severity)
        return false;
    const Ptr<SeenChange> repair = lastAbout(change, longestSeconds);
    if (!repair || repair->action != SeenChange::Action::Updated || repair->ended.isEmpty() || !repair->severity
        || hasLastingProblem(*repair))
        return false;
    SeenChange joined = *repair;
    joined.begun.clear();
    joined.severity.reset();
    joined.effect = joined.effectBesideProblems;
    replace(joined);
    return true;
}

Ptr<SeenChange> ChangeLog::find(qint64 id) const
{
    return m_changes.value(id - dropped() - 1);
}

std::optional<ChangeLog::Onset> ChangeLog::onsetOf(const Finding &finding) const
{
    const auto onset = m_onsets.isEmpty() ? m_onsets.cend() : m_onsets.constFind(identityOf(finding));
    return onset == m_onsets.cend() ? std::nullopt : std::optional(*onset);
}

Ptr<SeenChange> ChangeLog::writeBefore(const SeenChange &consequence) const
{
    constexpr qint64 longestSeconds = 900;
    if (consequence.action != SeenChange::Action::Consequence)
        return nullptr;
    for (qint64 id = consequence.id - 1; Ptr<SeenChange> earlier = find(id); --id) {
        if (earlier->time.secsTo(consequence.time) > longestSeconds)
            break;
        const bool feedsIt =
            consequence.object.kind == Kind::Service && earlier->feeds.contains(consequence.object.key);
        if (earlier->action != SeenChange::Action::Consequence && (feedsIt || earlier->object == consequence.object))
            return earlier;
    }
    return nullptr;
}

} // namespace gatehouse
