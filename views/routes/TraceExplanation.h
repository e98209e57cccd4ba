#pragma once

#include "Analysis.h"
#include "Explanation.h"
#include "HttpRequest.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// The request that the filter holds, if it holds a URL.
std::optional<HttpRequest> requestIn(const QString &filter);
Explanation explainRequest(const Analysis &analysis, const QString &url);

} // namespace gatehouse
