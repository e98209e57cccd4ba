#pragma once

#include "Preview.h"
#include "Settings.h"

namespace gatehouse {

/// Adds to the preview of a Terraform plan what differs from an apply of Gatehouse's own: the gap in each replacement,
/// and that no value which the plan calls sensitive shows.
void concludeAsTerraform(Preview &preview, const Overrides &overrides);

} // namespace gatehouse
