#include "Renewal.h"

#include "CertManager.h"

#include <QDateTime>
#include <QString>

#include <optional>

namespace gatehouse {
namespace {

/// An ACME order usually takes a minute or two.
constexpr qint64 patienceSeconds = qint64(15) * 60;

bool isOverdue(const std::optional<qint64> &since, Reader &read)
{
    return since && read.isPast(QDateTime::fromSecsSinceEpoch(*since + patienceSeconds).toUTC());
}

/// The deepest one that cert-manager tells: a Challenge's, a request's, or the Certificate's own.
Phrase causeOf(const ManagedCertificate &certificate, Reader &read)
{
    const QString &namespaceName = certificate.key.namespaceName;
    for (const Ptr<IssuanceStep> &challenge : read.in<IssuanceStep>(namespaceName, Kind::Challenge)) {
        const bool isItsName = certificate.dnsNames.contains(challenge->dnsName)
                               || certificate.dnsNames.contains(u"*."_s + challenge->dnsName);
        if (isItsName && !challenge->trouble.isEmpty())
            return Phrase::tr("the challenge for %1 says \"%2\".").arg(challenge->dnsName, challenge->trouble);
    }
    Ptr<IssuanceStep> latest;
    for (const Ptr<IssuanceStep> &request : read.in<IssuanceStep>(namespaceName, Kind::CertificateRequest)) {
        if (request->annotations.value(certificateNameAnnotation) == certificate.key.name
            && (!latest || isSenior(*latest, *request)))
            latest = request;
    }
    if (latest && !latest->trouble.isEmpty())
        return Phrase::tr("the CertificateRequest says \"%1\".").arg(latest->trouble);
    if (!certificate.trouble.isEmpty())
        return Phrase::tr("the Certificate says \"%1\".").arg(certificate.trouble);
    return certificate.issuingSince ? Phrase::tr("issuing has begun, and no cause can be read.")
                                    : Phrase::tr("issuing has not begun, so cert-manager may not be running.");
}

} // namespace

std::optional<Finding> adviseOnRenewal(const SecretStatus &status, Reader &read)
{
    const ManagedCertificate &certificate = *status.managedBy;
    if (certificate.failedAttempts == 0 && !isOverdue(certificate.issuingSince, read)
        && !isOverdue(certificate.renewalTime, read))
        return std::nullopt;
    return Finding(Code::RenewalStuck, {Kind::Secret, status.key},
                   {certificate.key.toString(), certificate.issuer, causeOf(certificate, read)})
        .with(certificate.ref())
        .as(status.secret ? Severity::Warning : Severity::Error);
}

} // namespace gatehouse
