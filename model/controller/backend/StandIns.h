#pragma once

#include "Backend.h"
#include "Reader.h"

namespace gatehouse {

/// Where manifests hold no running pod and no endpoint for the backend's Service: puts one pod in `pods` for each
/// workload that the selector takes and that will run some, and names those workloads. A Pod that has no status stands
/// for itself. Returns false where pods were seen, or no workload fits.
bool takeStandIns(Backend &backend, const StringMap &selector, Reader &read);

} // namespace gatehouse
