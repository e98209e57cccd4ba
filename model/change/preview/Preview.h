#pragma once

#include "Analysis.h"
#include "ApiClient.h"
#include "Callback.h"
#include "Change.h"
#include "Impact.h"
#include "ObjectChange.h"
#include "Phrase.h"
#include "Plan.h"
#include "Ptr.h"
#include "Session.h"
#include "Settings.h"
#include "Traffic.h"
#include "Workloads.h"

#include <QObject>
#include <QStringList>

namespace gatehouse {

/// What a change would do. Applying it is guarded by what it saw.
struct Preview {
    QList<ObjectChange> objects;
    QStringList skipped;
    Impact impact;
    Plan plan;
    QString nginxDiff;
    QList<Phrase> notes;
    Phrase localBecause; ///< Set where the API server could not be asked for a dry run.
    Lineage lineage;
    QList<Unjudged> unjudged; ///< Those that may matter in this cluster.
    ChangeOrigin origin;
    Ptr<Traffic> traffic; ///< Only where routes are harmed, and the logs could be read.

    /// Of a route that is harmed, where traffic is known.
    [[nodiscard]] std::optional<qint64> recentRequestsOf(const RouteChange &change) const;
    [[nodiscard]] bool writesAnything() const;
    /// A sentence for each object that another manager would lose fields of.
    [[nodiscard]] QStringList overrulings() const;
    /// Why a gate may not rest on it: that everything is left out.
    [[nodiscard]] Result<void> checkJudged() const;
    /// Whether applying it takes more than a plain yes.
    [[nodiscard]] bool isRisky() const { return impact.isRisky(); }
    /// The change as a file, for a repository. Secrets are only named. In audit mode, which reveals no environment, so
    /// is a workload that has credentials in the cluster.
    [[nodiscard]] QString asFile(Access access) const;
};

/// Writes nothing, and waits for the kinds that are still loading. The session must have an analysis, and outlive the
/// owner.
void previewChange(const Session &session, const Change &change, QObject *owner, const Callback<Preview> &done);

/// Only the impact, from the session's analysis alone and as fast as may be. It sends nothing.
void sketchChange(const Session &session, const Change &change, QObject *owner, const Callback<Preview> &done);

/// The impact of these objects on an analysis.
[[nodiscard]] Result<Impact> impactOf(const QList<ObjectChange> &objects, const Ptr<Analysis> &base,
                                      const Overrides &overrides);

} // namespace gatehouse
