#pragma once

#include "Analysis.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Plan.h"

#include <QElapsedTimer>
#include <QHash>
#include <QJsonArray>
#include <QList>
#include <QSet>
#include <QString>

namespace gatehouse {

/// What was so for an object just before and just after it was written.
struct WriteRecord {
    ObjectRef ref;
    QString oldVersion; ///< Empty if it was created.
    QString newVersion; ///< Empty if it was deleted.
};

/// A stage that has been written, and the cluster as it was before.
struct WrittenStage {
    Stage stage;
    QList<WriteRecord> writes;
    Ptr<Analysis> before;
    QElapsedTimer age;                   ///< Since before its first write.
    QHash<ObjectRef, Ptr<Event>> logged; ///< The last word on each source in the controller's log, where that is read.
    QSet<ObjectRef> muted; ///< Those that the controller cannot be heard on: its recorder is spent, and its log closed.
};

struct Confirmation {
    enum class Kind {
        Confirmed,
        Waiting,
        Rejected,  ///< The controller refuses one of the change's own sources, which the preview said it would serve,
                   ///< or one of its workloads does not become ready.
        Different, ///< Anything else that waiting will not fix.
    };

    Kind kind = Kind::Confirmed;
    Phrase reason;                 ///< To follow "because".
    QList<ObjectRef> byStateAlone; ///< The sources that are confirmed without a word from the controller.
};

/// Compares the cluster now with what the preview said. With `trustsStatus`, a change of a
/// source's status does in place of an Event. It is pure.
Confirmation confirmationOf(const WrittenStage &written, const Analysis &now, bool trustsStatus);

/// Those of the stage's sources on which the controller should have written an Event, and has not.
QList<ObjectRef> unheardSources(const WrittenStage &written, const Analysis &now);

/// Whether the controller's recorder drops further Events about the object with this uid, given those that exist. It
/// allows 25 on one object, and then one in five minutes.
bool isRecorderSpent(const QJsonArray &events, const QString &uid);

} // namespace gatehouse
