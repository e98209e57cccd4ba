#pragma once

#include "Change.h"
#include "Manifest.h"
#include "Session.h"

#include <QList>
#include <QObject>

#include <functional>

namespace gatehouse {

/// The change that was read from these files, in which a left-out object no longer counts as unjudged if the state or
/// the cluster already has it just so. One that cannot be read stays unjudged. The session must outlive the owner.
void withUnchangedOthersJudged(const Session &session, const QList<TextFile> &files, const Change &change,
                               QObject *owner, const std::function<void(const Change &)> &done);

} // namespace gatehouse
