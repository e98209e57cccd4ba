#pragma once

#include "Manifest.h"
#include "RolloutPlan.h"

namespace gatehouse {

/// What becomes of a deleted workload's pods.
enum class Cascade { Background, Orphan };

struct Deletion {
    ObjectRef ref;
    Cascade cascade = Cascade::Background;
};

/// Where a change that comes from the history belongs.
struct Lineage {
    QString undoes;           ///< The id of the change that it takes back,
    QString finishes;         ///< or of the one whose remaining writes it is.
    QList<ObjectRef> areBack; ///< What an undo finds as it was before.
    /// The content that was checked against the history. With any other, the preview fails.
    QHash<ObjectRef, QJsonObject> checked;
    QList<Phrase> notes;
};

/// What an operator wants written and deleted.
struct Change {
    QList<Manifest> manifests; ///< In the order in which they would be written, other things being equal.
    QList<Deletion> deletions;
    QStringList skipped; ///< "Kind name" of the objects that Gatehouse does not handle.
    RolloutTimes times;  ///< For a ReplicationController whose template changes.
    Lineage lineage;
    /// Each manifest replaces the stored object, whoever manages its fields. For manifests made from those objects.
    bool writesWhole = false;
};

/// A deletion is "KIND/NAME" or "KIND/NAMESPACE/NAME". That of a ReplicationController needs a cascade.
[[nodiscard]] Result<Change> readChange(const QList<TextFile> &files, const QStringList &deletions,
                                        const QString &defaultNamespace, std::optional<Cascade> cascade = std::nullopt);

/// Objects as one YAML file.
QString manifestText(const QList<QJsonObject> &objects);

} // namespace gatehouse
