#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QStringList>

#include <optional>

namespace gatehouse {

struct Certificate {
    QString subject;
    QString issuer;
    QStringList dnsNames;
    QDateTime notBefore;
    QDateTime notAfter;
    QString keyType;     ///< "RSA 2048", "ECDSA P-256", "Ed25519".
    QString fingerprint; ///< SHA-256, in hex.

    /// As clients judge it: by the alternative names alone, a wildcard standing for one label.
    [[nodiscard]] bool covers(const QString &host) const;
};

/// The public facts about a `tls.crt` and `tls.key`.
struct KeyPair {
    /// Why Go's crypto/tls, which is the controller's test, would not load the pair.
    enum class Fault {
        None,
        NoCertificate,
        BadCertificate,
        NoKey,
        BadKey,
        EncryptedKey,
        UnsupportedKey,
        KeyMismatch,
        KeyMatchesLaterCertificate,
    };
    /// The likely reason that no PEM block was found.
    enum class Slip { Unknown, Empty, ByteOrderMark, Base64Twice, Der, JoinedMarkers, Swapped };

    Fault fault = Fault::None;
    Slip slip = Slip::Unknown;
    QList<Certificate> chain;      ///< In the order of the file.
    qsizetype leafIndex = 0;       ///< The certificate that the key belongs to, else the first.
    bool isOrdered = true;         ///< No certificate stands apart from an issuer that is in the file.
    bool nginxLoads = false;       ///< OpenSSL's verdict, which counts once the controller has written the file.
    bool hasWeakSignature = false; ///< A certificate was signed by another with SHA-1 or less.
    /// The first says where its issuer's certificate can be fetched, as those of public authorities do.
    bool namesIssuerUrl = false;

    /// The type of the first key in the chain that is too small for OpenSSL's security level 2, if any.
    [[nodiscard]] QString smallKeyType() const;
    [[nodiscard]] const Certificate *leaf() const { return chain.isEmpty() ? nullptr : &chain[leafIndex]; }
};

KeyPair inspectKeyPair(const QByteArray &certificates, const QByteArray &key);
std::optional<Certificate> inspectAuthority(const QByteArray &certificates);

/// With a salt that is new in each process, so it says nothing outside of it.
QByteArray digestOfApiKey(const QByteArray &key);

} // namespace gatehouse
