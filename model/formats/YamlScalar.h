#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <optional>

namespace gatehouse {

/// The JSON for an unquoted scalar that kubectl reads as null, a boolean or a number, by the rules of
/// YAML 1.1 as Go has them. Nothing for one that stays a string.
std::optional<QByteArray> resolvePlainScalar(const QByteArray &text);

/// A JSON string, which is also a double-quoted YAML scalar.
QByteArray jsonQuoted(QByteArrayView text);

} // namespace gatehouse
