#pragma once

#include "Intake.h"
#include "Kind.h"
#include "Manifest.h"
#include "Result.h"
#include "Snapshot.h"
#include "State.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <functional>
#include <optional>

namespace gatehouse {

struct FileSource {
    QStringList paths;
    QString defaultNamespace = u"default"_s;
    QList<Kind> notIncluded; ///< Kinds whose absence from the files says nothing about the cluster.
    BuildOptions build;
    QString revision; ///< Of Git. Empty: the files as they are.
    /// Of a Terraform plan, the state that it starts from is taken, and not the one that it leads to.
    bool takesStateBeforePlan = false;
    bool keepsTexts = true;
};

struct FileState {
    State state;
    std::optional<SnapshotHeader> snapshot; ///< Where the source is one snapshot and nothing else.
    QList<TextFile> texts;                  ///< The manifests, if they were asked for. They hold Secrets' values.
    size_t hash = 0;                        ///< Of all that was read, good within this process.
};

[[nodiscard]] Result<FileState> readFileSource(const FileSource &source, Intake &intake, const ObjectTap &tap = {});

/// Goes through texts that have been read once already.
void forEachManifestIn(const QList<TextFile> &texts, const QString &defaultNamespace,
                       const std::function<void(Manifest)> &take);

} // namespace gatehouse
