#pragma once

#include "Pki.h"
#include "Render.h"
#include "Result.h"

#include <QByteArray>
#include <QHash>
#include <QMap>
#include <QString>

#include <functional>

namespace gatehouse {

/// Makes what stands in for the cluster's Secrets: self-signed certificates with the real ones' names and type of
/// key, and lists of users with nobody on them. The same Secret gets the same stand-in. For one thread at a time.
class StandInKeys
{
public:
    QByteArray contentOf(const KeyFile &file);

private:
    QMap<PrivateKey::Type, PrivateKey> m_keys;
    QHash<QString, QByteArray> m_made;
};

using KeySupply = std::function<QByteArray(const KeyFile &)>;

/// Writes the files of a configuration, each one whole or not at all, and leaves alone those that are already so.
[[nodiscard]] Result<void> writeConfiguration(const QString &folder, const Configuration &configuration,
                                              const KeySupply &supply);

/// As that, for a folder that the user has named. It must be new, empty, or an earlier rendering, whose
/// left-over files go.
[[nodiscard]] Result<void> exportConfiguration(const QString &folder, const Configuration &configuration);

/// Removes the files below `secrets` that the configuration does not name.
void removeUnusedKeys(const QString &folder, const Configuration &configuration);

/// The content of a KeyFile of the type ApiKeys.
QByteArray apiKeyFileOf(const QByteArrayList &keys);

} // namespace gatehouse
