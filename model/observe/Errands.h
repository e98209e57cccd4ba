#pragma once

#include <QList>
#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>

namespace gatehouse {

/// Something asynchronous, which calls its argument when it is over.
using Errand = std::function<void(const std::function<void()> &over)>;

/// Runs a few of them at a time, and then calls `done`, never at once. The owner's death stops it.
void runErrands(const QList<Errand> &errands, QObject *owner, const std::function<void()> &done);

} // namespace gatehouse
