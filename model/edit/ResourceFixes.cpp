#include "ResourceFixes.h"

#include "CustomResource.h"
#include "Phrase.h"
#include "PodTemplate.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QString>

#include <optional>

namespace gatehouse {
namespace {

/// "spec.routes[0].path" as a JSON pointer into the spec.
QString pointerTo(const Phrase &field)
{
    return field.toString(Language::English).mid(4).replace(u'.', u'/').replace(u'[', u'/').remove(u']');
}

std::optional<QJsonObject> withFieldRenamed(const QJsonObject &spec, const QString &pointer, const QString &name)
{
    const QString renamed = pointer.section(u'/', 0, -2) + u'/' + name;
    const QJsonValue value = valueAt(spec, pointer);
    if (name.isEmpty() || value.isUndefined() || !valueAt(spec, renamed).isUndefined())
        return std::nullopt;
    return withValueAt(withValueAt(spec, pointer, QJsonValue::Undefined), renamed, value);
}

QJsonObject withPolicy(const CustomResource &resource, const QString &pointer, const ObjectKey &policy)
{
    QJsonObject reference{{u"name"_s, policy.name}};
    if (policy.namespaceName != resource.key.namespaceName)
        reference["namespace"_L1] = policy.namespaceName;
    return withValueAt(resource.spec, pointer, valueAt(resource.spec, pointer).toArray() << reference);
}

} // namespace

std::optional<QJsonObject> fixedSpec(const Analysis &analysis, const Finding &finding)
{
    const ResourceStatus *status = analysis.resource(finding.subject);
    if (!status)
        return std::nullopt;
    const CustomResource &resource = *status->checked->source;
    if (finding.code == Code::FieldUnknown)
        return withFieldRenamed(resource.spec, pointerTo(finding.arguments.front()),
                                finding.arguments.back().toString());
    if (finding.code == Code::PolicyNotInherited && !finding.arguments.back().isEmpty())
        return withPolicy(resource, pointerTo(finding.arguments.back()), finding.related.first().key);
    return std::nullopt;
}

} // namespace gatehouse
