#pragma once

#include "SeenChange.h"

#include <QDateTime>
#include <QHash>
#include <QList>

#include <optional>
#include <utility>

namespace gatehouse {

/// The changes that have been seen, and when each finding began. A copy is cheap, and may go to another thread.
class ChangeLog
{
public:
    static constexpr qsizetype mostChanges = 2000;
    static constexpr qsizetype mostBytes = 8 << 20;

    struct Onset {
        QDateTime time;
        qint64 change = 0; ///< Its id, or 0 where none is known.
    };

    ChangeLog() = default;
    explicit ChangeLog(QDateTime since) : m_since(std::move(since)) {}

    /// The oldest changes make room.
    void add(const Interval &interval, const QDateTime &time);

    /// When the watch began. Invalid until everything has been read once.
    [[nodiscard]] const QDateTime &since() const { return m_since; }
    /// The oldest first.
    [[nodiscard]] const QList<Ptr<SeenChange>> &changes() const { return m_changes; }
    [[nodiscard]] qint64 dropped() const { return m_lastId - m_changes.size(); }
    /// Null once it has been dropped.
    [[nodiscard]] Ptr<SeenChange> find(qint64 id) const;
    /// Nothing for one that was there from the start.
    [[nodiscard]] std::optional<Onset> onsetOf(const Finding &finding) const;
    /// For a consequence on a Service: the last write to it or to a workload of its, in the quarter hour before.
    [[nodiscard]] Ptr<SeenChange> writeBefore(const SeenChange &consequence) const;

private:
    void replace(const SeenChange &change);
    [[nodiscard]] Ptr<SeenChange> lastAbout(const SeenChange &later, qint64 withinSeconds) const;
    bool joinRun(const SeenChange &change);
    bool joinRepair(const SeenChange &change);
    [[nodiscard]] bool hasLastingProblem(const SeenChange &change) const;
    void calmEarlierStages(const SeenChange &change);

    QDateTime m_since;
    QList<Ptr<SeenChange>> m_changes;
    QHash<QString, Onset> m_onsets;
    qint64 m_lastId = 0;
    qsizetype m_bytes = 0;
};

} // namespace gatehouse
