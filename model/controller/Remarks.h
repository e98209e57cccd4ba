#pragma once

#include "Finding.h"
#include "Object.h"
#include "Phrase.h"

#include <QList>
#include <QString>

#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace gatehouse {

/// One use of a Secret.
struct SecretUse {
    ObjectRef user;
    std::optional<QString> host; ///< Set where it is that host's certificate.
    QString type;                ///< What it must be. Empty where it is the controller's own, which is judged as such.
    ObjectKey secret;

    bool operator==(const SecretUse &) const = default;
    bool operator<(const SecretUse &other) const
    {
        return std::tie(user, host, type) < std::tie(other.user, other.host, other.type);
    }
};

/// What a rule has to say of an object, beside what it makes of it.
struct Remarks {
    QList<Finding> findings;
    bool drawsWarning = false; ///< The controller puts a warning Event on the object.
    Phrase uncertainBecause;   ///< Set where its verdict rests on a blind spot.
    QList<SecretUse> secretUses;

    /// The reference lasts until the next finding is reported.
    Finding &report(Code code, const ObjectRef &subject, std::vector<Phrase> arguments = {})
    {
        return findings.emplace_back(code, subject, std::move(arguments));
    }
    bool operator==(const Remarks &) const = default;
};

} // namespace gatehouse
