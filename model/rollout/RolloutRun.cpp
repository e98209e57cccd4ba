#include "RolloutRun.h"

#include "LabelSelector.h"

namespace gatehouse {

RolloutRun::RolloutRun(ClientThread &thread, const ObjectKey &controller, QObject *parent)
    : QObject(parent), m_driver(new RolloutDriver(thread.client(), controller))
{
    connect(m_driver, &RolloutDriver::progressed, this, &RolloutRun::progressed);
    connect(m_driver, &RolloutDriver::finished, this, &RolloutRun::finished);
    thread.adopt(m_driver, [] {});
}

RolloutRun::~RolloutRun()
{
    m_driver->deleteLater();
}

void RolloutRun::start(const RolloutProposal &proposal)
{
    QMetaObject::invokeMethod(m_driver, [driver = m_driver, proposal] { driver->start(proposal); });
}

QList<Ptr<Pod>> podsOf(const State &state, const Workload &workload)
{
    QList<Ptr<Pod>> pods = state.in<Pod>(workload.key.namespaceName);
    if (workload.kind != Kind::Deployment)
        return podsOwnedBy(workload, pods);
    pods.removeIf([&](const Ptr<Pod> &pod) { return pod->finished || !selects(workload.selector, pod->labels); });
    return pods;
}

Result<std::optional<RolloutProgress>> progressOf(const State &state, const Workload &controller)
{
    return RolloutPlan::storedOn(controller).map([&](const std::optional<RolloutPlan> &plan) {
        return plan ? std::optional(RolloutProgress::of(*plan, podsOf(state, controller))) : std::nullopt;
    });
}

QStringList routesServedBy(const Analysis &analysis, const Workload &workload)
{
    QStringList routes;
    for (const Host &host : analysis.hosts) {
        for (const Route &route : host.routes) {
            const Ptr<Service> &service = route.backend->service;
            if (service && service->key.namespaceName == workload.key.namespaceName && !service->selector.isEmpty()
                && selects(service->selector, workload.podLabels))
                routes.append(host.name + route.path);
        }
    }
    return routes;
}

} // namespace gatehouse
