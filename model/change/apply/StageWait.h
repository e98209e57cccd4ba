#pragma once

#include "Confirmation.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Readiness.h"
#include "Session.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QList>
#include <QObject>
#include <QSet>
#include <QTimer>

#include <chrono>
#include <optional>

namespace gatehouse {

class ControllerLog;

/// Waits until a written stage is served as the preview said and its workloads are ready. It lives on the main thread,
/// and the session must outlive it.
class StageWait : public QObject
{
    Q_OBJECT

public:
    /// The last of `stages` is the one to wait for. Of the others, a late rejection still counts. `written` are its
    /// objects, each with what the write gave as its result.
    StageWait(const Session &session, const QList<WrittenStage> &stages, const QList<ObjectChange> &written,
              std::chrono::milliseconds timeout, QObject *parent);

    void stop() { m_isStopping = true; }

signals:
    /// Once. With Waiting, the time is up or it was stopped.
    void finished(const gatehouse::Confirmation &confirmation);

private:
    struct WatchedWorkload {
        ObjectChange change;
        Readiness readiness{Readiness::State::Unnoticed};
        std::optional<int> furthest;
        QDeadlineTimer deadline;
    };

    void judge();
    [[nodiscard]] Confirmation judgeRouting() const;
    [[nodiscard]] Confirmation judgeWorkloads() const;
    [[nodiscard]] std::chrono::milliseconds waited() const { return std::chrono::milliseconds(m_waiting.elapsed()); }
    void readWorkload(qsizetype index);
    void askWhySilent();
    void followLog();
    void finish(const Confirmation &confirmation);

    const Session &m_session;
    QList<WrittenStage> m_stages;
    std::chrono::milliseconds m_timeout;
    QList<WatchedWorkload> m_workloads;
    QSet<ObjectRef> m_muted;
    ControllerLog *m_log = nullptr;
    QTimer m_judging;
    QElapsedTimer m_waiting;
    QElapsedTimer m_confirmedFor;
    bool m_isStopping = false;
};

} // namespace gatehouse
