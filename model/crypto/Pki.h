#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QStringList>

#include <memory>

struct evp_pkey_st;

namespace gatehouse {

/// A throw-away private key, for practice clusters and stand-in certificates.
class PrivateKey
{
public:
    enum class Type { Ecdsa, Rsa, Ed25519 };
    enum class Form { Pkcs8, Traditional };

    explicit PrivateKey(Type type = Type::Ecdsa);

    [[nodiscard]] QByteArray pem(Form form = Form::Pkcs8) const;
    [[nodiscard]] evp_pkey_st *handle() const { return m_key.get(); }

private:
    std::shared_ptr<evp_pkey_st> m_key;
};

struct CertificateOrder {
    QString commonName;
    QString organisation;
    QStringList alternativeNames; ///< As "DNS:example.com" or "IP:127.0.0.1".
    int firstDay = -1;            ///< Counted from now.
    int lastDay = 365;
    bool isAuthority = false;
};

/// A key and its certificate.
struct Identity {
    PrivateKey key;
    CertificateOrder order;
    QByteArray certificate; ///< PEM.

    /// Self-signed where there is no issuer.
    static Identity issue(const CertificateOrder &order, const Identity *issuer = nullptr,
                          const PrivateKey &key = PrivateKey());
};

} // namespace gatehouse
