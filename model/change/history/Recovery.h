#pragma once

#include "Callback.h"
#include "Change.h"
#include "History.h"
#include "Phrase.h"
#include "Session.h"

#include <QObject>
#include <QStringList>

namespace gatehouse {

enum class Recovery { Undo, Finish };

/// The entry with that id, or without one the latest on this session's cluster that can be recovered in this way.
/// An undo is itself undone only by its id, so that one undo after another goes further back.
[[nodiscard]] Result<JournalEntry> entryToRecover(const Session &session, Recovery recovery, const QString &id = {});

/// The change that takes an entry back, or that makes its remaining writes. It is refused where somebody else has
/// changed an object's content since. It writes nothing, and is previewed and applied like any other change.
void changeToRecover(const Session &session, const JournalEntry &entry, Recovery recovery, QObject *owner,
                     const Callback<Change> &done);

/// The commands with which the user can go on from an entry, a sentence each. Only those that can work.
QStringList nextStepsAfter(const Session &session, const QString &id);
/// A few lines for each change on this cluster that was cut short.
QStringList interruptedNotices(const Session &session);

/// "create Ingress cafe/tea, delete Secret cafe/old".
QString summaryOf(const JournalEntry &entry);
Phrase describe(const JournalStep &step);
Phrase stateLabelOf(const JournalEntry &entry);

} // namespace gatehouse
