#include "Ownership.h"

#include "Writer.h"

namespace gatehouse {
namespace {

QJsonArray managedFieldsOf(const QJsonObject &object)
{
    return object["metadata"_L1]["managedFields"_L1].toArray();
}

/// What `kubectl scale` and status writers set goes through a subresource, and is not theirs to give up.
bool isKubectls(const QJsonValue &entry, const QJsonObject &object)
{
    const QString manager = entry["manager"_L1].toString();
    // A file often names a Namespace only so that it exists, and must not strip the labels that guard it.
    if (object["kind"_L1] == "Namespace"_L1 && manager != "kubectl"_L1 && manager != "kubectl-client-side-apply"_L1)
        return false;
    const bool isOurUpdate = manager == "gatehouse"_L1 && entry["operation"_L1] == "Update"_L1;
    return (manager.startsWith("kubectl"_L1) || manager == "before-first-apply"_L1 || isOurUpdate)
           && entry["subresource"_L1].toString().isEmpty() && entry["apiVersion"_L1] == object["apiVersion"_L1];
}

QJsonObject unionOf(QJsonObject one, const QJsonObject &other)
{
    for (auto member = other.begin(); member != other.end(); ++member) {
        QJsonObject own = one.value(member.key()).toObject();
        QJsonObject theirs = member.value().toObject();
        // An empty set stands for the field itself, which beside children is spelt ".".
        if (one.contains(member.key()) && own.isEmpty() != theirs.isEmpty())
            (own.isEmpty() ? own : theirs).insert(u"."_s, QJsonObject());
        one.insert(member.key(), unionOf(own, theirs));
    }
    return one;
}

/// Finalizers and owners are no part of what a file says about an object, so they are never taken over.
QJsonObject takeableFields(const QJsonValue &entry)
{
    QJsonObject fields = entry["fieldsV1"_L1].toObject();
    fields.remove("f:status"_L1);
    for (const QString &name : {u"f:finalizers"_s, u"f:ownerReferences"_s})
        fields = withField(fields, {u"f:metadata"_s, name}, QJsonValue::Undefined);
    if (fields.value("f:metadata"_L1).toObject().isEmpty())
        fields.remove("f:metadata"_L1);
    return fields;
}

bool isItem(const QJsonValue &item, const QString &selector)
{
    const QJsonValue wanted = QJsonDocument::fromJson('[' + selector.mid(2).toUtf8() + ']').array().at(0);
    if (selector.startsWith("v:"_L1))
        return item == wanted;
    const QJsonObject keys = wanted.toObject();
    return selector.startsWith("k:"_L1)
           && std::ranges::all_of(keys.keys(), [&](const QString &key) { return item[key] == keys[key]; });
}

QJsonValue pruned(const QJsonValue &value, const QJsonObject &theirs, const QJsonObject &kept)
{
    if (value.isArray()) {
        const QStringList selectors = theirs.keys();
        QJsonArray items;
        for (const auto &item : value.toArray()) {
            const auto selector =
                std::ranges::find_if(selectors, [&](const QString &each) { return isItem(item, each); });
            if (selector == selectors.end())
                items.append(item);
            else if (kept.contains(*selector))
                items.append(pruned(item, theirs[*selector].toObject(), kept[*selector].toObject()));
        }
        return items;
    }
    QJsonObject members = value.toObject();
    for (auto field = theirs.begin(); field != theirs.end(); ++field) {
        const QString name = field.key().mid(2);
        if (!field.key().startsWith("f:"_L1) || !members.contains(name))
            continue;
        const QJsonObject below = field.value().toObject();
        const QJsonValue rest = pruned(members.value(name), below, kept[field.key()].toObject());
        const bool isLeft = !below.isEmpty() && !(rest.toObject().isEmpty() && rest.toArray().isEmpty());
        members.insert(name, kept.contains(field.key()) || isLeft ? rest : QJsonValue::Undefined);
    }
    return value.isObject() ? members : value;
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

std::optional<QJsonArray> managedFieldsTakenOver(const QJsonObject &object)
{
    QJsonArray entries;
    QJsonObject ours{{u"manager"_s, u"gatehouse"_s},
                     {u"operation"_s, u"Apply"_s},
                     {u"fieldsType"_s, u"FieldsV1"_s},
                     {u"apiVersion"_s, object["apiVersion"_L1]}};
    QJsonObject fields;
    bool takesAny = false;
    for (const auto &item : managedFieldsOf(object)) {
        const QJsonValue entry = item;
        const bool isOurs = entry["manager"_L1] == "gatehouse"_L1 && entry["operation"_L1] == "Apply"_L1
                            && entry["subresource"_L1].toString().isEmpty();
        if (isOurs || isKubectls(entry, object)) {
            fields = unionOf(fields, takeableFields(entry));
            ours["time"_L1] = entry["time"_L1];
            takesAny = takesAny || !isOurs;
        } else {
            entries.append(entry);
        }
    }
    ours["fieldsV1"_L1] = fields;
    return takesAny ? std::optional(entries << ours) : std::nullopt;
}

QJsonObject withoutKubectlsFields(const QJsonObject &applied)
{
    QJsonObject theirs;
    QJsonObject kept;
    for (const auto &item : managedFieldsOf(applied)) {
        const QJsonValue entry = item;
        if (isKubectls(entry, applied))
            theirs = unionOf(theirs, takeableFields(entry));
        else
            kept = unionOf(kept, entry["fieldsV1"_L1].toObject());
    }
    return pruned(applied, theirs, kept).toObject();
}

} // namespace gatehouse
