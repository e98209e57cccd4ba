#pragma once

#include "Ptr.h"
#include "Service.h"
#include "State.h"

#include <QList>

namespace gatehouse {

/// The slices that Kubernetes would publish for a Service, given the pods of the State.
QList<Ptr<EndpointSlice>> forecastSlices(const State &state, const Service &service);

/// `after`, with new slices for each Service whose selector or ports differ from those `before`. Where
/// no pod of its namespace is known, the old slices are the better guess and stay.
State withEndpointsFollowing(const State &before, State after);

} // namespace gatehouse
