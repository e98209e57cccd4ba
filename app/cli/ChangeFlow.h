#pragma once

#include "Change.h"
#include "CommandLine.h"
#include "Invocation.h"
#include "Preview.h"
#include "Session.h"

#include <QList>

#include <functional>

// What the commands that preview and apply a change have in common. The session must be loaded.
namespace gatehouse {

/// Prints the preview, or fails.
void showPreview(Invocation &invocation, const Change &change, const std::function<void(const Preview &)> &then);
/// Previews, asks, applies, and ends the invocation. The session must follow the cluster.
void applyChange(Invocation &invocation, const Change &change);
/// Those that applyChange() reads.
QList<Flag> applyFlags();
/// Says so if an earlier change on this cluster was cut short.
void mentionInterrupted(const Session &session);

QList<Command> historyCommands();
Command mergeCommand();

} // namespace gatehouse
