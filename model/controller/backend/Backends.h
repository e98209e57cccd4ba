#pragma once

#include "Backend.h"
#include "Kind.h"
#include "Reader.h"
#include "Release.h"

#include <optional>

namespace gatehouse {

/// The endpoints and the readiness probe behind a Service port. Nothing for one that nobody uses.
std::optional<Backend> resolveBackend(const BackendKey &key, Reader &read);
Kind endpointKindOf(const Release &release);

} // namespace gatehouse
