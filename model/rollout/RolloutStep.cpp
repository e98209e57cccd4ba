#include "RolloutStep.h"

namespace gatehouse {
namespace {

using Action = RolloutStep::Action;

class StepChooser
{
public:
    explicit StepChooser(const RolloutState &state)
        : m_state(state), m_controller(*state.controller), m_plan(state.plan),
          m_isForward(m_plan.direction == RolloutPlan::Direction::Forward),
          m_settle(m_isForward ? std::max<std::chrono::milliseconds>(m_plan.times.settle,
                                                                     std::chrono::seconds(m_controller.minReadySeconds))
                               : std::chrono::milliseconds(0))
    {
        for (const ObservedPod &each : state.pods)
            (each.pod->terminating ? m_terminating : m_plan.wants(*each.pod) ? m_incoming : m_outgoing).append(each);
    }

    [[nodiscard]] RolloutStep choose() const
    {
        const bool hasOurCount =
            m_controller.replicas == m_plan.replicas || m_controller.replicas == m_plan.replicas + 1;
        if (!hasOurCount || m_controller.generation > m_controller.annotations[mark::generation].toLongLong())
            return {Action::GiveUp, nullptr, Tr::tr("somebody else has changed its spec")};
        const auto failed = std::ranges::find_if(m_incoming, &ObservedPod::failedWhileSettling);
        if (m_isForward && failed != m_incoming.end())
            return {
                Action::TurnBack, nullptr,
                withTrouble(Tr::tr("pod %1 failed while it was settling").arg(failed->pod->key.name), *failed->pod)};

        RolloutStep step = advance();
        if (step.action == Action::Wait && m_state.sinceProgress > m_plan.times.timeout) {
            step.action = m_isForward ? Action::TurnBack : Action::GiveUp;
            step.reason =
                Tr::tr("after %1 s, %2")
                    .arg(QString::number(static_cast<double>(m_plan.times.timeout.count()) / 1000), step.reason);
        }
        return step;
    }

private:
    static QString withTrouble(const QString &text, const Pod &pod)
    {
        return pod.trouble.isEmpty() ? text : u"%1 (%2)"_s.arg(text, pod.trouble);
    }
    static RolloutStep waitFor(const QString &reason) { return {Action::Wait, nullptr, reason}; }
    static bool isMarked(const ObservedPod &each)
    {
        return each.pod->annotations.value(mark::deletionCost) == mark::lowestCost;
    }

    [[nodiscard]] qsizetype activeCount() const { return m_incoming.size() + m_outgoing.size(); }
    [[nodiscard]] bool isSettled(const ObservedPod &each) const { return each.pod->ready && each.readyFor >= m_settle; }

    [[nodiscard]] RolloutStep advance() const
    {
        // The answer to a patch carries the old status, which looks complete.
        if (m_controller.observedGeneration < m_controller.generation || m_controller.currentReplicas != activeCount()
            || activeCount() > m_controller.replicas)
            return waitFor(Tr::tr("Kubernetes has not acted on the last step"));
        // Until one new pod has proved itself, an evicted old pod must come back as an old one.
        const bool isTemplateNew = m_controller.podAnnotations.value(mark::pod) == m_plan.id;
        if (m_isForward && isTemplateNew && m_incoming.size() == 1 && !isSettled(m_incoming.first())
            && m_controller.replicas > m_plan.replicas)
            return {Action::RestoreOldTemplate};
        if (const auto unmarked = std::ranges::find_if_not(m_outgoing, isMarked); unmarked != m_outgoing.end())
            return {Action::MarkPod, unmarked->pod};
        if (const auto marked = std::ranges::find_if(m_incoming, isMarked); marked != m_incoming.end())
            return {Action::UnmarkPod, marked->pod};
        return m_controller.replicas > m_plan.replicas ? fromSurge() : fromRest();
    }

    [[nodiscard]] RolloutStep fromSurge() const
    {
        // Going back costs nothing where the extra pod never came, or where the one that goes is not Ready.
        const auto isUnready = [](const ObservedPod &each) { return !each.pod->ready; };
        if (!m_isForward && (m_outgoing.isEmpty() || std::ranges::any_of(m_outgoing, isUnready)))
            return {Action::Shrink};
        return obstacle().value_or(RolloutStep{Action::Shrink});
    }

    [[nodiscard]] RolloutStep fromRest() const
    {
        if (!m_terminating.isEmpty() && !m_outgoing.isEmpty())
            return waitFor(Tr::tr("pod %1 is still terminating").arg(m_terminating.first().pod->key.name));
        if (!m_isForward && m_outgoing.isEmpty())
            return {Action::Finish};
        // An unready new pod would never make way for its replacement otherwise.
        if (!m_isForward && std::ranges::none_of(m_outgoing, [](const ObservedPod &each) { return each.pod->ready; }))
            return {Action::Surge};
        return obstacle().value_or(RolloutStep{m_outgoing.isEmpty() ? Action::Finish : Action::Surge});
    }

    /// What keeps the pods that are there from being all that is wanted, and settled.
    [[nodiscard]] std::optional<RolloutStep> obstacle() const
    {
        if (activeCount() < m_controller.replicas)
            return waitFor(m_controller.failure.isEmpty()
                               ? Tr::tr("a pod has not been created")
                               : Tr::tr("a pod cannot be created: %1").arg(m_controller.failure));
        for (const ObservedPod &each : m_incoming) {
            if (!each.pod->ready)
                return waitFor(withTrouble(Tr::tr("pod %1 is not Ready").arg(each.pod->key.name), *each.pod));
        }
        for (const ObservedPod &each : m_incoming) {
            if (!isSettled(each))
                return RolloutStep{Action::Settle, each.pod, Tr::tr("pod %1 is settling").arg(each.pod->key.name)};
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

RolloutProgress RolloutProgress::of(const RolloutPlan &plan, const QList<Ptr<Pod>> &pods)
{
    RolloutProgress progress{.wanted = plan.replicas, .isGoingBack = plan.direction == RolloutPlan::Direction::Back};
    for (const Ptr<Pod> &pod : pods) {
        if (pod->terminating)
            continue;
        ++(plan.made(*pod) ? progress.newPods : progress.oldPods);
        progress.readyPods += pod->ready ? 1 : 0;
    }
    return progress;
}

QString RolloutProgress::toString() const
{
    const QString counts = (isGoingBack ? Tr::tr("Going back: %1 new, %2 old; %3 Ready of %4 wanted")
                                        : Tr::tr("%1 new, %2 old; %3 Ready of %4 wanted"))
                               .arg(newPods)
                               .arg(oldPods)
                               .arg(readyPods)
                               .arg(wanted);
    return activity.isEmpty() ? counts : counts + u"; "_s + activity;
}

} // namespace gatehouse
