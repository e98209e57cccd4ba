#include "Timeline.h"

#include <utility>

namespace gatehouse {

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
    const auto compare = [before = m_pending.at(0), after = m_pending.at(1), since = m_log.since(),
                          cluster = m_session.cluster()] {
        const Interval interval = intervalBetween(before, after, since);
        return std::pair(interval, OwnWrites::entriesFor(interval, cluster));
    };
    runInBackground(this, compare, [this](const std::pair<Interval, QList<JournalEntry>> &found) {
        Interval interval = found.first;
        m_ownWrites.mark(interval, found.second);
        m_isComparing = false;
        m_pending.removeFirst();
        m_log.add(interval, m_pending.first()->clock.now);
        compareNext();
        if (!interval.changes.isEmpty() || !interval.begun.isEmpty())
            emit changed();
    });
}

} // namespace gatehouse
