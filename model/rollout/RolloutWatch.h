#pragma once

#include "ApiClient.h"
#include "Object.h"
#include "Pod.h"
#include "Reflector.h"
#include "RolloutPlan.h"
#include "RolloutStep.h"
#include "Workloads.h"

#include <QElapsedTimer>
#include <QHash>
#include <QList>
#include <QObject>
#include <QString>
#include <QTimer>

#include <chrono>
#include <optional>

namespace gatehouse {

/// Follows one workload and its pods, and times them by its own clock. Time in which nothing could be seen counts
/// neither for a pod nor against it. It lives on its client's thread.
class RolloutWatch : public QObject
{
    Q_OBJECT

public:
    /// Every pod of the rollout has the labels of `selector`.
    RolloutWatch(ApiClient &client, Ptr<Workload> workload, const StringMap &selector, const RolloutTimes &times,
                 QObject *parent);

    [[nodiscard]] const Ptr<Workload> &workload() const { return m_workload; }
    /// For the answers to our own writes, which overtake the watch. An older version is passed over.
    void take(const Ptr<Workload> &workload);
    [[nodiscard]] bool isSynced() const { return m_workloads->isSynced() && m_pods->isSynced(); }
    /// Whether nothing has been seen for too long to go on waiting.
    [[nodiscard]] bool hasLostContact() const;

    /// By name, terminating ones included.
    [[nodiscard]] QList<Ptr<Pod>> pods() const;
    [[nodiscard]] QList<ObservedPod> observe();
    /// Whether this very version of a pod is still the latest that is known.
    [[nodiscard]] bool stillHas(const Ptr<Pod> &pod) const { return m_pods->objects().value(pod->key) == pod; }

    void tickSoon() { m_tickTimer.start(0); }
    void noteProgress() { m_lastProgress = m_clock.elapsed(); }
    [[nodiscard]] std::chrono::milliseconds sinceProgress() const
    {
        return std::chrono::milliseconds(m_clock.elapsed() - m_lastProgress);
    }

signals:
    /// Something has changed, or a moment has passed.
    void ticked();
    void vanished();

private:
    struct PodHistory {
        std::optional<qint64> readySince;
        int restarts = 0;
        bool hasSettled = false;
        bool failed = false;
    };

    void notePod(const Pod &pod);
    void tick();

    Ptr<Workload> m_workload;
    std::chrono::milliseconds m_settle;
    std::chrono::milliseconds m_contactTimeout;
    Reflector *m_workloads;
    Reflector *m_pods;
    QTimer m_tickTimer{this};
    QHash<QString, PodHistory> m_history;
    QElapsedTimer m_clock;
    qint64 m_lastProgress = 0;
    qint64 m_lastContact = 0;
};

} // namespace gatehouse
