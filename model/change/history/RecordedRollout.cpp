#include "RecordedRollout.h"

#include "ErrorWatch.h"
#include "KeptContent.h"
#include "WorkloadProposal.h"
#include "Writer.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// The entry that has begun or resumed the present rollout of this workload, if there is one.
std::optional<JournalEntry> unendedRolloutOf(const Session &session, const ObjectRef &workload)
{
    for (const JournalEntry &entry : History().list(session.cluster()).entries) {
        const auto step = std::ranges::find(entry.steps, workload, &JournalStep::ref);
        if (step == entry.steps.end() || !step->isSent())
            continue;
        const bool hasEnded = !entry.isUnfinished() && entry.state != JournalEntry::State::Running;
        const bool beginsRollouts =
            entry.operation == JournalEntry::Operation::Rollout || entry.operation == JournalEntry::Operation::Resume
            || (entry.operation == JournalEntry::Operation::Apply && workload.kind == Kind::ReplicationController);
        if (!beginsRollouts)
            continue;
        if (hasEnded || step->progress != JournalStep::Progress::Sending)
            return std::nullopt;
        return entry;
    }
    return std::nullopt;
}

} // namespace

RecordedRollout::RecordedRollout(const Session &session, const ObjectRef &workload, QObject *parent)
    : QObject(parent), m_session(session), m_workload(workload), m_run(new RolloutRun(session, workload, this))
{
    connect(m_run, &RolloutRun::progressed, this, &RecordedRollout::progressed);
    connect(m_run, &RolloutRun::wrote, this, [this] { m_hasWritten = true; });
    connect(m_run, &RolloutRun::finished, this, [this](const RolloutOutcome &outcome) {
        delete std::exchange(m_errors, nullptr);
        const bool hasGoneBack = !m_abortedBecause.isEmpty() && outcome.kind == RolloutOutcome::Kind::Aborted;
        record({hasGoneBack ? RolloutOutcome::Kind::RolledBack : outcome.kind,
                (m_abortedBecause + u'\n' + outcome.message).trimmed()});
    });
}

void RecordedRollout::watchErrors(const Workload &workload, const std::function<void()> &then)
{
    m_phase = Phase::Opening;
    m_errors = new ErrorWatch(m_session, workload, m_mostErrorRate, this);
    connect(m_errors, &ErrorWatch::told, this, &RecordedRollout::observed);
    connect(m_errors, &ErrorWatch::exceeded, this, [this](const QString &why) {
        m_abortedBecause = why;
        emit observed(why);
        abort();
    });
    m_errors->start([this, then](const Result<void> &watched) {
        if (!watched) {
            emit finished(
                {RolloutOutcome::Kind::Refused,
                 Tr::tr("Nothing was written, because errors would go unnoticed. %1").arg(watched.error().message)});
        } else if (m_phase == Phase::Cancelled) {
            emit finished({RolloutOutcome::Kind::Refused, Tr::tr("Nothing was written.")});
        } else {
            m_phase = Phase::Idle;
            then();
        }
    });
}

void RecordedRollout::start(const RolloutProposal &proposal, const Undoability &undoability)
{
    if (proposal.replacesPods)
        watchErrors(*proposal.controller, [=, this] { open(proposal, undoability); });
    else
        open(proposal, undoability);
}

void RecordedRollout::resume()
{
    const auto goOn = [this] { steer(JournalEntry::Operation::Resume, &RolloutRun::resume); };
    const auto workload = m_session.analysis()->state.find<Workload>(m_workload.key, m_workload.kind);
    if (workload && m_phase == Phase::Idle)
        watchErrors(*workload, goOn);
    else
        goOn();
}

void RecordedRollout::open(const RolloutProposal &proposal, const Undoability &undoability)
{
    const auto begin = [this, proposal](const Result<void> &opened) {
        const auto ready =
            opened.and_then([this] { return m_journal.note(m_workload, JournalStep::Progress::Sending); });
        if (!ready) {
            discard({RolloutOutcome::Kind::Refused, Tr::tr("Nothing was written. %1").arg(ready.error().message)});
        } else if (m_phase == Phase::Cancelled) {
            discard({RolloutOutcome::Kind::Refused, Tr::tr("Nothing was written.")});
        } else {
            m_phase = Phase::Running;
            m_run->start(proposal);
        }
    };
    const bool scales = !proposal.replacesPods && proposal.controller->replicas != proposal.result->replicas;
    m_phase = Phase::Opening;
    m_provenance = proposal.provenance;
    m_journal.openUpdate(m_session, scales ? JournalEntry::Operation::Scale : JournalEntry::Operation::Rollout,
                         changeOf(proposal), undoability.hasKeychain, this, begin);
}

void RecordedRollout::detach()
{
    if (m_phase == Phase::Opening)
        m_phase = Phase::Cancelled;
    else if (m_phase != Phase::Cancelled)
        m_run->detach();
}

