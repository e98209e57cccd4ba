#pragma once

#include "Result.h"

#include <QJsonObject>

namespace gatehouse {

/// A settings file as an object, or a new one where there is none. One of another version is an error.
[[nodiscard]] Result<QJsonObject> readSettingsFile(const QString &path, int version);

} // namespace gatehouse
