#pragma once

#include "Callback.h"
#include "Confirmation.h"
#include "Journal.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Preview.h"
#include "RollingWrite.h"
#include "Session.h"
#include "Undoability.h"
#include "Writer.h"

#include <QJsonObject>
#include <QObject>
#include <QStringList>

#include <chrono>
#include <memory>

namespace gatehouse {

class PodConfirmation;
class Rollback;
class StageWait;

struct ApplyOptions {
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
};

/// Carries out a preview's plan, writing each step down first, and rolls back if a write fails. It lives on the main
/// thread, and the session must outlive it. Destroying it is like a kill: the history then has an interrupted change.
/// It does not ask for consent; ChangeFlow has done that.
class ApplyRun : public QObject
{
    Q_OBJECT

public:
    ApplyRun(const Session &session, Preview preview, const Undoability &undoability, const ApplyOptions &options,
             QObject *parent);
    ~ApplyRun() override;
    Q_DISABLE_COPY_MOVE(ApplyRun)

    void start();
    /// Stops before the next write.
    void stop();

signals:
    void progressed(const QString &line);
    void finished(const gatehouse::ApplyOutcome &outcome);

private:
    [[nodiscard]] Writer writer() { return {m_session.requests()->client(), this}; }
    void checkObjectsUnchanged();
    void openJournal();
    void refuse(const Error &error);
    void runStage();
    [[nodiscard]] Result<void> noteSending(const ObjectRef &ref);
    void writeStep(const ObjectChange &change, const Callback<void> &next);
    void awaitStage();
    void concludeStage(const Confirmation &confirmation);
    void nextStage();
    void confirmInPods(const QString &conclusion);
    void failWriting(const Error &error);
    /// `cause` is whole sentences.
    void rollBack(const QString &cause);
    void end(ApplyOutcome::Kind kind, const QString &message);

    const Session &m_session;
    Preview m_preview;
    bool m_usesKeychain;
    ApplyOptions m_options;
    Journal m_journal;
    QList<WrittenStage> m_stages;  ///< Those begun so far.
    QList<ObjectChange> m_written; ///< Each with what the write gave as its result.
    QList<ObjectRef> m_confirmedByStateAlone;
    RollingWrite m_rolling;
    std::unique_ptr<Rollback> m_rollback;
    StageWait *m_wait = nullptr;
    PodConfirmation *m_pods = nullptr;
    bool m_isStopping = false;
};

} // namespace gatehouse
