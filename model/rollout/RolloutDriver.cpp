#include "RolloutDriver.h"

#include "LabelSelector.h"

#include <QUuid>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;
using Ending = RolloutOutcome::Kind;

QString annotationPointer(QLatin1StringView name)
{
    return u"/metadata/annotations/"_s + QString(name).replace(u'/', "~1"_L1);
}

QJsonObject operation(const QString &verb, const QString &pointer, const QJsonValue &value = QJsonValue::Undefined)
{
    QJsonObject fields{{u"op"_s, verb}, {u"path"_s, pointer}};
    fields.insert("value"_L1, value);
    return fields;
}

QJsonObject annotate(QLatin1StringView name, const QString &value)
{
    return operation(u"add"_s, annotationPointer(name), value);
}

QString randomId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

RolloutDriver::RolloutDriver(ApiClient &client, ObjectKey controller)
    : m_client(client), m_key(std::move(controller)), m_id(randomId())
{
    m_clock.start();
}

void RolloutDriver::inspect(const Inspection &then)
{
    Writer(m_client, m_scope)
        .read({Kind::ReplicationController, m_key}, {}, [this, then](const Result<QJsonObject> &reply) {
            const auto controller = decodeController(m_key, reply);
            const auto plan =
                controller.and_then([](const Ptr<Workload> &found) { return RolloutPlan::storedOn(*found); });
            if (plan)
                then(*controller, *plan);
            else
                finish(Ending::Failed, plan.error().message);
        });
}

void RolloutDriver::start(const RolloutProposal &proposal)
{
    inspect([this, proposal](const Ptr<Workload> &controller, const std::optional<RolloutPlan> &plan) {
        if (controller->annotations.value(mark::driver) == m_id) // The answer to our claim was lost.
            claim(*controller, *plan, [this, proposal] { start(proposal); });
        else if (plan)
            finish(Ending::Refused,
                   Tr::tr("A rollout of %1 is already under way; resume or abort that one.").arg(m_key.toString()));
        else if (controller->uid != proposal.controller->uid
                 || controller->generation != proposal.controller->generation)
            finish(Ending::Refused,
                   Tr::tr("%1 has changed since the preview, so nothing was written.").arg(m_key.toString()));
        else
            claim(*controller, proposal.plan, [this, proposal] { start(proposal); });
    });
}

void RolloutDriver::resume()
{
    takeOver(std::nullopt);
}

void RolloutDriver::abort()
{
    m_wantsAbort = true;
    if (m_controller)
        tick();
    else if (!m_isFinished)
        takeOver(std::nullopt);
}

// A heartbeat is judged by whether it moves in three seconds of our own time, so no clocks are compared.
void RolloutDriver::takeOver(const std::optional<QString> &lastBeat)
{
    inspect([this, lastBeat](const Ptr<Workload> &controller, const std::optional<RolloutPlan> &plan) {
        const QString driver = controller->annotations.value(mark::driver);
        const QString beat = controller->annotations.value(mark::heartbeat);
        if (!plan)
            finish(Ending::NothingToDo, Tr::tr("No rollout of %1 is under way.").arg(m_key.toString()));
        else if (m_wantsAbort || driver.isEmpty() || driver == m_id || lastBeat == beat)
            claim(*controller, *plan, [this, beat] { takeOver(beat); });
        else if (lastBeat)
            finish(Ending::Refused, Tr::tr("Another Gatehouse is driving the rollout of %1.").arg(m_key.toString()));
        else
            QTimer::singleShot(3s, m_scope, [this, beat] { takeOver(beat); });
    });
}

void RolloutDriver::claim(const Workload &controller, RolloutPlan plan, const std::function<void()> &tryAgain)
{
    // Whoever scaled it while no driver ran meant that count.
    if (controller.replicas != plan.replicas + 1)
        plan.replicas = controller.replicas;
    const QJsonObject annotations{{mark::plan, plan.toText()},
                                  {mark::driver, m_id},
                                  {mark::heartbeat, randomId()},
                                  {mark::generation, QString::number(controller.generation)}};
    const QJsonObject metadata{{u"resourceVersion"_s, controller.resourceVersion}, {u"annotations"_s, annotations}};
    Writer(m_client, m_scope)
        .mergePatch(path(), {{u"metadata"_s, metadata}}, [this, tryAgain](const Result<QJsonObject> &reply) {
            const auto claimed = decodeController(m_key, reply);
            if (claimed) {
                takeController(*claimed);
                drive();
            } else if ((claimed.error().code == Error::Conflict || claimed.error().code == Error::Unreachable)
                       && ++m_refusals < 20) {
                tryAgain();
            } else {
                finish(Ending::Failed, claimed.error().message);
            }
        });
}

