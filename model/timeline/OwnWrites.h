#pragma once

#include "History.h"
#include "SeenChange.h"

#include <QDateTime>
#include <QHash>
#include <QList>

namespace gatehouse {

/// Tells which changes were made from this workstation. No field manager does: an apply writes under kubectl's name,
/// and a deletion under none.
class OwnWrites
{
public:
    /// The entries of the history that may stand behind these changes. It reads files.
    [[nodiscard]] static QList<JournalEntry> entriesFor(const Interval &interval, const ClusterIdentity &cluster);
    /// Each step of an entry stands behind the first write to its object, and a rollout that runs behind all of them.
    void mark(Interval &interval, const QList<JournalEntry> &entries);

private:
    QHash<QString, QDateTime> m_claimed;
};

} // namespace gatehouse
