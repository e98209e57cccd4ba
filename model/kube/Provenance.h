#pragma once

#include "Callback.h"
#include "Object.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

namespace gatehouse {

/// What an object records of who set its fields. It decides what the next apply removes, so whatever puts an object
/// back must put this back too.
struct Provenance {
    QString lastApplied; ///< It holds a Secret's values. Empty where there is none.
    QJsonArray managedFields;

    static Provenance of(const QJsonObject &object);
    /// From provenanceRecordOf(), with the values of the content that the object had then.
    static Provenance fromRecord(const QJsonObject &record, const QJsonObject &content);

    /// Whether the next apply would do the same after either.
    [[nodiscard]] bool isLike(const Provenance &other) const;
    [[nodiscard]] QJsonObject putOn(const QJsonObject &object) const;
};

/// An object's provenance with the names of its fields and none of their values, so that it may be kept in a file.
QJsonObject provenanceRecordOf(const QJsonObject &stored);

/// Changes no content. `done` gets the object as it is afterwards.
void writeProvenance(const Writer &writer, const ObjectRef &ref, const QJsonObject &stored,
                     const Provenance &provenance, const Callback<QJsonObject> &done);

} // namespace gatehouse
