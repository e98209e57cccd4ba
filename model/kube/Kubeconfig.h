#pragma once

#include "Connection.h"
#include "Result.h"

namespace gatehouse {

/// kubectl's flags of the same names.
struct KubeconfigChoice {
    QString kubeconfig;
    QString context;
    QString as;
};

/// Reads the kubeconfig as kubectl does, and never writes it. The error is NotFound only where there
/// is no kubeconfig or no context has been chosen.
[[nodiscard]] Result<Connection> readConnection(const KubeconfigChoice &choice);

} // namespace gatehouse
