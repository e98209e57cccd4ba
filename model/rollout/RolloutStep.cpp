#include "RolloutStep.h"

#include "LabelSelector.h"
#include "Object.h"
#include "Phrase.h"
#include "Workloads.h"

#include <QJsonObject>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

using Action = RolloutStep::Action;

/// Why a pod is not running as it should. Empty if that is not known.
QString troubleOf(const Pod &pod)
{
    if (!pod.trouble.isEmpty())
        return pod.trouble;
    if (pod.restarts > 0)
        return Phrase::tr("it has crashed or been restarted %n time(s)", nullptr, pod.restarts).toString();
    const bool isProbed =
        std::ranges::any_of(pod.containers, [](const Container &each) { return each.readiness.has_value(); });
    if (pod.running && isProbed && !pod.ready)
        return Tr::tr("it runs, but its readiness probe does not pass");
    if (pod.node.isEmpty())
        return Tr::tr("it has not been scheduled");
    return {};
}

QString withTrouble(const QString &text, const Pod &pod)
{
    const QString trouble = troubleOf(pod);
    return trouble.isEmpty() ? text : u"%1 (%2)"_s.arg(text, trouble);
}

class StepChooser
{
public:
    explicit StepChooser(const RolloutState &state)
        : m_state(state), m_controller(*state.controller), m_plan(state.plan), m_isForward(m_plan.isForward()),
          m_settle(m_isForward ? m_plan.times.settleFor(m_controller) : std::chrono::milliseconds(0))
    {
        for (const ObservedPod &each : state.pods) {
            if (each.pod->terminating)
                m_terminating.append(each);
            else if (m_plan.wants(*each.pod))
                m_incoming.append(each);
            else
                m_outgoing.append(each);
        }
    }

    [[nodiscard]] RolloutStep choose() const
    {
        constexpr int tolerableLosses = 2;
        const bool hasOurCount =
            m_controller.replicas == m_plan.replicas || m_controller.replicas == m_plan.replicas + 1;
        if (!hasOurCount || m_controller.generation > m_controller.annotations[mark::generation].toLongLong())
            return {.action = Action::GiveUp, .reason = Tr::tr("somebody else has changed its spec")};
        const auto failed = std::ranges::find_if(m_incoming, &ObservedPod::failedWhileSettling);
        if (m_isForward && failed != m_incoming.end())
            return {.action = Action::TurnBack, .reason = failureReason(*failed->pod)};
        if (m_isForward && m_state.vanishedNewPods > tolerableLosses)
            return {.action = Action::TurnBack, .reason = Tr::tr("its new pods keep being evicted or removed")};

        RolloutStep step = advance();
        if (step.action == Action::Wait && m_state.sinceProgress > patience()) {
            step.action = m_isForward ? Action::TurnBack : Action::GiveUp;
            step.reason = Tr::tr("after %1 s, %2").arg(secondsText(patience()), step.reason);
        }
        return step;
    }

    [[nodiscard]] bool isUnproven() const
    {
        return m_isForward && m_controller.podAnnotations.value(mark::pod) == m_plan.id
               && m_controller.replicas > m_plan.replicas
               && std::ranges::none_of(m_incoming, [this](const ObservedPod &each) { return isSettled(each); });
    }

private:
    static RolloutStep waitFor(const QString &reason) { return {.action = Action::Wait, .reason = reason}; }
    static RolloutStep waitForKubernetes() { return waitFor(Tr::tr("Kubernetes has not acted on the last step")); }
    static bool isUnready(const ObservedPod &each) { return !each.pod->ready; }
    static bool isMarked(const ObservedPod &each)
    {
        return each.pod->annotations.value(mark::deletionCost) == mark::lowestCost;
    }

    [[nodiscard]] qsizetype activeCount() const { return m_incoming.size() + m_outgoing.size(); }
    [[nodiscard]] bool isSettled(const ObservedPod &each) const { return each.pod->ready && each.readyFor >= m_settle; }

    /// How long to wait without progress.
    [[nodiscard]] std::chrono::milliseconds patience() const
    {
        std::chrono::milliseconds limit = m_plan.times.timeout;
        // Giving up on a rollback leaves the workload half way, so a short timeout does not apply to it.
        const std::chrono::milliseconds shortest = std::chrono::seconds(m_isForward ? 0 : 30);
        limit = std::max(limit, shortest);

        // A pod may use all of its grace period to stop.
        const bool awaitsExit = !m_terminating.isEmpty() && m_controller.replicas == m_plan.replicas;
        if (awaitsExit) {
            const QJsonObject &leaving = m_isForward ? m_plan.oldTemplate : m_plan.newTemplate;
            limit += std::chrono::seconds(leaving["spec"_L1]["terminationGracePeriodSeconds"_L1].toInt(30));
        }
        return limit;
    }

