#pragma once

#include "ApiClient.h"
#include "Kubeconfig.h"
#include "Object.h"
#include "Result.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "WorkloadApi.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>

namespace gatehouse {

struct RolloutOutcome {
    enum class Kind {
        Completed,
        Aborted,    ///< It went back because it was told to.
        RolledBack, ///< It went back by itself.
        NothingToDo,
        Refused,     ///< Nothing was changed.
        Failed,      ///< The workload could not be read or written.
        Interrupted, ///< The rollout is still there, to be resumed or aborted.
        Paused,      ///< The same, because this driver was told to pause it.
    };

    Kind kind = Kind::Completed;
    QString message;

    [[nodiscard]] bool isSuccess() const
    {
        return kind == Kind::Completed || kind == Kind::Aborted || kind == Kind::NothingToDo || kind == Kind::Paused;
    }
};

/// Carries out one update of one workload, and ends with finished(). It lives on its client's thread.
class RolloutDriver : public QObject
{
    Q_OBJECT

public:
    /// `cluster` is only for the commands that its messages name.
    static std::unique_ptr<RolloutDriver> create(ApiClient &client, const ObjectRef &workload,
                                                 const KubeconfigChoice &cluster = {});

    void start(const RolloutProposal &proposal);
    /// Carries on a rollout that is paused, or whose driver has died.
    virtual void resume() = 0;
    /// These two also work on the rollout that this driver is running, and on one that another is.
    virtual void abort() = 0;
    virtual void pause() = 0;
    /// Stops, leaving the rollout to be resumed.
    virtual void detach() = 0;

signals:
    void progressed(const gatehouse::RolloutProgress &progress);
    /// The API server has taken one write of the rollout. Heartbeats do not count.
    void wrote();
    void finished(const gatehouse::RolloutOutcome &outcome);

protected:
    RolloutDriver(ApiClient &client, const ObjectRef &workload);

    virtual void roll(const RolloutProposal &proposal) = 0;
    /// Calls `then` with the workload as it is now, or ends.
    void inspect(const std::function<void(const StoredWorkload &)> &then);
    /// Writes the proposal as one whole object, unless the workload has changed since the preview.
    void writeWhole(const RolloutProposal &proposal, const std::function<void(const StoredWorkload &)> &then);
    /// After a conflict or a lost answer, calls `again` in a moment. After any other error, or too many, it ends.
    void retryAfter(const Error &error, const std::function<void()> &again);
    void show(const RolloutProgress &progress);
    void finish(RolloutOutcome::Kind kind, const QString &message);
    void finishAsChanged();
    void finishAsIdle();
    void finishAsVanished();

    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    [[nodiscard]] QString name() const { return m_ref.key.toString(); }
    /// The sentence, and below it the commands that resume and abort.
    [[nodiscard]] QString withResumeAndAbortCommands(const QString &sentence) const;

    ApiClient &m_client;
    ObjectRef m_ref;
    KubeconfigChoice m_cluster;
    QObject *m_scope = new QObject(this); ///< Owns requests, watches and timers until the end.
    WorkloadApi m_api{m_client, m_ref, m_scope};

private:
    QString m_shown;
    int m_retries = 0;
    bool m_hasSentReplacement = false;
    bool m_isFinished = false;
};

} // namespace gatehouse
