#pragma once

#include <QJsonObject>
#include <QString>

// Merging objects the way `kubectl apply` and the API server do between them. All of this is pure.
namespace gatehouse {

/// `stored` without what `previous` had and `file` leaves out, and with all that `file` says. A null removes a field.
QJsonObject threeWayMerge(const QJsonObject &previous, const QJsonObject &file, const QJsonObject &stored);

/// The field by which the items of a built-in kind's list of objects are merged. Empty for a list that is replaced.
QString mergeKeyOf(const QString &parent, const QString &list);

/// The JSON Merge Patch (RFC 7386) that leads from one object to the other.
QJsonObject mergePatchBetween(const QJsonObject &from, const QJsonObject &to);
QJsonObject withMergePatch(QJsonObject object, const QJsonObject &patch);
QJsonObject withoutNulls(const QJsonObject &object);

} // namespace gatehouse
