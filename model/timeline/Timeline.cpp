#include "Timeline.h"

namespace gatehouse {

void ChangeLog::add(const Interval &interval, const QDateTime &time)
{
    for (const QString &identity : interval.ended)
        m_onsets.remove(identity);
    for (auto begun = interval.begun.begin(); begun != interval.begun.end(); ++begun)
        m_onsets.insert(begun.key(), {time, begun.value() < 0 ? 0 : m_lastId + 1 + begun.value()});
    for (SeenChange change : interval.changes) {
        change.id = ++m_lastId;
        m_bytes += change.bytes();
        m_changes.append(std::make_shared<const SeenChange>(std::move(change)));
    }
    while (m_changes.size() > mostChanges || m_bytes > mostBytes)
        m_bytes -= m_changes.takeFirst()->bytes();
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

Timeline::Timeline(const Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::analysed, this, &Timeline::noteAnalysis);
    noteAnalysis();
}

void Timeline::noteAnalysis()
{
    // Beyond this, what arrives joins the last one, so that a storm holds no more memory.
    constexpr qsizetype mostPending = 8;
    const Ptr<Analysis> analysis = m_session.analysis();
    if (!analysis || (m_pending.isEmpty() && analysis->state.isLoading()))
        return;
    if (m_pending.size() == mostPending)
        m_pending.removeLast();
    m_pending.append(analysis);
    if (!m_log.since().isValid()) {
        m_log = ChangeLog(analysis->clock.now);
        emit changed();
    }
    compareNext();
}

void Timeline::compareNext()
{
    if (m_isComparing || m_pending.size() < 2)
        return;
    m_isComparing = true;
    const auto compare = [before = m_pending.at(0), after = m_pending.at(1), since = m_log.since()] {
        return intervalBetween(before, after, since);
    };
    runInBackground(this, compare, [this](const Interval &interval) {
        m_isComparing = false;
        m_pending.removeFirst();
        m_log.add(interval, m_pending.first()->clock.now);
        compareNext();
        if (!interval.changes.isEmpty() || !interval.begun.isEmpty())
            emit changed();
    });
}

} // namespace gatehouse
