#pragma once

#include "Preview.h"
#include "Report.h"
#include "Result.h"

#include <QStringList>

// A gate that has judged nothing must not pass. Each of these fails with the cause.
namespace gatehouse {

/// Whether every namespace and host that the report was narrowed to matches something.
[[nodiscard]] Result<void> checkScopeMatches(const Report &report);
/// Whether the report has the verdict of any Ingress that the controller takes.
[[nodiscard]] Result<void> checkJudgesIngresses(const Report &report);
/// Whether the preview had a state to compare with, and the class and the namespaces that were named exist there.
[[nodiscard]] Result<void> checkHasBasis(const Preview &preview, const QStringList &namespaces);

} // namespace gatehouse
