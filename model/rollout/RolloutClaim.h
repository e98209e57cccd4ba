#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"
#include "Pod.h"
#include "RolloutPlan.h"
#include "WorkloadApi.h"
#include "Workloads.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QObject>
#include <QString>
#include <QTimer>

namespace gatehouse {

/// One driver's hold on the rollout of a ReplicationController: an id of its own and a heartbeat, both in
/// annotations. Every write tests that id first, so a driver that has been replaced can do no harm.
class RolloutClaim : public QObject
{
    Q_OBJECT

public:
    enum class Pause { No, Yes };

    RolloutClaim(ApiClient &client, const ObjectRef &controller, QObject *parent);

    [[nodiscard]] bool isHeldOn(const Workload &controller) const
    {
        return controller.annotations.value(mark::driver) == m_id;
    }
    /// Stores the plan and starts the heartbeat. It fails with Conflict unless `controller` is the latest version.
    void take(const Workload &controller, const RolloutPlan &plan, Pause pause, const Callback<StoredWorkload> &done);
    /// Writes only if the claim is still ours and nobody has changed the spec of `controller`.
    void write(const Workload &controller, const QJsonArray &operations, const Callback<StoredWorkload> &done) const;
    void release(Pause pause, const Callback<StoredWorkload> &done);

    static QJsonObject annotate(QLatin1StringView name, const QString &value);
    /// The operations that leave no trace of a rollout on the controller.
    static QJsonArray removal();

signals:
    /// The answer to a heartbeat, which is news even while a watch has silently stalled.
    void heard(const gatehouse::Ptr<gatehouse::Workload> &controller);

private:
    [[nodiscard]] QJsonObject fence() const;

    WorkloadApi m_api;
    QString m_id;
    QTimer m_heartbeat{this};
    bool m_isSendingHeartbeat = false;
};

} // namespace gatehouse