void RecordedRollout::steer(JournalEntry::Operation operation, void (RolloutRun::*action)())
{
    if (m_phase == Phase::Opening || m_phase == Phase::Cancelled) {
        m_phase = Phase::Cancelled;
        return;
    }
    if (m_phase == Phase::Idle) {
        m_phase = Phase::Running;
        const auto opened = openForSteering(operation);
        if (!opened && operation == JournalEntry::Operation::Resume) {
            discard({RolloutOutcome::Kind::Refused, Tr::tr("Nothing was written. %1").arg(opened.error().message)});
            return;
        }
        if (!opened)
            m_trouble = opened.error().message;
    }
    (m_run->*action)();
}

Result<void> RecordedRollout::openForSteering(JournalEntry::Operation operation)
{
    const auto earlier = unendedRolloutOf(m_session, m_workload);
    if (!earlier)
        return m_journal.openSteering(m_session, operation, m_workload);
    // The rollout is one write of a larger change, which stays to be finished or undone.
    if (earlier->operation == JournalEntry::Operation::Apply)
        return {};
    m_earlierId = earlier->id;
    // Where another program still holds the entry, it is on the disk, and the cluster decides which of us drives.
    auto reopened = m_journal.reopen(m_earlierId);
    if (!reopened && reopened.error().code == Error::Refused)
        return {};
    return reopened;
}

void RecordedRollout::record(const RolloutOutcome &outcome)
{
    using enum RolloutOutcome::Kind;
    const bool isOver = outcome.kind == Completed || outcome.kind == Aborted || outcome.kind == RolledBack
                        || outcome.kind == NothingToDo;
    // The driver that this one has displaced has let go of the entry by now.
    if (isOver && !m_journal.isOpen() && !m_earlierId.isEmpty())
        std::ignore = m_journal.reopen(m_earlierId);
    if (!m_journal.isOpen()) {
        const QString remark =
            m_trouble.isEmpty() ? QString() : Tr::tr("This is not in the history. %1").arg(m_trouble);
        emit finished({outcome.kind, (outcome.message + u'\n' + remark).trimmed()});
        return;
    }
    const bool isNewAndUnwritten = m_earlierId.isEmpty() && !m_hasWritten;
    if (isNewAndUnwritten && (outcome.kind == Refused || outcome.kind == NothingToDo)) {
        discard(outcome);
    } else if (isOver || (isNewAndUnwritten && outcome.kind == Failed)) {
        Writer(m_session.requests()->client(), this)
            .read(m_workload, {}, [this, outcome](const Result<QJsonObject> &now) { takeEnd(outcome, now); });
    } else if (outcome.kind == Paused && m_journal.entry().operation == JournalEntry::Operation::Pause) {
        std::ignore = m_journal.note(m_workload, JournalStep::Progress::Written);
        close(JournalEntry::State::Applied, outcome);
    } else {
        close(JournalEntry::State::Stopped, outcome);
    }
}

void RecordedRollout::takeEnd(const RolloutOutcome &outcome, const Result<QJsonObject> &now)
{
    if (outcome.kind != RolloutOutcome::Kind::Completed || !m_provenance || !now || now->isEmpty()) {
        recordEnd(outcome, now);
        return;
    }
    writeProvenance(Writer(m_session.requests()->client(), this), m_workload, *now, *m_provenance,
                    [this, outcome, now](const Result<QJsonObject> &recorded) {
                        RolloutOutcome told = outcome;
                        if (!recorded)
                            told.message += u'\n' + recorded.error().message;
                        recordEnd(told, now);
                    });
}

void RecordedRollout::recordEnd(const RolloutOutcome &outcome, const Result<QJsonObject> &now)
{
    using enum RolloutOutcome::Kind;
    const JournalEntry &entry = m_journal.entry();
    const JournalStep step = entry.steps.first();
    const bool onlySteers = step.obstacle == JournalStep::Obstacle::BegunElsewhere;
    const bool isAsBefore = now && !onlySteers && hasDigest(entry, step, *now, step.beforeDigest);
    const bool isAsWanted = now && !onlySteers && hasDigest(entry, step, *now, step.afterDigest);
    if (outcome.kind == Failed) {
        // The answer to a write may have been lost.
        if (isAsBefore || onlySteers)
            discard(outcome);
        else
            close(JournalEntry::State::Stopped, outcome);
        return;
    }
    const bool hasGoneBack = outcome.kind == NothingToDo ? isAsBefore : outcome.kind != Completed;
    if (hasGoneBack) {
        std::ignore = m_journal.note(m_workload, JournalStep::Progress::Reverted);
        close(JournalEntry::State::RolledBack, outcome);
        return;
    }
    // The digest stays that of the preview, so that an undo cannot take a colleague's edit along.
    if (now && !onlySteers && !isAsWanted)
        m_journal.noteObstacle(m_workload, JournalStep::Obstacle::EditedMeanwhile);
    std::ignore = m_journal.note(m_workload, JournalStep::Progress::Written);
    close(JournalEntry::State::Applied, outcome);
}

void RecordedRollout::close(JournalEntry::State state, const RolloutOutcome &outcome)
{
    m_changeId = m_journal.id();
    m_journal.close(state, outcome.message, this, [this, outcome] { emit finished(outcome); });
}

void RecordedRollout::discard(const RolloutOutcome &outcome)
{
    m_journal.discard(this, [this, outcome] { emit finished(outcome); });
}

} // namespace gatehouse
