#pragma once

#include "Backend.h"
#include "Finding.h"
#include "Reader.h"
#include "Route.h"
#include "Transport.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// The backend whose endpoints NGINX gets for the location: its own, or the namesake that is resolved last.
const Backend &backendInUse(const Location &location, Reader &read);
/// The location with its endpoints and its health check. Its health is left to the engine.
Route routeOf(const Location &location, Reader &read);
/// A finding, if it gets the endpoints of another Service.
std::optional<Finding> adviseOnNamesakes(const QString &host, const Route &route, Reader &read);

/// What is wrong with a route that is served.
QList<Finding> adviseOnRoute(const QString &host, const Route &route);
QList<Finding> adviseOnStream(const StreamServer &server, const Route &route);
/// The paths of a server that a regular expression takes away. Its locations are in their order.
QList<Finding> adviseOnShadows(const QString &host, const QList<const Location *> &locations);

} // namespace gatehouse
