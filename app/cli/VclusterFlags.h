#pragma once

#include "Change.h"
#include "CommandLine.h"
#include "Result.h"
#include "State.h"
#include "Vcluster.h"

#include <QList>
#include <QString>

#include <functional>

namespace gatehouse {

QList<Flag> vclusterFlags();
bool namesVcluster(const CommandLine &line);
/// The vcluster that the flags name. What they leave open is taken from the host, where there is one to look at.
[[nodiscard]] Result<Vcluster> vclusterOf(const CommandLine &line, const State *host = nullptr);
/// Where a virtual object without a namespace lives. The context's namespace is the host's, so it does not count.
QString virtualNamespaceOf(const CommandLine &line);
/// Calls `then` with what a change inside that vcluster becomes on the host, or fails. The session must be loaded.
void onTheHost(Invocation &invocation, const Change &change, const std::function<void(const Change &)> &then);

Command translateCommand();

} // namespace gatehouse
