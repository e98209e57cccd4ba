#pragma once

#include "Object.h"
#include "Pod.h"
#include "Settings.h"
#include "State.h"

#include <QList>
#include <QString>

namespace gatehouse {

inline constexpr QLatin1StringView nginxIncController{"nginx.org/ingress-controller"};
inline constexpr QLatin1StringView communityController{"k8s.io/ingress-nginx"};

/// The workloads that run the NGINX Ingress Controller, never those of the community's ingress-nginx or of NGINX
/// Gateway Fabric. One that is scaled to 0 is passed over where another has its class.
QList<Controller> discoverControllers(const State &state);

QList<Ptr<Pod>> podsSelectedBy(const State &state, const Workload &workload);
/// Which of its containers is the controller, or -1.
qsizetype controllerContainerOf(const Workload &workload);
/// All flags of that container. Their values may be credentials, and are never shown.
StringMap controllerFlagsOf(const Workload &workload);
QString imageTagOf(const QString &image);

} // namespace gatehouse
