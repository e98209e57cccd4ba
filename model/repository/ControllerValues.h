#pragma once

#include "Object.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace gatehouse {

/// As Helm lays one set of values over another.
QJsonObject mergedValues(QJsonObject base, const QJsonObject &over);

/// Where the chart is the controller's own and cannot be rendered: the settings that these values of it give.
std::optional<StringMap> controllerSettingsIn(const QString &chart, const QJsonObject &values,
                                              const QString &namespaceName);

} // namespace gatehouse
