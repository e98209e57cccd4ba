#include "PodTemplate.h"

#include "Masking.h"
#include "Workloads.h"

#include <QJsonDocument>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QStringList pointerSteps(const QString &pointer)
{
    return pointer.split(u'/').mid(1).replaceInStrings(u"~1"_s, u"/"_s).replaceInStrings(u"~0"_s, u"~"_s);
}

QJsonValue replacedAlong(const QJsonValue &parent, const QStringList &steps, const QJsonValue &value)
{
    if (steps.isEmpty())
        return value;
    if (parent.isArray()) {
        QJsonArray items = parent.toArray();
        const int index = steps.first().toInt();
        if (index < items.size())
            items[index] = replacedAlong(items.at(index), steps.mid(1), value);
        return items;
    }
    QJsonObject members = parent.toObject();
    if (!value.isUndefined() || members.contains(steps.first()))
        members.insert(steps.first(), replacedAlong(members.value(steps.first()), steps.mid(1), value));
    return members;
}

/// Nothing unless every item has a name of its own.
std::optional<QStringList> itemNames(const QJsonArray &items)
{
    QStringList names;
    for (const auto &item : items)
        names.append(item.toObject().value("name"_L1).toString());
    const bool hasRepeats = names.removeDuplicates() > 0;
    if (hasRepeats || names.contains(QString()))
        return std::nullopt;
    return names;
}

QString fieldText(const QJsonValue &value)
{
    if (value.isUndefined() || !value.toString().isEmpty())
        return value.toString();
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

/// "spec.replicas", or "labels[example.com/team]" for a key that would be ambiguous after a dot.
QString memberPath(const QString &parent, const QString &key)
{
    if (parent.isEmpty())
        return key;
    if (key.contains(u'.') || key.contains(u'/'))
        return u"%1[%2]"_s.arg(parent, key);
    return parent + u'.' + key;
}

class FieldComparer
{
public:
    void compare(const QString &path, const QJsonValue &before, const QJsonValue &after)
    {
        if (before == after)
            return;
        const qsizetype known = changes.size();
        const auto areBoth = [&](QJsonValue::Type type) {
            return (before.isUndefined() || before.type() == type) && (after.isUndefined() || after.type() == type);
        };
        const auto hasObjects = [](const QJsonValue &list) { return list[0].isObject(); };
        if (areBoth(QJsonValue::Object))
            compareMembers(path, before.toObject(), after.toObject());
        else if (areBoth(QJsonValue::Array) && (hasObjects(before) || hasObjects(after)))
            compareItems(path, before.toArray(), after.toArray());
        if (changes.size() == known)
            changes.append({path, fieldText(before), fieldText(after)});
    }

    QList<FieldChange> changes;

private:
    void compareMembers(const QString &path, const QJsonObject &before, const QJsonObject &after)
    {
        QStringList keys = before.keys() + after.keys();
        keys.removeDuplicates();
        keys.sort();
        for (const QString &key : std::as_const(keys))
            compare(memberPath(path, key), before[key], after[key]);
    }

    void compareItems(const QString &path, const QJsonArray &before, const QJsonArray &after)
    {
        const auto oldNames = itemNames(before);
        const auto newNames = itemNames(after);
        if (!oldNames || !newNames) {
            for (qsizetype at = 0; at < std::max(before.size(), after.size()); ++at)
                compare(u"%1[%2]"_s.arg(path, QString::number(at)), before.at(at), after.at(at));
            return;
        }
        QStringList names = *oldNames + *newNames;
        names.removeDuplicates();
        const qsizetype known = changes.size();
        for (const QString &name : std::as_const(names))
            compare(u"%1[%2]"_s.arg(path, name), before.at(oldNames->indexOf(name)), after.at(newNames->indexOf(name)));
        if (changes.size() == known)
            changes.append({path, oldNames->join(u", "_s), newNames->join(u", "_s)});
    }
};

} // namespace

QJsonValue valueAt(const QJsonValue &root, const QString &pointer)
{
    QJsonValue value = root;
    for (const QString &step : pointerSteps(pointer))
        value = value.isArray() ? value[step.toInt()] : value[step];
    return value;
}

QJsonObject withValueAt(const QJsonObject &root, const QString &pointer, const QJsonValue &value)
{
    return replacedAlong(root, pointerSteps(pointer), value).toObject();
}

QString memberPointer(const QString &parent, QString name)
{
    return parent + u'/' + name.replace(u'~', "~0"_L1).replace(u'/', "~1"_L1);
}

QJsonObject jsonOf(const StringMap &map)
{
    QJsonObject members;
    for (const auto &[key, value] : map.asKeyValueRange())
        members.insert(key, value);
    return members;
}

StringMap stringMapOf(const QJsonValue &value)
{
    StringMap map;
    for (const QString &key : value.toObject().keys())
        map.insert(key, value[key].toString());
    return map;
}