void RolloutDriver::drive()
{
    m_refusals = 0;
    m_lastProgress = m_lastContact = m_clock.elapsed();
    const Reflector::Tuning tuning{.startsFromCache = false, .longestBackoff = 1s};
    m_controllerWatch = new Reflector(m_client,
                                      {.kind = Kind::ReplicationController,
                                       .namespaceName = m_key.namespaceName,
                                       .fieldSelector = u"metadata.name="_s + m_key.name},
                                      tuning, m_scope);
    m_podWatch = new Reflector(m_client,
                               {.kind = Kind::Pod,
                                .namespaceName = m_key.namespaceName,
                                .labelSelector = selectorText(m_controller->selector)},
                               tuning, m_scope);

    auto *pulse = new QTimer(m_scope);
    connect(pulse, &QTimer::timeout, this, &RolloutDriver::tick);
    pulse->start(100ms);
    const auto tickSoon = [this] { QTimer::singleShot(0, m_scope, [this] { tick(); }); };
    connect(m_controllerWatch, &Reflector::changed, m_scope, [this, tickSoon](const Ptr<Object> &object) {
        takeController(std::static_pointer_cast<const Workload>(object));
        tickSoon();
    });
    connect(m_controllerWatch, &Reflector::removed, m_scope, [this] {
        finish(Ending::Interrupted,
               Tr::tr("%1 has been deleted, or is no longer visible to you.").arg(m_key.toString()));
    });
    connect(m_podWatch, &Reflector::changed, m_scope, [this, tickSoon](const Ptr<Object> &object) {
        notePod(static_cast<const Pod &>(*object));
        tickSoon();
    });
    connect(m_podWatch, &Reflector::removed, m_scope, tickSoon);

    auto *heart = new QTimer(m_scope);
    connect(heart, &QTimer::timeout, this, [this] {
        const QJsonArray beat{operation(u"test"_s, annotationPointer(mark::driver), m_id),
                              annotate(mark::heartbeat, randomId())};
        Writer(m_client, m_scope).jsonPatch(path(), beat, [](const Result<QJsonObject> &) {});
    });
    heart->start(1s);
}

// Answers to our own writes overtake the watch.
void RolloutDriver::takeController(const Ptr<Workload> &controller)
{
    if (m_controller && controller->resourceVersion.toULongLong() < m_controller->resourceVersion.toULongLong())
        return;
    m_controller = controller;
    if (const auto plan = RolloutPlan::storedOn(*controller); plan && *plan)
        m_plan = **plan;
}

void RolloutDriver::notePod(const Pod &pod)
{
    PodHistory &history = m_history[pod.uid];
    if (history.readySince && (!pod.ready || pod.restarts > history.restarts)) {
        history.failed = history.failed || (!history.hasSettled && !pod.terminating);
        history.readySince.reset();
    }
    if (pod.ready && !history.readySince)
        history.readySince = m_clock.elapsed();
    history.restarts = pod.restarts;
}

RolloutState RolloutDriver::observe()
{
    const qint64 now = m_clock.elapsed();
    QList<Ptr<Pod>> seen;
    for (const Ptr<Object> &object : m_podWatch->objects())
        seen.append(std::static_pointer_cast<const Pod>(object));
    RolloutState state{m_controller, m_plan, {}, std::chrono::milliseconds(now - m_lastProgress)};
    for (const Ptr<Pod> &pod : podsOwnedBy(*m_controller, seen)) {
        PodHistory &history = m_history[pod->uid];
        const std::chrono::milliseconds readyFor(now - history.readySince.value_or(now));
        history.hasSettled = history.hasSettled
                             || (history.readySince
                                 && readyFor >= std::max<std::chrono::milliseconds>(
                                        m_plan.times.settle, std::chrono::seconds(m_controller->minReadySeconds)));
        state.pods.append({pod, readyFor, history.failed});
    }
    return state;
}

