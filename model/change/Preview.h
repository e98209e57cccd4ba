#pragma once

#include "Change.h"
#include "Impact.h"
#include "Session.h"
#include "Writer.h"

namespace gatehouse {

struct ObjectChange {
    enum class Action { Create, Update, Delete, None };

    ObjectRef ref;
    QString apiVersion;
    Action action = Action::None;
    QJsonObject wanted;  ///< What is sent; empty for a deletion. It holds a Secret's values, like the next two.
    QJsonObject current; ///< Empty if the object does not exist.
    QJsonObject result;
    QString diff; ///< Safe to show.

    /// "update Ingress cafe/tea".
    [[nodiscard]] Phrase describe() const;
};

/// What a change would do. Applying it is guarded by what it saw.
struct Preview {
    QList<ObjectChange> objects;
    QStringList skipped;
    Impact impact;
    QList<Phrase> notes;
    Phrase localBecause; ///< Set where the API server could not be asked for a dry run.
    Writer::Conflicts conflicts = Writer::Conflicts::Refuse;

    [[nodiscard]] bool writesAnything() const;
};

/// Writes nothing. The session must have an analysis, and outlive the owner.
void previewChange(const Session &session, const Change &change, Writer::Conflicts conflicts, QObject *owner,
                   const Callback<Preview> &done);

/// The impact of these objects on an analysis.
[[nodiscard]] Result<Impact> impactOf(const QList<ObjectChange> &objects, const Ptr<Analysis> &base,
                                      const Overrides &overrides);

} // namespace gatehouse
