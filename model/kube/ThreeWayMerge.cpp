#include "ThreeWayMerge.h"

#include "Tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonValue>
#include <QSet>
#include <QStringList>
#include <QVariant>

namespace gatehouse {
namespace {

QJsonValue valueWithoutNulls(const QJsonValue &value)
{
    if (value.isObject())
        return withoutNulls(value.toObject());
    if (!value.isArray())
        return value;
    QJsonArray items;
    for (const auto &item : value.toArray())
        items.append(valueWithoutNulls(item));
    return items;
}

/// One field in the previous apply, in the file and in the cluster.
struct ThreeVersions {
    QJsonValue previous;
    QJsonValue file;
    QJsonValue stored;
};

/// A list whose items can be found by their merge key.
struct KeyedList {
    QStringList order;
    QHash<QString, QJsonValue> items;
};

QString itemKeyOf(const QJsonValue &item, const QString &mergeKey)
{
    return (mergeKey.isEmpty() ? item : item[mergeKey]).toVariant().toString();
}

QSet<QString> repeatedKeysIn(const QJsonValue &list, const QString &mergeKey)
{
    QSet<QString> seen;
    QSet<QString> repeated;
    for (const auto &item : list.toArray()) {
        const QString key = itemKeyOf(item, mergeKey);
        if (seen.contains(key))
            repeated.insert(key);
        seen.insert(key);
    }
    return repeated;
}

/// kubectl mixes up items that share a key, such as port 53 over TCP and UDP. Here their protocol and then their order
/// tells them apart.
KeyedList keyedList(const QJsonValue &list, const QString &mergeKey, const QSet<QString> &repeated)
{
    KeyedList keyed;
    QHash<QString, int> occurrences;
    for (const auto &entry : list.toArray()) {
        const QJsonValue item = entry;
        QString key = itemKeyOf(item, mergeKey);
        if (repeated.contains(key)) {
            key += u'\n' + item["protocol"_L1].toString(u"TCP"_s);
            const int occurrence = ++occurrences[key];
            key += QString::number(occurrence);
        }
        keyed.order.append(key);
        keyed.items.insert(key, item);
    }
    return keyed;
}

/// The API server's order: that of the file, with each item that only the cluster has before the first one that
/// followed it. New items count as last in the cluster, but only as many of them as have been removed.
QStringList mergedOrder(const KeyedList &previous, const KeyedList &file, const KeyedList &stored)
{
    QStringList onlyStored;
    QHash<QString, qsizetype> places;
    for (const QString &key : stored.order) {
        if (!file.items.contains(key) && previous.items.contains(key))
            continue;
        places.insert(key, places.size());
        if (!file.items.contains(key))
            onlyStored.append(key);
    }
    for (const QString &key : file.order) {
        if (!places.contains(key) && places.size() < stored.order.size())
            places.insert(key, places.size());
    }
    QStringList order;
    for (const QString &key : file.order) {
        while (!onlyStored.isEmpty() && places.value(onlyStored.first()) < places.value(key, -1))
            order.append(onlyStored.takeFirst());
        order.append(key);
    }
    return order + onlyStored;
}

/// These hold one of several alternatives, so nothing stays in them that the file does not name.
bool holdsAlternatives(const QString &field)
{
    return field == "strategy"_L1 || field == "volumes"_L1 || field == "resourceClaims"_L1;
}

class ThreeWayMerger
{
public:
    explicit ThreeWayMerger(const QJsonObject &file)
        : m_isBuiltIn(!file["apiVersion"_L1].toString().startsWith("k8s.nginx.org/"_L1))
    {}

    [[nodiscard]] QJsonObject mergeObject(const QString &field, const ThreeVersions &versions) const
    {
        const QJsonObject previous = versions.previous.toObject();
        const QJsonObject file = versions.file.toObject();
        const bool keepsOnlyTheFiles = m_isBuiltIn && holdsAlternatives(field) && !file.isEmpty();
        QJsonObject merged = versions.stored.toObject();
        for (const QString &name : merged.keys()) {
            if (!file.contains(name) && (keepsOnlyTheFiles || previous.contains(name)))
                merged.remove(name);
        }
        for (const QString &name : file.keys())
            merged.insert(name, mergeField(field, name, {previous[name], file[name], versions.stored[name]}));
        return merged;
    }

private:
    [[nodiscard]] QJsonValue mergeField(const QString &parent, const QString &field,
                                        const ThreeVersions &versions) const
    {
        if (versions.file.isNull())
            return QJsonValue::Undefined;
        if (versions.file.isObject() && versions.stored.isObject())
            return mergeObject(field, versions);
        const QString mergeKey = mergeKeyOf(parent, field);
        const bool isMerged = !mergeKey.isEmpty() || (parent == "metadata"_L1 && field == "finalizers"_L1);
        if (m_isBuiltIn && isMerged && versions.file.isArray())
            return mergeList(field, mergeKey, versions);
        return valueWithoutNulls(versions.file);
    }

