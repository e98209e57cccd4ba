#pragma once

#include "Object.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// The annotation by which cert-manager names the Certificate that a Secret or a request belongs to.
inline constexpr QLatin1StringView certificateNameAnnotation{"cert-manager.io/certificate-name"};

/// cert-manager's Certificate. Times are seconds since the epoch.
struct ManagedCertificate : Object {
    static constexpr Kind staticKind = Kind::Certificate;

    QString secretName;
    QString issuer; ///< "ClusterIssuer letsencrypt".
    QStringList dnsNames;
    std::optional<qint64> renewalTime;
    std::optional<qint64> issuingSince;
    int failedAttempts = 0;
    QString trouble; ///< Why it is not ready or its last issuance failed, in cert-manager's words.
};

/// A CertificateRequest or an ACME Challenge.
struct IssuanceStep : Object {
    QString dnsName; ///< Of a Challenge.
    QString trouble; ///< Why it has not succeeded, in cert-manager's words. Empty once it has.
};

} // namespace gatehouse
