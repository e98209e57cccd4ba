#pragma once

#include "Object.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

namespace gatehouse {

/// One field that differs. The items of a list share the list's path: "spec.ports.name".
struct EditedField {
    QString path;
    QJsonValue before; ///< Undefined where it is absent.
    QJsonValue after;

    /// Whether it is one of these fields or lies within one.
    [[nodiscard]] bool isWithin(const QStringList &paths) const;
};

/// An object that a change writes or deletes, with all its fields and not only those that are modelled.
struct ObjectEdit {
    ObjectRef ref;
    QJsonObject before; ///< Empty where it is new, or could not be read.
    QJsonObject after;  ///< Empty for a deletion.

    [[nodiscard]] bool isDeletion() const { return after.isEmpty(); }
    /// Without the status, the API server's bookkeeping, and defaults that only one side spells out.
    [[nodiscard]] QList<EditedField> changedFields() const;
    [[nodiscard]] bool changes(const QStringList &paths) const;
};

} // namespace gatehouse
