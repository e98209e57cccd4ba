#pragma once

#include "Decoder.h"

#include <optional>

namespace gatehouse {

/// For a type that Gatehouse does not read: why it cannot be passed over. That is where its kind or apiVersion is a
/// typo, or where it is one of our kinds in a version that we cannot decode. Other projects' types have no fault.
[[nodiscard]] std::optional<DecodeError> faultOfType(const TypeMeta &type);

} // namespace gatehouse
