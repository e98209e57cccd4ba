#pragma once

#include "Session.h"

#include <QString>
#include <QWidget>

namespace gatehouse {

/// The options, with what every window wants of its session.
SessionOptions forWindow(SessionOptions options);

/// Opens a window with a session of its own, which end together. A context has only one window, so where
/// there is one already, that comes to the front.
void showClusterWindow(const SessionOptions &options, const QString &remark = {});
/// Asks for a connection that is in no kubeconfig, and opens a window on it.
void showConnectionDialog(const SessionOptions &options, QWidget *parent);

} // namespace gatehouse
