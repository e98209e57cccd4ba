#pragma once

#include "Manifest.h"
#include "Object.h"

#include <QJsonObject>
#include <QList>
#include <QString>

#include <functional>
#include <optional>

namespace gatehouse {

struct FilePlace {
    QString file; ///< From the top of its Git work tree, if it has one.
    int line = 1;
};

/// One value of an object.
struct Leaf {
    QString pointer;
    QString key; ///< Of the list, for an item of one.
    QString text;
};

struct WantedField {
    ObjectRef object;
    /// Chooses among the object's values. Null: its name.
    std::function<const Leaf *(const QList<Leaf> &)> choose;
};

/// Where each field stands in the last of the files that has its object. For what a tool has built, it is the line of a
/// source file that spells out the value, or else its key, or else begins the object.
QList<std::optional<FilePlace>> findPlaces(const QList<TextFile> &files, const QString &defaultNamespace,
                                           const QList<WantedField> &wanted);

} // namespace gatehouse
