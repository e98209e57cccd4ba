#include "IngressManifest.h"

#include "Annotations.h"
#include "CheckedIngress.h"
#include "Grammar.h"
#include "Kind.h"
#include "PodTemplate.h"
#include "Tr.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QStringList>

namespace gatehouse {
namespace {

QString pathTypeName(PathType type)
{
    switch (type) {
    case PathType::ImplementationSpecific:
        return u"ImplementationSpecific"_s;
    case PathType::Prefix:
        return u"Prefix"_s;
    case PathType::Exact:
        return u"Exact"_s;
    }
    Q_UNREACHABLE();
}

QJsonObject backendJson(const IngressBackend &backend, bool isV1)
{
    const QJsonValue port = backend.port.isNamed() ? QJsonValue(backend.port.name) : QJsonValue(backend.port.number);
    if (!isV1)
        return {{u"serviceName"_s, backend.service}, {u"servicePort"_s, port}};
    const QJsonObject service{{u"name"_s, backend.service},
                              {u"port"_s, QJsonObject{{port.isString() ? u"name"_s : u"number"_s, port}}}};
    return {{u"service"_s, service}};
}

QJsonObject ruleJson(const IngressRule &rule, bool isV1)
{
    QJsonArray paths;
    for (const IngressPath &path : rule.paths) {
        QJsonObject entry{{u"backend"_s, backendJson(path.backend, isV1)}};
        if (!path.path.isEmpty())
            entry["path"_L1] = path.path;
        if (isV1 || path.type != PathType::ImplementationSpecific)
            entry["pathType"_L1] = pathTypeName(path.type);
        paths.append(entry);
    }
    QJsonObject json;
    if (!rule.host.isEmpty())
        json["host"_L1] = rule.host;
    if (!paths.isEmpty())
        json["http"_L1] = QJsonObject{{u"paths"_s, paths}};
    return json;
}

} // namespace

QJsonObject manifestOf(const Ingress &ingress, const QString &apiVersion)
{
    const QString version = apiVersion.isEmpty() ? infoOf(Kind::Ingress).apiVersions.first() : apiVersion;
    const bool isV1 = version.endsWith("/v1"_L1);
    QJsonObject metadata{{u"name"_s, ingress.key.name}, {u"namespace"_s, ingress.key.namespaceName}};
    if (!ingress.labels.isEmpty())
        metadata["labels"_L1] = jsonOf(ingress.labels);
    if (!ingress.annotations.isEmpty())
        metadata["annotations"_L1] = jsonOf(ingress.annotations);
    QJsonArray rules;
    for (const IngressRule &rule : ingress.rules)
        rules.append(ruleJson(rule, isV1));
    QJsonArray tls;
    for (const IngressTls &entry : ingress.tls) {
        QJsonObject json{{u"hosts"_s, QJsonArray::fromStringList(entry.hosts)}};
        if (!entry.secretName.isEmpty())
            json["secretName"_L1] = entry.secretName;
        tls.append(json);
    }
    QJsonObject spec{{u"rules"_s, rules}};
    if (ingress.className)
        spec["ingressClassName"_L1] = *ingress.className;
    if (ingress.defaultBackend)
        spec[isV1 ? "defaultBackend"_L1 : "backend"_L1] = backendJson(*ingress.defaultBackend, isV1);
    if (!tls.isEmpty())
        spec["tls"_L1] = tls;
    return {
        {u"apiVersion"_s, version}, {u"kind"_s, nameOf(Kind::Ingress)}, {u"metadata"_s, metadata}, {u"spec"_s, spec}};
}

QJsonObject manifestReplacing(const Ingress &stored, const Ingress &ingress, const QString &apiVersion)
{
    QJsonObject manifest = manifestOf(ingress, apiVersion);
    for (const QString &name : stored.annotations.keys()) {
        if (!ingress.annotations.contains(name))
            manifest = withField(manifest, {u"metadata"_s, u"annotations"_s, name}, QJsonValue::Null);
    }
    for (const QString &field : manifestOf(stored, apiVersion).value("spec"_L1).toObject().keys()) {
        if (manifest.value("spec"_L1)[field].isUndefined())
            manifest = withField(manifest, {u"spec"_s, field}, QJsonValue::Null);
    }
    return manifest;
}

void dropUnusedServices(Ingress &ingress)
{
    const QStringList services = servicesOf(ingress);
    for (const QString &name : ingress.annotations.keys()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (!spec
            || (spec->grammar != Grammar::Services && spec->grammar != Grammar::Rewrites
                && spec->grammar != Grammar::Sticky))
            continue;
        const QChar separator = spec->grammar == Grammar::Services ? u',' : u';';
        QStringList items = ingress.annotations[name].split(separator);
        items.removeIf([&](const QString &item) {
            return !services.contains(item.trimmed().section(u' ', 0, 0).section(u'=', -1));
        });
        if (items.isEmpty())
            ingress.annotations.remove(name);
        else
            ingress.annotations[name] = items.join(separator);
    }
}

} // namespace gatehouse
