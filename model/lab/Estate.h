#pragma once

#include "Manifest.h"
#include "Result.h"

#include <QByteArray>
#include <QList>

namespace gatehouse {

/// The lab's objects, with keys and certificates that are made afresh each time.
struct Estate {
    QList<Manifest> founders;
    QList<Manifest> latecomers; ///< Younger than all the founders, so that they lose their contests.
    QList<Manifest>
        insideDev; ///< The virtual cluster of the tenant dev, which has moved on since the host's copies were made.

    [[nodiscard]] static Result<Estate> make();

    /// Everything as one List, with the pods and EndpointSlices that the lab's cluster would add.
    [[nodiscard]] QByteArray asOfflineList() const;
};

} // namespace gatehouse
