#pragma once

#include "Intake.h"
#include "Manifest.h"
#include "Result.h"

#include <QString>

namespace gatehouse {

bool isChart(const QString &folder);

/// By the real `helm template`, without its tests. A dependency that is not on the disk is left out and named. The text
/// is empty for a library, and where the chart cannot do without such a dependency. The error NotFound is that Helm is.
[[nodiscard]] Result<TextFile> renderChart(const QString &folder, const BuildOptions &options,
                                           const QString &namespaceName, Intake &intake);

} // namespace gatehouse
