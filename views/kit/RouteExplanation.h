#pragma once

#include "Analysis.h"
#include "Explanation.h"
#include "Host.h"
#include "Pod.h"
#include "Route.h"
#include "Status.h"

#include <QString>

namespace gatehouse {

// What several pages say of a host, a route or a pod.
Status statusOf(const Analysis &analysis, const Host &host);
Status statusOf(const Analysis &analysis, const Host &host, const Route &route);
/// Its health check, or nothing.
QString checkLabel(const Route &route);
Explanation explainRoute(const Analysis &analysis, const Host &host, const Route &route);
Explanation explainPod(const Pod &pod);

} // namespace gatehouse
