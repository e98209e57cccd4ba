#pragma once

#include "Connection.h"
#include "Result.h"

#include <QDateTime>
#include <QString>

#include <atomic>
#include <functional>

namespace gatehouse {

struct IssuedCredentials {
    Credentials credentials;
    QDateTime expires; ///< Invalid if the plugin names no time. They are then used until the server rejects them.
};

/// Runs a connection's credential plugin, and blocks until it ends, five minutes pass or `isCancelled` is set.
/// Once it has taken a second, `progressed` gets all that it has said on standard error, whenever that grows.
/// Its standard output is never shown.
[[nodiscard]] Result<IssuedCredentials> runPlugin(const Connection &connection, const std::atomic<bool> &isCancelled,
                                                  const std::function<void(const QString &)> &progressed);

} // namespace gatehouse
