#pragma once

#include "Change.h"
#include "Session.h"

#include <QObject>

#include <functional>

namespace gatehouse {

/// The same change, in which a left-out object no longer counts as unjudged if the state or the cluster already has
/// it unchanged. One that cannot be read stays unjudged. The session must outlive the owner.
void withUnchangedOthersJudged(const Session &session, const Change &change, QObject *owner,
                               const std::function<void(const Change &)> &done);

} // namespace gatehouse
