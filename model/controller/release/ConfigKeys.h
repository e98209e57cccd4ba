#pragma once

#include "Object.h"
#include "Phrase.h"
#include "Settings.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// Why a key of the controller's ConfigMap does nothing, and what to do about it.
struct IdleKey {
    Phrase because;
    Phrase fix;
};

/// Nothing where the controller reads the key. `data` is all of the ConfigMap.
std::optional<IdleKey> whyIdle(const QString &key, const StringMap &data, const ControllerSettings &settings);
/// False for a key of other releases only.
bool knowsKey(const Release &release, const QString &key);

/// Whether it acts on Ingresses, and not on VirtualServers.
bool reachesOnlyIngresses(const QString &key);

} // namespace gatehouse
