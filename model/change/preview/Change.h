#pragma once

#include "Inputs.h"
#include "Manifest.h"
#include "Object.h"
#include "Phrase.h"
#include "Result.h"
#include "RolloutPlan.h"
#include "Secret.h"
#include "UnreadPart.h"

#include <QHash>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gatehouse {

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
    QHash<ObjectRef, QJsonObject> provenance; ///< What an undo puts back, as provenanceRecordOf() gives it.
};

/// An object that is left out of a change, and that may change what a request gets.
struct Unjudged {
    QString name; ///< As in Change::skipped.
    /// Set where it matters only to a controller in this namespace.
    std::optional<QString> onlyIn;
};

/// Manifests made from stored objects, for an operator to read and change.
struct EditableText {
    QString text;
    QHash<ObjectRef, QJsonObject> bases; ///< As Change::bases.
};

/// What a change from a repository brings beside its objects.
struct ChangeOrigin {
    Phrase previewOnlyBecause; ///< Set where Gatehouse may not apply it.
    bool isTerraform = false;
    QList<ObjectRef> replaced;
    QStringList sensitiveTexts;
    QList<UnreadPart> unread;
    QList<Ptr<Secret>> expectedSecrets; ///< Those that its left-out objects make or are.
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
    /// What these manifests were made from. Exactly what differs from that is written, whoever set those fields.
    QHash<ObjectRef, QJsonObject> bases;
    QList<Unjudged> unjudged; ///< Of the skipped ones.
    QList<Manifest> leftOut;  ///< The skipped ones, as the files have them.
    ChangeOrigin origin;
};

/// Whether Gatehouse never writes it: for its kind, or because it is encrypted.
bool isLeftOut(const Manifest &manifest);

/// A deletion is "KIND/NAME" or "KIND/NAMESPACE/NAME". That of a ReplicationController needs a cascade.
[[nodiscard]] Result<Change> readChange(const QList<TextFile> &files, const QStringList &deletions,
                                        const QString &defaultNamespace, std::optional<Cascade> cascade = std::nullopt);

/// The same, for what was read from paths.
[[nodiscard]] Result<Change> readChange(const Inputs &inputs, const QStringList &deletions,
                                        const QString &defaultNamespace, std::optional<Cascade> cascade);

/// Refuses an object outside these namespaces, as kubectl does with -n. None stands for all.
[[nodiscard]] Result<void> checkNamespaces(const Change &change, const QStringList &namespaces);

/// Objects as one YAML file.
QString manifestText(const QList<QJsonObject> &objects);

} // namespace gatehouse
