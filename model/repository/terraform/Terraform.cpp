#include "Terraform.h"

#include "DerivedObject.h"
#include "ExpectedSecrets.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>

#include <utility>

namespace gatehouse {
namespace {

bool opensWith(const TextFile &file, const QRegularExpression &opening)
{
    constexpr qsizetype length = 400;
    return QString::fromUtf8(file.text.left(length)).contains(opening);
}

Result<QJsonObject> parseTerraformJson(const TextFile &file)
{
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(file.text, &error).object();
    if (error.error != QJsonParseError::NoError)
        return file.errorAt(1 + static_cast<int>(file.text.left(error.offset).count('\n')),
                            Tr::tr("Terraform's JSON is cut off or malformed here"));
    const QString version = json["format_version"_L1].toString();
    if (!version.startsWith("0."_L1) && !version.startsWith("1."_L1))
        return failure(
            Error::BadInput,
            Tr::tr("%1 has the format %2 of Terraform's JSON, and Gatehouse reads only 1.x.").arg(file.name, version));
    if (json["errored"_L1].toBool())
        return failure(Error::BadInput,
                       Tr::tr("%1 is a plan that ended with an error, so it is not complete.").arg(file.name));
    return json;
}

bool isPlan(const QJsonObject &json)
{
    return json.contains("planned_values"_L1) || json.contains("resource_changes"_L1);
}

void collectExpressions(const QJsonValue &module, const QString &prefix, QHash<QString, QJsonValue> &found)
{
    const QJsonArray resources = module["resources"_L1].toArray();
    for (const QJsonValue resource : resources)
        found.insert(prefix + resource["address"_L1].toString(), resource["expressions"_L1]);
    const QJsonObject calls = module["module_calls"_L1].toObject();
    for (const QString &name : calls.keys())
        collectExpressions(calls[name]["module"_L1], prefix + u"module."_s + name + u'.', found);
}

void collectResources(const QJsonValue &module, QList<TerraformResource> &found)
{
    const QJsonArray resources = module["resources"_L1].toArray();
    for (const QJsonValue resource : resources) {
        if (resource["mode"_L1] != "data"_L1 && resource["deposed_key"_L1].isUndefined())
            found.append({resource["address"_L1].toString(), resource["type"_L1].toString(), resource["values"_L1],
                          resource["sensitive_values"_L1]});
    }
    const QJsonArray children = module["child_modules"_L1].toArray();
    for (const QJsonValue child : children)
        collectResources(child, found);
}

struct ResourceChange {
    QStringList actions;
    std::optional<TerraformResource> before;
    std::optional<TerraformResource> after;
};

QList<ResourceChange> changesOf(const QJsonObject &plan)
{
    static const QRegularExpression instance(uR"re(\[("([^"\\]|\\.)*"|\d+)\])re"_s);
    QHash<QString, QJsonValue> expressions;
    collectExpressions(plan["configuration"_L1]["root_module"_L1], {}, expressions);
    QList<ResourceChange> changes;
    const QJsonArray entries = plan["resource_changes"_L1].toArray();
    for (const QJsonValue entry : entries) {
        if (entry["mode"_L1] == "data"_L1)
            continue;
        const QJsonValue change = entry["change"_L1];
        const QString address = entry["address"_L1].toString();
        const QString type = entry["type"_L1].toString();
        ResourceChange &own = changes.emplace_back(ResourceChange{change["actions"_L1].toVariant().toStringList()});
        if (change["before"_L1].isObject())
            own.before = {address, type, change["before"_L1], change["before_sensitive"_L1]};
        if (change["after"_L1].isObject())
            own.after = {address,
                         type,
                         change["after"_L1],
                         change["after_sensitive"_L1],
                         change["after_unknown"_L1],
                         expressions.value(QString(address).remove(instance), QJsonValue::Undefined)};
    }
    return changes;
}

/// Each object is a line of its own, so an error's line is the number of its resource.
void addDerived(TerraformObjects &objects, const DerivedObject &derived, const TerraformResource &resource,
                const TextFile &file)
{
    if (derived.unread) {
        UnreadPart &part = objects.unread.emplace_back(*derived.unread);
        part.file = file.name;
        part.digest = digestOf(QJsonDocument(resource.values.toObject()).toJson());
    } else if (derived.hasUnknownContent) {
        objects.secrets.append(
            expectedSecret(derived.ref->key, derived.object["type"_L1].toString(u"Opaque"_s), resource.address));
    } else if (!derived.object.isEmpty()) {
        objects.manifests.text += QJsonDocument(derived.object).toJson(QJsonDocument::Compact) + '\n';
    }
}

TextFile emptyManifestsOf(const TextFile &file)
{
    return {.name = file.name, .builtFrom = {file.name}};
}

} // namespace

bool isTerraformJson(const TextFile &file)
{
    // A tool may have reordered the keys.
    static const QRegularExpression opening(
        uR"re(^\s*\{\s*"(format_version|terraform_version|applyable|checks|complete|configuration|errored|timestamp|)re"
        uR"re(values|variables|planned_values|prior_state|resource_(changes|drift)|output_changes|relevant_attributes)"\s*:)re"_s);
    return opensWith(file, opening) && file.text.contains("\"format_version\"");
}

bool isTerraformState(const TextFile &file)
{
    return isTerraformJson(file) && !file.text.contains("\"planned_values\"") && file.text.contains("\"root_module\"");
}

bool isOtherTerraformFile(const TextFile &file)
{
    static const QStringList endings{u"tf"_s, u"tofu"_s, u"tfstate"_s, u"tfplan"_s};
    static const QRegularExpression stored(uR"(^\s*\{\s*"version"\s*:\s*\d+,\s*"terraform_version")"_s);
    const bool isArchive = file.text.startsWith("PK\x03\x04") && file.text.contains("tfplan");
    return !isTerraformJson(file)
           && (endings.contains(QFileInfo(file.name).suffix()) || file.name.endsWith(".tf.json"_L1) || isArchive
               || opensWith(file, stored));
}

tl::unexpected<Error> askForTerraformJson(const QString &file)
{
    return failure(
        Error::BadInput,
        Tr::tr(
            "%1 belongs to Terraform or OpenTofu, of which Gatehouse reads the JSON. For a change (-f) or a state (--from), make it with:")
                .arg(file)
            + u"\n  terraform plan -out tfplan && terraform show -json tfplan > plan.json\n  terraform show -json > state.json"_s);
}

Result<TerraformObjects> readTerraformState(const TextFile &file, bool isBeforePlan)
{
    const auto json = parseTerraformJson(file);
    if (!json)
        return failure(json);
    QList<TerraformResource> resources;
    collectResources(json->value("values"_L1)["root_module"_L1], resources);
    for (const ResourceChange &change : changesOf(*json)) {
        if (const auto &version = isBeforePlan ? change.before : change.after)
            resources.append(*version);
    }
    TerraformObjects objects{emptyManifestsOf(file)};
    for (const TerraformResource &resource : std::as_const(resources))
        addDerived(objects, deriveObject(resource), resource, file);
    return objects;
}

Result<TerraformPlan> readTerraformPlan(const TextFile &file)
{
    const auto json = parseTerraformJson(file);
    if (!json)
        return failure(json);
    if (!isPlan(*json))
        return failure(Error::BadInput,
                       Tr::tr("%1 is a Terraform state, and no change. Give it with --from.").arg(file.name));
    TerraformPlan plan{{emptyManifestsOf(file)}};
    QList<ObjectRef> written;
    for (const ResourceChange &change : changesOf(*json)) {
        if (change.actions.contains("no-op"_L1) || change.actions == QStringList{u"forget"_s})
            continue;
        const DerivedObject before = change.before ? deriveObject(*change.before) : DerivedObject();
        const DerivedObject after = change.after ? deriveObject(*change.after) : DerivedObject();
        plan.sensitiveTexts << before.sensitiveTexts << after.sensitiveTexts;
        if (change.after)
            addDerived(plan, after, *change.after, file);
        if (after.ref)
            written.append(*after.ref);
        if (!change.actions.contains("delete"_L1)) {
            if (after.ref && before.ref && !before.unread)
                plan.bases.insert(*after.ref, before.object);
        } else if (before.ref && !before.ref->key.toString().contains(u'(')) {
            plan.deleted.append(*before.ref);
        } else if (change.before && (before.unread || !before.object.isEmpty()) && !after.unread) {
            plan.unread.append({.reason = UnreadPart::Reason::OtherResource,
                                .kind = u"Terraform"_s,
                                .name = change.before->address,
                                .file = file.name});
        }
    }
    plan.deleted.removeIf([&](const ObjectRef &ref) {
        if (written.contains(ref))
            plan.replaced.append(ref);
        return written.contains(ref);
    });
    return plan;
}

} // namespace gatehouse
