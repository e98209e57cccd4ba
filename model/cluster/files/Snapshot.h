#pragma once

#include "Manifest.h"
#include "Object.h"
#include "Result.h"
#include "State.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QByteArrayView>
#include <QDateTime>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>

namespace gatehouse {

/// Marks a custom resource that is kept with all of its spec. The first snapshots kept little more than its host.
inline constexpr QLatin1StringView wholeSpecMark{"wholeSpec"};

/// Is shown each object as it is read, with its JSON, on the thread that reads it. The JSON lasts only for
/// the call, and may hold a Secret's values.
using ObjectTap = std::function<void(const Object &object, QByteArrayView json, const QString &apiVersion)>;

/// When, where and on what terms a snapshot was taken.
struct SnapshotHeader {
    QDateTime time;
    QString context;
    QString word; ///< The context's, as "PRODUCTION".
    QString server;
    QString user;
    QString identity; ///< The user, as the server knew them.
    bool skipsVerification = false;
    QStringList files;  ///< Where it was made of files.
    StringMap flags;    ///< The controller's settings that were given,
    StringMap saved;    ///< those that were saved for the context,
    StringMap settings; ///< and all that were in force.
    QList<BlindSpot> blindSpots;
    QMap<ObjectRef, QString> unreadable; ///< As in State.
    QList<UnreadPart> unread;
    QString kubernetesVersion;
    QString sha256; ///< Only of one that has been read.
};

/// The fields of an object that its decoder reads, and no others. They decode to the same object, but for
/// a Secret, whose values are left out.
[[nodiscard]] QJsonObject snapshotFieldsOf(const Object &object, QByteArrayView json, const QString &apiVersion);

/// Those fields, with what only the State knows: defaults, and a Secret's facts.
[[nodiscard]] QJsonObject snapshotItem(const Object &object, QJsonObject fields);

/// The way back. Its object is null for a kind that this release does not read.
[[nodiscard]] Decoded<Manifest> readSnapshotItem(Decoder &decoder, QByteArrayView json);

/// One JSON document, whose first line holds the SHA-256 of all the others. The items are compact JSON.
[[nodiscard]] QByteArray snapshotText(const SnapshotHeader &header, const QByteArrayList &items);

/// The one that its first line holds, in hex.
[[nodiscard]] QString sha256Of(const QByteArray &snapshot);

[[nodiscard]] bool isSnapshot(const TextFile &file);
/// Checks the SHA-256 before it hands over any object.
[[nodiscard]] Result<SnapshotHeader> readSnapshot(const TextFile &file, const std::function<void(Manifest)> &take);

/// The name used in JSON.
QString nameOf(BlindSpot::Reason reason);

} // namespace gatehouse
