#pragma once

#include "Evidence.h"
#include "Preview.h"

namespace gatehouse {

/// Adds what differs between two sets of manifests beyond what is modelled: objects of other kinds, hooks, and
/// Namespaces that go.
void judgeUnmodelledDifference(Preview &difference, const Evidence &before, const Evidence &after);

} // namespace gatehouse