    [[nodiscard]] RolloutStep advance() const
    {
        // The answer to a patch carries the old status, which looks complete.
        if (m_controller.observedGeneration < m_controller.generation || m_controller.currentReplicas != activeCount()
            || activeCount() > m_controller.replicas)
            return waitForKubernetes();
        const StringMap bridged{{mark::bridge, m_plan.bridge}};
        if (m_isForward && !m_plan.bridge.isEmpty() && m_plan.replicas > 0 && m_controller.selector != bridged)
            return towardsBridge();
        // Until one new pod has proved itself, an evicted old pod must come back as an old one.
        if (isUnproven() && !m_incoming.isEmpty() && activeCount() > m_plan.replicas)
            return {Action::UseOldTemplate};
        if (const auto unmarked = std::ranges::find_if_not(m_outgoing, isMarked); unmarked != m_outgoing.end())
            return {Action::MarkPod, unmarked->pod};
        if (const auto marked = std::ranges::find_if(m_incoming, isMarked); marked != m_incoming.end())
            return {Action::UnmarkPod, marked->pod};
        return m_controller.replicas > m_plan.replicas ? fromSurge() : fromRest();
    }

    /// A controller lets go of a pod that its selector misses, judging by its own cache. So the selector may change
    /// only once its status shows that it has seen the new label on every pod.
    [[nodiscard]] RolloutStep towardsBridge() const
    {
        if (m_controller.podLabels.value(mark::bridge) != m_plan.bridge)
            return {Action::UseOldTemplate};
        int fullyLabelled = 0;
        for (const ObservedPod &each : m_outgoing) {
            if (each.pod->labels.value(mark::bridge) != m_plan.bridge)
                return {Action::BridgePod, each.pod};
            if (selects(m_controller.podLabels, each.pod->labels))
                ++fullyLabelled;
        }
        // The status does not count a pod that lacks another label of the template, so for those we can only wait.
        const bool isProven = fullyLabelled == m_outgoing.size() || m_state.sinceProgress > std::chrono::seconds(2);
        if (!isProven || m_controller.fullyLabeledReplicas != fullyLabelled)
            return waitForKubernetes();
        return {Action::BridgeSelector};
    }

    [[nodiscard]] RolloutStep fromSurge() const
    {
        // Going back costs nothing where the extra pod never came, or where one that goes is not Ready.
        if (!m_isForward && (m_outgoing.isEmpty() || std::ranges::any_of(m_outgoing, isUnready)))
            return {Action::Shrink};
        if (const auto step = obstacle())
            return *step;
        // The controller removes unready pods first, so it must know that the new one is Ready.
        if (m_controller.readyReplicas != activeCount() - std::ranges::count_if(m_outgoing, isUnready))
            return waitForKubernetes();
        return {m_incoming.isEmpty() ? Action::ShrinkUnproven : Action::Shrink};
    }

    [[nodiscard]] RolloutStep fromRest() const
    {
        if (!m_terminating.isEmpty() && !m_outgoing.isEmpty())
            return waitFor(Tr::tr("pod %1 is still terminating").arg(m_terminating.first().pod->key.name));
        if (!m_isForward && m_outgoing.isEmpty())
            return {Action::Finish};
        // Scaling down would take its Pending replacement and leave a pod that runs and is not Ready.
        if (const auto unready = std::ranges::find_if(m_outgoing, isUnready);
            !m_isForward && unready != m_outgoing.end())
            return {Action::DeletePod, unready->pod};
        return obstacle().value_or(RolloutStep{m_outgoing.isEmpty() ? Action::Finish : Action::Surge});
    }

    /// What to wait for until all pods exist and the incoming ones have settled. Nothing if they have.
    [[nodiscard]] std::optional<RolloutStep> obstacle() const
    {
        if (activeCount() < m_controller.replicas)
            return waitFor(m_controller.failure.isEmpty()
                               ? Tr::tr("a pod has not been created")
                               : Tr::tr("a pod cannot be created: %1").arg(m_controller.failure));
        if (const auto unready = std::ranges::find_if(m_incoming, isUnready); unready != m_incoming.end())
            return waitFor(unreadyReason(*unready->pod));
        for (const ObservedPod &each : m_incoming) {
            if (!isSettled(each))
                return RolloutStep{.action = Action::Settle,
                                   .pod = each.pod,
                                   .reason = Tr::tr("pod %1 is settling").arg(each.pod->key.name)};
        }
        return std::nullopt;
    }

    const RolloutState &m_state;
    const Workload &m_controller;
    const RolloutPlan &m_plan;
    bool m_isForward;
    std::chrono::milliseconds m_settle;
    QList<ObservedPod> m_incoming;
    QList<ObservedPod> m_outgoing;
    QList<ObservedPod> m_terminating;
};

} // namespace

RolloutStep nextStep(const RolloutState &state)
{
    return StepChooser(state).choose();
}

bool isTemplateUnproven(const RolloutState &state)
{
    return StepChooser(state).isUnproven();
}

QString unreadyReason(const Pod &pod)
{
    return withTrouble(Tr::tr("pod %1 is not Ready").arg(pod.key.name), pod);
}

QString failureReason(const Pod &pod)
{
    return withTrouble(Tr::tr("pod %1 failed while it was settling").arg(pod.key.name), pod);
}

} // namespace gatehouse