void RolloutDriver::tick()
{
    if (m_isFinished || m_isWriting || !m_podWatch)
        return;
    if (m_controller->annotations.value(mark::driver) != m_id) {
        const bool isOurEnd = m_isCompleting && !m_controller->annotations.contains(mark::plan);
        const RolloutOutcome outcome =
            isOurEnd
                ? outcomeOfPlan()
                : RolloutOutcome{Ending::Interrupted,
                                 Tr::tr("Another Gatehouse has taken over the rollout of %1.").arg(m_key.toString())};
        finish(outcome.kind, outcome.message);
        return;
    }
    if (!m_controllerWatch->isSynced() || !m_podWatch->isSynced()) {
        // Time in which nothing could be seen counts neither for a pod nor against it.
        m_lastProgress = m_clock.elapsed();
        for (PodHistory &history : m_history) {
            if (history.readySince && !history.hasSettled)
                history.readySince = m_lastProgress;
        }
        if (m_lastProgress - m_lastContact > std::max<std::chrono::milliseconds>(m_plan.times.timeout, 1min).count())
            stop(Tr::tr("its pods cannot be watched"));
        return;
    }
    m_lastContact = m_clock.elapsed();
    const RolloutState state = observe();
    const bool mustTurn = m_wantsAbort && m_plan.direction == RolloutPlan::Direction::Forward;
    const RolloutStep step = mustTurn ? RolloutStep{RolloutStep::Action::TurnBack} : nextStep(state);

    QList<Ptr<Pod>> pods;
    std::ranges::transform(state.pods, std::back_inserter(pods), &ObservedPod::pod);
    RolloutProgress progress = RolloutProgress::of(m_plan, pods);
    progress.activity = step.reason;
    if (step.pod || step.action == RolloutStep::Action::Wait) {
        if (!step.reason.isEmpty() && std::exchange(m_shown, progress) != progress)
            emit progressed(progress);
    }
    perform(step);
}

void RolloutDriver::perform(const RolloutStep &step)
{
    using enum RolloutStep::Action;
    if (step.action != Wait)
        m_lastProgress = m_clock.elapsed();
    RolloutPlan turned = m_plan;
    switch (step.action) {
    case Wait:
    case Settle:
        break;
    case MarkPod:
        setDeletionCost(*step.pod, mark::lowestCost);
        break;
    case UnmarkPod:
        setDeletionCost(*step.pod, m_plan.workingTemplate().value("metadata"_L1)["annotations"_L1][mark::deletionCost]);
        break;
    case Surge:
    case Shrink:
        patchSpec(m_plan.replicas + (step.action == Surge ? 1 : 0), m_plan.workingTemplate());
        break;
    case RestoreOldTemplate:
        patchSpec(m_controller->replicas, m_plan.oldTemplate);
        break;
    case TurnBack:
        turned.direction = RolloutPlan::Direction::Back;
        turned.turnedBackBecause = step.reason;
        patchSpec(m_controller->replicas, m_plan.oldTemplate, {annotate(mark::plan, turned.toText())});
        break;
    case Finish:
        complete();
        break;
    case GiveUp:
        stop(step.reason);
        break;
    }
}

void RolloutDriver::patchController(const QJsonArray &operations, const std::function<void()> &then)
{
    QJsonArray fenced{operation(u"test"_s, annotationPointer(mark::driver), m_id),
                      operation(u"test"_s, u"/metadata/generation"_s, m_controller->generation)};
    for (const auto &each : operations)
        fenced.append(each);
    m_isWriting = true;
    Writer(m_client, m_scope).jsonPatch(path(), fenced, [this, then](const Result<QJsonObject> &reply) {
        const auto controller = decodeController(m_key, reply);
        if (controller)
            takeController(*controller);
        if (controller && then)
            then();
        else
            afterWrite(controller ? std::nullopt : std::optional(controller.error()));
    });
}

