#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "Change.h"
#include "Session.h"

#include <QList>

namespace gatehouse {

/// The ConfigMaps of those controllers whose logs do not tell each request's route.
QList<ObjectKey> configMapsWithShortLogFormat(const Analysis &selected);

/// Their manifests, with a `log-format` that does. It writes nothing. The session must outlive the owner.
void logFormatFix(const Session &session, QObject *owner, const Callback<EditableText> &done);

} // namespace gatehouse
