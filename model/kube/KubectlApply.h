#pragma once

#include "Writer.h"

#include <QJsonObject>
#include <QString>

// What `kubectl apply` would send and leave. An object gets the kind of apply that it last had, else client-side, and
// under kubectl's own field manager, so that kubectl can go on as if it had made the change. All of this is pure.
namespace gatehouse {

/// A file's object without what only names a stored version of it: its uid, resourceVersion, managed fields and last
/// applied configuration.
QJsonObject withoutStoredIdentity(QJsonObject file);
/// An object without its status, and without the metadata that the API server fills in.
QJsonObject writablePartOf(QJsonObject object);

/// `stored` is empty where the object does not exist.
ObjectWrite kubectlApply(const QJsonObject &file, const QJsonObject &stored);
/// The writable part of what that write leaves, but for the API server's defaults.
QJsonObject mergedLikeKubectl(const QJsonObject &file, const QJsonObject &stored);

/// The text in which kubectl keeps a file in its annotation.
QString lastAppliedText(const QJsonObject &file);

} // namespace gatehouse
