#pragma once

#include "Secret.h"
#include "State.h"

#include <QList>
#include <QString>

#include <memory>

namespace gatehouse {

inline constexpr QLatin1StringView issuerAnnotation{"cert-manager.io/issuer"};
inline constexpr QLatin1StringView clusterIssuerAnnotation{"cert-manager.io/cluster-issuer"};

/// One that something else will make. Its type is empty where that is not known.
std::shared_ptr<Secret> expectedSecret(const ObjectKey &key, const QString &type, const QString &madeBy);

/// Those that cert-manager will make for the Certificates, Ingresses and VirtualServers that are yet to be applied,
/// and that the State lacks.
QList<std::shared_ptr<Secret>> secretsExpectedOfCertManager(const State &state);

} // namespace gatehouse
