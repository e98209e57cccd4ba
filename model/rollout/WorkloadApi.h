#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Kubeconfig.h"
#include "Object.h"
#include "Pod.h"
#include "RolloutPlan.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QObject>
#include <QString>

#include <tl/expected.hpp>

#include <utility>

namespace gatehouse {

struct StoredWorkload {
    Ptr<Workload> slim;
    QJsonObject json;
};

/// An empty object is an absent one.
[[nodiscard]] Result<StoredWorkload> decodeWorkload(const ObjectRef &ref, const QJsonObject &json);
/// "rc/coffee -n coffee", as it is typed.
QString commandLineName(const ObjectRef &ref);
/// Two lines, each of which ends with a command.
QString howToResumeOrAbort(const ObjectRef &ref, const KubeconfigChoice &cluster);
tl::unexpected<Error> alreadyUnderWay(const ObjectRef &ref);
/// A policy or a quota answers 403 too, but that is a refusal and no lack of rights.
Error withDenialAsInvalid(Error error);
/// One operation of a JSON Patch.
QJsonObject patchOperation(const QString &verb, const QString &pointer,
                           const QJsonValue &value = QJsonValue::Undefined);

/// The requests about one ReplicationController or Deployment. Callbacks run as those of a Writer do.
class WorkloadApi
{
public:
    enum class Revision {
        Previous,
        Serving, ///< The latest earlier one that still has Ready pods, else the previous one.
    };

    WorkloadApi(ApiClient &client, ObjectRef ref, QObject *owner)
        : m_client(client), m_ref(std::move(ref)), m_owner(owner)
    {}

    void read(const Callback<StoredWorkload> &done) const;
    /// A field that the server does not know is an error, and not silently dropped.
    void replace(const QJsonObject &object, Writer::Run run, const Callback<StoredWorkload> &done,
                 const WarningHandler &onWarning = {}) const;
    void mergePatch(const QJsonObject &patch, const Callback<StoredWorkload> &done) const;
    void jsonPatch(const QJsonArray &operations, const Callback<StoredWorkload> &done) const;
    /// The template of one of a Deployment's earlier ReplicaSets.
    void earlierRevision(const StoredWorkload &deployment, Revision which,
                         const Callback<PreviousTemplate> &done) const;
    void get(const QString &path, const Callback<QJsonObject> &done) const
    {
        m_client.send({.path = path}, m_owner, done);
    }

private:
    [[nodiscard]] Callback<QJsonObject> decoding(const Callback<StoredWorkload> &done) const;

    ApiClient &m_client;
    ObjectRef m_ref;
    QObject *m_owner;
};

} // namespace gatehouse
