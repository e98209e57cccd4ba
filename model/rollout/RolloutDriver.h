#pragma once

#include "Reflector.h"
#include "RolloutProposal.h"
#include "RolloutStep.h"

#include <QElapsedTimer>

namespace gatehouse {

struct RolloutOutcome {
    enum class Kind {
        Completed,
        Aborted,    ///< It went back because it was told to.
        RolledBack, ///< It went back by itself.
        NothingToDo,
        Refused,     ///< Nothing was changed.
        Failed,      ///< The controller could not be read or claimed.
        Interrupted, ///< The plan is still there, to be resumed or aborted.
    };

    Kind kind = Kind::Completed;
    QString message;

    [[nodiscard]] bool isSuccess() const
    {
        return kind == Kind::Completed || kind == Kind::Aborted || kind == Kind::NothingToDo;
    }
};

/// Carries out nextStep() for one ReplicationController. It claims the rollout with an id of its own and
/// a heartbeat, and every write tests that id first, so a driver that has been replaced can do no harm.
/// It lives on its client's thread, and is good for one rollout.
class RolloutDriver : public QObject
{
    Q_OBJECT

public:
    RolloutDriver(ApiClient &client, ObjectKey controller);

    void start(const RolloutProposal &proposal);
    /// Takes over from a driver whose heartbeat has stopped.
    void resume();
    /// Takes over at once, unless it is the driver already, and goes back to the old template.
    void abort();
    /// Gives up the claim and stops, leaving the rollout to be resumed.
    void detach();

signals:
    void progressed(const gatehouse::RolloutProgress &progress);
    void finished(const gatehouse::RolloutOutcome &outcome);

private:
    struct PodHistory {
        std::optional<qint64> readySince;
        int restarts = 0;
        bool hasSettled = false;
        bool failed = false;
    };

    using Inspection = std::function<void(const Ptr<Workload> &, const std::optional<RolloutPlan> &)>;

    [[nodiscard]] QString path() const { return pathOf({Kind::ReplicationController, m_key}); }
    void inspect(const Inspection &then);
    void takeOver(const std::optional<QString> &lastBeat);
    void claim(const Workload &controller, RolloutPlan plan, const std::function<void()> &tryAgain);
    void drive();
    void takeController(const Ptr<Workload> &controller);
    void notePod(const Pod &pod);
    [[nodiscard]] RolloutState observe();
    void tick();
    void perform(const RolloutStep &step);
    void patchController(const QJsonArray &operations, const std::function<void()> &then = {});
    void patchSpec(int replicas, const QJsonObject &podTemplate, const QJsonArray &more = {});
    void setDeletionCost(const Pod &pod, const QJsonValue &cost);
    void complete();
    void afterWrite(const std::optional<Error> &error);
    void stop(const QString &reason);
    void finish(RolloutOutcome::Kind kind, const QString &message);
    [[nodiscard]] RolloutOutcome outcomeOfPlan() const;

    ApiClient &m_client;
    ObjectKey m_key;
    QString m_id;
    QObject *m_scope = new QObject(this); ///< Owns requests, watches and timers until the end.
    Ptr<Workload> m_controller;
    RolloutPlan m_plan;
    Reflector *m_controllerWatch = nullptr;
    Reflector *m_podWatch = nullptr;
    QHash<QString, PodHistory> m_history;
    QElapsedTimer m_clock;
    qint64 m_lastProgress = 0;
    qint64 m_lastContact = 0;
    RolloutProgress m_shown;
    int m_refusals = 0;
    bool m_isWriting = false;
    bool m_isCompleting = false;
    bool m_wantsAbort = false;
    bool m_isFinished = false;
    bool m_hasReported = false;
};

} // namespace gatehouse
