#pragma once

#include "Callback.h"
#include "Confirmation.h"
#include "Journal.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Preview.h"
#include "RolloutPlan.h"
#include "Session.h"
#include "Writer.h"

#include <QJsonObject>
#include <QObject>
#include <QStringList>

#include <chrono>

namespace gatehouse {

class RolloutRun;
class StageWait;

/// What the operator has agreed to, beyond the change itself.
struct Consent {
    bool toDisruption = false;
    bool toSkippingKinds = false;
};

/// Why this preview may not be applied with this consent.
[[nodiscard]] Result<void> checkApplicable(const Session &session, const Preview &preview, const Consent &consent);

struct ApplyOptions {
    Consent consent;
    bool usesKeychain = false;
    bool waits = false; ///< For the controller, after each stage.
    std::chrono::milliseconds timeout = std::chrono::minutes(1);
    bool pausesAfterFirstHost = false;
};

struct ApplyOutcome {
    enum class Kind {
        Applied,
        Paused,
        Unconfirmed, ///< It has stopped with what it has written in place.
        RolledBack,
        Stopped,  ///< It was told to stop, it has lost the cluster, or a rollback had to leave something.
        Outdated, ///< Nothing was written, because the preview no longer holds.
        Refused,  ///< Nothing was written, for another reason.
    };

    Kind kind = Kind::Applied;
    QString message;
    QString id; ///< In the history. Empty if nothing was written.

    [[nodiscard]] bool isUnfinished() const
    {
        return kind == Kind::Paused || kind == Kind::Unconfirmed || kind == Kind::Stopped;
    }
};

/// Carries out a preview's plan, writing each step down first, and rolls back if a write fails. It lives on the main
/// thread, and the session must outlive it. Destroying it is like a kill: the history then has an interrupted change.
class ApplyRun : public QObject
{
    Q_OBJECT

public:
    ApplyRun(const Session &session, Preview preview, const ApplyOptions &options, QObject *parent = nullptr);

    void start();
    /// Stops before the next write.
    void stop();

signals:
    void progressed(const QString &line);
    void finished(const gatehouse::ApplyOutcome &outcome);

private:
    [[nodiscard]] Writer writer() { return {m_session.requests()->client(), this}; }
    void verify();
    void runStage();
    void writeStep(const ObjectChange &change, const Callback<void> &next);
    void roll(const ObjectChange &change, const Callback<QJsonObject> &done);
    void completeRolled(const ObjectChange &change, const Callback<QJsonObject> &done);
    void awaitStage();
    void concludeStage(const Confirmation &confirmation);
    void nextStage();
    void failWriting(const Error &error);
    /// `cause` is whole sentences.
    void rollBack(const QString &cause);
    void revert(const ObjectChange &change, const Callback<void> &next);
    void rollBackwards(const ObjectChange &reverse, const RolloutTimes &times, const Callback<QJsonObject> &done);
    void concludeRollback(const QString &cause);
    void end(ApplyOutcome::Kind kind, const QString &message);

    const Session &m_session;
    Preview m_preview;
    ApplyOptions m_options;
    Journal m_journal;
    QList<WrittenStage> m_stages;  ///< Those begun so far.
    QList<ObjectChange> m_written; ///< Each with what the write gave as its result.
    QStringList m_notReverted;
    QList<ObjectKey> m_confirmedByStateAlone;
    RolloutRun *m_rollout = nullptr;
    StageWait *m_wait = nullptr;
    bool m_isStopping = false;
};

/// An ApplyRun without waiting or progress. The error is a Conflict where a new preview is due.
void applyPreview(const Session &session, const Preview &preview, const Consent &consent, QObject *owner,
                  const Callback<void> &done);

} // namespace gatehouse
