#pragma once

#include "CheckedResource.h"
#include "Finding.h"
#include "Reader.h"
#include "Remarks.h"
#include "Shared.h"
#include "SpecNode.h"

#include <QList>
#include <QMap>

namespace gatehouse {

/// A VirtualServerRoute that a VirtualServer takes.
struct AttachedRoute {
    Shared<CheckedResource> route;
    /// The VirtualServer's routes that name or select it, in their order.
    QList<SpecNode> parents;
    int times = 1; ///< How often its subroutes are written.

    /// The last of them that has this field gives it to each subroute that lacks it.
    [[nodiscard]] SpecNode inherited(QStringView field) const;
};

struct Delegation {
    QList<AttachedRoute> attached; ///< In the order of the configuration.
    QMap<ObjectKey, Finding> misfits;
};

/// Remarks on the VirtualServer.
Delegation delegationOf(const CheckedResource &server, Remarks &remarks, Reader &read);

inline bool delegates(const SpecNode &route)
{
    return route[u"route"].isSet() || route[u"routeSelector"].isSet();
}

} // namespace gatehouse
