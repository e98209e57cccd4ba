#include "WorkloadApi.h"

#include "ApiCatalog.h"
#include "CommandText.h"
#include "Decoder.h"
#include "LabelSelector.h"
#include "PodTemplate.h"

#include <QJsonDocument>

#include <algorithm>
#include <memory>
#include <optional>

namespace gatehouse {
namespace {

Result<PreviousTemplate> chooseRevision(const StoredWorkload &deployment, const QJsonArray &replicaSets,
                                        WorkloadApi::Revision which)
{
    std::optional<std::pair<bool, qint64>> best;
    PreviousTemplate chosen;
    for (const QJsonValue set : replicaSets) {
        const QJsonObject podTemplate =
            withValueAt(templateOf(set.toObject()), u"/metadata/labels/pod-template-hash"_s, QJsonValue::Undefined);
        const bool isOwned =
            std::ranges::any_of(set["metadata"_L1]["ownerReferences"_L1].toArray(),
                                [&](const QJsonValue &owner) { return owner["uid"_L1] == deployment.slim->uid; });
        const bool isPreferred =
            which == WorkloadApi::Revision::Serving && set["status"_L1]["readyReplicas"_L1].toInt() > 0;
        const qint64 revision =
            set["metadata"_L1]["annotations"_L1]["deployment.kubernetes.io/revision"_L1].toString().toLongLong();
        const std::pair rank{isPreferred, revision};
        if (isOwned && podTemplate != templateOf(deployment.json) && (!best || rank > *best)) {
            best = rank;
            chosen.podTemplate = podTemplate;
        }
    }
    if (!best)
        return failure(Error::Refused,
                       Tr::tr("%1 has no earlier revision to go back to.").arg(deployment.slim->ref().toString()));
    return chosen;
}

} // namespace

Result<StoredWorkload> decodeWorkload(const ObjectRef &ref, const QJsonObject &json)
{
    if (json.isEmpty())
        return failure(Error::NotFound, Tr::tr("There is no %1.").arg(ref.toString()));
    const auto object = Decoder().object(QJsonDocument(json).toJson(QJsonDocument::Compact), ref.kind,
                                         infoOf(ref.kind).apiVersions.first());
    if (!object)
        return failure(Error::BadInput, object.error().toString());
    return StoredWorkload{std::static_pointer_cast<const Workload>(*object), json};
}

QString commandLineName(const ObjectRef &ref)
{
    return shellWord(infoOf(ref.kind).shortName + u'/' + ref.key.name) + u" -n "_s + shellWord(ref.key.namespaceName);
}

QString howToResumeOrAbort(const ObjectRef &ref, const KubeconfigChoice &cluster)
{
    return Tr::tr("To go on: %1").arg(commandText(u"rollout resume "_s + commandLineName(ref), cluster)) + u'\n'
           + Tr::tr("To go back: %1").arg(commandText(u"rollout abort "_s + commandLineName(ref), cluster));
}

tl::unexpected<Error> alreadyUnderWay(const ObjectRef &ref)
{
    return failure(Error::Refused,
                   Tr::tr("A rollout of %1 is already under way; resume or abort that one.").arg(ref.key.toString()));
}

Error withDenialAsInvalid(Error error)
{
    if (error.code == Error::Forbidden && !isLackOfRights(error))
        error.code = Error::Invalid;
    return error;
}

QJsonObject patchOperation(const QString &verb, const QString &pointer, const QJsonValue &value)
{
    QJsonObject fields{{u"op"_s, verb}, {u"path"_s, pointer}};
    fields.insert("value"_L1, value);
    return fields;
}

Callback<QJsonObject> WorkloadApi::decoding(const Callback<StoredWorkload> &done) const
{
    return [ref = m_ref, done](const Result<QJsonObject> &reply) {
        done(reply.map_error(withDenialAsInvalid).and_then([&](const QJsonObject &json) {
            return decodeWorkload(ref, json);
        }));
    };
}

void WorkloadApi::read(const Callback<StoredWorkload> &done) const
{
    Writer(m_client, m_owner).read(m_ref, {}, decoding(done));
}

void WorkloadApi::replace(const QJsonObject &object, Writer::Run run, const Callback<StoredWorkload> &done,
                          const WarningHandler &onWarning) const
{
    Request request{.method = "PUT",
                    .path = pathOf(m_ref),
                    .query = {{u"fieldManager"_s, u"gatehouse"_s}, {u"fieldValidation"_s, u"Strict"_s}},
                    .body = QJsonDocument(object).toJson(QJsonDocument::Compact)};
    if (run == Writer::Run::Dry)
        request.query.append({u"dryRun"_s, u"All"_s});
    m_client.send(request, m_owner, decoding(done), onWarning);
}

void WorkloadApi::mergePatch(const QJsonObject &patch, const Callback<StoredWorkload> &done) const
{
    Writer(m_client, m_owner).mergePatch(pathOf(m_ref), patch, decoding(done));
}

void WorkloadApi::jsonPatch(const QJsonArray &operations, const Callback<StoredWorkload> &done) const
{
    Writer(m_client, m_owner).jsonPatch(pathOf(m_ref), operations, decoding(done));
}

void WorkloadApi::earlierRevision(const StoredWorkload &deployment, Revision which,
                                  const Callback<PreviousTemplate> &done) const
{
    Request request{.path = u"/apis/apps/v1/namespaces/%1/replicasets"_s.arg(m_ref.key.namespaceName)};
    if (const StringMap labels = stringMapOf(valueAt(deployment.json, u"/spec/selector/matchLabels"_s));
        !labels.isEmpty())
        request.query.append({u"labelSelector"_s, selectorText(labels)});
    m_client.send(request, m_owner, [=](const Result<QJsonObject> &reply) {
        done(reply.and_then(
            [&](const QJsonObject &list) { return chooseRevision(deployment, list["items"_L1].toArray(), which); }));
    });
}

} // namespace gatehouse
