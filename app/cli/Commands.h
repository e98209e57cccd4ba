#pragma once

#include "CommandLine.h"
#include "Invocation.h"
#include "Result.h"

#include <QList>
#include <QString>

namespace gatehouse {

Command windowCommand();
QList<Command> reportCommands();
QList<Command> nginxCommands();
QList<Command> observeCommands();
QList<Command> changeCommands();
QList<Command> workloadCommands();
QList<Command> evidenceCommands();
Command upgradeCommand();
Command contextCommand();
QList<Command> vclusterCommands();
Command labCommand();
QList<Command> shellCommands();

Command renderCommand();
Command serveCommand();

[[nodiscard]] Result<int> portFlag(const CommandLine &line, QStringView flag, int fallback);
Flag outputFlag();
Flag yesFlag();

// What `lab` does with the session that it has set up.
void openWindow(Invocation &invocation, const QString &remark = {});
void printReport(Invocation &invocation);

} // namespace gatehouse
