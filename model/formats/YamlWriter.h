#pragma once

#include <QJsonObject>
#include <QString>

namespace gatehouse {

/// Block-style YAML with sorted keys, which reads back as the same object.
QString toYaml(const QJsonObject &object);

} // namespace gatehouse
