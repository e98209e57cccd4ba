#include "Makers.h"

#include "ControllerValues.h"
#include "ExpectedSecrets.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

#include <algorithm>

namespace gatehouse {
namespace {

struct Maker {
    QString type; ///< "Kind.group".
    QString kind;
    ObjectKey key;
    QJsonValue spec;

    [[nodiscard]] QString label() const { return kind + u' ' + key.toString(); }
};

QJsonObject valuesInText(const QJsonValue &text)
{
    return TextFile::fromBytes({}, text.toString().toUtf8()).toObject().value_or(QJsonObject());
}

QList<std::shared_ptr<Secret>> secretsMadeBy(const Maker &maker)
{
    const QString opaque = u"Opaque"_s;
    if (maker.type == "SealedSecret.bitnami.com"_L1)
        return {expectedSecret(maker.key, maker.spec["template"_L1]["type"_L1].toString(opaque), maker.label())};
    if (maker.type == "ExternalSecret.external-secrets.io"_L1) {
        const QJsonValue target = maker.spec["target"_L1];
        if (target["creationPolicy"_L1] == "Merge"_L1 || target["creationPolicy"_L1] == "None"_L1)
            return {};
        return {expectedSecret({maker.key.namespaceName, target["name"_L1].toString(maker.key.name)},
                               target["template"_L1]["type"_L1].toString(opaque), maker.label())};
    }
    return {};
}

/// An Application may have several sources, of which one may only lend its files to the others.
QList<UnreadPart> partsOfApplication(const Maker &maker, const UnreadPart &whole)
{
    QList<UnreadPart> parts;
    const QJsonArray sources = maker.spec["sources"_L1].toArray({maker.spec["source"_L1]});
    for (const QJsonValue source : sources) {
        if (source["chart"_L1].isUndefined() && source["path"_L1].isUndefined() && source["ref"_L1].isString())
            continue;
        UnreadPart &part = parts.emplace_back(whole);
        const QJsonValue helm = source["helm"_L1];
        if (source["chart"_L1].isString()) {
            part.namespaceName = maker.spec["destination"_L1]["namespace"_L1].toString();
            const QJsonObject values = helm["valuesObject"_L1].toObject(valuesInText(helm["values"_L1]));
            part.controllerSettings = controllerSettingsIn(source["chart"_L1].toString(), values, part.namespaceName);
        } else if (helm.isUndefined() && source["kustomize"_L1].isUndefined() && source["plugin"_L1].isUndefined()
                   && source["directory"_L1]["exclude"_L1].isUndefined()
                   && source["directory"_L1]["include"_L1].isUndefined()) {
            part.detail = source["path"_L1].toString();
        }
    }
    return parts;
}

QList<UnreadPart> partsMadeBy(const Maker &maker, UnreadPart part)
{
    const QJsonValue &spec = maker.spec;
    if (maker.type == "HelmRelease.helm.toolkit.fluxcd.io"_L1 || maker.type == "HelmChart.helm.cattle.io"_L1) {
        const QString chart = spec["chart"_L1].toString(
            spec["chart"_L1]["spec"_L1]["chart"_L1].toString(spec["chartRef"_L1]["name"_L1].toString()));
        part.namespaceName = spec["targetNamespace"_L1].toString(maker.key.namespaceName);
        part.controllerSettings = controllerSettingsIn(
            chart, spec["values"_L1].toObject(valuesInText(spec["valuesContent"_L1])), part.namespaceName);
        return {part};
    }
    if (maker.type == "Kustomization.kustomize.toolkit.fluxcd.io"_L1) {
        if (spec["patches"_L1].isUndefined() && spec["components"_L1].isUndefined())
            part.detail = spec["path"_L1].toString();
        return {part};
    }
    if (maker.type == "Application.argoproj.io"_L1)
        return partsOfApplication(maker, part);
    return maker.type == "ApplicationSet.argoproj.io"_L1 ? QList{part} : QList<UnreadPart>();
}

std::optional<Manifest> podMadeBy(const Maker &maker)
{
    static const QStringList workloads{u"ReplicaSet.apps"_s, u"Rollout.argoproj.io"_s,
                                       u"DeploymentConfig.apps.openshift.io"_s};
    if (!workloads.contains(maker.type) || maker.spec["replicas"_L1].toInt(1) == 0)
        return std::nullopt;
    const QJsonValue pod = maker.spec["template"_L1];
    const QJsonObject metadata{{u"name"_s, maker.key.name},
                               {u"namespace"_s, maker.key.namespaceName},
                               {u"labels"_s, pod["metadata"_L1]["labels"_L1]}};
    Manifest manifest{{u"v1"_s, u"Pod"_s},
                      QJsonDocument({{u"metadata"_s, metadata}, {u"spec"_s, pod["spec"_L1]}}).toJson()};
    manifest.object = Decoder().object(manifest.json, Kind::Pod, u"v1"_s).value_or(nullptr);
    return manifest.object ? std::optional(manifest) : std::nullopt;
}

} // namespace

void Made::take(const Manifest &manifest, const QString &file, const QString &defaultNamespace)
{
    const QJsonDocument json = QJsonDocument::fromJson(manifest.json);
    const QJsonValue metadata = json["metadata"_L1];
    // What a cluster has stored has made its objects already.
    if (metadata["creationTimestamp"_L1].isString())
        return;
    const Maker maker{manifest.type.kind + u'.' + manifest.type.apiVersion.section(u'/', 0, 0),
                      manifest.type.kind,
                      {metadata["namespace"_L1].toString(defaultNamespace), metadata["name"_L1].toString()},
                      json["spec"_L1]};
    const QByteArray digest = digestOf(QJsonDocument(maker.spec.toObject()).toJson());
    for (const std::shared_ptr<Secret> &secret : secretsMadeBy(maker)) {
        secret->digest = digest;
        secrets.append(secret);
    }
    unread += partsMadeBy(maker, {.kind = maker.kind, .name = maker.key.toString(), .file = file, .digest = digest});
    if (const auto pod = podMadeBy(maker))
        pods.append(*pod);
}

void Made::forgetBuiltFrom(const QStringList &folders)
{
    unread.removeIf([&](const UnreadPart &part) {
        const QString tail = QDir::cleanPath(u'/' + part.detail);
        return !part.detail.isEmpty()
               && std::ranges::any_of(folders, [&](const QString &folder) { return folder.endsWith(tail); });
    });
}

} // namespace gatehouse
