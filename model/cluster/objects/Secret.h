#pragma once

#include "KeyPair.h"
#include "Object.h"

#include <QByteArrayList>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// What can be said about a Secret without keeping any of its values.
struct Secret : Object {
    static constexpr Kind staticKind = Kind::Secret;

    QString type;
    QStringList dataKeys;
    LastChange lastChange;
    std::optional<KeyPair> pair; ///< Where it has `tls.crt` or `tls.key`, whatever its type.
    std::optional<Certificate>
        authority; ///< The first block of `ca.crt` of an `nginx.org/ca` or beside a pair, if it parses.

    /// Of an `nginx.org/apikey`: the digestOfApiKey() of each value, sorted. No snapshot keeps them.
    std::optional<QByteArrayList> apiKeys;
    bool repeatsApiKey = false;
};

} // namespace gatehouse
