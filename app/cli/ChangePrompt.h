#pragma once

#include "ChangeFlow.h"
#include "CommandLine.h"
#include "Invocation.h"
#include "Preview.h"
#include "Session.h"

#include <QList>

#include <functional>

// Shows a ChangeFlow on the terminal, and answers it from the flags and the keyboard. The session must be loaded.
namespace gatehouse {

/// Prints the preview, or fails.
void showPreview(Invocation &invocation, const ChangeSource &source, const std::function<void(const Preview &)> &then,
                 const QList<TextFile> &changeTexts = {});
/// Previews, asks, applies, and ends the invocation. The session must follow the cluster.
void applyChange(Invocation &invocation, const ChangeSource &source);
/// Those of every command that applies a change.
QList<Flag> applyFlags();
/// Says so if an earlier change on this cluster was cut short.
void mentionInterrupted(const Session &session);

QList<Command> historyCommands();
Command mergeCommand();

} // namespace gatehouse
