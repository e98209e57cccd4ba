#pragma once

#include "Object.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// The annotation by which cert-manager names the Certificate that a Secret or a request belongs to.
inline constexpr QLatin1StringView certificateNameAnnotation{"cert-manager.io/certificate-name"};

/// On a Certificate: the Ingress to which its HTTP-01 solver adds a path, in place of making one.
inline constexpr QLatin1StringView solverIngressAnnotation{"acme.cert-manager.io/http01-override-ingress-name"};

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

/// An Issuer or a ClusterIssuer.
struct Issuer : Object {
    /// Where each of its solvers is HTTP-01 through a regular Ingress of its own: their classes. One may be empty.
    QStringList ownIngressClasses;
};

/// A CertificateRequest or an ACME Challenge.
struct IssuanceStep : Object {
    QString dnsName; ///< Of a Challenge.
    QString trouble; ///< Why it has not succeeded, in cert-manager's words. Empty once it has.
};

} // namespace gatehouse
