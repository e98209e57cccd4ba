#pragma once

#include "Analysis.h"
#include "Finding.h"

#include <QJsonObject>

#include <optional>

namespace gatehouse {

/// The spec of the custom resource that a finding is about, with its mechanical fix. Nothing where it has none.
std::optional<QJsonObject> fixedSpec(const Analysis &analysis, const Finding &finding);

} // namespace gatehouse
