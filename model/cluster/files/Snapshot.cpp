#include "Snapshot.h"

#include "CustomResource.h"
#include "Decoder.h"
#include "Ingress.h"
#include "ListSplitter.h"
#include "Secret.h"
#include "SecretFacts.h"
#include "YamlReader.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QVariant>

#include <tl/expected.hpp>

#include <memory>
#include <optional>

namespace gatehouse {
namespace {

constexpr int snapshotVersion = 2;

const QMap<BlindSpot::Reason, QString> &blindSpotReasons()
{
    using enum BlindSpot::Reason;
    static const QMap<BlindSpot::Reason, QString> names{
        {Loading, u"loading"_s},      {Forbidden, u"forbidden"_s},     {NotIncluded, u"not-included"_s},
        {NotServed, u"not-served"_s}, {Unavailable, u"unavailable"_s},
    };
    return names;
}

QByteArray firstLineFor(QByteArrayView rest, int version = snapshotVersion)
{
    return R"({"format":"gatehouse-snapshot","version":)" + QByteArray::number(version) + R"(,"sha256":")"
           + QCryptographicHash::hash(rest, QCryptographicHash::Sha256).toHex() + "\",\n";
}

QJsonObject jsonOfMap(const StringMap &map)
{
    QJsonObject json;
    for (const auto &[name, value] : map.asKeyValueRange())
        json[name] = value;
    return json;
}

StringMap mapOfJson(const QJsonValue &json)
{
    StringMap map;
    for (const QString &name : json.toObject().keys())
        map[name] = json[name].toString();
    return map;
}

QJsonObject storedUnread(const UnreadPart &part)
{
    return {
        {u"reason"_s, nameOf(part.reason)},
        {u"kind"_s, part.kind},
        {u"name"_s, part.name},
        {u"file"_s, part.file},
        {u"detail"_s, part.detail},
        {u"namespace"_s, part.namespaceName},
        {u"only"_s, part.only ? nameOf(*part.only) : QString()},
        {u"digest"_s, QString::fromLatin1(part.digest)},
        {u"controller"_s, part.controllerSettings ? QJsonValue(jsonOfMap(*part.controllerSettings)) : QJsonValue()}};
}

UnreadPart restoredUnread(const QJsonValue &json)
{
    const QJsonValue controller = json["controller"_L1];
    return {.reason = unreadReasonNamed(json["reason"_L1].toString()).value_or(UnreadPart::Reason::BuiltInCluster),
            .kind = json["kind"_L1].toString(),
            .name = json["name"_L1].toString(),
            .file = json["file"_L1].toString(),
            .detail = json["detail"_L1].toString(),
            .namespaceName = json["namespace"_L1].toString(),
            .only = kindCalled(json["only"_L1].toString()),
            .digest = json["digest"_L1].toString().toLatin1(),
            .controllerSettings = controller.isObject() ? std::optional(mapOfJson(controller)) : std::nullopt};
}

QJsonObject headerJson(const SnapshotHeader &header)
{
    QJsonArray spots;
    for (const BlindSpot &spot : header.blindSpots) {
        QStringList visibleIn = spot.visibleIn.values();
        visibleIn.sort();
        spots.append(QJsonObject{{u"kind"_s, nameOf(spot.kind)},
                                 {u"reason"_s, nameOf(spot.reason)},
                                 {u"exceptIn"_s, QJsonArray::fromStringList(visibleIn)}});
    }
    QJsonArray unreadable;
    for (const auto &[ref, problem] : header.unreadable.asKeyValueRange())
        unreadable.append(
            QJsonObject{{u"kind"_s, nameOf(ref.kind)}, {u"name"_s, ref.key.toString()}, {u"problem"_s, problem}});
    QJsonArray unread;
    for (const UnreadPart &part : header.unread)
        unread.append(storedUnread(part));
    return {{u"time"_s, header.time.toUTC().toString(Qt::ISODate)},
            {u"release"_s, QLatin1StringView(GATEHOUSE_VERSION)},
            {u"context"_s, header.context},
            {u"word"_s, header.word},
            {u"server"_s, header.server},
            {u"user"_s, header.user},
            {u"identity"_s, header.identity},
            {u"skipsVerification"_s, header.skipsVerification},
            {u"files"_s, QJsonArray::fromStringList(header.files)},
            {u"flags"_s, jsonOfMap(header.flags)},
            {u"saved"_s, jsonOfMap(header.saved)},
            {u"settings"_s, jsonOfMap(header.settings)},
            {u"kubernetesVersion"_s, header.kubernetesVersion},
            {u"blindSpots"_s, spots},
            {u"unreadable"_s, unreadable},
            {u"unread"_s, unread}};
}

std::optional<SnapshotHeader> headerFrom(const QJsonValue &json)
{
    SnapshotHeader header{.time = QDateTime::fromString(json["time"_L1].toString(), Qt::ISODate),
                          .context = json["context"_L1].toString(),
                          .word = json["word"_L1].toString(),
                          .server = json["server"_L1].toString(),
                          .user = json["user"_L1].toString(),
                          .identity = json["identity"_L1].toString(),
                          .skipsVerification = json["skipsVerification"_L1].toBool(),
                          .files = json["files"_L1].toVariant().toStringList(),
                          .flags = mapOfJson(json["flags"_L1]),
                          .saved = mapOfJson(json["saved"_L1]),
                          .settings = mapOfJson(json["settings"_L1]),
                          .kubernetesVersion = json["kubernetesVersion"_L1].toString()};
    const QJsonArray spots = json["blindSpots"_L1].toArray();
    for (const QJsonValue spot : spots) {
        const auto kind = kindCalled(spot["kind"_L1].toString());
        // No snapshot is taken while a kind is loading, so that reason is as malformed as an unknown one.
        const auto reason = blindSpotReasons().key(spot["reason"_L1].toString(), BlindSpot::Reason::Loading);
        const QStringList visibleIn = spot["exceptIn"_L1].toVariant().toStringList();
        if (reason == BlindSpot::Reason::Loading)
            return std::nullopt;
        if (kind)
            header.blindSpots.append({*kind, reason, {visibleIn.begin(), visibleIn.end()}});
    }
    const QJsonArray unreadable = json["unreadable"_L1].toArray();
    for (const QJsonValue object : unreadable) {
        if (const auto kind = kindCalled(object["kind"_L1].toString()))
            header.unreadable.insert({*kind, ObjectKey::parse(object["name"_L1].toString())},
                                     object["problem"_L1].toString());
    }
    const QJsonArray unread = json["unread"_L1].toArray();
    for (const QJsonValue part : unread)
        header.unread.append(restoredUnread(part));
    return header.time.isValid() ? std::optional(header) : std::nullopt;
}

} // namespace

