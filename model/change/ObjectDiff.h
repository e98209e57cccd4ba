#pragma once

#include <QJsonObject>

namespace gatehouse {

/// An object without what the server keeps for itself: status, versions, field ownership.
QJsonObject contentOf(QJsonObject object);

/// The content of two versions of an object as a unified diff of YAML; an empty object is an absent one.
/// The values of a Secret and of a pod's environment never show, only that they differ.
QString objectDiff(const QJsonObject &before, const QJsonObject &after);

} // namespace gatehouse
