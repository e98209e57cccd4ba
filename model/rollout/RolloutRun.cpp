#include "RolloutRun.h"

#include "Workloads.h"

namespace gatehouse {

RolloutRun::RolloutRun(const Session &session, const ObjectRef &workload, QObject *parent)
    : QObject(parent),
      m_driver(RolloutDriver::create(session.requests()->client(), workload, session.options().cluster).release())
{
    connect(m_driver, &RolloutDriver::progressed, this, &RolloutRun::progressed);
    connect(m_driver, &RolloutDriver::finished, this, &RolloutRun::finished);
    connect(m_driver, &RolloutDriver::wrote, this, &RolloutRun::wrote);
    session.requests()->adopt(m_driver, [] {});
}

RolloutRun::~RolloutRun()
{
    m_driver->deleteLater();
}

void RolloutRun::start(const RolloutProposal &proposal)
{
    QMetaObject::invokeMethod(m_driver, [driver = m_driver, proposal] { driver->start(proposal); });
}

} // namespace gatehouse
