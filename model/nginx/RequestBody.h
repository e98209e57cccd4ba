#pragma once

#include "Passage.h"
#include "Route.h"

namespace gatehouse {

/// Answers 413 where the request announces a body that is too large. Null stands for no location, which has NGINX's own
/// limit.
bool limitBody(const Location *location, Passage &passage);

} // namespace gatehouse
