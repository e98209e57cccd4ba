#include "CustomResource.h"
#include "DecodeKinds.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Object.h"
#include "Secret.h"
#include "SecretFacts.h"
#include "Snapshot.h"
#include "YamlReader.h"

#include <QByteArrayView>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>

#include <string_view>

namespace gatehouse {
namespace {

/// A field that was only looked at, and never read, keeps its type and loses its value.
QJsonValue visitedPart(simdjson::dom::element element, const JsonTrail &trail)
{
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT: {
        QJsonObject kept;
        for (const auto member : simdjson::dom::object(element)) {
            if (const auto step = trail.steps.find(member.key); step != trail.steps.end())
                kept.insert(toQString(member.key), visitedPart(member.value, *step->second));
        }
        return kept;
    }
    case Type::ARRAY: {
        QJsonArray kept;
        for (const simdjson::dom::element item : simdjson::dom::array(element)) {
            if (const auto step = trail.steps.find(std::to_string(kept.size())); step != trail.steps.end())
                kept.append(visitedPart(item, *step->second));
        }
        return kept;
    }
    case Type::STRING:
        return trail.isRead ? toQString(std::string_view(element)) : QString();
    case Type::BOOL:
        return trail.isRead && bool(element);
    case Type::NULL_VALUE:
        return {};
    default:
        return trail.isRead && element.is_int64() ? static_cast<qint64>(int64_t(element)) : qint64(0);
    }
}

} // namespace

QJsonObject snapshotFieldsOf(const Object &object, QByteArrayView json, const QString &apiVersion)
{
    thread_local simdjson::dom::parser parser(maxObjectBytes);
    simdjson::dom::element root;
    if (parser.parse(json.data(), static_cast<size_t>(json.size())).get(root))
        return {};
    JsonTrail trail;
    try {
        decode::any(JsonNode(root, &trail), object.kind, apiVersion);
    } catch (const JsonMismatch &) {
        return {};
    }
    QJsonObject fields = visitedPart(root, trail).toObject();
    fields["apiVersion"_L1] = apiVersion;
    fields["kind"_L1] = nameOf(object.kind);
    if (object.kind == Kind::Secret) {
        fields.remove("data"_L1);
        fields.remove("stringData"_L1);
        fields.remove("facts"_L1);
    }
    return fields;
}

QJsonObject snapshotItem(const Object &object, QJsonObject fields)
{
    QJsonObject metadata = fields["metadata"_L1].toObject();
    QJsonObject annotations = metadata.take("annotations"_L1).toObject();
    for (const QString &name : annotations.keys()) {
        if (annotations[name].toString().isEmpty() && !object.annotations.contains(name))
            annotations.remove(name);
    }
    if (!annotations.isEmpty())
        metadata["annotations"_L1] = annotations;
    if (!object.key.namespaceName.isEmpty())
        metadata["namespace"_L1] = object.key.namespaceName;
    if (object.created) {
        metadata["creationTimestamp"_L1] = QDateTime::fromSecsSinceEpoch(*object.created).toUTC().toString(Qt::ISODate);
        metadata["uid"_L1] = object.uid;
    }
    fields["metadata"_L1] = metadata;

    if (object.kind == Kind::Secret) {
        fields["type"_L1] = static_cast<const Secret &>(object).type;
        fields["facts"_L1] = storedFacts(static_cast<const Secret &>(object));
    } else if (isCustomKind(object.kind) && !static_cast<const CustomResource &>(object).isOutline) {
        fields[wholeSpecMark] = true;
    } else if (object.kind == Kind::Ingress && static_cast<const Ingress &>(object).className) {
        QJsonObject spec = fields["spec"_L1].toObject();
        spec["ingressClassName"_L1] = *static_cast<const Ingress &>(object).className;
        fields["spec"_L1] = spec;
    }
    return fields;
}

} // namespace gatehouse
