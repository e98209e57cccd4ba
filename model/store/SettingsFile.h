#pragma once

#include "Result.h"

#include <QJsonObject>
#include <QString>

#include <functional>

namespace gatehouse {

/// A settings file as an object, or a new one where there is none. One of another version is an error.
[[nodiscard]] Result<QJsonObject> readSettingsFile(const QString &path, int version);

/// Reads, changes and writes it under a lock, so that no other program's edit is lost.
[[nodiscard]] Result<void> editSettingsFile(const QString &path, int version,
                                            const std::function<Result<void>(QJsonObject &)> &change);

} // namespace gatehouse
