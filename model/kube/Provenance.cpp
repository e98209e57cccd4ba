#include "Provenance.h"

#include "ApiCatalog.h"
#include "KubectlApply.h"
#include "Ownership.h"
#include "ThreeWayMerge.h"

#include <QByteArray>
#include <QHash>
#include <QJsonDocument>
#include <QJsonValue>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

/// Each value becomes `true`, but for those by which the items of a merged list are found.
QJsonObject fieldNamesOf(const QString &field, const QJsonObject &object)
{
    QJsonObject names;
    for (const QString &name : object.keys()) {
        const QJsonValue value = object[name];
        const QString mergeKey = mergeKeyOf(field, name);
        if (value.isObject()) {
            names.insert(name, fieldNamesOf(name, value.toObject()));
        } else if (value.isArray() && !mergeKey.isEmpty()) {
            QJsonArray items;
            for (const auto &item : value.toArray())
                items.append(
                    withField(fieldNamesOf(name, item.toObject()), {mergeKey}, item.toObject().value(mergeKey)));
            names.insert(name, items);
        } else {
            names.insert(name, value.isNull() ? value : QJsonValue(true));
        }
    }
    return names;
}

QJsonObject withValuesFrom(const QString &field, const QJsonObject &names, const QJsonObject &content);

QJsonArray withItemValuesFrom(const QString &field, const QString &mergeKey, const QJsonArray &names,
                              QJsonArray content)
{
    QJsonArray items;
    for (const auto &entry : names) {
        const QJsonObject named = entry.toObject();
        const auto found = std::find_if(content.begin(), content.end(),
                                        [&](const QJsonValue &item) { return item[mergeKey] == named[mergeKey]; });
        if (found == content.end())
            continue;
        items.append(withValuesFrom(field, named, found->toObject()));
        content.erase(found);
    }
    return items;
}

QJsonObject withValuesFrom(const QString &field, const QJsonObject &names, const QJsonObject &content)
{
    QJsonObject filled;
    for (const QString &name : names.keys()) {
        const QJsonValue named = names[name];
        if (named.isObject())
            filled.insert(name, withValuesFrom(name, named.toObject(), content[name].toObject()));
        else if (named.isArray())
            filled.insert(name,
                          withItemValuesFrom(name, mergeKeyOf(field, name), named.toArray(), content[name].toArray()));
        else
            filled.insert(name, named.isNull() ? named : content[name]);
    }
    return filled;
}

QJsonObject withStringData(QJsonObject content)
{
    if (content.value("kind"_L1) != "Secret"_L1)
        return content;
    const QJsonObject data = content.value("data"_L1).toObject();
    for (const QString &key : data.keys()) {
        const QByteArray value = QByteArray::fromBase64(data[key].toString().toLatin1());
        content = withField(content, {u"stringData"_s, key}, QString::fromUtf8(value));
    }
    return content;
}

bool isOfStatus(const QJsonValue &entry)
{
    return entry["subresource"_L1] == "status"_L1;
}

QHash<QString, QJsonValue> appliedFieldsIn(const QJsonArray &managedFields)
{
    QHash<QString, QJsonValue> byManager;
    for (const auto &item : managedFields) {
        const QJsonValue entry = item;
        if (entry["operation"_L1] == "Apply"_L1 && !isOfStatus(entry))
            byManager.insert(entry["manager"_L1].toString(), entry["fieldsV1"_L1]);
    }
    return byManager;
}

} // namespace

Provenance Provenance::of(const QJsonObject &object)
{
    return {object["metadata"_L1]["annotations"_L1][lastAppliedAnnotation].toString(), managedFieldsOf(object)};
}

Provenance Provenance::fromRecord(const QJsonObject &record, const QJsonObject &content)
{
    const QJsonObject names = record["applied"_L1].toObject();
    Provenance provenance{.managedFields = record["managedFields"_L1].toArray()};
    if (!names.isEmpty())
        provenance.lastApplied = lastAppliedText(withValuesFrom({}, names, withStringData(content)));
    return provenance;
}

bool Provenance::isLike(const Provenance &other) const
{
    return lastApplied == other.lastApplied && appliedFieldsIn(managedFields) == appliedFieldsIn(other.managedFields);
}

QJsonObject Provenance::putOn(const QJsonObject &object) const
{
    const QJsonObject annotated = withField(object, {u"metadata"_s, u"annotations"_s, lastAppliedAnnotation},
                                            lastApplied.isEmpty() ? QJsonValue::Undefined : QJsonValue(lastApplied));
    return withField(annotated, {u"metadata"_s, u"managedFields"_s}, managedFields);
}

QJsonObject provenanceRecordOf(const QJsonObject &stored)
{
    if (stored.isEmpty())
        return {};
    const Provenance provenance = Provenance::of(stored);
    const QJsonObject applied = QJsonDocument::fromJson(provenance.lastApplied.toUtf8()).object();
    return {{u"applied"_s, fieldNamesOf({}, applied)}, {u"managedFields"_s, provenance.managedFields}};
}

void writeProvenance(const Writer &writer, const ObjectRef &ref, const QJsonObject &stored,
                     const Provenance &provenance, const Callback<QJsonObject> &done)
{
    const QString path = pathOf(ref, stored["apiVersion"_L1].toString());
    const QJsonObject sameObject{{u"metadata"_s, QJsonObject{{u"uid"_s, stored["metadata"_L1]["uid"_L1]}}}};
    // Whoever changes a field becomes its owner, so the owners are set by a write of their own.
    const auto writeOwners = [=](const Result<QJsonObject> &now) {
        if (!now || provenance.managedFields.isEmpty()) {
            done(now);
            return;
        }
        QJsonArray entries;
        std::remove_copy_if(provenance.managedFields.begin(), provenance.managedFields.end(),
                            std::back_inserter(entries), isOfStatus);
        const QJsonArray present = managedFieldsOf(*now);
        std::copy_if(present.begin(), present.end(), std::back_inserter(entries), isOfStatus);
        writer.mergePatch(path, withField(sameObject, {u"metadata"_s, u"managedFields"_s}, entries), done);
    };
    if (Provenance::of(stored).lastApplied == provenance.lastApplied) {
        writeOwners(stored);
        return;
    }
    const QJsonValue text = provenance.lastApplied.isEmpty() ? QJsonValue::Null : QJsonValue(provenance.lastApplied);
    writer.mergePatch(path, withField(sameObject, {u"metadata"_s, u"annotations"_s, lastAppliedAnnotation}, text),
                      writeOwners);
}

} // namespace gatehouse
