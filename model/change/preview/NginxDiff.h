#pragma once

#include "Impact.h"
#include "Plan.h"
#include "Workloads.h"

#include <QString>

namespace gatehouse {

/// How the configuration of the affected hosts changes, as text for people.
QString nginxDiffOf(const Impact &impact, const Plan &plan);

} // namespace gatehouse
