#pragma once

#include "Object.h"
#include "RolloutDriver.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "Session.h"

#include <QObject>

namespace gatehouse {

/// The main thread's handle on a RolloutDriver. Destroying it stops the driver as a kill would.
class RolloutRun : public QObject
{
    Q_OBJECT

public:
    /// The session must have a cluster.
    RolloutRun(const Session &session, const ObjectRef &workload, QObject *parent);
    ~RolloutRun() override;
    Q_DISABLE_COPY_MOVE(RolloutRun)

    void start(const RolloutProposal &proposal);
    void resume() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::resume); }
    void abort() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::abort); }
    void pause() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::pause); }
    void detach() { QMetaObject::invokeMethod(m_driver, &RolloutDriver::detach); }

signals:
    void progressed(const gatehouse::RolloutProgress &progress);
    void wrote();
    void finished(const gatehouse::RolloutOutcome &outcome);

private:
    RolloutDriver *m_driver;
};

} // namespace gatehouse
