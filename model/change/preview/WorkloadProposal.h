#pragma once

#include "Callback.h"
#include "ObjectChange.h"
#include "RolloutProposal.h"
#include "Session.h"

#include <QObject>

namespace gatehouse {

/// A proposal as one write of a change.
ObjectChange changeOf(const RolloutProposal &proposal);

/// proposeRollout() for an update that is no part of a previewed change. Where the workload is an ingress controller,
/// whatever a preview would hold against the update becomes a concern.
void proposeUpdate(const Session &session, const RolloutRequest &request, QObject *owner,
                   const Callback<RolloutProposal> &done);

} // namespace gatehouse
