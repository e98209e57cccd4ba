#pragma once

#include "Host.h"
#include "Route.h"
#include "Tuning.h"

#include <QList>

namespace gatehouse {

/// What the steps in force at a location say, as far as its Tuning does not.
QList<Field> fieldsOfSteps(const ServerBlock &server, const Location &location);

} // namespace gatehouse
