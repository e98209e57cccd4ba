#pragma once

#include "Analysis.h"
#include "Explanation.h"
#include "Health.h"
#include "Host.h"
#include "Pod.h"
#include "Route.h"
#include "Status.h"
#include "Transport.h"

#include <QString>

namespace gatehouse {

// What several pages say of a host, a route or a pod.
Status statusOf(const Health &health);
Status statusOf(const Analysis &analysis, const Host &host);
Status statusOf(const Analysis &analysis, const Host &host, const Route &route);
Status statusOf(const Analysis &analysis, const Transport &transport);
/// Of one that proxies, whether or not a request gets there.
Status statusOfEndpoints(const Route &end);
/// Its health check, or nothing.
QString checkLabel(const Route &route);
Explanation explainRoute(const Analysis &analysis, const Host &host, const Route &route);
Explanation explainTransport(const Analysis &analysis, const Transport &transport);
Explanation explainPod(const Pod &pod);

} // namespace gatehouse
