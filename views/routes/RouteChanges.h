#pragma once

#include "Analysis.h"
#include "CheckedIngress.h"
#include "Host.h"
#include "Object.h"

#include <QSet>

#include <span>

namespace gatehouse {

/// Tells which rows of the routes tree look in one analysis as they did in the one before. Both must outlive it.
class RouteChanges
{
public:
    RouteChanges(const Analysis &before, const Analysis &after);

    /// The host and all below it, but for the expiry of its certificate.
    [[nodiscard]] bool keepsHost(const Host &before, const Host &host) const;
    /// Whether anything below the host can have been kept.
    [[nodiscard]] bool keepsSurroundings(const Host &before, const Host &host) const;
    /// A minion of such a host, with its routes.
    [[nodiscard]] bool keepsMinion(const Minion &before, std::span<const Route> routesBefore, const Minion &minion,
                                   std::span<const Route> routes) const;

private:
    QSet<const CheckedIngress *> m_ingresses; ///< Those of `after` of which it says something new.
    QSet<ObjectKey> m_secrets;
};

} // namespace gatehouse