QStringList containerPointers(const QJsonObject &workload)
{
    QStringList pointers;
    for (const QString &list : {u"/spec/template/spec/containers"_s, u"/spec/template/spec/initContainers"_s}) {
        for (qsizetype at = 0; at < valueAt(workload, list).toArray().size(); ++at)
            pointers.append(list + u'/' + QString::number(at));
    }
    return pointers;
}

Result<QJsonObject> withImages(QJsonObject workload, const StringMap &images)
{
    StringMap pointers;
    for (const QString &pointer : containerPointers(workload))
        pointers.insert(valueAt(workload, pointer)["name"_L1].toString(), pointer);
    for (const auto &[name, image] : images.asKeyValueRange()) {
        if (!pointers.contains(name))
            return failure(Error::BadInput, Tr::tr("%1 has no container \"%2\"; it has %3.")
                                                .arg(valueAt(workload, u"/metadata/name"_s).toString(), name,
                                                     QStringList(pointers.keys()).join(u", "_s)));
        workload = withValueAt(workload, pointers[name] + u"/image"_s, image);
    }
    return workload;
}

QStringList newImages(const QJsonObject &current, const QJsonObject &wanted)
{
    const auto imagesOf = [](const QJsonObject &workload) {
        StringMap images;
        for (const QString &pointer : containerPointers(workload)) {
            const QJsonValue container = valueAt(workload, pointer);
            images.insert(container["name"_L1].toString(), container["image"_L1].toString());
        }
        return images;
    };
    const StringMap before = imagesOf(current);
    StringMap after = imagesOf(wanted);
    after.removeIf([&before](const auto &each) { return before.isEmpty() || before[each.key()] == each.value(); });
    return after.values();
}

bool replacesPods(const QJsonObject &current, const QJsonObject &wanted)
{
    return templateOf(current) != templateOf(wanted);
}

QJsonObject withLegacyMarksInStep(const QJsonObject &current, QJsonObject wanted)
{
    const QString inTemplate = memberPointer(u"/spec/template/metadata/labels"_s, mark::legacyLabel);
    const QString inSelector = memberPointer(u"/spec/selector"_s, mark::legacyLabel);
    const QString count = memberPointer(u"/metadata/annotations"_s, mark::legacyReplicas);
    if (current["kind"_L1] == nameOf(Kind::Deployment))
        return wanted;
    if (valueAt(current, inSelector).isString()) {
        if (!valueAt(wanted, inTemplate).isString())
            wanted = withValueAt(wanted, inTemplate, valueAt(current, inSelector));
        // Without a selector, the server takes all of the template's labels.
        if (!valueAt(wanted, u"/spec/selector"_s).toObject().isEmpty())
            wanted = withValueAt(wanted, inSelector, valueAt(wanted, inTemplate));
    }
    if (valueAt(current, count).isString()) {
        const QString replicas = u"/spec/replicas"_s;
        wanted = withValueAt(wanted, count,
                             QString::number(valueAt(wanted, replicas).toInt(valueAt(current, replicas).toInt())));
    }
    return wanted;
}

bool isToolAnnotation(const QString &name)
{
    return name.startsWith("gatehouse/"_L1) || name.startsWith("deployment.kubernetes.io/"_L1)
           || name == "kubectl.kubernetes.io/last-applied-configuration"_L1
           || name.startsWith("kapp.k14s.io/original"_L1);
}

QJsonObject editablePart(const QJsonObject &workload)
{
    const QJsonValue stored = workload["metadata"_L1];
    QJsonObject metadata;
    for (const auto field : {"name"_L1, "namespace"_L1, "labels"_L1})
        metadata.insert(field, stored[field]);
    StringMap annotations = stringMapOf(stored["annotations"_L1]);
    annotations.removeIf([](StringMap::iterator entry) { return isToolAnnotation(entry.key()); });
    if (!annotations.isEmpty())
        metadata.insert("annotations"_L1, jsonOf(annotations));
    return {{u"apiVersion"_s, workload["apiVersion"_L1]},
            {u"kind"_s, workload["kind"_L1]},
            {u"metadata"_s, metadata},
            {u"spec"_s, workload["spec"_L1]}};
}

Result<QJsonObject> withHiddenValuesOf(const QJsonObject &original, const QJsonObject &edited)
{
    const QJsonObject whole = restoredFrom(original, edited);
    if (const auto place = standInWithin(whole))
        return failure(
            Error::BadInput,
            Tr::tr("%1 is new, renamed or moved, so it has no hidden value. Write its value out.").arg(*place));
    return whole;
}

QList<FieldChange> fieldChanges(const QJsonObject &before, const QJsonObject &after)
{
    FieldComparer comparer;
    comparer.compare({}, masked(editablePart(before)), masked(editablePart(after), editablePart(before)));
    return comparer.changes;
}

} // namespace gatehouse
