#include "ReplicationDriver.h"

#include "ApiCatalog.h"
#include "CommandText.h"
#include "PodTemplate.h"
#include "Rebase.h"
#include "RolloutProgress.h"
#include "Workloads.h"
#include "Writer.h"

#include <QDateTime>
#include <QTimer>

#include <chrono>
#include <utility>

namespace gatehouse {

using namespace std::chrono_literals;

ReplicationDriver::ReplicationDriver(ApiClient &client, const ObjectRef &controller)
    : RolloutDriver(client, controller), m_claim(new RolloutClaim(client, controller, m_scope))
{}

void ReplicationDriver::roll(const RolloutProposal &proposal)
{
    m_hasBegun = true;
    inspect([this, proposal](const StoredWorkload &stored) {
        const Workload &controller = *stored.slim;
        const bool wasAnswerLost = m_claim->isHeldOn(controller);
        if (!wasAnswerLost && controller.annotations.contains(mark::plan))
            finish(RolloutOutcome::Kind::Refused, alreadyUnderWay(m_ref).value().message);
        else if (controller.uid != proposal.controller->uid || controller.generation != proposal.controller->generation)
            finishAsChanged();
        else
            claim(controller, proposal.plan, [this, proposal] { roll(proposal); });
    });
}

void ReplicationDriver::setCommand(Command wanted)
{
    if (isFinished() || m_isStopping)
        return;
    m_command = wanted;
    if (m_watch)
        m_watch->noteProgress();
    else if (!m_hasBegun)
        takeOver(std::nullopt);
}

void ReplicationDriver::detach()
{
    if (m_watch)
        setCommand(Command::Detach);
    else
        finish(RolloutOutcome::Kind::Interrupted,
               Tr::tr("Stopped before the first step. To see whether a rollout of %1 is under way: %2")
                   .arg(name(), commandText(u"rollout status "_s + commandLineName(m_ref), m_cluster)));
}

// A heartbeat is judged by whether it moves in three seconds of our own time, so no clocks are compared.
void ReplicationDriver::takeOver(const std::optional<QString> &lastBeat)
{
    m_hasBegun = true;
    inspect([this, lastBeat](const StoredWorkload &stored) {
        const Workload &controller = *stored.slim;
        const auto plan = RolloutPlan::storedOn(controller);
        const QString beat = controller.annotations.value(mark::heartbeat);
        const bool isFree =
            !controller.annotations.contains(mark::driver) || m_claim->isHeldOn(controller) || lastBeat == beat;
        if (!plan)
            finish(RolloutOutcome::Kind::Failed, plan.error().message);
        else if (!*plan)
            finishAsIdle();
        else if (isFree || m_command != Command::Continue)
            claimRebased(stored, **plan, [this, beat] { takeOver(beat); });
        else if (lastBeat)
            finish(RolloutOutcome::Kind::Refused,
                   Tr::tr("Another Gatehouse is running the rollout of %1.").arg(name()));
        else
            QTimer::singleShot(3s, m_scope, [this, beat] { takeOver(beat); });
    });
}

void ReplicationDriver::claimRebased(const StoredWorkload &stored, const RolloutPlan &plan,
                                     const std::function<void()> &tryAgain)
{
    const RebasedPlan current = rebased(plan, stored.json);
    const bool goesBack = m_command == Command::Abort || !plan.isForward();
    if (current.conflicts.isEmpty() || goesBack) {
        claim(*stored.slim, current.plan, tryAgain);
    } else if (m_command == Command::Pause) {
        claim(*stored.slim, plan, tryAgain);
    } else {
        finish(
            RolloutOutcome::Kind::Refused,
            Tr::tr(
                "Somebody has changed %1 of %2 meanwhile, and resuming would drop that edit. Nothing was written. To abort the rollout and keep the edit: %3")
                .arg(current.conflicts.join(u", "_s), name(),
                     commandText(u"rollout abort "_s + commandLineName(m_ref), m_cluster)));
    }
}

void ReplicationDriver::claim(const Workload &controller, const RolloutPlan &plan,
                              const std::function<void()> &tryAgain)
{
    m_plan = plan;
    m_claim->take(controller, plan, m_command == Command::Pause ? RolloutClaim::Pause::Yes : RolloutClaim::Pause::No,
                  [this, tryAgain](const Result<StoredWorkload> &claimed) {
                      if (claimed)
                          drive(claimed->slim);
                      else
                          retryAfter(claimed.error(), tryAgain);
                  });
}

void ReplicationDriver::drive(const Ptr<Workload> &controller)
{
    // While the selector changes, old and new pods share only the labels that both selectors have.
    StringMap common;
    if (m_plan.bridge.isEmpty()) {
        common = controller->selector;
    } else {
        common = m_plan.oldSelector;
        common.removeIf([this](StringMap::iterator label) {
            return !m_plan.newSelector.contains(label.key()) || m_plan.newSelector.value(label.key()) != label.value();
        });
    }
    m_watch = new RolloutWatch(m_client, controller, common, m_plan.times, m_scope);
    connect(m_watch, &RolloutWatch::ticked, this, &ReplicationDriver::tick);
    connect(m_watch, &RolloutWatch::vanished, this, &ReplicationDriver::finishAsVanished);
    connect(m_claim, &RolloutClaim::heard, m_watch, &RolloutWatch::take);
    emit wrote();
}

RolloutState ReplicationDriver::observe()
{
    if (const auto stored = RolloutPlan::storedOn(*m_watch->workload()); stored && *stored)
        m_plan = **stored;
    RolloutState state{.controller = m_watch->workload(),
                       .plan = m_plan,
                       .pods = m_watch->observe(),
                       .sinceProgress = m_watch->sinceProgress()};
    int living = 0;
    for (const ObservedPod &each : std::as_const(state.pods)) {
        if (m_plan.made(*each.pod) && !each.pod->terminating) {
            m_newPods.insert(each.pod->uid);
            ++living;
        }
    }
    state.vanishedNewPods = static_cast<int>(m_newPods.size()) - living;
    return state;
}

void ReplicationDriver::tick()
{
    using enum RolloutStep::Action;
    if (isFinished() || m_isStopping)
        return;
    const bool isAskedToStop = m_command == Command::Pause || m_command == Command::Detach;
    const bool isOverdue =
        isAskedToStop && (m_watch->sinceProgress() > 2s || (m_command == Command::Detach && !m_watch->isSynced()));
    if (m_isWriting && !isOverdue)
        return;
    if (!m_claim->isHeldOn(*m_watch->workload())) {
        finishWithoutClaim();
        return;
    }
    const RolloutState state = observe();
    const RolloutStep step = nextStep(state);
    if (isOverdue || (isAskedToStop && !isTemplateUnproven(state))) {
        stop(Tr::tr("Gatehouse was told to stop"));
    } else if (!m_watch->isSynced()) {
        if (m_watch->hasLostContact())
            stop(Tr::tr("its pods cannot be watched"));
    } else if (isAskedToStop) {
        if (step.action == UseOldTemplate)
            perform(step);
    } else if (m_command == Command::Abort && m_plan.isForward() && step.action != GiveUp) {
        perform({TurnBack});
    } else if (!m_written || !m_watch->stillHas(m_written) || state.sinceProgress > 2s) {
        perform(step);
    }
}

void ReplicationDriver::perform(const RolloutStep &step)
{
    using enum RolloutStep::Action;
    const int replicas = m_watch->workload()->replicas;
    const QStringList cost{u"annotations"_s, mark::deletionCost};
    if (step.action != Wait)
        m_watch->noteProgress();

    switch (step.action) {
    case Wait:
    case Settle:
        if (step.pod || m_watch->sinceProgress() > 1s)
            announce(step.reason);
        break;
    case BridgePod:
        patchPod(step.pod, {u"labels"_s, mark::bridge}, m_plan.bridge);
        break;
    case BridgeSelector:
        patchSpec(replicas, m_plan.fallbackTemplate(),
                  {patchOperation(u"replace"_s, u"/spec/selector"_s, QJsonObject{{mark::bridge, m_plan.bridge}})});
        break;
    case MarkPod:
        patchPod(step.pod, cost, mark::lowestCost);
        break;
    case UnmarkPod:
        patchPod(step.pod, cost, m_plan.workingTemplate().value("metadata"_L1)["annotations"_L1][mark::deletionCost]);
        break;
    case Surge:
        announce(Tr::tr("adding a pod"));
        patchSpec(m_plan.replicas + 1, m_plan.workingTemplate());
        break;
    case Shrink:
        patchSpec(m_plan.replicas, m_plan.workingTemplate());
        break;
    case ShrinkUnproven:
        patchSpec(m_plan.replicas, m_plan.fallbackTemplate());
        break;
    case UseOldTemplate:
        patchSpec(replicas, m_plan.fallbackTemplate());
        break;
    case DeletePod:
        Writer(m_client, m_scope)
            .remove(pathOf(step.pod->ref()),
                    {{u"preconditions"_s, QJsonObject{{u"resourceVersion"_s, step.pod->resourceVersion}}}},
                    afterWriteOf(step.pod));
        break;
    case TurnBack: {
        RolloutPlan turned = m_plan;
        turned.direction = RolloutPlan::Direction::Back;
        turned.turnedBackBecause = step.reason;
        patchSpec(replicas, m_plan.fallbackTemplate(), {RolloutClaim::annotate(mark::plan, turned.toText())});
        break;
    }
    case Finish:
        m_isWriting = true;
        inspect([this, seen = m_watch->workload()->generation](const StoredWorkload &stored) {
            m_watch->take(stored.slim);
            if (m_watch->workload()->generation == seen)
                complete(stored.json);
            else
                m_isWriting = false;
        });
        break;
    case GiveUp:
        stop(step.reason);
        break;
    }
}

void ReplicationDriver::announce(const QString &activity)
{
    auto progress =
        progressOf(*m_watch->workload(), m_watch->pods(), QDateTime::currentDateTimeUtc()).value_or(std::nullopt);
    if (!progress)
        return;
    progress->activity = activity;
    show(*progress);
}

void ReplicationDriver::patchController(const QJsonArray &operations)
{
    m_isWriting = true;
    m_claim->write(*m_watch->workload(), operations, [this](const Result<StoredWorkload> &reply) {
        if (reply)
            m_watch->take(reply->slim);
        afterWrite(reply ? std::nullopt : std::optional(reply.error()));
    });
}

void ReplicationDriver::patchSpec(int replicas, const QJsonObject &podTemplate, QJsonArray more)
{
    const qint64 nextGeneration = m_watch->workload()->generation + 1;
    more.append(patchOperation(u"add"_s, u"/spec/replicas"_s, replicas));
    more.append(patchOperation(u"replace"_s, u"/spec/template"_s, podTemplate));
    more.append(RolloutClaim::annotate(mark::generation, QString::number(nextGeneration)));
    patchController(more);
}

void ReplicationDriver::patchPod(const Ptr<Pod> &pod, const QStringList &field, const QJsonValue &value)
{
    const QJsonObject metadata = withField({{u"uid"_s, pod->uid}}, field, value.isString() ? value : QJsonValue::Null);
    Writer(m_client, m_scope).mergePatch(pathOf(pod->ref()), {{u"metadata"_s, metadata}}, afterWriteOf(pod));
}

Callback<QJsonObject> ReplicationDriver::afterWriteOf(const Ptr<Pod> &pod)
{
    m_isWriting = true;
    return [this, pod](const Result<QJsonObject> &reply) {
        m_written = reply ? pod : nullptr;
        afterWrite(reply ? std::nullopt : std::optional(reply.error()));
        m_watch->tickSoon();
    };
}

void ReplicationDriver::complete(const QJsonObject &controller)
{
    const bool isForward = m_plan.isForward();
    QJsonArray operations = RolloutClaim::removal();
    operations << patchOperation(u"replace"_s, u"/spec/template"_s,
                                 isForward ? m_plan.newTemplate : m_plan.oldTemplate);
    if (!m_plan.bridge.isEmpty())
        operations << patchOperation(u"replace"_s, u"/spec/selector"_s,
                                     jsonOf(isForward ? m_plan.newSelector : m_plan.oldSelector));
    if (isForward && m_plan.oldTemplate != m_plan.newTemplate)
        operations << RolloutClaim::annotate(mark::previousTemplate,
                                             PreviousTemplate{m_plan.oldTemplate, m_plan.oldSelector}.toText());
    const QJsonObject finalFields = isForward ? finalFieldsStillDue(m_plan, controller) : QJsonObject();
    for (const QString &pointer : finalFields.keys()) {
        // Removing what somebody else has already removed would fail the whole patch.
        const QJsonValue value = finalFields.value(pointer);
        operations << patchOperation(u"add"_s, pointer, value.isNull() ? QJsonValue(QString()) : value);
        if (value.isNull())
            operations << patchOperation(u"remove"_s, pointer);
    }
    m_isCompleting = true;
    patchController(operations);
}

// A patch whose "test" operation fails gets a 422 without details, and a lost answer says nothing. In both cases the
// watch shows what happened.
void ReplicationDriver::afterWrite(const std::optional<Error> &error)
{
    const bool wasRefused = error && error->code != Error::Unreachable;
    m_refusals = wasRefused ? m_refusals + 1 : 0;
    if (!error) {
        m_isWriting = false;
        emit wrote();
    } else if (m_refusals > 5) {
        stop(Tr::tr("a write was refused (%1)").arg(error->message));
    } else {
        QTimer::singleShot(400ms, m_scope, [this] { m_isWriting = false; });
    }
}

void ReplicationDriver::stop(const QString &reason)
{
    if (m_isStopping)
        return;
    m_isStopping = true;
    const bool pauses = m_command == Command::Pause;
    const auto end = [this, reason](bool isPaused) {
        if (isPaused)
            finish(RolloutOutcome::Kind::Paused,
                   withResumeAndAbortCommands(Tr::tr("The rollout of %1 is paused.").arg(name())));
        else
            finish(
                RolloutOutcome::Kind::Interrupted,
                withResumeAndAbortCommands(Tr::tr("The rollout of %1 has stopped half way: %2.").arg(name(), reason)));
    };
    m_claim->release(pauses ? RolloutClaim::Pause::Yes : RolloutClaim::Pause::No,
                     [end, pauses](const Result<StoredWorkload> &reply) { end(pauses && reply); });
    QTimer::singleShot(pauses ? 10s : 2s, m_scope, [end] { end(false); });
}

void ReplicationDriver::finishWithoutClaim()
{
    using enum RolloutOutcome::Kind;
    const StringMap &annotations = m_watch->workload()->annotations;
    if (annotations.contains(mark::paused))
        finish(Interrupted,
               withResumeAndAbortCommands(Tr::tr("The rollout of %1 has been paused from elsewhere.").arg(name())));
    else if (!m_isCompleting || annotations.contains(mark::plan))
        finish(Interrupted, Tr::tr("Another Gatehouse has taken over the rollout of %1.").arg(name()));
    else if (m_plan.isForward())
        finish(Completed, Tr::tr("Every pod of %1 now runs the new template.").arg(name()));
    else if (m_plan.turnedBackBecause.isEmpty() || m_command == Command::Abort)
        finish(Aborted, Tr::tr("The rollout was aborted; every pod of %1 runs the old template.").arg(name()));
    else
        finish(RolledBack, Tr::tr("The rollout was rolled back: %1. Every pod of %2 runs the old template.")
                               .arg(m_plan.turnedBackBecause, name()));
}

} // namespace gatehouse
