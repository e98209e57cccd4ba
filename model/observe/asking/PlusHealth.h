#pragma once

#include "ApiClient.h"
#include "Probing.h"

#include <QList>

#include <functional>

namespace gatehouse {

/// Asks each pod of a controller that runs NGINX Plus how the servers of these routes' upstreams are doing.
void askPlusHealth(ApiClient &client, const ProbeTargets &targets, QObject *owner,
                   const std::function<void(const QList<PeerHealth> &)> &done);

} // namespace gatehouse
