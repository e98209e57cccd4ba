#pragma once

#include "Object.h"
#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

// A workload stays JSON from the server back to the server, so that fields which Gatehouse does not know survive.
namespace gatehouse {

/// Undefined where there is nothing at that JSON pointer.
QJsonValue valueAt(const QJsonValue &root, const QString &pointer);
/// A copy with that value set, or removed if it is undefined.
QJsonObject withValueAt(const QJsonObject &root, const QString &pointer, const QJsonValue &value);
/// The pointer to a member whose name may have a slash.
QString memberPointer(const QString &parent, QString name);
QJsonObject jsonOf(const StringMap &map);
StringMap stringMapOf(const QJsonValue &value);

inline QJsonObject templateOf(const QJsonObject &workload)
{
    return workload["spec"_L1]["template"_L1].toObject();
}
/// The pointers of a workload's containers, and then of its init containers.
QStringList containerPointers(const QJsonObject &workload);
/// `images` is by container.
[[nodiscard]] Result<QJsonObject> withImages(QJsonObject workload, const StringMap &images);
/// Those of `wanted` that their containers do not have in `current`. None where that is empty.
QStringList newImages(const QJsonObject &current, const QJsonObject &wanted);

/// Whether going from one to the other takes new pods. Both must have the API server's defaults, as after a dry run.
bool replacesPods(const QJsonObject &current, const QJsonObject &wanted);

/// `wanted` with what `kubectl rolling-update` and Terraform keep on a ReplicationController, where `current` has
/// it: the label `deployment` in template and selector alike, and the replica count in an annotation.
QJsonObject withLegacyMarksInStep(const QJsonObject &current, QJsonObject wanted);

/// A workload for people to read and edit: no status, and none of the annotations in which tools keep copies of it.
QJsonObject editablePart(const QJsonObject &workload);
bool isToolAnnotation(const QString &name);
/// An edit of the masked `original`, with the real value wherever it still says "(hidden)".
[[nodiscard]] Result<QJsonObject> withHiddenValuesOf(const QJsonObject &original, const QJsonObject &edited);

struct FieldChange {
    QString path;   ///< "spec.template.spec.containers[web].image".
    QString before; ///< Empty where the field is absent. An environment's value is never given.
    QString after;

    bool operator==(const FieldChange &) const = default;
};

/// The fields in which the editable parts of two workloads differ. Items of a list are paired by name.
QList<FieldChange> fieldChanges(const QJsonObject &before, const QJsonObject &after);

} // namespace gatehouse
