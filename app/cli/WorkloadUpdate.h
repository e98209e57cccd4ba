#pragma once

#include "CommandLine.h"
#include "Invocation.h"
#include "Object.h"
#include "RecordedRollout.h"
#include "Result.h"
#include "RolloutProposal.h"

#include <QList>
#include <QString>

#include <functional>

// What `rollout` and `scale` have in common.
namespace gatehouse {

/// "rc/NAME" or "deploy/NAME", as yet without a namespace.
[[nodiscard]] Result<ObjectRef> workloadNamed(const QString &operand);
/// A run that reports its progress, stops on Ctrl-C, and ends the invocation with its outcome.
RecordedRollout &beginRun(Invocation &invocation, const ObjectRef &workload);
void confirmWrite(Invocation &invocation, const QString &question, const std::function<void()> &then);
/// Previews, asks and carries out. The session must be loaded.
void updateWorkload(Invocation &invocation, const RolloutRequest &request);
/// Those that updateWorkload() reads.
QList<Flag> updateFlags();

Command scaleCommand();

} // namespace gatehouse
