#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"
#include "Pod.h"
#include "RolloutClaim.h"
#include "RolloutDriver.h"
#include "RolloutPlan.h"
#include "RolloutProposal.h"
#include "RolloutStep.h"
#include "RolloutWatch.h"
#include "WorkloadApi.h"
#include "Workloads.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QSet>
#include <QStringList>

#include <functional>
#include <optional>

namespace gatehouse {

/// Carries out nextStep() for one ReplicationController, under a RolloutClaim.
class ReplicationDriver : public RolloutDriver
{
public:
    ReplicationDriver(ApiClient &client, const ObjectRef &controller);

    void resume() override { takeOver(std::nullopt); }
    void abort() override { setCommand(Command::Abort); }
    void pause() override { setCommand(Command::Pause); }
    void detach() override;

private:
    enum class Command { Continue, Abort, Pause, Detach };

    void roll(const RolloutProposal &proposal) override;
    void setCommand(Command wanted);
    void takeOver(const std::optional<QString> &lastBeat);
    void claimRebased(const StoredWorkload &stored, const RolloutPlan &plan, const std::function<void()> &tryAgain);
    void claim(const Workload &controller, const RolloutPlan &plan, const std::function<void()> &tryAgain);
    void drive(const Ptr<Workload> &controller);
    void tick();
    [[nodiscard]] RolloutState observe();
    void perform(const RolloutStep &step);
    void announce(const QString &activity);
    void patchController(const QJsonArray &operations);
    void patchSpec(int replicas, const QJsonObject &podTemplate, QJsonArray more = {});
    void patchPod(const Ptr<Pod> &pod, const QStringList &field, const QJsonValue &value);
    [[nodiscard]] Callback<QJsonObject> afterWriteOf(const Ptr<Pod> &pod);
    void complete(const QJsonObject &controller);
    void afterWrite(const std::optional<Error> &error);
    void stop(const QString &reason);
    void finishWithoutClaim();

    RolloutClaim *m_claim;
    RolloutWatch *m_watch = nullptr;
    RolloutPlan m_plan;
    Command m_command = Command::Continue;
    Ptr<Pod> m_written;      ///< The version of a pod that our last write has outdated.
    QSet<QString> m_newPods; ///< All that have been seen.
    int m_refusals = 0;
    bool m_hasBegun = false;
    bool m_isWriting = false;
    bool m_isCompleting = false;
    bool m_isStopping = false;
};

} // namespace gatehouse