Decoded<Manifest> readSnapshotItem(Decoder &decoder, QByteArrayView json)
{
    const auto type = decoder.typeOf(json);
    if (!type)
        return tl::unexpected(type.error());
    const auto kind = kindOf(type->apiVersion, type->kind);
    if (!kind) // A later release may read more kinds.
        return Manifest{*type};
    return decoder.object(json, *kind, type->apiVersion).map([&](const std::shared_ptr<Object> &object) {
        if (*kind == Kind::Secret)
            restoreFacts(static_cast<Secret &>(*object), QJsonDocument::fromJson(json.toByteArray())["facts"_L1]);
        if (isCustomKind(*kind))
            static_cast<CustomResource &>(*object).isOutline =
                !QJsonDocument::fromJson(json.toByteArray())[wholeSpecMark].toBool();
        return Manifest{*type, json.toByteArray(), object};
    });
}

QString nameOf(BlindSpot::Reason reason)
{
    return blindSpotReasons().value(reason);
}

QByteArray snapshotText(const SnapshotHeader &header, const QByteArrayList &items)
{
    const QByteArray rest = "\"header\":" + QJsonDocument(headerJson(header)).toJson(QJsonDocument::Compact)
                            + ",\n\"items\":[\n" + items.join(",\n") + "\n]}\n";
    return firstLineFor(rest) + rest;
}

QString sha256Of(const QByteArray &snapshot)
{
    return QString::fromLatin1(snapshot.left(snapshot.indexOf('\n'))).section(u'"', -2, -2);
}

bool isSnapshot(const TextFile &file)
{
    static const QRegularExpression opening(uR"(^\s*\{\s*"format"\s*:\s*"gatehouse-snapshot")"_s);
    return opening.match(QString::fromLatin1(file.text.left(200))).hasMatch();
}

Result<SnapshotHeader> readSnapshot(const TextFile &file, const std::function<void(Manifest)> &take)
{
    static const QRegularExpression versionField(uR"("version"\s*:\s*(\d+)\s*,)"_s);
    const int version = versionField.match(QString::fromLatin1(file.text.left(200))).captured(1).toInt();
    if (version > snapshotVersion)
        return failure(
            Error::BadInput,
            Tr::tr("%1 is a snapshot of a later version than this release of Gatehouse reads, or has been altered.")
                .arg(file.name));
    const qsizetype split = file.text.indexOf('\n') + 1;
    if (version < 1 || file.text.left(split) != firstLineFor(QByteArrayView(file.text).sliced(split), version))
        return failure(Error::BadInput,
                       Tr::tr("%1 is a snapshot that has been cut short or altered: it does not match its SHA-256.")
                           .arg(file.name));

    Decoder decoder;
    Result<void> outcome;
    std::optional<SnapshotHeader> header;
    ListSplitter splitter(
        [&](QByteArrayView json, qint64 offset) {
            if (const auto manifest = readSnapshotItem(decoder, json))
                take(*manifest);
            else if (outcome)
                outcome = file.errorAt(1 + static_cast<int>(file.text.first(offset).count('\n')),
                                       manifest.error().toString());
        },
        [&](QByteArrayView json, qint64) {
            const QJsonDocument envelope = QJsonDocument::fromJson(json.toByteArray());
            header = headerFrom(envelope["header"_L1]);
            if (header)
                header->sha256 = sha256Of(file.text);
        });
    if (!splitter.feed(file.text))
        return file.errorAt(1 + static_cast<int>(file.text.first(splitter.offset() - 1).count('\n')),
                            Tr::tr("the JSON is cut off or malformed here, or an object is larger than %1 MiB")
                                .arg(maxObjectBytes >> 20));
    if (!header || !splitter.isBetweenObjects())
        return file.errorAt(2, Tr::tr("this snapshot is malformed"));
    return outcome.map([&] { return *header; });
}

} // namespace gatehouse
