#include "DerivedObject.h"

#include "ControllerValues.h"
#include "Kind.h"
#include "Manifest.h"
#include "Names.h"
#include "ProviderObject.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

// As Terraform prints them.
constexpr QLatin1StringView unknownMark{"(known after apply)"};
constexpr QLatin1StringView sensitiveMark{"(sensitive value)"};

void collectTexts(const QJsonValue &value, QStringList &texts)
{
    // A shorter one would blot out other words.
    constexpr qsizetype shortest = 4;
    if (value.toString().size() >= shortest)
        texts.append(value.toString());
    const QJsonArray items = value.toArray();
    for (const QJsonValue item : items)
        collectTexts(item, texts);
    const QJsonObject members = value.toObject();
    for (const QJsonValue member : members)
        collectTexts(member, texts);
}

QJsonValue childOf(const QJsonValue &value, const QString &name)
{
    return value.toObject().value(name);
}

QJsonValue childOf(const QJsonValue &value, qsizetype index)
{
    return value.toArray().at(index);
}

template <typename Step>
TerraformResource partOf(const TerraformResource &whole, const Step &step)
{
    return {.values = childOf(whole.values, step),
            .sensitive = whole.sensitive == true ? whole.sensitive : childOf(whole.sensitive, step),
            .unknown = childOf(whole.unknown, step),
            .expressions = childOf(whole.expressions, step)};
}

/// The values, with a mark in place of each that is unknown or sensitive.
QJsonValue withMarks(const TerraformResource &part, QStringList &sensitiveTexts, const QString &path = {})
{
    if (part.unknown == true)
        return unknownMark;
    if (part.values.isArray()) {
        QJsonArray items;
        for (qsizetype at = 0; at < part.values.toArray().size(); ++at)
            items.append(withMarks(partOf(part, at), sensitiveTexts, path));
        return items;
    }
    if (!part.values.isObject()) {
        if (part.sensitive != true || part.values.isNull() || part.values == ""_L1)
            return part.values;
        collectTexts(part.values, sensitiveTexts);
        return sensitiveMark;
    }
    QJsonObject members;
    QStringList names = part.values.toObject().keys() + part.unknown.toObject().keys();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        const TerraformResource member = partOf(part, name);
        const QString place = path + u'.' + name;
        const bool isLeftToServer = isFilledInByServer(name) || place == ".spec.template.metadata.name"_L1;
        if (member.unknown != true || !isLeftToServer || !member.expressions.isUndefined())
            members.insert(name, withMarks(member, sensitiveTexts, place));
    }
    return members;
}

struct MarkedField {
    QString path;
    bool isSensitive = false;
};

void collectMarks(const QJsonValue &value, const QString &path, QList<MarkedField> &found)
{
    if (value == unknownMark || value == sensitiveMark)
        found.append({path, value == sensitiveMark});
    const QJsonArray items = value.toArray();
    for (const QJsonValue item : items)
        collectMarks(item, path, found);
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        collectMarks(member.value(), path.isEmpty() ? member.key() : path + u'.' + member.key(), found);
}

/// Whether a mark may stand there: it is text to the API server, and decides no route.
bool toleratesMark(const QString &path, const std::optional<Kind> &kind)
{
    static const WholePattern ofPods(
        uR"(spec\.template\.(metadata\.annotations\..+|spec\.(serviceAccountName|imagePullSecrets\.name|)"
        uR"((initC|c)ontainers\.(image|env\.value|env\.valueFrom\.\w+\.(name|key)|envFrom\.\w+\.name))))"_s);
    static const WholePattern ofController(uR"(metadata\.annotations\.(nginx\.(org|com)|[\w.]*kubernetes\.io)/.+)"_s);
    if (path.startsWith("metadata.annotations."_L1))
        return kind != Kind::Ingress || !ofController.matches(path);
    return ofPods.matches(path) || (kind == Kind::Service && path == "spec.loadBalancerIP"_L1);
}

