#pragma once

#include "Intake.h"
#include "Manifest.h"
#include "Result.h"
#include "UnreadPart.h"

#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// One kustomization file, read only for what it names. Its paths are absolute.
struct Kustomization {
    QString folder; ///< Without symbolic links.
    QString file;
    bool isComponent = false;
    QStringList bases;
    QStringList files;            ///< All that it reads,
    QStringList resourceFiles;    ///< those of them that hold its objects,
    QStringList dataFiles;        ///< and those whose bytes become a ConfigMap or Secret.
    QList<UnreadPart> leftOut;    ///< What would need the network or a plugin.
    QJsonObject local;            ///< Its content without that.
    bool cannotDoWithout = false; ///< It needs something remote that cannot be left out.
};

/// A kustomization and all that it includes, bases first.
struct KustomizeTree {
    QList<Kustomization> parts;

    [[nodiscard]] const Kustomization &root() const { return parts.last(); }
};

/// Empty where the folder has none.
QString kustomizationFileIn(const QString &folder);

/// Reads each kustomization once, however many trees include it.
class KustomizeLoader
{
public:
    [[nodiscard]] Result<KustomizeTree> load(const QString &folder, Intake &intake);

private:
    Result<void> collect(const QString &folder, QSet<QString> &seen, KustomizeTree &tree, Intake &intake);

    QHash<QString, Kustomization> m_known;
};

/// By the real kustomize, or else kubectl. Where it cannot do without what is left out, the text is empty.
[[nodiscard]] Result<TextFile> buildKustomization(const KustomizeTree &tree, Intake &intake);

} // namespace gatehouse
