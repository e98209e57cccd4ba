#pragma once

#include "Program.h"
#include "Result.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace gatehouse::test {

/// Writes files by their paths into a new folder, and returns its path.
QString folderWith(const QMap<QString, QString> &files);
/// An error unless all of these can be found.
Result<void> checkInstalled(const QStringList &programs);
/// `report --from PATH -o json`.
Ran reportFrom(const QString &path, const QStringList &flags = {});
/// "code name" of its errors and warnings, sorted and joined by commas.
QString problemsIn(const QJsonObject &report);
/// "kind name" of the blind spots that have names.
QString unreadIn(const QJsonObject &report);

/// A Service on port 80 with its selector, and a Deployment whose pods have the port "http".
QString serviceFor(const QString &name, const QString &targetPort = "http");
QString deploymentFor(const QString &name, const QString &spec = {});

} // namespace gatehouse::test