    [[nodiscard]] QJsonArray mergeList(const QString &field, const QString &mergeKey,
                                       const ThreeVersions &versions) const
    {
        const QSet<QString> repeated = repeatedKeysIn(versions.previous, mergeKey)
                                       + repeatedKeysIn(versions.file, mergeKey)
                                       + repeatedKeysIn(versions.stored, mergeKey);
        const KeyedList previous = keyedList(versions.previous, mergeKey, repeated);
        const KeyedList file = keyedList(versions.file, mergeKey, repeated);
        const KeyedList stored = keyedList(versions.stored, mergeKey, repeated);
        QJsonArray merged;
        for (const QString &key : mergedOrder(previous, file, stored)) {
            const ThreeVersions item{previous.items.value(key), file.items.value(key), stored.items.value(key)};
            if (!file.items.contains(key))
                merged.append(item.stored);
            else if (item.file.isObject())
                merged.append(mergeObject(field, item));
            else
                merged.append(item.file);
        }
        return merged;
    }

    bool m_isBuiltIn; ///< A custom resource has no strategy: each of its lists is replaced.
};

} // namespace

QString mergeKeyOf(const QString &parent, const QString &list)
{
    // The patch strategies of the kinds that we write. A test holds them against the API server's schema.
    static const QHash<QString, QString> ofSpec{{u"containers"_s, u"name"_s},
                                                {u"ephemeralContainers"_s, u"name"_s},
                                                {u"hostAliases"_s, u"ip"_s},
                                                {u"imagePullSecrets"_s, u"name"_s},
                                                {u"initContainers"_s, u"name"_s},
                                                {u"ports"_s, u"port"_s},
                                                {u"resourceClaims"_s, u"name"_s},
                                                {u"schedulingGates"_s, u"name"_s},
                                                {u"topologySpreadConstraints"_s, u"topologyKey"_s},
                                                {u"volumes"_s, u"name"_s}};
    static const QHash<QString, QString> ofContainer{{u"env"_s, u"name"_s},
                                                     {u"ports"_s, u"containerPort"_s},
                                                     {u"volumeDevices"_s, u"devicePath"_s},
                                                     {u"volumeMounts"_s, u"mountPath"_s}};
    if (parent == "spec"_L1)
        return ofSpec.value(list);
    if (parent.endsWith("containers"_L1, Qt::CaseInsensitive))
        return ofContainer.value(list);
    return parent == "metadata"_L1 && list == "ownerReferences"_L1 ? u"uid"_s : QString();
}

QJsonObject threeWayMerge(const QJsonObject &previous, const QJsonObject &file, const QJsonObject &stored)
{
    return ThreeWayMerger(file).mergeObject({}, {previous, file, stored});
}

QJsonObject mergePatchBetween(const QJsonObject &from, const QJsonObject &to)
{
    QJsonObject patch;
    for (const QString &name : from.keys()) {
        if (!to.contains(name))
            patch.insert(name, QJsonValue::Null);
    }
    for (const QString &name : to.keys()) {
        if (from[name] == to[name])
            continue;
        if (from[name].isObject() && to[name].isObject())
            patch.insert(name, mergePatchBetween(from[name].toObject(), to[name].toObject()));
        else
            patch.insert(name, to[name]);
    }
    return patch;
}

QJsonObject withMergePatch(QJsonObject object, const QJsonObject &patch)
{
    for (const QString &name : patch.keys()) {
        const QJsonValue value = patch[name];
        if (value.isNull())
            object.remove(name);
        else if (value.isObject())
            object.insert(name, withMergePatch(object.value(name).toObject(), value.toObject()));
        else
            object.insert(name, value);
    }
    return object;
}

QJsonObject withoutNulls(const QJsonObject &object)
{
    QJsonObject rest;
    for (const QString &name : object.keys()) {
        if (!object[name].isNull())
            rest.insert(name, valueWithoutNulls(object[name]));
    }
    return rest;
}

} // namespace gatehouse
