#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "Object.h"
#include "Session.h"
#include "Settings.h"
#include "Snapshot.h"

#include <QByteArray>
#include <QHash>
#include <QJsonObject>
#include <QObject>

#include <functional>

namespace gatehouse {

/// A source as it was at one moment, with enough of each object to write a snapshot of it.
struct Evidence {
    SnapshotHeader header;
    Ptr<Analysis> analysis;
    Overrides overrides;
    QHash<ObjectRef, QByteArray> keptFields; ///< As JSON. They still hold what a Redaction takes out.
    QList<TextFile> texts;                   ///< Where it is read from manifests.
    size_t hashOfFiles = 0;

    /// Empty where there is no such object.
    [[nodiscard]] QJsonObject item(const ObjectRef &ref) const;
    /// The snapshot's file, which holds no secret.
    [[nodiscard]] QByteArray toSnapshot() const;
};

/// Reads a source afresh and whole, in audit mode. Commands pass `prepare` to report on its login.
void gatherEvidence(SessionOptions options, QObject *owner, const Callback<Ptr<Evidence>> &done,
                    const std::function<void(Session &)> &prepare = {});

} // namespace gatehouse
