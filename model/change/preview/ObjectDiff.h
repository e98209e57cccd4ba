#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gatehouse {

/// An object without what the server keeps for itself: status, versions, field ownership.
QJsonObject contentOf(QJsonObject object);

/// The content of two versions of an object as a unified diff of YAML; an empty object is an absent one.
/// Credentials never show, only that they differ.
QString objectDiff(const QJsonObject &before, const QJsonObject &after);
QString linesDiff(const QStringList &before, const QStringList &after);

/// An object's content as YAML, masked as in a diff.
QString maskedYaml(const QJsonObject &object);
/// Whether it is a Secret or has environment values, which no editor shows and no saved change holds. To ask about
/// credentials of any kind, use holdsCredentials().
bool holdsSecrets(const QJsonObject &object);
/// A server's message may quote what it refuses. This takes the object's credentials out of it.
QString withoutValuesOf(const QJsonObject &object, QString message);

} // namespace gatehouse
