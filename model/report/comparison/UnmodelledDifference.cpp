#include "UnmodelledDifference.h"

#include "OtherKinds.h"
#include "StateFiles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <algorithm>

namespace gatehouse {
namespace {

struct UnmodelledObject {
    TypeMeta type;
    ObjectKey key;
    QJsonObject content;
};

/// A chart puts its version on everything.
QJsonObject withoutVersionLabels(QJsonObject object)
{
    QJsonObject metadata = object.take("metadata"_L1).toObject();
    QJsonObject labels = metadata.take("labels"_L1).toObject();
    for (const auto name : {"helm.sh/chart"_L1, "app.kubernetes.io/version"_L1, "chart"_L1})
        labels.remove(name);
    metadata.insert("labels"_L1, labels);
    object.insert("metadata"_L1, metadata);
    return object;
}

/// By type and key. Of a modelled object, only what makes it a hook, which is installed at other times or not at all.
QMap<QString, UnmodelledObject> unmodelledObjectsOf(const Evidence &side)
{
    QMap<QString, UnmodelledObject> objects;
    forEachManifestIn(side.texts, u"default"_s, [&objects](const Manifest &manifest) {
        const bool isModelled = manifest.object && !isCertManagerKind(manifest.object->kind);
        if (isModelled && !manifest.json.contains("/hook"))
            return;
        const QJsonObject json = QJsonDocument::fromJson(manifest.json).object();
        const QJsonValue metadata = json["metadata"_L1];
        const QJsonValue annotations = metadata["annotations"_L1];
        const QString hook =
            annotations["helm.sh/hook"_L1].toString() + annotations["argocd.argoproj.io/hook"_L1].toString();
        // What a cluster has stored shows in its effect.
        if ((isModelled && hook.isEmpty()) || metadata["creationTimestamp"_L1].isString())
            return;
        const ObjectKey key{metadata["namespace"_L1].toString(), metadata["name"_L1].toString()};
        objects.insert(manifest.type.kind + u' ' + key.toString() + u' '
                           + manifest.type.apiVersion.section(u'/', 0, -2),
                       {manifest.type, key, isModelled ? QJsonObject{{u"hook"_s, hook}} : withoutVersionLabels(json)});
    });
    return objects;
}

bool mayBearOnRouting(const UnmodelledObject &object, const Analysis &analysis)
{
    const Bearing bearing = bearingOf(object.type);
    if (bearing != Bearing::OnItsOwnPods)
        return bearing == Bearing::Unknown;
    return std::ranges::any_of(analysis.settings.controllers, [&object](const Controller &controller) {
        return object.key.namespaceName.isEmpty() || controller.workload.key.namespaceName == object.key.namespaceName;
    });
}

void judgeLostNamespaces(Impact &impact, const State &earlier, const State &later)
{
    for (const Ptr<Object> &home : earlier.all<Object>(Kind::Namespace)) {
        const auto isLeftThere = [&](Kind kind) { return !later.in<Object>(home->key.name, kind).isEmpty(); };
        const QList<Kind> kinds{Kind::Ingress,         Kind::VirtualServer, Kind::VirtualServerRoute,
                                Kind::TransportServer, Kind::Service,       Kind::Deployment,
                                Kind::Secret};
        if (!later.find(home->ref()) && std::ranges::any_of(kinds, isLeftThere))
            impact.uncertainties.append(
                Phrase::tr("%1 is no longer in the files. If it is pruned, all that is in it goes.")
                    .arg(home->ref().toString()));
    }
}

} // namespace

void judgeUnmodelledDifference(Preview &difference, const Evidence &before, const Evidence &after)
{
    if (!before.analysis->state.isIntended() || !after.analysis->state.isIntended())
        return;
    const QMap<QString, UnmodelledObject> earlier = unmodelledObjectsOf(before);
    const QMap<QString, UnmodelledObject> later = unmodelledObjectsOf(after);
    QMap<QString, UnmodelledObject> all = earlier;
    all.insert(later);
    for (const auto &[identity, object] : all.asKeyValueRange()) {
        if (earlier.value(identity).content == later.value(identity).content)
            continue;
        const QString name = object.type.kind + u' ' + object.key.toString();
        if (object.content.contains("hook"_L1))
            difference.impact.uncertainties.append(
                Phrase::tr("%1 differs as a hook, and so in when it is installed.").arg(name));
        else if (mayBearOnRouting(object, *after.analysis))
            difference.impact.uncertainties.append(
                Phrase::tr("%1 differs, and Gatehouse cannot tell what that does to routing.").arg(name));
        else
            difference.notes.append(Phrase::tr("%1 differs, and has no part in routing.").arg(name));
    }
    judgeLostNamespaces(difference.impact, before.analysis->state, after.analysis->state);
}

} // namespace gatehouse
