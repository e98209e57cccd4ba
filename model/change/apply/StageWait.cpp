#include "StageWait.h"

#include "Analysis.h"
#include "ApiCatalog.h"
#include "ApiClient.h"
#include "ControllerLog.h"
#include "EventMessage.h"
#include "Ingress.h"
#include "Phrase.h"
#include "Result.h"
#include "Verdict.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

#include <algorithm>
#include <memory>

namespace gatehouse {

using namespace std::chrono_literals;

StageWait::StageWait(const Session &session, const QList<WrittenStage> &stages, const QList<ObjectChange> &written,
                     std::chrono::milliseconds timeout, QObject *parent)
    : QObject(parent), m_session(session), m_stages(stages.last(std::min<qsizetype>(stages.size(), 3))),
      m_timeout(timeout)
{
    m_waiting.start();
    for (const ObjectChange &change : written) {
        if (!startsPods(change))
            continue;
        m_workloads.append({.change = change, .deadline = QDeadlineTimer(timeout)});
        readWorkload(m_workloads.size() - 1);
    }
    connect(&m_judging, &QTimer::timeout, this, &StageWait::judge);
    m_judging.start(50ms);
    QTimer::singleShot(500ms, this, &StageWait::askWhySilent);
}

/// The timeout counts from the last step forward, so a large workload that is healthy does not run into it.
void StageWait::readWorkload(qsizetype index)
{
    const auto take = [this, index](const Result<QJsonObject> &now) {
        WatchedWorkload &workload = m_workloads[index];
        if (now && !now->isEmpty())
            workload.readiness = Readiness::of(*now);
        else
            workload.readiness.state = Readiness::State::Unnoticed;
        const Readiness &readiness = workload.readiness;
        if (readiness.state == Readiness::State::UnderWay && readiness.progress() > workload.furthest) {
            // The pods that end have the grace period that they were started with.
            const auto pause = std::max(readiness.pause, Readiness::of(workload.change.current).pause);
            workload.furthest = readiness.progress();
            workload.deadline = QDeadlineTimer(m_timeout + pause);
        }
        if (readiness.state != Readiness::State::Ready)
            QTimer::singleShot(300ms, this, [this, index] { readWorkload(index); });
    };
    const ObjectChange &change = m_workloads[index].change;
    Writer(m_session.requests()->client(), this).read(change.ref, change.apiVersion, take);
}

void StageWait::askWhySilent()
{
    const Analysis &now = *m_session.analysis();
    for (const ObjectRef &ref : unheardSources(m_stages.last(), now)) {
        if (now.state.hidden(Kind::Event, ref.key.namespaceName)) {
            followLog();
            continue;
        }
        const Ptr<Object> source = now.state.find(ref);
        const Request request{.path = pathOf({Kind::Event, {ref.key.namespaceName, {}}}),
                              .query = {{u"fieldSelector"_s, u"involvedObject.kind=%1,involvedObject.name=%2"_s.arg(
                                                                 nameOf(ref.kind), ref.key.name)}}};
        m_session.requests()->client().send(request, this, [this, source](const Result<QJsonObject> &events) {
            if (!events || !source || !isRecorderSpent(events->value("items"_L1).toArray(), source->uid))
                return;
            m_muted.insert(source->ref());
            followLog();
        });
    }
}

void StageWait::followLog()
{
    if (m_log)
        return;
    const auto since =
        std::chrono::ceil<std::chrono::seconds>(std::chrono::milliseconds(m_stages.last().age.elapsed()));
    m_log = new ControllerLog(m_session, since, this);
    connect(m_log, &ControllerLog::told, this, [this](const Ptr<Event> &event) {
        if (!m_stages.last().stage.verdicts.contains(*subjectOf(*event)))
            return;
        const auto shown = std::make_shared<Event>(*event);
        shown->message = shownMessageOf(*event, m_session.analysis()->state);
        m_stages.last().logged.insert(*subjectOf(*event), shown);
    });
}

Confirmation StageWait::judgeRouting() const
{
    const Analysis &now = *m_session.analysis();
    // An Event about an earlier stage may come late.
    for (const WrittenStage &earlier : m_stages.first(m_stages.size() - 1)) {
        if (Confirmation late = confirmationOf(earlier, now, /*trustsStatus=*/true);
            late.kind == Confirmation::Kind::Rejected)
            return late;
    }
    WrittenStage stage = m_stages.last();
    if (m_log && !m_log->isReadable())
        stage.muted = m_muted;
    const std::chrono::milliseconds statusAfter = std::min<std::chrono::milliseconds>(3s, m_timeout);
    Confirmation confirmation = confirmationOf(stage, now, waited() > statusAfter);
    if (confirmation.kind != Confirmation::Kind::Rejected && m_session.freshness().level != Freshness::Level::Live)
        return {Confirmation::Kind::Waiting, Phrase::tr("the view of the cluster is not live")};
    return confirmation;
}

Confirmation StageWait::judgeWorkloads() const
{
    using enum Confirmation::Kind;
    Confirmation confirmation;
    for (const WatchedWorkload &workload : m_workloads) {
        const Readiness &readiness = workload.readiness;
        const QString subject = workload.change.ref.toString();
        if (readiness.state == Readiness::State::Ready)
            continue;
        if (readiness.state == Readiness::State::Unnoticed) {
            confirmation = {workload.deadline.hasExpired() ? Different : Waiting,
                            Phrase::tr("Kubernetes has not been seen to act on %1").arg(subject)};
        } else {
            // For a moment, the condition may still be that of the previous rollout.
            const bool isPastDeadline = readiness.state == Readiness::State::PastDeadline && waited() > 5s;
            confirmation = {isPastDeadline || workload.deadline.hasExpired() ? Rejected : Waiting,
                            Phrase::tr("%1 is not ready: it should have %2 pods, and has %3 new ones and %4 available")
                                .arg(subject, Phrase::number(readiness.wanted), Phrase::number(readiness.updated),
                                     Phrase::number(readiness.available))};
        }
        if (confirmation.kind != Waiting)
            break;
    }
    return confirmation;
}

void StageWait::judge()
{
    using enum Confirmation::Kind;
    const Confirmation routing = judgeRouting();
    const Confirmation workloads = judgeWorkloads();
    if (routing.kind != Confirmed)
        m_confirmedFor.invalidate();
    else if (!m_confirmedFor.isValid())
        m_confirmedFor.start();
    // Of two Events that follow each other closely, the second counts.
    const bool isSettled = m_confirmedFor.isValid() && m_confirmedFor.elapsed() >= 400;
    const bool isLate = routing.kind == Waiting && waited() > m_timeout;

    if (routing.kind == Rejected || routing.kind == Different) {
        finish(routing);
        return;
    }
    if (workloads.kind != Confirmed) {
        if (workloads.kind != Waiting || m_isStopping)
            finish(workloads);
        return;
    }
    if (isSettled || isLate)
        finish(routing);
    else if (m_isStopping)
        finish({Waiting, routing.reason.isEmpty() ? Phrase::tr("it was stopped") : routing.reason});
}

void StageWait::finish(const Confirmation &confirmation)
{
    m_judging.stop();
    emit finished(confirmation);
}

} // namespace gatehouse
