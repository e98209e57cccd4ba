#pragma once

#include "Callback.h"
#include "ObjectChange.h"
#include "Preview.h"
#include "RolloutPlan.h"
#include "Session.h"

#include <QJsonObject>
#include <QObject>

#include <memory>

namespace gatehouse {

/// Gives a draft's object its stored version, empty if there is none, and works its result out locally.
void takeStoredVersion(ObjectChange &change, const QJsonObject &stored);

/// Reads each object of a draft preview, and asks the API server what it would make of the write. Where the user
/// may not read or write, that is noted in the preview and is no error.
void consultServer(const Session &session, const std::shared_ptr<Preview> &preview, const RolloutTimes &times,
                   QObject *owner, const Callback<void> &done);

} // namespace gatehouse
