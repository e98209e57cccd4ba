#pragma once

#include "Result.h"

#include <QByteArray>
#include <QMap>
#include <QString>
#include <QStringList>

#include <chrono>

namespace gatehouse {

/// One run of a program that builds manifests.
struct ToolRun {
    QString program;
    QStringList arguments;
    QMap<QString, QString> environment; ///< Beside this process's own.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(60);
    qint64 outputLimit = qint64(256) << 20;
};

/// Waits for it, on any thread, and returns its standard output. An error is what it said, cut short, or the limit that
/// it passed. Its way to other hosts is shut: by a proxy that does not exist, and by leaving Git no protocol.
[[nodiscard]] Result<QByteArray> runTool(const ToolRun &run);

} // namespace gatehouse
