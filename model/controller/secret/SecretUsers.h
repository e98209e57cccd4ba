#pragma once

#include "Object.h"
#include "Reader.h"
#include "SecretStatus.h"

#include <optional>

namespace gatehouse {

/// Nothing for a Secret that the controller neither could use nor is asked to.
std::optional<SecretStatus> statusOfSecret(const ObjectKey &key, Reader &read);

} // namespace gatehouse
