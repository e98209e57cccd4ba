#pragma once

#include "Analysis.h"
#include "KubeletStandIn.h"
#include "Pod.h"

#include <optional>

namespace gatehouse {

// What the lab's pods answer through port-forward, where no NGINX stands behind them.

/// 200 on each port that the pod declares, or 503 unless it is Ready. With the label `gatehouse/own-host-only` it
/// answers 400 to any Host but its address, as some frameworks do.
std::optional<PortTarget> mockOfWorkloadPort(const Ptr<Pod> &pod, int port);

/// The part of the API of NGINX Plus that tells the health of upstreams.
PortTarget mockOfPlusApi(const Ptr<Analysis> &analysis);

} // namespace gatehouse
