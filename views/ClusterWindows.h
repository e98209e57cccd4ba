#pragma once

#include "Session.h"

namespace gatehouse {

/// The options, with what every window wants of its session.
SessionOptions forWindow(SessionOptions options);

/// Opens a window with a session of its own, which end together. A context has only one window, so where
/// there is one already, that comes to the front.
void showClusterWindow(const SessionOptions &options, const QString &remark = {});

} // namespace gatehouse
