#pragma once

#include "Analysis.h"
#include "HttpRequest.h"
#include "Trace.h"

namespace gatehouse {

/// What a request gets from the controller that answers for its host, with all that the sources can add to the
/// explanation. A pure function: it sends nothing.
Trace trace(const Analysis &selected, const HttpRequest &request);

} // namespace gatehouse
