#include "Rebase.h"

#include "Object.h"
#include "Ownership.h"
#include "PodTemplate.h"
#include "Workloads.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

struct NamedItems {
    QStringList order;
    QJsonObject byName;
};

/// Nothing unless it is a list, or absent, and every item has a name of its own.
std::optional<NamedItems> namedItemsOf(const QJsonValue &list)
{
    if (!list.isArray() && !list.isUndefined())
        return std::nullopt;
    NamedItems items;
    for (const QJsonValue item : list.toArray()) {
        const QString name = item["name"_L1].toString();
        if (name.isEmpty() || items.byName.contains(name))
            return std::nullopt;
        items.order.append(name);
        items.byName.insert(name, item);
    }
    return items;
}

/// Order matters in an environment, where a variable may refer to earlier ones.
QStringList mergedOrder(const QStringList &base, const QStringList &ours, const QStringList &theirs)
{
    const auto among = [](QStringList names, const QStringList &others) {
        names.removeIf([&](const QString &name) { return !others.contains(name); });
        return names;
    };
    const bool haveWeReordered = among(ours, base) != among(base, ours);
    QStringList order = haveWeReordered ? ours : theirs;
    const QStringList &otherSide = haveWeReordered ? theirs : ours;
    qsizetype next = 0;
    for (const QString &name : otherSide) {
        if (!order.contains(name))
            order.insert(next, name);
        next = order.indexOf(name) + 1;
    }
    return order;
}

class EditMerger
{
public:
    QJsonValue merge(const QString &path, const QJsonValue &base, const QJsonValue &ours, const QJsonValue &theirs)
    {
        if (theirs == base || theirs == ours)
            return ours;
        if (ours == base)
            return theirs;
        // A whole item that one side has removed and the other has changed is a conflict. A map or list is not an item.
        const auto isMap = [&](const QJsonValue &value) {
            return value.isObject() || (value.isUndefined() && !base["name"_L1].isString());
        };
        if (isMap(base) && isMap(ours) && isMap(theirs))
            return mergeMembers(path, base.toObject(), ours.toObject(), theirs.toObject());
        const auto baseItems = namedItemsOf(base);
        const auto ourItems = namedItemsOf(ours);
        const auto theirItems = namedItemsOf(theirs);
        if (baseItems && ourItems && theirItems)
            return mergeItems(path, *baseItems, *ourItems, *theirItems);
        conflicts.append(path);
        return ours;
    }

    QStringList conflicts;

private:
    QJsonObject mergeMembers(const QString &path, const QJsonObject &base, const QJsonObject &ours,
                             const QJsonObject &theirs)
    {
        QStringList keys = base.keys() + ours.keys() + theirs.keys();
        keys.removeDuplicates();
        QJsonObject merged;
        for (const QString &key : std::as_const(keys))
            merged.insert(key, merge(path.isEmpty() ? key : path + u'.' + key, base[key], ours[key], theirs[key]));
        return merged;
    }

    QJsonArray mergeItems(const QString &path, const NamedItems &base, const NamedItems &ours, const NamedItems &theirs)
    {
        const QJsonObject byName = mergeMembers(path, base.byName, ours.byName, theirs.byName);
        QJsonArray merged;
        for (const QString &name : mergedOrder(base.order, ours.order, theirs.order)) {
            if (byName.contains(name))
                merged.append(byName[name]);
        }
        return merged;
    }
};

QJsonObject withoutDriversMarks(QJsonObject podTemplate)
{
    const QString annotations = u"/metadata/annotations"_s;
    podTemplate = withValueAt(podTemplate, memberPointer(u"/metadata/labels"_s, mark::bridge), QJsonValue::Undefined);
    podTemplate = withValueAt(podTemplate, memberPointer(annotations, mark::pod), QJsonValue::Undefined);
    if (valueAt(podTemplate, annotations).toObject().isEmpty())
        podTemplate = withValueAt(podTemplate, annotations, QJsonValue::Undefined);
    return podTemplate;
}

/// A write that changes the count takes it away from every other manager.
bool isCountSetByOthers(const QJsonObject &controller)
{
    const QJsonArray entries = managedFieldsOf(controller);
    return std::ranges::any_of(entries, [](const QJsonValue &entry) {
        return entry["manager"_L1] != fieldManager::own
               && entry["fieldsV1"_L1]["f:spec"_L1]["f:replicas"_L1].isObject();
    });
}

/// Whoever scaled it while no driver ran meant that count, even if it is the one that a surge would give.
void adoptCount(RolloutPlan &plan, const QJsonObject &controller)
{
    const int count = controller["spec"_L1]["replicas"_L1].toInt();
    const bool isOurSurge = count == plan.replicas + 1 && !isCountSetByOthers(controller);
    if (count == plan.replicas || isOurSurge)
        return;
    const QString legacyCount = memberPointer(u"/metadata/annotations"_s, mark::legacyReplicas);
    plan.replicas = count;
    plan.finalFields.remove(u"/spec/replicas"_s);
    if (plan.finalFields.contains(legacyCount))
        plan.finalFields.insert(legacyCount, QString::number(count));
}

} // namespace

MergedEdits mergeEdits(const QJsonObject &base, const QJsonObject &ours, const QJsonObject &theirs)
{
    EditMerger merger;
    const QJsonObject merged = merger.merge({}, base, ours, theirs).toObject();
    return {merged, merger.conflicts};
}

RebasedPlan rebased(RolloutPlan plan, const QJsonObject &controller)
{
    adoptCount(plan, controller);
    QStringList conflicts;

    const StringMap selector = stringMapOf(controller["spec"_L1]["selector"_L1]);
    if (!plan.bridge.isEmpty() && selector != plan.oldSelector && selector != StringMap{{mark::bridge, plan.bridge}}) {
        conflicts.append(u"selector"_s);
        plan.oldSelector = selector;
        plan.oldSelector.remove(mark::bridge);
    }

    // The driver leaves one of its two templates on the controller, and marks the new one.
    const QJsonObject stored = templateOf(controller);
    const bool wasNew = plan.isOwnMark(stored["metadata"_L1]["annotations"_L1][mark::pod].toString());
    const QJsonObject base = withoutDriversMarks(wasNew ? plan.newTemplate : plan.oldTemplate);
    const QJsonObject edited = withoutDriversMarks(stored);
    const MergedEdits forward = mergeEdits(base, plan.newTemplate, edited);
    plan.oldTemplate = mergeEdits(base, plan.oldTemplate, edited).object;
    if (forward.object != plan.newTemplate) {
        plan.newTemplate = forward.object;
        // The new pods that there are lack the edit, so they have to be replaced too.
        plan.id = plan.firstId() + u'+' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    }
    return {plan, conflicts + forward.conflicts};
}

QString fingerprintOf(const QJsonValue &value)
{
    const QByteArray text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(6));
}

QJsonObject finalFieldsStillDue(const RolloutPlan &plan, const QJsonObject &controller)
{
    QJsonObject fields = plan.finalFields;
    for (const auto &[pointer, fingerprint] : plan.finalFieldsBefore.asKeyValueRange()) {
        if (fingerprintOf(valueAt(controller, pointer)) != fingerprint)
            fields.remove(pointer);
    }
    return fields;
}

} // namespace gatehouse
