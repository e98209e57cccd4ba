#pragma once

#include "Finding.h"
#include "Places.h"

namespace gatehouse {

/// The field of a finding's subject that is at fault. The finding must outlive it.
WantedField faultyFieldOf(const Finding &finding);

} // namespace gatehouse
