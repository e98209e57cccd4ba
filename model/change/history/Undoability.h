#pragma once

#include "History.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Phrase.h"
#include "Session.h"

#include <QHash>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>

namespace gatehouse {

/// What an operator must know about taking a change back, before saying yes to it.
struct Undoability {
    bool hasKeychain = false;
    /// It deletes a Secret, or keys of one, with no way back. That takes the same consent as a disruption.
    bool losesSecrets = false;
    QString warning; ///< Empty if all of it can be undone.
};

/// It tries the keychain only if the change has secret values that the cluster will not keep. The session must have
/// a cluster, and outlive the owner.
void checkUndoability(const Session &session, const QList<ObjectChange> &objects, QObject *owner,
                      const std::function<void(const Undoability &)> &done);

/// For a preview: why this write cannot be undone by anybody. Empty for most.
Phrase oneWayNote(const ObjectChange &change);

using Obstacles = QHash<ObjectRef, JournalStep::Obstacle>;
/// What would keep this user from undoing each write, if its old content were at hand.
void findObstacles(const Session &session, const QList<ObjectChange> &objects, QObject *owner,
                   const std::function<void(const Obstacles &)> &done);

/// A sentence, or nothing if the step can be taken back or has changed nothing.
Phrase whyNotUndoable(const JournalStep &step);

} // namespace gatehouse
