#pragma once

#include "Analysis.h"
#include "Forecast.h"
#include "Host.h"
#include "Impact.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Phrase.h"
#include "Verdict.h"

#include <QMap>
#include <QStringList>

namespace gatehouse {

/// What a host should look like: its owner, its TLS, and whose each route is. Endpoints are left out.
QString outlineOf(const Host *host);

/// Writes that belong together, and what should be so after them.
struct Stage {
    QStringList hosts; ///< Those whose sources it writes. None for what they need, and for what they have let go.
    QList<qsizetype> objects; ///< Indexes of the preview's objects, in the order of writing.

    /// The sources on which the controller should write an Event: their verdict after each write, the last one final.
    QMap<ObjectRef, QList<Verdict>> verdicts;
    QMap<QString, QString> outlines; ///< By host.
};

struct Plan {
    QList<Stage> stages;
    QList<Phrase> gaps; ///< Requests that work before and afterwards, but not in between, in the best order found.
};

/// What others need comes first, then host by host with masters before minions, and deletions last. Within a host,
/// a path that moves is added first and removed second. It is pure.
Plan planOf(const QList<ObjectChange> &objects, const Forecast &forecast, const Impact &impact);

/// An Ingress or a custom resource in the eyes of the controller that takes it, shown or not. Null if there is none.
const SourceStatus *statusAtItsController(const Analysis &selected, const ObjectRef &source);

} // namespace gatehouse
