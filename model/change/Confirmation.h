#pragma once

#include "Plan.h"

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
};

struct Confirmation {
    enum class Kind {
        Confirmed,
        Waiting,
        Rejected,  ///< The controller refuses one of the change's own Ingresses, which the preview said it would serve.
        Different, ///< Anything else that waiting will not mend.
    };

    Kind kind = Kind::Confirmed;
    Phrase reason; ///< To follow "because".
};

/// Compares the cluster now with what the preview said. With `trustsStatus`, an address that has appeared in an
/// Ingress's status does in place of an Event. It is pure.
Confirmation confirmationOf(const WrittenStage &written, const Analysis &now, bool trustsStatus);

} // namespace gatehouse
