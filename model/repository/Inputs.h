#pragma once

#include "Folder.h"
#include "Intake.h"
#include "Manifest.h"
#include "Result.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <functional>

namespace gatehouse {

struct InputOptions {
    /// A state may have blind spots. A change is read as kubectl would read it, so a template in it is an error.
    enum class Purpose { State, Change };

    Purpose purpose = Purpose::State;
    Subfolders subfolders = Subfolders::Read;
    QString defaultNamespace = u"default"_s;
    BuildOptions build;
};

/// Hands over the text of each input in turn, until the first error. A file that is named is taken as it is. Of a
/// folder, those files are taken that are meant as manifests, and its kustomizations and charts are built.
[[nodiscard]] Result<void> forEachInput(const QStringList &paths, const InputOptions &options, Intake &intake,
                                        const std::function<Result<void>(const TextFile &)> &take);

struct Inputs {
    QList<TextFile> files;
    Intake intake;
};

/// Reads them all into memory, so together they have the limit of one file.
[[nodiscard]] Result<Inputs> readInputs(const QStringList &paths, const InputOptions &options);

} // namespace gatehouse
