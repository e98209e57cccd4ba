#pragma once

#include "ObserveActions.h"
#include "PageHost.h"

namespace gatehouse {

/// Gives the pages Traffic, Probes and Controller their buttons, and the rows of what is observed.
void showObservationsOn(PageHost &pages, ObserveActions &actions);

} // namespace gatehouse
