#pragma once

#include "Finding.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Remarks.h"

#include <QString>

#include <optional>
#include <vector>

namespace gatehouse {

inline constexpr QLatin1StringView tlsSecretType{"kubernetes.io/tls"};

struct SecretFault {
    Code code;
    Phrase summary;              ///< To follow "it".
    std::vector<Phrase> details; ///< The finding's arguments from %4 on.

    [[nodiscard]] Finding toFinding(const ObjectRef &subject, const ObjectKey &secret, const Phrase &consequence) const;
};

/// Whether the controller can use a Secret as one of some type.
struct SecretJudgement {
    Phrase hiddenBecause;
    std::optional<SecretFault> fault;

    [[nodiscard]] bool isUsable() const { return hiddenBecause.isEmpty() && !fault; }
};

/// Whether the controller has a use for Secrets of this type.
bool isKnownSecretType(const QString &type);
/// For one that the controller's own flags name, and that it therefore sees in any namespace.
SecretJudgement judgeOwnSecret(const ObjectKey &key, const QString &type, Reader &read);
SecretJudgement judgeSecret(const ObjectKey &key, const QString &type, Reader &read);
/// Judges it, and remarks on the use and on what follows for its user.
SecretJudgement useSecret(const SecretUse &use, const QString &host, const Phrase &consequence, Remarks &remarks,
                          Reader &read);

} // namespace gatehouse
