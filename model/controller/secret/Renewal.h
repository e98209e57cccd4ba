#pragma once

#include "Finding.h"
#include "Reader.h"
#include "SecretStatus.h"

#include <optional>

namespace gatehouse {

/// A finding where cert-manager should have issued the Secret's certificate by now, and has not.
std::optional<Finding> adviseOnRenewal(const SecretStatus &status, Reader &read);

} // namespace gatehouse
