#pragma once

#include "Host.h"
#include "HttpRequest.h"
#include "Phrase.h"

#include <QByteArray>

#include <optional>

namespace gatehouse {

/// What a location sends upstream.
struct Rewrite {
    std::optional<QByteArray> upstreamUri; ///< Nothing where it depends on a variable that we cannot know.
    bool breaks = false;                   ///< A `rewrite-target` matched, so no later `return` runs.
    Phrase explanation;
};

Rewrite rewriteFor(const Route &route, const HttpRequest &request, const QByteArray &uri);

/// `text` with the request's variables filled in, or nothing if it has one that only NGINX knows.
std::optional<QByteArray> expandVariables(const QByteArray &text, const HttpRequest &request, const QByteArray &uri);

} // namespace gatehouse
