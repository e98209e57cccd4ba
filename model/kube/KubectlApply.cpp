#include "KubectlApply.h"

#include "Ownership.h"
#include "ThreeWayMerge.h"
#include "Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>

#include <algorithm>

namespace gatehouse {
namespace {

QJsonObject annotationsIn(const QJsonObject &object)
{
    return object["metadata"_L1]["annotations"_L1].toObject();
}

bool hasApplyBy(const QJsonObject &stored, QLatin1StringView manager)
{
    return std::ranges::any_of(managedFieldsOf(stored),
                               [manager](const QJsonValue &entry) { return isApplyBy(entry, manager); });
}

/// A client-side apply takes the annotation for itself, and a server-side one takes it back.
bool wasLastAppliedServerSide(const QJsonObject &stored)
{
    const auto isClientSideApply = [](const QJsonValue &entry) {
        const QJsonValue annotations = entry["fieldsV1"_L1]["f:metadata"_L1]["f:annotations"_L1];
        return entry["operation"_L1] == "Update"_L1 && annotations[u"f:"_s + lastAppliedAnnotation].isObject();
    };
    return hasApplyBy(stored, fieldManager::serverSide)
           && std::ranges::none_of(managedFieldsOf(stored), isClientSideApply);
}

/// Whether an entry of the managed fields tells what the previous apply set. Earlier releases of Gatehouse applied
/// under their own name.
bool isOfPreviousApply(const QJsonValue &entry, const QJsonObject &stored)
{
    return isApplyBy(entry, fieldManager::own)
           || (isApplyBy(entry, fieldManager::serverSide) && wasLastAppliedServerSide(stored));
}

/// The part of the managed fields that concerns one value.
struct FieldOwners {
    QJsonObject previousApply;
    QJsonObject others;

