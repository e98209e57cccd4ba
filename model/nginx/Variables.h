#pragma once

#include "HttpRequest.h"

#include <QByteArray>

#include <functional>
#include <optional>

namespace gatehouse {

using VariableLookup = std::function<std::optional<QByteArray>(const QByteArray &name)>;

/// Nothing for a variable that only NGINX knows.
std::optional<QByteArray> requestVariable(const QByteArray &name, const HttpRequest &request, const QByteArray &uri);
/// `text` with its variables filled in, or nothing if one of them is not known.
std::optional<QByteArray> expandWith(const QByteArray &text, const VariableLookup &lookUp);
QByteArray withQuery(const QByteArray &path, const QByteArray &query);

} // namespace gatehouse
