#pragma once

#include "Manifest.h"
#include "UnreadPart.h"

#include <QList>
#include <QString>
#include <QStringList>

namespace gatehouse {

struct BuildOptions {
    QStringList valuesFiles; ///< For a chart.
    QString helmRelease;     ///< Empty: the chart's name.
};

/// What reading some paths has met beside manifests. It is filled also where reading fails.
struct Intake {
    QList<UnreadPart> unread;
    QStringList passedOver;   ///< Files that are no manifests, or that no kustomization uses.
    QStringList builds;       ///< "kustomize build PATH", "helm template PATH".
    QStringList foldersTaken; ///< Those whose objects were read or built, by their absolute paths.
    QStringList watched;      ///< The files and folders whose change may change the result.
    int charts = 0;
};

/// A path as people know it: from the current folder, if it lies within that.
QString shownPath(const QString &path);
bool isWithinFolder(const QString &path, const QString &folder);
/// The top of the Git work tree that holds a path, or nothing.
QString workTreeOf(const QString &path);

} // namespace gatehouse
