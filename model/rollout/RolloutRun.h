#pragma once

#include "Analysis.h"
#include "RolloutDriver.h"

namespace gatehouse {

/// The main thread's handle on a RolloutDriver. Destroying it stops the driver as a kill would.
class RolloutRun : public QObject
{
    Q_OBJECT

public:
    RolloutRun(ClientThread &thread, const ObjectKey &controller, QObject *parent);
    ~RolloutRun() override;
    Q_DISABLE_COPY_MOVE(RolloutRun)

    void start(const RolloutProposal &proposal);
    void resume() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::resume); }
    void abort() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::abort); }
    void detach() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::detach); }

signals:
    void progressed(const gatehouse::RolloutProgress &progress);
    void finished(const gatehouse::RolloutOutcome &outcome);

private:
    RolloutDriver *m_driver;
};

/// The pods of a workload. Without the ReplicaSets between them, a Deployment's are known by its selector.
QList<Ptr<Pod>> podsOf(const State &state, const Workload &workload);
/// Nothing unless a rollout of ours is under way.
[[nodiscard]] Result<std::optional<RolloutProgress>> progressOf(const State &state, const Workload &controller);
/// "host/path" of each route whose Service selects this workload's pods.
QStringList routesServedBy(const Analysis &analysis, const Workload &workload);

} // namespace gatehouse
