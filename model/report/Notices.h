#pragma once

#include "Analysis.h"

#include <QStringList>

namespace gatehouse {

/// What is worth calling an operator away for: a route that worked and no longer does, and a rollout that has ended.
QStringList noticesBetween(const Analysis &before, const Analysis &after);

} // namespace gatehouse
