#pragma once

#include "Backend.h"
#include "Kind.h"
#include "Reader.h"
#include "Release.h"

#include <optional>

namespace gatehouse {

/// The endpoints and the readiness probe behind a Service port. Nothing for one that nobody uses.
std::optional<Backend> resolveBackend(const BackendKey &key, Reader &read);
/// A subselector's labels override the Service's own.
StringMap selectorOf(const Service &service, const QString &subselector);
Kind endpointKindOf(const Release &release);

} // namespace gatehouse