void RolloutDriver::patchSpec(int replicas, const QJsonObject &podTemplate, const QJsonArray &more)
{
    QJsonArray operations = more;
    operations << operation(u"add"_s, u"/spec/replicas"_s, replicas)
               << operation(u"replace"_s, u"/spec/template"_s, podTemplate)
               << annotate(mark::generation, QString::number(m_controller->generation + 1));
    patchController(operations);
}

void RolloutDriver::setDeletionCost(const Pod &pod, const QJsonValue &cost)
{
    const QJsonObject metadata{
        {u"uid"_s, pod.uid},
        {u"annotations"_s, QJsonObject{{mark::deletionCost, cost.isString() ? cost : QJsonValue::Null}}}};
    m_isWriting = true;
    Writer(m_client, m_scope)
        .mergePatch(pathOf(pod.ref()), {{u"metadata"_s, metadata}}, [this](const Result<QJsonObject> &reply) {
            afterWrite(reply ? std::nullopt : std::optional(reply.error()));
        });
}

void RolloutDriver::complete()
{
    const bool isForward = m_plan.direction == RolloutPlan::Direction::Forward;
    QJsonArray operations{
        operation(u"replace"_s, u"/spec/template"_s, isForward ? m_plan.newTemplate : m_plan.oldTemplate)};
    for (const QLatin1StringView name : {mark::plan, mark::driver, mark::heartbeat, mark::generation})
        operations.append(operation(u"remove"_s, annotationPointer(name)));
    if (isForward)
        operations.append(annotate(mark::previousTemplate, previousTemplateText(m_plan.oldTemplate)));
    m_isCompleting = true;
    patchController(operations);
}

// A failed test is a bare 422, and a lost answer says nothing. Either way the watch tells what happened.
void RolloutDriver::afterWrite(const std::optional<Error> &error)
{
    m_refusals = error && error->code != Error::Unreachable ? m_refusals + 1 : 0;
    if (m_refusals > 5) {
        stop(error->message);
        return;
    }
    QTimer::singleShot(error ? 400ms : 0ms, m_scope, [this] { m_isWriting = false; });
}

void RolloutDriver::detach()
{
    if (m_controller)
        stop(Tr::tr("Gatehouse was told to stop"));
    else
        finish(
            Ending::Interrupted,
            Tr::tr(
                "Stopped before the first step. \"gatehouse rollout status\" shows whether a rollout of %1 is under way.")
                .arg(m_key.toString()));
}

void RolloutDriver::stop(const QString &reason)
{
    if (std::exchange(m_isFinished, true))
        return;
    const RolloutOutcome outcome{
        Ending::Interrupted,
        Tr::tr(
            "The rollout of %1 has stopped half way, because %2. Carry on with \"gatehouse rollout resume rc/%3 -n %4\", or go back with \"abort\".")
            .arg(m_key.toString(), reason, m_key.name, m_key.namespaceName)};
    const auto end = [this, outcome] { finish(outcome.kind, outcome.message); };
    const QJsonArray release{operation(u"test"_s, annotationPointer(mark::driver), m_id),
                             operation(u"remove"_s, annotationPointer(mark::driver))};
    Writer(m_client, m_scope).jsonPatch(path(), release, [end](const Result<QJsonObject> &) { end(); });
    QTimer::singleShot(2s, m_scope, end);
}

void RolloutDriver::finish(RolloutOutcome::Kind kind, const QString &message)
{
    m_isFinished = true;
    if (std::exchange(m_hasReported, true))
        return;
    m_scope->deleteLater();
    emit finished({kind, message});
}

RolloutOutcome RolloutDriver::outcomeOfPlan() const
{
    if (m_plan.direction == RolloutPlan::Direction::Forward)
        return {Ending::Completed, Tr::tr("Every pod of %1 now runs the new template.").arg(m_key.toString())};
    if (m_plan.turnedBackBecause.isEmpty() || m_wantsAbort)
        return {Ending::Aborted,
                Tr::tr("The rollout was aborted; every pod of %1 runs the old template.").arg(m_key.toString())};
    return {Ending::RolledBack, Tr::tr("The rollout was rolled back: %1. Every pod of %2 runs the old template.")
                                    .arg(m_plan.turnedBackBecause, m_key.toString())};
}

} // namespace gatehouse
