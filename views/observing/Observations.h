#pragma once

#include "Attribution.h"
#include "PodStory.h"
#include "Probing.h"
#include "Result.h"
#include "Traffic.h"
#include "Verification.h"

#include <QHash>
#include <QMap>
#include <QString>

#include <optional>

namespace gatehouse {

/// All that one window has observed. A copy may go to another thread.
struct Observations {
    Ptr<Traffic> traffic;           ///< Null unless the logs are being followed.
    QMap<QString, ProbeRun> probes; ///< By the name of the backend.
    std::optional<Verification> pods;
    /// The last request that was sent from a trace.
    QString url;
    std::optional<Verification> answers;
    /// Of the route that was asked about last.
    std::optional<RouteKey> storiesOf;
    QList<PodStory> stories;
    QDateTime storiesTime;
};

} // namespace gatehouse
