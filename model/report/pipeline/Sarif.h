#pragma once

#include "Manifest.h"
#include "Preview.h"
#include "Report.h"

#include <QJsonObject>
#include <QList>
#include <QString>

// SARIF 2.1.0, in English. A result has a file and a line where its object is in one of these files.
namespace gatehouse {

QJsonObject toSarif(const Report &report, const QList<TextFile> &files, const QString &defaultNamespace);
/// The findings that the change adds, its disruptions, and what is uncertain.
QJsonObject toSarif(const Preview &preview, const QList<TextFile> &files, const QString &defaultNamespace);

} // namespace gatehouse
