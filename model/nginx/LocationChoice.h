#pragma once

#include "LocationIndex.h"
#include "Phrase.h"
#include "Route.h"

#include <QByteArray>
#include <QList>

namespace gatehouse {

struct LocationChoice {
    const Route *route = nullptr;
    bool needsSlash = false;  ///< NGINX redirects to the route's path in place of serving it.
    bool isUndecided = false; ///< A regular expression took too long.
    QList<Phrase> steps;      ///< Why this one, and which nearly matched.
};

/// By NGINX's precedence: an exact location, the redirect to a final slash, the first regular
/// expression, the longest prefix.
LocationChoice chooseLocation(LocationIndex<Route> &locations, const QByteArray &uri);

} // namespace gatehouse
