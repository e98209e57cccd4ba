#pragma once

#include "CustomResource.h"
#include "Host.h"
#include "Phrase.h"

#include <utility>

namespace gatehouse {

/// What Policies and annotations ask of a client: "only from 192.0.2.0/24; a password". Empty where they ask nothing.
Phrase describeAccess(const Host &host, const Route &route);

/// Its type, and those of its fields that say whom it lets in. None of them can hold a credential.
QList<std::pair<QString, QString>> factsOfPolicy(const CustomResource &policy);

} // namespace gatehouse
