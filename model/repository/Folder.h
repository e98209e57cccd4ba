#pragma once

#include "Intake.h"
#include "Kustomization.h"
#include "Result.h"

#include <QList>
#include <QString>
#include <QStringList>

namespace gatehouse {

enum class Subfolders { Skip, Read };

/// What is to be read or built for a folder. All lists are sorted.
struct FolderContent {
    QStringList files; ///< Those with the ending of a manifest that belong to no kustomization and no chart.
    QStringList terraformFiles;
    QList<KustomizeTree> kustomizations; ///< Those that no other includes.
    QStringList charts;

    /// The kustomizations that exclude each other, by their folders. None where all belong together.
    [[nodiscard]] QStringList overlays() const;
};

/// A folder that is itself a kustomization or a chart is only that.
[[nodiscard]] Result<FolderContent> scanFolder(const QString &folder, Subfolders subfolders, Intake &intake);

} // namespace gatehouse
