#pragma once

#include "Manifest.h"
#include "Result.h"

#include <QByteArray>
#include <QList>

namespace gatehouse {

/// The lab's objects, with keys and certificates that are made afresh each time.
struct Estate {
    QList<Manifest> older;
    QList<Manifest> younger; ///< Created after all the older ones, so that they lose their contests.
    /// The virtual cluster of the tenant dev, which has changed since the host's copies were made.
    QList<Manifest> insideDev;

    [[nodiscard]] static Result<Estate> make();

    /// Everything as one List, with the pods and EndpointSlices that the lab's cluster would add.
    [[nodiscard]] QByteArray asOfflineList() const;
};

} // namespace gatehouse
