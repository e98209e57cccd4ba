#pragma once

#include "Analysis.h"

#include <QDateTime>
#include <QList>
#include <QString>

namespace gatehouse {

/// Names a finding for as long as it lasts, whatever its details say meanwhile.
QString identityOf(const Finding &finding);

/// One change that a session has seen. It holds only masked text, and keeps no analysis alive.
struct SeenChange {
    enum class Action {
        Created,
        Updated,
        Deleted,
        Consequence, ///< Nobody wrote the object: its pods have changed, or time has passed.
    };

    qint64 id = 0;
    QDateTime time;
    ObjectRef object;
    Action action = Action::Updated;
    QString manager;  ///< Empty where the API server has none on record for this write.
    QString ownEntry; ///< The ID in the history, where it was made from this workstation.
    QString diff;     ///< Empty where none of the fields that Gatehouse keeps differs.

    // Each list has the first few, and then how many more.
    QStringList routes;
    QStringList begun;
    QStringList ended;
    std::optional<Severity> severity; ///< Of the gravest finding that it began.
    bool losesProtection = false;     ///< A route lets more clients in.
    QString effect;                   ///< All of that in a few words.
    QString effectBesideProblems;     ///< The same without the problems that began.
    int writes = 1;                   ///< A workload's may stand for a run of them.

    /// The Services whose pods it decides on.
    QList<ObjectKey> feeds;
    /// Where it set the count of a Deployment or a ReplicationController, and was no step of a rollout.
    std::optional<int> replicasBefore;

    /// Roughly the memory that it takes.
    [[nodiscard]] qsizetype bytes() const;
};

/// What lies between two analyses of one session.
struct Interval {
    QList<SeenChange> changes;
    /// By identityOf(): the place of the change that began it, or -1 where it has only come into view.
    QHash<QString, qsizetype> begun;
    QStringList ended;
};

/// `since` is when the session began to watch. An older object that appears has only come into view. It is pure.
Interval intervalBetween(const Ptr<Analysis> &before, const Ptr<Analysis> &after, const QDateTime &since);

} // namespace gatehouse
