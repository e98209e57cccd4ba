#include "Placeholders.h"

#include "Kind.h"
#include "Secret.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>

namespace gatehouse {
namespace {

QJsonValue valueAtPointer(QJsonValue value, const QString &pointer)
{
    for (QString step : pointer.split(u'/', Qt::SkipEmptyParts)) {
        step.replace("~1"_L1, "/"_L1).replace("~0"_L1, "~"_L1);
        value = value.isArray() ? value.toArray().at(step.toInt()) : value.toObject().value(step);
    }
    return value;
}

QString firstMatchIn(const QJsonArray &values, const QRegularExpression &pattern)
{
    return pattern.match(QString::fromUtf8(QJsonDocument(values).toJson(QJsonDocument::Compact))).captured();
}

QJsonArray decidingFieldsOf(const QJsonObject &object, Kind kind)
{
    const QJsonValue metadata = object["metadata"_L1];
    QJsonArray fields{metadata["name"_L1], metadata["namespace"_L1]};
    if (isSourceKind(kind))
        fields.append(object["spec"_L1]);
    if (kind == Kind::Service)
        fields.append(object["spec"_L1]["selector"_L1]);
    const QJsonObject annotations = kind == Kind::Ingress ? metadata["annotations"_L1].toObject() : QJsonObject();
    for (const QString &name : annotations.keys()) {
        if (name.startsWith("nginx.org/"_L1) || name.startsWith("nginx.com/"_L1) || name.endsWith("/ingress.class"_L1))
            fields.append(annotations[name]);
    }
    return fields;
}

} // namespace

std::optional<UnreadPart> unfinishedManifest(const TypeMeta &type, const QByteArray &json,
                                             const std::optional<DecodeError> &fault, const QString &defaultNamespace)
{
    // NGINX's own variables are written ${like_this}, so lower case counts only in a field that is no good anyway.
    static const QRegularExpression certain(uR"(\$\{[A-Z][A-Z0-9_]*(?=[-:=}])\}?|ENC\[AES256_GCM,)"_s);
    static const QRegularExpression possible(uR"(\$\{\w+\}?|\$[A-Z]\w+|\{\{ ?[\w.]+( ?\}\})?|ENC\[AES256_GCM,)"_s);
    if (!fault && !json.contains("${") && !json.contains(sopsMark.data()))
        return std::nullopt;
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const QJsonValue metadata = object["metadata"_L1];
    const bool hidesKind = type.kind.startsWith(sopsMark);
    // SOPS leaves the names of fields alone, and only a Secret has these.
    const bool hasFieldsOfSecret =
        object.contains("stringData"_L1) || (object.contains("data"_L1) && object.contains("type"_L1));
    const std::optional<Kind> kind = hidesKind && hasFieldsOfSecret ? Kind::Secret : kindOf(type.apiVersion, type.kind);
    if (metadata["creationTimestamp"_L1].isString() || (!kind && !hidesKind))
        return std::nullopt;
    QString mark = hidesKind ? QString(sopsMark) : firstMatchIn(decidingFieldsOf(object, *kind), certain);
    if (mark.isEmpty() && fault && object.contains("sops"_L1))
        mark = sopsMark;
    else if (mark.isEmpty() && fault && valueAtPointer(object, fault->pointer).isString())
        mark = firstMatchIn({valueAtPointer(object, fault->pointer)}, possible);
    if (mark.isEmpty())
        return std::nullopt;

    const auto clear = [](const QString &text) { return text.startsWith(sopsMark) ? u"?"_s : text; };
    const QString home = clear(metadata["namespace"_L1].toString(defaultNamespace));
    const bool isEncrypted = mark == sopsMark;
    return UnreadPart{.reason = isEncrypted ? UnreadPart::Reason::Encrypted : UnreadPart::Reason::Placeholder,
                      .kind = kind ? nameOf(*kind) : u"Object"_s,
                      .name = ObjectKey{home, clear(metadata["name"_L1].toString())}.toString(),
                      .detail = isEncrypted ? QString() : mark,
                      .namespaceName = home.contains(u'$') || home == u'?' ? QString() : home,
                      .only = kind && isWorkloadKind(*kind) ? Kind::Deployment : kind,
                      .digest = digestOf(json)};
}

} // namespace gatehouse
