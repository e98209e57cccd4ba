#pragma once

#include "Session.h"

namespace gatehouse {

/// What the parts of one cluster's pane may ask of the window that holds all of them.
class Clusters
{
public:
    Clusters() = default;
    virtual ~Clusters() = default;
    Q_DISABLE_COPY_MOVE(Clusters)

    /// Opens a source beside the others, or turns to it if it is open. `remark` stays in sight while it is.
    virtual void openSource(const SessionOptions &options, const QString &remark) = 0;
    [[nodiscard]] virtual QList<const Session *> sessions() const = 0;
};

} // namespace gatehouse
