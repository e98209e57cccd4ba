#pragma once

#include "State.h"

#include <optional>

namespace gatehouse {

/// Manifests may leave out what a route needs, and then serve nothing that a change could harm. This is the State with
/// a ready pod behind each Service that has no workload in it, and with the Services or Secrets out of sight where it
/// has none at all. Nothing where there is nothing to assume, as for a live cluster.
std::optional<State> asIntended(const State &state);

} // namespace gatehouse