/// The provider calls all of a Secret's data sensitive. It is read as any Secret's is, and never shown.
bool takeSecretData(TerraformResource &resource)
{
    const bool isManifest = resource.type == "kubernetes_manifest"_L1;
    QJsonObject sensitive = (isManifest ? childOf(resource.sensitive, u"manifest"_s) : resource.sensitive).toObject();
    QJsonObject unknown = (isManifest ? childOf(resource.unknown, u"manifest"_s) : resource.unknown).toObject();
    bool isKnown = childOf(resource.values, u"data_wo_revision"_s).toInt() == 0
                   && childOf(resource.values, u"binary_data_wo_revision"_s).toInt() == 0;
    for (const QString &name : {u"data"_s, u"binary_data"_s, u"stringData"_s}) {
        sensitive.remove(name);
        const QJsonValue mask = unknown.take(name);
        const QJsonObject ofKeys = mask.toObject();
        const bool isLeftOut = name == "data"_L1 && resource.expressions.isObject()
                               && childOf(resource.expressions, name).isUndefined() && !isManifest;
        if ((mask == true && !isLeftOut)
            || std::any_of(ofKeys.begin(), ofKeys.end(), [](const QJsonValue &each) { return each == true; }))
            isKnown = false;
    }
    if (childOf(resource.sensitive, u"manifest"_s) != true)
        resource.sensitive = isManifest ? QJsonObject{{u"manifest"_s, sensitive}} : sensitive;
    resource.unknown = isManifest ? QJsonObject{{u"manifest"_s, unknown}} : unknown;
    return isKnown;
}

std::optional<UnreadPart> partOfOtherResource(const TerraformResource &resource)
{
    // These can neither make nor alter what a route depends on.
    static const WholePattern unrelated(
        u"kubernetes_((cluster_)?role(_binding)?|(default_)?service_account|(cron_)?job|persistent_volume(_claim)?|"
        "storage_class|priority_class|pod_disruption_budget|horizontal_pod_autoscaler|token_request|csi_driver|runtime_class)(_v\\w+)?"_s);
    static const WholePattern related(u"(kubernetes|kubectl|helm|kustomization)_\\w+"_s);
    if (!related.matches(resource.type) || unrelated.matches(resource.type))
        return std::nullopt;
    UnreadPart part{.reason = UnreadPart::Reason::OtherResource, .kind = u"Terraform"_s, .name = resource.address};
    if (resource.type != "helm_release"_L1)
        return part;
    QJsonObject values;
    const QJsonArray texts = resource.values["values"_L1].toArray();
    for (const QJsonValue text : texts)
        values =
            mergedValues(values, TextFile::fromBytes({}, text.toString().toUtf8()).toObject().value_or(QJsonObject()));
    part.namespaceName = resource.values["namespace"_L1].toString();
    part.controllerSettings = controllerSettingsIn(resource.values["chart"_L1].toString(), values, part.namespaceName);
    return part;
}

} // namespace

DerivedObject deriveObject(const TerraformResource &resource)
{
    if (!isProviderObject(resource.type))
        return {.unread = partOfOtherResource(resource)};
    DerivedObject derived;
    TerraformResource readable = resource;
    if (resource.type.startsWith("kubernetes_secret"_L1) || resource.values["manifest"_L1]["kind"_L1] == "Secret"_L1)
        derived.hasUnknownContent = !takeSecretData(readable);
    derived.object = objectOfProvider(resource.type, withMarks(readable, derived.sensitiveTexts).toObject());

    const QJsonObject &object = derived.object;
    const std::optional<Kind> kind = kindOf(object["apiVersion"_L1].toString(), object["kind"_L1].toString());
    const bool isNamespaced = !kind || infoOf(*kind).scope == Scope::Namespaced;
    const QString home = isNamespaced ? object["metadata"_L1]["namespace"_L1].toString(u"default"_s) : QString();
    if (kind)
        derived.ref = {*kind, {home, object["metadata"_L1]["name"_L1].toString()}};
    QList<MarkedField> marks;
    collectMarks(object.isEmpty() ? QJsonValue(unknownMark) : QJsonValue(object), {}, marks);
    marks.removeIf([&](const MarkedField &mark) { return toleratesMark(mark.path, kind); });
    // An object of another project is left out anyway, and only its name is read.
    if (marks.isEmpty() || (!kind && !object.isEmpty() && object["kind"_L1] != sensitiveMark))
        return derived;
    derived.unread = {.reason = marks.first().isSensitive ? UnreadPart::Reason::Sensitive
                                                          : UnreadPart::Reason::KnownAfterApply,
                      .kind = u"Terraform"_s,
                      .name = resource.address,
                      .detail = marks.first().path.isEmpty() ? u"manifest"_s : marks.first().path,
                      .namespaceName = isDnsLabel(home) && kind ? home : QString(),
                      .only = kind && isWorkloadKind(*kind) ? Kind::Deployment : kind};
    return derived;
}

} // namespace gatehouse
