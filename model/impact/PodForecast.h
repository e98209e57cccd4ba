#pragma once

#include "Object.h"
#include "Pod.h"
#include "Service.h"
#include "State.h"

#include <QList>

namespace gatehouse {

/// Whether the Service takes the workload's pods, and they have every port that it names.
bool feeds(const Workload &workload, const Service &service);
/// The Services that an edited or deleted workload feeds before and not after.
QList<Ptr<Service>> servicesLeftBy(const ObjectRef &workload, const State &before, const State &after);

/// Takes from `after` the pods and endpoints that go with one write. It never adds any: a pod that has yet to start
/// keeps no request from failing.
void forecastPods(const State &before, State &after, const ObjectRef &written, Cascade cascade);

} // namespace gatehouse
