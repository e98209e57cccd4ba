#pragma once

#include "Reader.h"
#include "Remarks.h"
#include "Route.h"
#include "SpecNode.h"

#include <QString>

namespace gatehouse {

/// Makes the location pass to one of the upstreams that a custom resource declares. The name of NGINX's upstream starts
/// with the prefix.
void passTo(Location &location, const SpecNode &upstream, const SpecNode &proxy, const QString &prefix, Reader &read);

/// What is said of an upstream, whether or not a route uses it.
void adviseOnUpstream(const SpecNode &upstream, const QString &host, Remarks &remarks, Reader &read);

BackendKey backendKeyOf(const SpecNode &upstream);
Finding &reportUnused(const SpecNode &field, const Phrase &because, Remarks &remarks);

} // namespace gatehouse
