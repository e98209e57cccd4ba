#include "Pki.h"

#include <QRandomGenerator>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <utility>

namespace gatehouse {
namespace {

template <typename Function>
QByteArray writtenBy(Function write)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> out(BIO_new(BIO_s_mem()), BIO_free);
    write(out.get());
    char *bytes = nullptr;
    const long size = BIO_get_mem_data(out.get(), &bytes);
    return {bytes, size};
}

void fillName(X509_NAME *name, const CertificateOrder &order)
{
    for (const auto &[field, value] :
         {std::pair("O", order.organisation), std::pair("CN", order.commonName.left(64))}) {
        if (const QByteArray text = value.toUtf8(); !text.isEmpty())
            X509_NAME_add_entry_by_txt(name, field, MBSTRING_UTF8,
                                       reinterpret_cast<const unsigned char *>(text.constData()), -1, -1, 0);
    }
}

EVP_PKEY *generateKey(PrivateKey::Type type)
{
    switch (type) {
    case PrivateKey::Type::Ecdsa:
        return EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256");
    case PrivateKey::Type::Rsa:
        return EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", size_t(2048));
    case PrivateKey::Type::Ed25519:
        break;
    }
    return EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519");
}

void addExtension(X509 *certificate, int id, const QByteArray &value)
{
    X509_EXTENSION *extension = X509V3_EXT_conf_nid(nullptr, nullptr, id, value.constData());
    if (extension)
        X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
}

} // namespace

PrivateKey::PrivateKey(Type type) : m_key(generateKey(type), EVP_PKEY_free) {}

QByteArray PrivateKey::pem(Form form) const
{
    const auto write = form == Form::Pkcs8 ? PEM_write_bio_PrivateKey : PEM_write_bio_PrivateKey_traditional;
    return writtenBy([&](BIO *out) { write(out, handle(), nullptr, nullptr, 0, nullptr, nullptr); });
}

Identity Identity::issue(const CertificateOrder &order, const Identity *issuer, const PrivateKey &key)
{
    const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
    X509 *made = certificate.get();
    X509_set_version(made, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), QRandomGenerator::global()->generate64() | 1U);
    X509_time_adj_ex(X509_getm_notBefore(made), order.firstDay, 0, nullptr);
    X509_time_adj_ex(X509_getm_notAfter(made), order.lastDay, 3600, nullptr);
    fillName(X509_get_subject_name(made), order);
    fillName(X509_get_issuer_name(made), issuer ? issuer->order : order);
    X509_set_pubkey(made, key.handle());
    addExtension(made, NID_basic_constraints, order.isAuthority ? "critical,CA:TRUE" : "critical,CA:FALSE");
    if (!order.alternativeNames.isEmpty())
        addExtension(made, NID_subject_alt_name, order.alternativeNames.join(u',').toUtf8());
    EVP_PKEY *signer = (issuer ? issuer->key : key).handle();
    X509_sign(made, signer, EVP_PKEY_get_base_id(signer) == EVP_PKEY_ED25519 ? nullptr : EVP_sha256());
    return {key, order, writtenBy([&](BIO *out) { PEM_write_bio_X509(out, made); })};
}

} // namespace gatehouse