    [[nodiscard]] FieldOwners below(const QString &name) const
    {
        return {previousApply[name].toObject(), others[name].toObject()};
    }
};

/// `selector` is "k:" and an item's keys, or "v:" and its value. A file may leave the protocol to its default.
bool isSelectedItem(const QJsonValue &item, const QString &selector)
{
    const QJsonValue wanted = QJsonDocument::fromJson('[' + selector.mid(2).toUtf8() + ']').array().at(0);
    if (selector.startsWith("v:"_L1))
        return item == wanted;
    const QJsonObject keys = wanted.toObject();
    return selector.startsWith("k:"_L1) && std::ranges::all_of(keys.keys(), [&](const QString &key) {
               return item[key] == keys[key] || (item[key].isUndefined() && keys[key] == "TCP"_L1);
           });
}

QJsonValue withoutOmitted(const QJsonValue &stored, const QJsonValue &file, const FieldOwners &owners);

QJsonArray withoutOmittedItems(QJsonArray stored, const QJsonArray &file, const FieldOwners &owners)
{
    for (const QString &selector : owners.previousApply.keys()) {
        const auto isIt = [&](const QJsonValue &item) { return isSelectedItem(item, selector); };
        const auto inStored = std::find_if(stored.begin(), stored.end(), isIt);
        const auto inFile = std::find_if(file.begin(), file.end(), isIt);
        if (inStored == stored.end())
            continue;
        if (inFile != file.end())
            *inStored = withoutOmitted(*inStored, *inFile, owners.below(selector));
        else if (!owners.others.contains(selector))
            stored.erase(inStored);
    }
    return stored;
}

/// What a server-side apply removes: the fields that only the previous apply owns and that the file leaves out.
QJsonValue withoutOmitted(const QJsonValue &stored, const QJsonValue &file, const FieldOwners &owners)
{
    if (stored.isArray())
        return withoutOmittedItems(stored.toArray(), file.toArray(), owners);
    if (!stored.isObject())
        return stored;
    QJsonObject members = stored.toObject();
    for (const QString &field : owners.previousApply.keys()) {
        const QString name = field.mid(2);
        if (!field.startsWith("f:"_L1) || !members.contains(name))
            continue;
        // A map that is owned as one value, such as a selector, is replaced by the file's.
        const bool isReplaced = owners.below(field).previousApply.isEmpty() && !file[name].toObject().isEmpty();
        if ((file[name].isUndefined() || isReplaced) && !owners.others.contains(field))
            members.remove(name);
        else
            members.insert(name, withoutOmitted(stored[name], file[name], owners.below(field)));
    }
    return members;
}

QJsonObject withoutOmittedByOwnership(const QJsonObject &stored, QJsonObject file)
{
    FieldOwners owners;
    for (const auto &item : managedFieldsOf(stored)) {
        const QJsonValue entry = item;
        QJsonObject &fields = isOfPreviousApply(entry, stored) ? owners.previousApply : owners.others;
        fields = unionOfFields(fields, entry["fieldsV1"_L1].toObject());
    }
    // The keys of a Secret's stringData are stored in its data.
    for (const QString &key : file.value("stringData"_L1).toObject().keys())
        file = withField(file, {u"data"_s, key}, QString());
    return withoutOmitted(writablePartOf(stored), file, owners).toObject();
}

/// The managed fields with those of the previous apply given to client-side apply, as if that had set them. Undefined
/// where there is nothing to give.
QJsonValue managedFieldsHandedOver(const QJsonObject &stored)
{
    QJsonArray entries;
    QJsonObject handedOver;
    QJsonObject fields;
    for (const auto &item : managedFieldsOf(stored)) {
        const QJsonValue entry = item;
        const bool isPrevious = isOfPreviousApply(entry, stored);
        if (isPrevious)
            handedOver = entry.toObject();
        if (isPrevious || entry["manager"_L1] == fieldManager::clientSide)
            fields = unionOfFields(fields, entry["fieldsV1"_L1].toObject());
        else
            entries.append(entry);
    }
    if (handedOver.isEmpty())
        return QJsonValue::Undefined;
    handedOver["manager"_L1] = fieldManager::clientSide;
    handedOver["operation"_L1] = u"Update"_s;
    handedOver["fieldsV1"_L1] = fields;
    entries.append(handedOver);
    return entries;
}

/// kubectl always writes the annotations, so that leaving them out removes only those that it has set.
QJsonObject withAnnotationsSpeltOut(const QJsonObject &file)
{
    return withField(file, {u"metadata"_s, u"annotations"_s}, annotationsIn(file));
}

QJsonObject withLastApplied(const QJsonObject &object, const QJsonObject &file)
{
    return withField(object, {u"metadata"_s, u"annotations"_s, lastAppliedAnnotation}, lastAppliedText(file));
}

/// An object's annotations may hold 256 KiB together, so a large one can only be applied server-side.
bool isTooLargeToRecord(const QJsonObject &file, const QJsonObject &stored)
{
    const QJsonObject annotations = annotationsIn(withLastApplied(file, file));
    qsizetype bytes = 0;
    for (const QString &name : annotations.keys())
        bytes += name.size() + annotations[name].toString().toUtf8().size();
    return bytes > qsizetype(256) * 1024 && !annotationsIn(stored).contains(lastAppliedAnnotation);
}

/// `merge` writes null for what must go from an Ingress, whoever set it. A server-side apply cannot remove that.
bool removesByNull(const QJsonObject &file, const QJsonObject &stored)
{
    const auto hasNullFor = [](const QJsonObject &wanted, const QJsonObject &present) {
        return std::ranges::any_of(present.keys(), [&](const QString &name) { return wanted[name].isNull(); });
    };
    return hasNullFor(annotationsIn(file), annotationsIn(stored))
           || hasNullFor(file["spec"_L1].toObject(), stored["spec"_L1].toObject());
}

} // namespace

QJsonObject withoutStoredIdentity(QJsonObject file)
{
    for (const auto field : {"managedFields"_L1, "resourceVersion"_L1, "uid"_L1})
        file = withField(file, {u"metadata"_s, field}, QJsonValue::Undefined);
    if (annotationsIn(file).contains(lastAppliedAnnotation))
        file = withField(file, {u"metadata"_s, u"annotations"_s, lastAppliedAnnotation}, QJsonValue::Undefined);
    return file;
}

QJsonObject writablePartOf(QJsonObject object)
{
    object.remove("status"_L1);
    for (const auto field :
         {"managedFields"_L1, "resourceVersion"_L1, "generation"_L1, "uid"_L1, "creationTimestamp"_L1, "selfLink"_L1})
        object = withField(object, {u"metadata"_s, field}, QJsonValue::Undefined);
    return object;
}

QString lastAppliedText(const QJsonObject &file)
{
    QString text = QString::fromUtf8(QJsonDocument(withAnnotationsSpeltOut(file)).toJson(QJsonDocument::Compact));
    // Go escapes these. With any other spelling, kubectl would take an unchanged file for a changed one.
    for (const char16_t special : {u'<', u'>', u'&', u'\u2028', u'\u2029'})
        text.replace(QChar(special), u"\\u%1"_s.arg(static_cast<int>(special), 4, 16, QChar(u'0')));
    return text + u'\n';
}

QJsonObject mergedLikeKubectl(const QJsonObject &file, const QJsonObject &stored)
{
    const QJsonObject wanted = withAnnotationsSpeltOut(writablePartOf(withoutStoredIdentity(file)));
    const QString record =
        wasLastAppliedServerSide(stored) ? QString() : annotationsIn(stored).value(lastAppliedAnnotation).toString();
    const QJsonObject previous = QJsonDocument::fromJson(record.toUtf8()).object();
    return threeWayMerge(previous, wanted, withoutOmittedByOwnership(stored, wanted));
}

ObjectWrite kubectlApply(const QJsonObject &file, const QJsonObject &stored)
{
    const bool hasOurOwnApply = hasApplyBy(stored, fieldManager::own);
    if (isTooLargeToRecord(file, stored))
        return {ObjectWrite::Verb::Apply, hasOurOwnApply ? fieldManager::own : fieldManager::serverSide, file};
    if (stored.isEmpty())
        return {ObjectWrite::Verb::Create, fieldManager::clientSide, withLastApplied(withoutNulls(file), file)};

    if (wasLastAppliedServerSide(stored) && !hasOurOwnApply) {
        if (file["kind"_L1] != "Ingress"_L1)
            return {ObjectWrite::Verb::Apply, fieldManager::serverSide, file};
        if (!removesByNull(file, stored))
            return {ObjectWrite::Verb::Apply, fieldManager::serverSide, withoutNulls(file)};
    }
    const QJsonObject merged = withLastApplied(mergedLikeKubectl(file, stored), file);
    const QJsonObject patch = mergePatchBetween(writablePartOf(stored), merged);
    return {ObjectWrite::Verb::Patch, fieldManager::clientSide,
            withField(patch, {u"metadata"_s, u"managedFields"_s}, managedFieldsHandedOver(stored))};
}

} // namespace gatehouse
