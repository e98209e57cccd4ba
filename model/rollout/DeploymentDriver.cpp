#include "DeploymentDriver.h"

#include "Pod.h"
#include "PodTemplate.h"
#include "Rebase.h"
#include "Result.h"
#include "RolloutProgress.h"
#include "Writer.h"

#include <QJsonValue>

#include <algorithm>

namespace gatehouse {
namespace {

bool hasOldPods(const Workload &deployment)
{
    return deployment.currentReplicas > deployment.updatedReplicas;
}

bool isHalfWay(const Workload &deployment)
{
    return deployment.paused || deployment.observedGeneration < deployment.generation || hasOldPods(deployment)
           || deployment.updatedReplicas < deployment.replicas;
}

std::chrono::seconds gracePeriodOf(const QJsonObject &podTemplate)
{
    constexpr int kubernetesDefault = 30;
    return std::chrono::seconds(podTemplate["spec"_L1]["terminationGracePeriodSeconds"_L1].toInt(kubernetesDefault));
}

/// What a rollout writes besides the template, and a rollback therefore has to put back too.
QJsonObject besideTemplate(const QJsonObject &deployment)
{
    return withValueAt(editablePart(deployment), u"/spec/template"_s, QJsonValue::Undefined);
}

} // namespace

void DeploymentDriver::roll(const RolloutProposal &proposal)
{
    m_times = proposal.plan.times;
    m_fallback = proposal.plan.oldTemplate;
    m_before = besideTemplate(proposal.current);
    m_written = besideTemplate(proposal.wanted);
    m_grace = gracePeriodOf(m_fallback);
    writeWhole(proposal, [this](const StoredWorkload &written) { follow(written); });
}

void DeploymentDriver::resume()
{
    // Nothing is stored of how it began, so the Deployment's own minReadySeconds and progress deadline count.
    m_times = {.settle = std::chrono::seconds(0), .timeout = std::chrono::hours(24)};
    inspect([this](const StoredWorkload &deployment) {
        if (!isHalfWay(*deployment.slim)) {
            finishAsIdle();
            return;
        }
        m_api.mergePatch({{u"spec"_s, QJsonObject{{u"paused"_s, QJsonValue::Null}}}},
                         [this](const Result<StoredWorkload> &reply) {
                             if (!reply) {
                                 retryAfter(reply.error(), [this] { resume(); });
                                 return;
                             }
                             emit wrote();
                             follow(*reply);
                         });
    });
}

void DeploymentDriver::pause()
{
    if (isFinished())
        return;
    m_isWriting = true;
    m_api.mergePatch({{u"spec"_s, QJsonObject{{u"paused"_s, true}}}}, [this](const Result<StoredWorkload> &reply) {
        if (reply)
            finish(RolloutOutcome::Kind::Paused,
                   withResumeAndAbortCommands(Tr::tr("The rollout of %1 is paused.").arg(name())));
        else
            retryAfter(reply.error(), [this] { pause(); });
    });
}

void DeploymentDriver::detach()
{
    finish(
        RolloutOutcome::Kind::Interrupted,
        withResumeAndAbortCommands(
            Tr::tr("Gatehouse has stopped watching %1. Kubernetes continues the rollout, without automatic rollback.")
                .arg(name())));
}

void DeploymentDriver::follow(const StoredWorkload &deployment)
{
    m_target = templateOf(deployment.json);
    m_recreates = valueAt(deployment.json, u"/spec/strategy/type"_s) == "Recreate"_L1;
    m_graceEnds.reset();
    m_bestProgress.reset();
    m_isWriting = false;
    if (m_watch) {
        m_watch->take(deployment.slim);
        m_watch->noteProgress();
        return;
    }
    m_watch =
        new RolloutWatch(m_client, deployment.slim,
                         stringMapOf(valueAt(deployment.json, u"/spec/selector/matchLabels"_s)), m_times, m_scope);
    connect(m_watch, &RolloutWatch::ticked, this, &DeploymentDriver::tick);
    connect(m_watch, &RolloutWatch::vanished, this, &DeploymentDriver::finishAsVanished);
}

RolloutStep DeploymentDriver::judge(const QList<ObservedPod> &pods)
{
    using enum RolloutStep::Action;
    const Workload &deployment = *m_watch->workload();
    RolloutStep step{Finish};
    if (deployment.observedGeneration < deployment.generation)
        return {.action = Wait, .reason = Tr::tr("Kubernetes has not acted on the last step")};
    if (isHalfWay(deployment) || deployment.availableReplicas < deployment.replicas) {
        step.action = Wait;
        step.reason = deployment.failure.isEmpty() ? Tr::tr("Kubernetes is replacing pods")
                                                   : Tr::tr("a pod cannot be created: %1").arg(deployment.failure);
    }
    // It grows with each pod that is created, becomes Ready or, if it is old, goes.
    const int oldPods = deployment.currentReplicas - deployment.updatedReplicas;
    int reached = deployment.updatedReplicas - oldPods;
    for (const ObservedPod &each : pods) {
        if (each.pod->terminating || !isOfNewestReplicaSet(*each.pod, deployment))
            continue;
        reached += each.pod->ready ? 1 : 0;
        if (each.failedWhileSettling && !m_turnedBackBecause)
            return {.action = TurnBack, .reason = failureReason(*each.pod)};
        if (!each.pod->ready)
            step = {.action = Wait, .reason = unreadyReason(*each.pod)};
        else if (step.action == Finish && !m_turnedBackBecause && each.readyFor < m_times.settle)
            step = {.action = Settle, .pod = each.pod, .reason = Tr::tr("pod %1 is settling").arg(each.pod->key.name)};
    }
    // Only a new best is progress, or a pod that comes and goes would put the timeout off for ever.
    if (step.action == Settle || !m_bestProgress || reached > *m_bestProgress) {
        m_bestProgress = reached;
        m_watch->noteProgress();
    }
    if (step.action == Wait && awaitsGracefulExit(pods))
        m_watch->noteProgress();
    return step;
}

// Under Recreate, no new pod exists until every old one has gone, and each may use all of its grace period.
bool DeploymentDriver::awaitsGracefulExit(const QList<ObservedPod> &pods)
{
    const auto isTerminating = [](const ObservedPod &each) { return each.pod->terminating; };
    if (!m_recreates || std::ranges::none_of(pods, isTerminating))
        return false;
    if (!m_graceEnds)
        m_graceEnds = QDeadlineTimer(m_grace);
    return !m_graceEnds->hasExpired();
}

void DeploymentDriver::tick()
{
    using enum RolloutStep::Action;
    if (isFinished() || m_isWriting)
        return;
    const Ptr<Workload> deployment = m_watch->workload();
    if (!m_watch->isSynced()) {
        if (m_watch->hasLostContact())
            detach();
        return;
    }
    if (deployment->paused) {
        finish(RolloutOutcome::Kind::Interrupted,
               withResumeAndAbortCommands(Tr::tr("The rollout of %1 has been paused from elsewhere.").arg(name())));
        return;
    }
    const RolloutStep step = judge(m_watch->observe());
    const bool isLate = m_watch->sinceProgress() > m_times.timeout + std::chrono::seconds(deployment->minReadySeconds);
    const bool isPastDeadline =
        m_fallback.isEmpty() && deployment->isPastDeadline && m_watch->sinceProgress() > std::chrono::seconds(5);
    if (step.action == Finish) {
        conclude();
    } else if (step.action == TurnBack) {
        turnBack(step.reason);
    } else if (step.action == Wait && (isLate || isPastDeadline)) {
        const QString reason = isLate ? Tr::tr("after %1 s, %2").arg(secondsText(m_times.timeout), step.reason)
                                      : Tr::tr("past its progress deadline, %1").arg(step.reason);
        if (m_turnedBackBecause)
            finish(RolloutOutcome::Kind::Interrupted,
                   Tr::tr("%1 has its old template back, but the rollback has not finished: %2.").arg(name(), reason));
        else
            turnBack(reason);
    } else if (step.pod || m_watch->sinceProgress() > std::chrono::milliseconds(200)) {
        const int ready = deployment->readyReplicas;
        const int updated = deployment->updatedReplicas;
        const int others = deployment->currentReplicas - updated;
        const bool isBack = m_turnedBackBecause.has_value();
        show({.wanted = deployment->replicas,
              .oldPods = isBack ? updated : others,
              .newPods = isBack ? others : updated,
              .readyPods = ready,
              .isGoingBack = isBack,
              .activity = step.reason});
    }
}

bool DeploymentDriver::isOvertaken(const StoredWorkload &deployment)
{
    if (m_target.isEmpty() || templateOf(deployment.json) == m_target)
        return false;
    finish(RolloutOutcome::Kind::Interrupted,
           Tr::tr("Somebody else has given %1 another template, so Gatehouse makes no further changes.").arg(name()));
    return true;
}

void DeploymentDriver::turnBack(const QString &reason)
{
    if (isFinished() || m_turnedBackBecause)
        return;
    m_isWriting = true;
    inspect([this, reason](const StoredWorkload &deployment) {
        if (!m_fallback.isEmpty() && templateOf(deployment.json) == m_fallback) { // Only the answer was lost.
            m_turnedBackBecause = reason;
            follow(deployment);
        } else if (isOvertaken(deployment)) {
            return;
        } else if (!m_fallback.isEmpty()) {
            restore(deployment, m_fallback, reason);
        } else if (!m_watch && deployment.slim->observedGeneration < deployment.slim->generation) {
            // Until its status has caught up, a finished rollout cannot be told from one that has just begun.
            retryAfter(
                {Error::Unreachable,
                 Tr::tr("Kubernetes has not acted on the last change of %1 yet. To go back anyway, use \"undo\".")
                     .arg(name())},
                [this, reason] { turnBack(reason); });
        } else if (!m_watch && !hasOldPods(*deployment.slim)) {
            finishAsIdle();
        } else {
            m_api.earlierRevision(deployment, WorkloadApi::Revision::Serving,
                                  [=, this](const Result<PreviousTemplate> &earlier) {
                                      if (earlier)
                                          restore(deployment, earlier->podTemplate, reason);
                                      else
                                          finish(RolloutOutcome::Kind::Refused, earlier.error().message);
                                  });
        }
    });
}

void DeploymentDriver::restore(const StoredWorkload &deployment, const QJsonObject &podTemplate, const QString &reason)
{
    m_fallback = podTemplate;
    m_grace = std::max({m_grace, gracePeriodOf(podTemplate), gracePeriodOf(templateOf(deployment.json))});
    m_times.timeout =
        std::clamp<std::chrono::milliseconds>(m_times.timeout, std::chrono::seconds(30), std::chrono::minutes(10));
    // Where somebody else has changed one of our fields since, their value stays.
    QJsonObject restored = mergeEdits(m_written, deployment.json, m_before).object;
    restored = withValueAt(restored, u"/spec/template"_s, podTemplate);
    restored = withValueAt(restored, u"/spec/paused"_s, QJsonValue::Undefined);
    m_api.replace(restored, Writer::Run::Real, [this, reason](const Result<StoredWorkload> &reply) {
        if (!reply) {
            retryAfter(reply.error(), [this, reason] { turnBack(reason); });
            return;
        }
        m_turnedBackBecause = reason;
        emit wrote();
        follow(*reply);
    });
}

void DeploymentDriver::conclude()
{
    using enum RolloutOutcome::Kind;
    m_isWriting = true;
    inspect([this](const StoredWorkload &deployment) {
        if (isOvertaken(deployment))
            return;
        if (!m_turnedBackBecause)
            finish(Completed, Tr::tr("Every pod of %1 now runs the new template.").arg(name()));
        else if (m_turnedBackBecause->isEmpty())
            finish(Aborted, Tr::tr("The rollout was aborted; every pod of %1 runs the old template.").arg(name()));
        else
            finish(RolledBack, Tr::tr("The rollout was rolled back: %1. Every pod of %2 runs the old template.")
                                   .arg(*m_turnedBackBecause, name()));
    });
}

} // namespace gatehouse
