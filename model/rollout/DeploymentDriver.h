#pragma once

#include "ApiClient.h"
#include "Object.h"
#include "RolloutDriver.h"
#include "RolloutPlan.h"
#include "RolloutProposal.h"
#include "RolloutStep.h"
#include "RolloutWatch.h"
#include "WorkloadApi.h"

#include <QDeadlineTimer>
#include <QJsonObject>
#include <QList>
#include <QString>

#include <chrono>
#include <optional>

namespace gatehouse {

/// Writes a Deployment's template and watches Kubernetes' own controller carry it out. It holds no claim:
/// without this driver the rollout continues, but is not rolled back automatically.
class DeploymentDriver : public RolloutDriver
{
public:
    DeploymentDriver(ApiClient &client, const ObjectRef &deployment) : RolloutDriver(client, deployment) {}

    void resume() override;
    void abort() override { turnBack({}); }
    void pause() override;
    void detach() override;

private:
    void roll(const RolloutProposal &proposal) override;
    void follow(const StoredWorkload &deployment);
    void tick();
    /// What keeps the rollout from being over, or a step that says Finish or TurnBack.
    [[nodiscard]] RolloutStep judge(const QList<ObservedPod> &pods);
    [[nodiscard]] bool awaitsGracefulExit(const QList<ObservedPod> &pods);
    void turnBack(const QString &reason);
    void restore(const StoredWorkload &deployment, const QJsonObject &podTemplate, const QString &reason);
    void conclude();
    /// If somebody else has written another template, this finishes the driver and returns true.
    bool isOvertaken(const StoredWorkload &deployment);

    RolloutWatch *m_watch = nullptr;
    RolloutTimes m_times;
    QJsonObject m_target;
    QJsonObject m_fallback; ///< Empty where we did not begin the rollout.
    QJsonObject m_before;   ///< The editable parts before and after our write, where we did.
    QJsonObject m_written;
    bool m_recreates = false;
    std::chrono::seconds m_grace{0}; ///< Of the pods that have to go.
    std::optional<QDeadlineTimer> m_graceEnds;
    std::optional<QString> m_turnedBackBecause;
    std::optional<int> m_bestProgress;
    bool m_isWriting = false;
};

} // namespace gatehouse
