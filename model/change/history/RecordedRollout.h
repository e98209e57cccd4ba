#pragma once

#include "History.h"
#include "Journal.h"
#include "Object.h"
#include "Provenance.h"
#include "Result.h"
#include "RolloutDriver.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "RolloutRun.h"
#include "Session.h"
#include "Undoability.h"

#include <QJsonObject>
#include <QObject>
#include <QString>

#include <optional>

namespace gatehouse {

class ErrorWatch;

/// A RolloutRun that is in the history. It starts or resumes only once its entry is on the disk; pausing and aborting
/// go ahead in any case. It lives on the main thread, and the session must outlive it.
class RecordedRollout : public QObject
{
    Q_OBJECT

public:
    RecordedRollout(const Session &session, const ObjectRef &workload, QObject *parent);

    /// Before start() or resume(): it goes back by itself if a route answers more than this fraction with a 5xx.
    void setMostErrorRate(std::optional<double> fraction) { m_mostErrorRate = fraction; }
    void start(const RolloutProposal &proposal, const Undoability &undoability);
    void resume();
    void abort() { steer(JournalEntry::Operation::Abort, &RolloutRun::abort); }
    void pause() { steer(JournalEntry::Operation::Pause, &RolloutRun::pause); }
    void detach();

    /// Its entry in the history. Empty if it has none.
    [[nodiscard]] QString changeId() const { return m_changeId; }

signals:
    void progressed(const gatehouse::RolloutProgress &progress);
    /// Of the errors on its routes, where the controller's logs can be read.
    void observed(const QString &line);
    void finished(const gatehouse::RolloutOutcome &outcome);

private:
    enum class Phase { Idle, Opening, Cancelled, Running };

    void watchErrors(const Workload &workload, const std::function<void()> &then);
    void open(const RolloutProposal &proposal, const Undoability &undoability);
    void steer(JournalEntry::Operation operation, void (RolloutRun::*action)());
    [[nodiscard]] Result<void> openForSteering(JournalEntry::Operation operation);
    void record(const RolloutOutcome &outcome);
    void takeEnd(const RolloutOutcome &outcome, const Result<QJsonObject> &now);
    void recordEnd(const RolloutOutcome &outcome, const Result<QJsonObject> &now);
    void close(JournalEntry::State state, const RolloutOutcome &outcome);
    void discard(const RolloutOutcome &outcome);

    const Session &m_session;
    ObjectRef m_workload;
    RolloutRun *m_run;
    Journal m_journal;
    Phase m_phase = Phase::Idle;
    QString m_changeId;
    QString m_earlierId; ///< The unfinished entry of the rollout that is steered.
    QString m_trouble;   ///< Why a pause or an abort is not in the history.
    std::optional<Provenance> m_provenance;
    bool m_hasWritten = false;
    std::optional<double> m_mostErrorRate;
    ErrorWatch *m_errors = nullptr;
    QString m_abortedBecause; ///< Set where it has told itself to go back.
};

} // namespace gatehouse
