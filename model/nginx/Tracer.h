#pragma once

#include "Passage.h"
#include "Router.h"

namespace gatehouse {

/// Follows one request through NGINX's phases, under the passage's assumptions, and leaves the answer in it.
void follow(Passage &passage, Router &router, const Absences *absences);

} // namespace gatehouse
