#pragma once

#include "CommandLine.h"
#include "Tenants.h"

namespace gatehouse {

QList<Flag> vclusterFlags();
/// The vcluster that the flags name. What they leave open is taken from the host, where there is one to look at.
[[nodiscard]] Result<Vcluster> vclusterOf(const CommandLine &line, const State *host = nullptr);
/// Where a virtual object without a namespace lives. The context's namespace is the host's, so it does not count.
QString virtualNamespaceOf(const CommandLine &line);

Command translateCommand();

} // namespace gatehouse
