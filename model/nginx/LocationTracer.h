#pragma once

#include "Host.h"
#include "Passage.h"
#include "Route.h"
#include "Router.h"

namespace gatehouse {

/// Takes a request that has passed its server's steps through its locations. Returns false where none takes it.
bool followLocations(Passage &passage, Router &router);
/// In NGINX's order: addresses, passwords, then API keys and external checks. Returns whether that ends the request.
bool controlAccess(const Host &server, const Location *location, Passage &passage);

} // namespace gatehouse
