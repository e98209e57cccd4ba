#pragma once

#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"

#include <QByteArrayList>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// How SOPS begins each value that it has encrypted.
inline constexpr QLatin1StringView sopsMark{"ENC[AES256_GCM,"};

/// What can be said about a Secret without keeping any of its values.
struct Secret : Object {
    static constexpr Kind staticKind = Kind::Secret;

    enum class Content { Seen, Encrypted, Expected };

    Content content = Content::Seen; ///< Unless it is seen, the type is all that may be known.
    QString madeBy;                  ///< What an expected one comes from.
    QByteArray digest;               ///< Of the ciphertext or the recipe of one that is not seen.
    QString type;
    QStringList dataKeys;
    LastChange lastChange;
    std::optional<KeyPair> pair; ///< Where it has `tls.crt` or `tls.key`, whatever its type.
    std::optional<Certificate>
        authority; ///< The first block of `ca.crt` of an `nginx.org/ca` or beside a pair, if it parses.

    /// Of an `nginx.org/apikey`: the digestOfApiKey() of each value, sorted. No snapshot keeps them.
    std::optional<QByteArrayList> apiKeys;
    bool repeatsApiKey = false;

    /// Empty where its content is seen.
    [[nodiscard]] Phrase unknownBecause() const
    {
        if (content == Content::Expected)
            return Phrase::tr("Secret %1 is expected from %2").arg(key.toString(), madeBy);
        return content == Content::Encrypted ? Phrase::tr("Secret %1 is encrypted").arg(key.toString()) : Phrase();
    }
};

} // namespace gatehouse
