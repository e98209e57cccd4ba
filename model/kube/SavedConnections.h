#pragma once

#include "Callback.h"
#include "Connection.h"
#include "Kubeconfig.h"
#include "Preferences.h"

#include <QList>
#include <QObject>
#include <QString>

namespace gatehouse {

// Connections that the user has added without a kubeconfig. The settings hold what is public of them, and the
// keychain holds the token or key. All of this is for the main thread.

/// Checks what the user has entered. The name must be new among the contexts too.
[[nodiscard]] Result<Connection> newConnection(const SavedConnection &facts, const Credential &token,
                                               const Credential &key, const QList<ContextEntry> &known);

/// After an error nothing has been stored. It is Unreachable where there is no keychain.
void saveConnection(const Preferences &preferences, const Connection &connection, QObject *owner,
                    const Callback<void> &done);
void forgetConnection(const Preferences &preferences, const QString &name, QObject *owner, const Callback<void> &done);

/// The kubeconfig's contexts, and then the saved connections.
[[nodiscard]] Result<QList<ContextEntry>> allContexts(const Preferences &preferences, const QString &kubeconfig);

/// A context of the kubeconfig, at once; or a saved connection, when the keychain has answered.
void openConnection(const Preferences &preferences, const KubeconfigChoice &choice, QObject *owner,
                    const Callback<Connection> &done);

} // namespace gatehouse
