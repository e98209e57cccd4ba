#include "UnchangedOthers.h"

#include "ApiClient.h"
#include "Callback.h"
#include "Decoder.h"
#include "InTurn.h"
#include "Manifest.h"
#include "Names.h"
#include "Object.h"
#include "StateFiles.h"
#include "ThreeWayMerge.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QSet>
#include <QString>

#include <memory>

namespace gatehouse {
namespace {

/// An object of a kind that Gatehouse does not read.
struct OtherObject {
    TypeMeta type;
    ObjectKey key;
    QJsonObject json;

    [[nodiscard]] QString label() const { return type.kind + u' ' + key.name; }
    [[nodiscard]] QString identity() const { return type.apiVersion + u' ' + type.kind + u' ' + key.toString(); }
};

using StoredOthers = QHash<QString, QJsonObject>; ///< By identity.

OtherObject otherObjectOf(const Manifest &manifest, const QString &defaultNamespace)
{
    const QJsonObject json = QJsonDocument::fromJson(manifest.json).object();
    const QJsonValue metadata = json["metadata"_L1];
    const ObjectKey key{metadata["namespace"_L1].toString(defaultNamespace), metadata["name"_L1].toString()};
    return {.type = manifest.type, .key = key, .json = json};
}

QList<OtherObject> unjudgedOthersOf(const Change &change, const QString &defaultNamespace)
{
    QSet<QString> labels;
    for (const Unjudged &object : change.unjudged)
        labels.insert(object.name);
    QList<OtherObject> others;
    for (const Manifest &manifest : change.leftOut) {
        const OtherObject object = otherObjectOf(manifest, defaultNamespace);
        if (labels.contains(object.label()))
            others.append(object);
    }
    return others;
}

QJsonObject bodyOfOther(QJsonObject object)
{
    for (const auto field : {"apiVersion"_L1, "kind"_L1, "metadata"_L1, "status"_L1})
        object.remove(field);
    return withoutNulls(object);
}

/// The body must be equal, because a field that the file drops may go. Tools add labels and annotations of their own,
/// and a chart puts its version on everything.
bool matchesStored(const QJsonObject &file, const QJsonObject &stored)
{
    for (const auto map : {"labels"_L1, "annotations"_L1}) {
        const QJsonObject entries = file["metadata"_L1][map].toObject();
        for (const QString &name : entries.keys()) {
            const bool isVersion = name == "helm.sh/chart"_L1 || name == "app.kubernetes.io/version"_L1;
            if (!isVersion && entries[name] != stored["metadata"_L1][map][name])
                return false;
        }
    }
    return !stored.isEmpty() && bodyOfOther(file) == bodyOfOther(stored);
}

StoredOthers findOthersInFiles(const QList<TextFile> &texts, const QString &defaultNamespace,
                               const QList<OtherObject> &wanted)
{
    StoredOthers found;
    for (const OtherObject &object : wanted)
        found.insert(object.identity(), {});
    const auto take = [&](const Manifest &manifest) {
        if (!isLeftOut(manifest))
            return;
        const OtherObject object = otherObjectOf(manifest, defaultNamespace);
        if (found.contains(object.identity()))
            found.insert(object.identity(), object.json);
    };
    forEachManifestIn(texts, defaultNamespace, take);
    return found;
}

/// `resources` is the API server's list for the object's apiVersion. Empty if that has no such kind.
QString pathOfOther(const OtherObject &object, const QString &base, const QJsonArray &resources)
{
    for (const auto &item : resources) {
        const QJsonValue resource = item;
        const QString plural = resource["name"_L1].toString();
        if (resource["kind"_L1] != object.type.kind || plural.contains(u'/'))
            continue;
        const QString space =
            resource["namespaced"_L1].toBool() ? u"/namespaces/"_s + object.key.namespaceName : QString();
        return base + space + u'/' + plural + u'/' + object.key.name;
    }
    return {};
}

void readOther(ApiClient &client, const OtherObject &object, QObject *owner, const Callback<QJsonObject> &done)
{
    // All of these become part of a URL. The names of roles may have colons.
    static const WholePattern version(uR"(([a-z0-9][-.a-z0-9]*/)?v[a-z0-9]+)"_s);
    static const WholePattern name(uR"([a-zA-Z0-9][-.:\w]*)"_s);
    if (!version.matches(object.type.apiVersion) || !name.matches(object.key.name)
        || !isDnsLabel(object.key.namespaceName)) {
        done(QJsonObject());
        return;
    }
    const QString base = (object.type.apiVersion.contains(u'/') ? u"/apis/"_s : u"/api/"_s) + object.type.apiVersion;
    client.send({.path = base}, owner, [=, &client](const Result<QJsonObject> &list) {
        const QString path = list ? pathOfOther(object, base, list->value("resources"_L1).toArray()) : QString();
        if (path.isEmpty())
            done(QJsonObject());
        else
            client.send({.path = path}, owner, done);
    });
}

Change withoutUnchanged(Change change, const QList<OtherObject> &others, const StoredOthers &stored)
{
    // Namesakes in several namespaces share a label, so it goes only if all of them are unchanged.
    QSet<QString> unchanged;
    QSet<QString> changed;
    for (const OtherObject &object : others) {
        if (matchesStored(object.json, stored.value(object.identity())))
            unchanged.insert(object.label());
        else
            changed.insert(object.label());
    }
    unchanged.subtract(changed);
    change.unjudged.removeIf([&](const Unjudged &object) { return unchanged.contains(object.name); });
    return change;
}

} // namespace

void withUnchangedOthersJudged(const Session &session, const Change &change, QObject *owner,
                               const std::function<void(const Change &)> &done)
{
    const QList<OtherObject> others = unjudgedOthersOf(change, session.defaultNamespace());
    if (others.isEmpty()) {
        done(change);
        return;
    }
    if (session.isOffline()) {
        const auto compareWithFiles = [change, others, texts = session.fileTexts(), home = session.defaultNamespace()] {
            return withoutUnchanged(change, others, findOthersInFiles(texts, home, others));
        };
        runInBackground(owner, compareWithFiles, done);
        return;
    }
    const auto stored = std::make_shared<StoredOthers>();
    const auto readOne = [=, &session](qsizetype at, const Callback<void> &next) {
        readOther(session.requests()->client(), others[at], owner, [=](const Result<QJsonObject> &found) {
            stored->insert(others[at].identity(), found.value_or(QJsonObject()));
            next({});
        });
    };
    inTurn(others.size(), readOne, [=](const Result<void> &) { done(withoutUnchanged(change, others, *stored)); });
}

} // namespace gatehouse
