#include "RolloutProposal.h"

#include "Decoder.h"
#include "Phrase.h"

#include <QJsonDocument>
#include <QUuid>

namespace gatehouse {
namespace {

StringMap imagesOf(const QJsonObject &podTemplate)
{
    StringMap images;
    for (const auto list : {"initContainers"_L1, "containers"_L1}) {
        for (const auto &container : podTemplate["spec"_L1][list].toArray())
            images.insert(container.toObject()["name"_L1].toString(), container.toObject()["image"_L1].toString());
    }
    return images;
}

/// Edits the stored template, so that fields which Gatehouse does not know survive.
Result<QJsonObject> withImages(QJsonObject podTemplate, const RolloutRequest &request)
{
    const StringMap present = imagesOf(podTemplate);
    for (const auto &[name, image] : request.images.asKeyValueRange()) {
        if (!present.contains(name))
            return failure(Error::BadInput,
                           Tr::tr("%1 has no container \"%2\"; it has %3.")
                               .arg(request.controller.toString(), name, QStringList(present.keys()).join(u", "_s)));
        if (image.isEmpty() || std::ranges::any_of(image, [](QChar letter) { return letter.isSpace(); }))
            return failure(Error::BadInput, Tr::tr("\"%1\" is not the name of an image.").arg(image));
    }
    for (const QString &list : {u"initContainers"_s, u"containers"_s}) {
        QJsonArray containers = podTemplate.value("spec"_L1)[list].toArray();
        for (auto container : containers) {
            if (const QString name = container.toObject()["name"_L1].toString(); request.images.contains(name))
                container = withField(container.toObject(), {u"image"_s}, request.images[name]);
        }
        if (!containers.isEmpty())
            podTemplate = withField(podTemplate, {u"spec"_s, list}, containers);
    }
    return podTemplate;
}

Result<RolloutProposal> draftProposal(const RolloutRequest &request, const Result<QJsonObject> &stored)
{
    const auto controller = decodeController(request.controller, stored);
    if (!controller)
        return failure(controller);
    if ((*controller)->annotations.contains(mark::plan))
        return failure(Error::Refused, Tr::tr("A rollout of %1 is already under way; resume or abort that one.")
                                           .arg(request.controller.toString()));
    const QJsonObject current = stored->value("spec"_L1)["template"_L1].toObject();
    return (request.images.isEmpty() ? previousTemplateOf(**controller) : withImages(current, request))
        .map([&](const QJsonObject &wanted) {
            return RolloutProposal{
                *controller,
                {QUuid::createUuid().toString(QUuid::Id128), (*controller)->replicas, current, wanted, request.times}};
        });
}

/// An autoscaler also writes spec.replicas: it would cancel the extra pod, or remove an old one too early.
void refuseIfAutoscaled(ApiClient &client, const RolloutProposal &proposal, QObject *owner,
                        const Callback<RolloutProposal> &done)
{
    const ObjectKey &key = proposal.controller->key;
    const QString path = u"/apis/autoscaling/v1/namespaces/%1/horizontalpodautoscalers"_s.arg(key.namespaceName);
    client.send({.path = path}, owner, [=](const Result<QJsonObject> &list) {
        for (const auto &item : list.value_or(QJsonObject())["items"_L1].toArray()) {
            const QJsonObject autoscaler = item.toObject();
            const QJsonValue target = autoscaler["spec"_L1]["scaleTargetRef"_L1];
            if (target["kind"_L1] == nameOf(Kind::ReplicationController) && target["name"_L1] == key.name) {
                done(failure(
                    Error::Refused,
                    Tr::tr("The HorizontalPodAutoscaler %1 scales %2 and would fight the rollout; remove it first.")
                        .arg(autoscaler["metadata"_L1]["name"_L1].toString(), key.toString())));
                return;
            }
        }
        done(proposal);
    });
}

} // namespace

QStringList RolloutProposal::describe() const
{
    QStringList lines;
    const StringMap before = imagesOf(plan.oldTemplate);
    const StringMap after = imagesOf(plan.newTemplate);
    for (const auto &[name, image] : after.asKeyValueRange()) {
        if (before.value(name) != image)
            lines.append(Tr::tr("Container %1 goes from %2 to %3.").arg(name, before.value(name), image));
    }
    if (plan.replicas == 0)
        return lines << Tr::tr("It has no pods, so only its template changes and nothing proves the image.");
    const auto seconds = [](std::chrono::milliseconds time) {
        return Phrase(QString::number(static_cast<double>(time.count()) / 1000));
    };
    const auto settle =
        std::max<std::chrono::milliseconds>(plan.times.settle, std::chrono::seconds(controller->minReadySeconds));
    lines.append(
        Phrase::tr(
            "Gatehouse replaces %n pod(s) one at a time: it adds a new one, waits until that has been Ready for %1 s, and then removes an old one.",
            nullptr, plan.replicas)
            .arg(seconds(settle))
            .toString());
    lines.append(Phrase::tr("It rolls back by itself if a new pod fails meanwhile, or is not Ready within %1 s.")
                     .arg(seconds(plan.times.timeout))
                     .toString());
    return lines;
}

void proposeRollout(ApiClient &client, const RolloutRequest &request, QObject *owner,
                    const Callback<RolloutProposal> &done)
{
    const ObjectRef ref{Kind::ReplicationController, request.controller};
    Writer(client, owner).read(ref, {}, [=, &client](const Result<QJsonObject> &stored) {
        const auto draft = draftProposal(request, stored);
        if (!draft) {
            done(draft);
            return;
        }
        if (client.access() == Access::Audit) {
            refuseIfAutoscaled(client, *draft, owner, done);
            return;
        }
        const QJsonObject changed = withField(withField(*stored, {u"spec"_s, u"template"_s}, draft->plan.newTemplate),
                                              {u"metadata"_s, u"resourceVersion"_s}, QJsonValue::Undefined);
        Writer(client, owner)
            .replace(ref, changed, Writer::Run::Dry, [=, &client](const Result<QJsonObject> &defaulted) {
                if (!defaulted) {
                    done(failure(defaulted));
                    return;
                }
                RolloutProposal proposal = *draft;
                proposal.plan.newTemplate = defaulted->value("spec"_L1)["template"_L1].toObject();
                refuseIfAutoscaled(client, proposal, owner, done);
            });
    });
}

Result<Ptr<Workload>> decodeController(const ObjectKey &key, const Result<QJsonObject> &reply)
{
    if (!reply)
        return failure(reply);
    if (reply->isEmpty())
        return failure(Error::NotFound, Tr::tr("There is no ReplicationController %1.").arg(key.toString()));
    const auto object =
        Decoder().object(QJsonDocument(*reply).toJson(QJsonDocument::Compact), Kind::ReplicationController, u"v1"_s);
    if (!object)
        return failure(Error::BadInput, object.error().toString());
    return std::static_pointer_cast<const Workload>(*object);
}

} // namespace gatehouse
