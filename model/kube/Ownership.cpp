#include "Ownership.h"

#include "GitOpsOwner.h"
#include "Writer.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// Whether the first set has a field that the second lacks. A map or an item that merely holds fields does not count.
bool hasFieldsBeyond(const QJsonObject &fields, const QJsonObject &others)
{
    return std::ranges::any_of(fields.keys(), [&](const QString &name) {
        if (name == u'.' || name.mid(2) == lastAppliedAnnotation)
            return false;
        const QJsonObject below = fields[name].toObject();
        return below.isEmpty() ? !others.contains(name) : hasFieldsBeyond(below, others[name].toObject());
    });
}

QHash<QString, QJsonObject> fieldsByManager(const QJsonObject &object)
{
    QHash<QString, QJsonObject> owned;
    for (const auto &item : managedFieldsOf(object)) {
        const QJsonValue entry = item;
        if (entry["subresource"_L1] == "status"_L1)
            continue;
        QJsonObject &fields = owned[entry["manager"_L1].toString()];
        fields = unionOfFields(fields, entry["fieldsV1"_L1].toObject());
    }
    return owned;
}

} // namespace

QString gitOpsOwnerOf(const QJsonObject &object)
{
    const QJsonObject labels = object["metadata"_L1]["labels"_L1].toObject();
    QStringList marks = labels.keys() + object["metadata"_L1]["annotations"_L1].toObject().keys();
    for (const auto &entry : managedFieldsOf(object)) {
        if (entry.toObject().value("subresource"_L1).toString().isEmpty())
            marks.append(entry.toObject().value("manager"_L1).toString());
    }
    // Flux and Argo CD come before Helm, whose charts they install.
    static const QList<std::pair<QString, QStringList>> owners{
        {u"vcluster"_s, {u"vcluster.loft.sh/managed-by"_s}},
        {u"Flux"_s,
         {u"kustomize.toolkit.fluxcd.io/name"_s, u"helm.toolkit.fluxcd.io/name"_s, u"kustomize-controller"_s,
          u"helm-controller"_s}},
        {u"Argo CD"_s,
         {u"argocd.argoproj.io/tracking-id"_s, u"argocd.argoproj.io/instance"_s, u"argocd-controller"_s,
          u"argocd-application-controller"_s}},
        {u"Helm"_s, {u"meta.helm.sh/release-name"_s, u"helm"_s}}};
    for (const auto &[owner, signs] : owners) {
        if (std::ranges::any_of(signs, [&](const QString &sign) { return marks.contains(sign); }))
            return owner;
    }
    return labels["app.kubernetes.io/managed-by"_L1] == "Helm"_L1 ? u"Helm"_s : QString();
}

QString gitOpsOwnerNameOf(const QJsonObject &object, const QString &fallback)
{
    const auto marksIn = [&](QLatin1StringView field) {
        StringMap marks;
        const QJsonObject entries = object["metadata"_L1][field].toObject();
        for (const QString &name : entries.keys())
            marks.insert(name, entries[name].toString());
        return marks;
    };
    const auto owner = gitOpsOwnerBy(marksIn("labels"_L1), marksIn("annotations"_L1));
    return owner ? owner->toString() : fallback;
}

QJsonArray managedFieldsOf(const QJsonObject &object)
{
    return object["metadata"_L1]["managedFields"_L1].toArray();
}

bool isApplyBy(const QJsonValue &entry, QLatin1StringView manager)
{
    return entry["manager"_L1] == manager && entry["operation"_L1] == "Apply"_L1
           && entry["subresource"_L1].toString().isEmpty();
}

QJsonObject unionOfFields(QJsonObject one, const QJsonObject &other)
{
    for (auto member = other.begin(); member != other.end(); ++member) {
        QJsonObject own = one.value(member.key()).toObject();
        QJsonObject theirs = member.value().toObject();
        // An empty set stands for the field itself, which beside children is spelt ".".
        if (one.contains(member.key()) && own.isEmpty() != theirs.isEmpty()) {
            QJsonObject &empty = own.isEmpty() ? own : theirs;
            empty.insert(u"."_s, QJsonObject());
        }
        one.insert(member.key(), unionOfFields(own, theirs));
    }
    return one;
}

QStringList managersOverruled(const QJsonObject &stored, const QJsonObject &written)
{
    const QHash<QString, QJsonObject> before = fieldsByManager(stored);
    const QHash<QString, QJsonObject> after = fieldsByManager(written);
    QStringList overruled;
    for (const auto &[manager, fields] : before.asKeyValueRange()) {
        const bool isByHand =
            manager.startsWith("kubectl"_L1) || manager == fieldManager::own || manager == "before-first-apply"_L1;
        if (!isByHand && hasFieldsBeyond(fields, after.value(manager)))
            overruled.append(manager);
    }
    overruled.sort();
    return overruled;
}

Result<void> checkNotOutdated(const ObjectRef &ref, const QJsonObject &file, const QJsonObject &stored)
{
    const QString saved = file["metadata"_L1]["resourceVersion"_L1].toString();
    const QString current = stored["metadata"_L1]["resourceVersion"_L1].toString();
    if (saved.isEmpty() || current.isEmpty() || saved == current)
        return {};
    return failure(
        Error::Refused,
        Tr::tr(
            "%1 has changed since this file was saved from it: its resourceVersion is %2, and the file has %3. Nothing was written. Save it again and repeat your edit.")
            .arg(ref.toString(), current, saved));
}

QJsonObject withTiesOf(const QJsonObject &source, QJsonObject object)
{
    for (const QString &field : {u"finalizers"_s, u"ownerReferences"_s})
        object = withField(object, {u"metadata"_s, field}, source["metadata"_L1][field]);
    return object;
}

QJsonObject withoutKubernetesNotes(const QJsonObject &object)
{
    return withKubernetesNotesOf({}, object);
}

QJsonObject withKubernetesNotesOf(const QJsonObject &stored, QJsonObject object)
{
    static const QStringList notes{
        u"deployment.kubernetes.io/revision"_s, u"deprecated.daemonset.template.generation"_s,
        u"endpoints.kubernetes.io/last-change-trigger-time"_s, u"endpoints.kubernetes.io/over-capacity"_s};
    QJsonObject annotations = object.value("metadata"_L1)["annotations"_L1].toObject();
    for (const QString &name : notes)
        annotations.insert(name, stored["metadata"_L1]["annotations"_L1][name]);
    return withField(std::move(object), {u"metadata"_s, u"annotations"_s},
                     annotations.isEmpty() ? QJsonValue::Undefined : QJsonValue(annotations));
}

} // namespace gatehouse
