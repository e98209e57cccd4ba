#pragma once

#include "CertManager.h"
#include "Finding.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"
#include "Secret.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// A Secret that the controller could use or is asked to use.
struct SecretStatus {
    ObjectKey key;
    Ptr<Secret> secret;        ///< Null where it is missing or not visible.
    std::optional<bool> valid; ///< Whether the controller accepts it for every use. Nothing where it is not visible.
    Phrase invalidBecause;
    QList<ObjectKey> usedBy;
    QStringList hosts;        ///< Those that it is the certificate of.
    QStringList specialRoles; ///< The controller's settings that name it.
    /// Custom resources, and Ingresses that are left to other controllers.
    QList<ObjectRef> otherUsers;
    Ptr<ManagedCertificate> managedBy; ///< cert-manager's Certificate, where that can be read.
    QList<Finding> findings;

    [[nodiscard]] bool isInUse() const { return !usedBy.isEmpty() || !specialRoles.isEmpty() || !otherUsers.isEmpty(); }

    /// The one that it is about, and all that it holds.
    [[nodiscard]] const Certificate *certificate() const;
    [[nodiscard]] QList<Certificate> certificates() const;
    /// The first end date of any of its certificates.
    [[nodiscard]] QDateTime notAfter() const;

    bool operator==(const SecretStatus &) const = default;
};

} // namespace gatehouse
