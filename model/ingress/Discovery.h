#pragma once

#include "Settings.h"

namespace gatehouse {

inline constexpr QLatin1StringView nginxIncController{"nginx.org/ingress-controller"};
inline constexpr QLatin1StringView communityController{"k8s.io/ingress-nginx"};

/// The workloads that run the NGINX Ingress Controller, never those of the community's ingress-nginx.
QList<Controller> discoverControllers(const State &state);

} // namespace gatehouse
