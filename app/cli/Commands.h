#pragma once

#include "Invocation.h"

namespace gatehouse {

Command windowCommand();
Command reportCommand();
Command traceCommand();
Command previewCommand();
Command applyCommand();
Command rolloutCommand();
Command labCommand();

Flag outputFlag();
Flag yesFlag();

// What `lab` does with the session that it has set up.
void openWindow(Invocation &invocation, const QString &remark = {});
void printReport(Invocation &invocation);

} // namespace gatehouse
