#pragma once

#include "Host.h"
#include "Phrase.h"

namespace gatehouse {

/// What Policies and annotations ask of a client: "only from 192.0.2.0/24; a password". Empty where they ask nothing.
Phrase describeAccess(const Host &host, const Route &route);

} // namespace gatehouse
