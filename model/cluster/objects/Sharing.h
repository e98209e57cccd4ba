#pragma once

#include "Object.h"

namespace gatehouse {

/// Lets a new object use the memory of whatever is equal in another of its kind: its neighbour in a list, or its
/// own last version. The pods of one workload are mostly the same.
void shareEqualParts(Object &fresh, const Object &similar);

} // namespace gatehouse
