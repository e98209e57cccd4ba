#pragma once

#include "Finding.h"
#include "Host.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Release.h"
#include "Remarks.h"
#include "Secret.h"
#include "SourceTables.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

inline constexpr QStringView defaultCertificateSetting{u"default-server-tls-secret"};
inline constexpr QStringView wildcardCertificateSetting{u"wildcard-tls-secret"};

/// A certificate that one of the controller's settings names.
struct SpecialCertificate {
    Tls tls;
    std::optional<Finding> finding;
};

SpecialCertificate specialCertificate(QStringView setting, Reader &read);

/// Why NGINX cannot use a pair that the controller accepts, to follow "because". Empty where it can.
Phrase whyNginxRefuses(const KeyPair &pair, const Release &release);
/// Where NGINX loads a pair only at the handshake, one that it refuses fails there and blocks no reload.
std::optional<Finding> refusalAtHandshake(const ObjectRef &subject, const ObjectKey &key, const Phrase &consequence,
                                          Reader &read);

/// Whether a certificate of its chain has expired, or is not valid yet.
bool isOutOfDate(const Secret &secret, Reader &read);
QList<Finding> adviseOnChain(const Secret &secret, Reader &read);
/// A finding, if the certificate is for other names than the server's.
std::optional<Finding> adviseOnNames(const ServerId &server, const Secret &secret);

/// The TLS that a host gets from the Secret which its owner names.
Tls useOwnCertificate(const ObjectRef &owner, const QString &host, const ObjectKey &key, Remarks &remarks,
                      Reader &read);
/// Notes what NGINX and clients make of the certificate that the server presents.
void judgeCertificate(TranslatedServer &translated, Reader &read);

} // namespace gatehouse
