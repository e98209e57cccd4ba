#pragma once

#include "Host.h"
#include "Phrase.h"
#include "Route.h"
#include "Transport.h"
#include "Tuning.h"

#include <QList>

namespace gatehouse {

/// A route on its server.
struct PlacedRoute {
    const Host &host;
    const Route &route;
};

/// What two sources say under one name. A side that has no such field has an empty one.
struct FieldVersions {
    Field before;
    Field after;
};

/// The settings and steps whose values differ for two routes that do not dispatch.
QList<FieldVersions> fieldChanges(const PlacedRoute &before, const PlacedRoute &after);
QList<FieldVersions> fieldChanges(const Transport &before, const Transport &after);

/// What differs, the endpoints aside, a few words each.
QList<Phrase> differences(const PlacedRoute &before, const PlacedRoute &after);
QList<Phrase> differences(const Transport &before, const Transport &after);

bool haveSameEndpoints(const Route &one, const Route &other);
/// Whether a route that stays the same itself may yet act differently on the other server.
bool actsDifferently(const ServerBlock &one, const ServerBlock &other);
/// "tea:80", "returns 200", "90% tea:80, 10% tea-v2:80".
Phrase describeAction(const Location &location);

} // namespace gatehouse
