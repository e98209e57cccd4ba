#pragma once

#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Reader.h"
#include "SourceTables.h"

#include <optional>

namespace gatehouse {

/// Whether it is this controller's, and is not known to have been rejected.
bool isTaken(const CustomResource &resource, Reader &read);
std::optional<CustomUse> useOfCustomResource(const ObjectRef &ref, Reader &read);
/// The server of a VirtualServer or TransportServer that holds its host.
std::optional<TranslatedServer> outlineServer(const ServerId &id, Reader &read);

} // namespace gatehouse
