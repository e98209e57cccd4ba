#pragma once

#include "Connection.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// Inside a pod, the connection that its service account gives, made of this folder and the kubelet's environment.
std::optional<Connection> serviceAccountIn(const QString &folder);

} // namespace gatehouse
