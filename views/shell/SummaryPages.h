#pragma once

#include "ObserveActions.h"
#include "PageHost.h"
#include "Timeline.h"

namespace gatehouse {

/// Gives Overview its tiles, Overview and Timeline the rows of what the timeline sees, and Secrets its line of dates.
void showSummariesOn(PageHost &pages, const Timeline &timeline, ObserveActions &observing);

/// Gives Routes and the menu the choice of grouping, which is remembered.
void offerGroupingOn(PageHost &pages, QMenu *menu);

} // namespace gatehouse
