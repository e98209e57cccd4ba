#include "KeyPair.h"

#include "Pem.h"
#include "Tr.h"

#include <QByteArrayView>
#include <QCryptographicHash>
#include <QDate>
#include <QHash>
#include <QMessageAuthenticationCode>
#include <QMutex>
#include <QScopeGuard>
#include <QSet>
#include <QTime>
#include <QTimeZone>
#include <QUuid>

#include <openssl/core_names.h>
#include <openssl/decoder.h>
#include <openssl/err.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

// Qt's threads may still be ending when the program does, and OpenSSL would free their state under them.
[[maybe_unused]] const int staysUntilTheEnd = OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

using X509Handle = std::unique_ptr<X509, decltype(&X509_free)>;
using KeyHandle = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;

X509Handle parseCertificate(const QByteArray &der)
{
    const auto *start = reinterpret_cast<const unsigned char *>(der.constData());
    const unsigned char *cursor = start;
    X509Handle certificate(d2i_X509(nullptr, &cursor, der.size()), X509_free);
    if (cursor != start + der.size())
        certificate.reset();
    return certificate;
}

/// OpenSSL 3.0 takes ten times as long to set a decoder up as to run it, so the usual ones are kept.
class KeyDecoder
{
public:
    KeyDecoder(const char *structure, const char *type)
        : m_context(OSSL_DECODER_CTX_new_for_pkey(&m_key, "DER", structure, type,
                                                  OSSL_KEYMGMT_SELECT_PRIVATE_KEY | OSSL_KEYMGMT_SELECT_ALL_PARAMETERS,
                                                  nullptr, nullptr))
    {}
    ~KeyDecoder() { OSSL_DECODER_CTX_free(m_context); }
    Q_DISABLE_COPY_MOVE(KeyDecoder)

    KeyHandle read(const QByteArray &der)
    {
        const auto *cursor = reinterpret_cast<const unsigned char *>(der.constData());
        auto size = static_cast<size_t>(der.size());
        OSSL_DECODER_from_data(m_context, &cursor, &size);
        return {std::exchange(m_key, nullptr), EVP_PKEY_free};
    }

private:
    EVP_PKEY *m_key = nullptr;
    OSSL_DECODER_CTX *m_context;
};

KeyHandle parseKey(const QByteArray &der)
{
    // These are constructed after OpenSSL has registered its clean-up, and so destroyed before that runs.
    static std::array<KeyDecoder, 4> decoders{KeyDecoder("PrivateKeyInfo", "RSA"), KeyDecoder("PrivateKeyInfo", "EC"),
                                              KeyDecoder("type-specific", "RSA"), KeyDecoder("type-specific", "EC")};
    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    for (KeyDecoder &decoder : decoders) {
        if (KeyHandle key = decoder.read(der))
            return key;
    }
    const auto *cursor = reinterpret_cast<const unsigned char *>(der.constData());
    return {d2i_AutoPrivateKey(nullptr, &cursor, der.size()), EVP_PKEY_free};
}

QString keyParameter(const EVP_PKEY *key, const char *name)
{
    std::array<char, 80> text{};
    EVP_PKEY_get_utf8_string_param(key, name, text.data(), text.size(), nullptr);
    return QString::fromLatin1(text.data());
}

QString curveOf(const EVP_PKEY *key)
{
    static const QHash<QString, QString> nist{{u"secp224r1"_s, u"P-224"_s},
                                              {u"prime256v1"_s, u"P-256"_s},
                                              {u"secp384r1"_s, u"P-384"_s},
                                              {u"secp521r1"_s, u"P-521"_s}};
    const QString group = keyParameter(key, OSSL_PKEY_PARAM_GROUP_NAME);
    return nist.value(group, group);
}

QString keyTypeOf(const EVP_PKEY *key)
{
    if (!key)
        return {};
    switch (EVP_PKEY_get_base_id(key)) {
    case EVP_PKEY_RSA:
        return u"RSA %1"_s.arg(EVP_PKEY_get_bits(key));
    case EVP_PKEY_EC:
        return u"ECDSA "_s + curveOf(key);
    case EVP_PKEY_ED25519:
        return u"Ed25519"_s;
    default:
        return QString::fromLatin1(EVP_PKEY_get0_type_name(key));
    }
}

/// Go knows RSA, Ed25519 and the four NIST curves, and those only by name.
bool goSupports(const EVP_PKEY *key)
{
    const int type = key ? EVP_PKEY_get_base_id(key) : EVP_PKEY_NONE;
    if (type == EVP_PKEY_EC)
        return curveOf(key).startsWith("P-"_L1) && keyParameter(key, OSSL_PKEY_PARAM_EC_ENCODING) != "explicit"_L1;
    return type == EVP_PKEY_RSA || type == EVP_PKEY_ED25519;
}

/// Go refuses a negative serial number and a repeated extension, which OpenSSL lets pass.
bool goParses(const X509 *certificate)
{
    if (!certificate || ASN1_STRING_type(X509_get0_serialNumber(certificate)) == V_ASN1_NEG_INTEGER)
        return false;
    for (int at = 0; at < X509_get_ext_count(certificate); ++at) {
        const ASN1_OBJECT *id = X509_EXTENSION_get_object(X509_get_ext(certificate, at));
        if (X509_get_ext_by_OBJ(certificate, id, at) >= 0)
            return false;
    }
    return true;
}

/// As OpenSSL judges at security level 2. It passes over the signature that a certificate has made itself.
bool isWeaklySigned(X509 *certificate)
{
    constexpr int fewestBits = 112;
    int bits = 0;
    const bool isSelfSigned = (X509_get_extension_flags(certificate) & EXFLAG_SS) != 0;
    return !isSelfSigned && X509_get_signature_info(certificate, nullptr, nullptr, &bits, nullptr) == 1
           && bits < fewestBits;
}

QString distinguishedName(const X509_NAME *name)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> out(BIO_new(BIO_s_mem()), BIO_free);
    X509_NAME_print_ex(out.get(), name, 0, XN_FLAG_RFC2253 & ~ASN1_STRFLGS_ESC_MSB);
    char *text = nullptr;
    const long length = BIO_get_mem_data(out.get(), &text);
    return QString::fromUtf8(text, length);
}

QDateTime momentOf(const ASN1_TIME *time)
{
    std::tm parts{};
    if (ASN1_TIME_to_tm(time, &parts) != 1)
        return {};
    return QDateTime(QDate(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday),
                     QTime(parts.tm_hour, parts.tm_min, parts.tm_sec), QTimeZone::utc())
        .toUTC();
}

QStringList dnsNamesOf(const X509 *certificate)
{
    QStringList found;
    auto *names = static_cast<GENERAL_NAMES *>(X509_get_ext_d2i(certificate, NID_subject_alt_name, nullptr, nullptr));
    for (int at = 0; at < sk_GENERAL_NAME_num(names); ++at) {
        int type = 0;
        const auto *value =
            static_cast<ASN1_STRING *>(GENERAL_NAME_get0_value(sk_GENERAL_NAME_value(names, at), &type));
        if (type == GEN_DNS)
            found.append(QString::fromLatin1(QByteArrayView(ASN1_STRING_get0_data(value), ASN1_STRING_length(value))));
    }
    GENERAL_NAMES_free(names);
    return found;
}

Certificate factsOf(const X509 *certificate, const QByteArray &der)
{
    return {.subject = distinguishedName(X509_get_subject_name(certificate)),
            .issuer = distinguishedName(X509_get_issuer_name(certificate)),
            .dnsNames = dnsNamesOf(certificate),
            .notBefore = momentOf(X509_get0_notBefore(certificate)),
            .notAfter = momentOf(X509_get0_notAfter(certificate)),
            .keyType = keyTypeOf(X509_get0_pubkey(certificate)),
            .fingerprint = QString::fromLatin1(QCryptographicHash::hash(der, QCryptographicHash::Sha256).toHex())};
}

bool isInOrder(const QList<Certificate> &chain)
{
    for (qsizetype at = 0; at < chain.size(); ++at) {
        const auto issues = [&](const Certificate &other) { return other.subject == chain[at].issuer; };
        const bool issuerIsNext = at + 1 < chain.size() && issues(chain[at + 1]);
        const bool isSelfIssued = issues(chain[at]);
        const bool isRepeatedNext = chain[at].fingerprint == chain.value(at + 1).fingerprint;
        if (!isSelfIssued && !issuerIsNext && !isRepeatedNext && std::ranges::any_of(chain, issues))
            return false;
    }
    return true;
}

KeyPair::Slip slipIn(const QByteArray &text, const QList<PemBlock> &blocks)
{
    if (text.trimmed().isEmpty())
        return KeyPair::Slip::Empty;
    if (text.startsWith("\xEF\xBB\xBF") || text.startsWith("\xFF\xFE"))
        return KeyPair::Slip::ByteOrderMark;
    if (text.startsWith("LS0tLS1"))
        return KeyPair::Slip::Base64Twice;
    if (text.size() > 1 && text[0] == '\x30' && !text.contains("-----"))
        return KeyPair::Slip::Der;
    if (text.contains("----------BEGIN"))
        return KeyPair::Slip::JoinedMarkers;
    return blocks.isEmpty() ? KeyPair::Slip::Unknown : KeyPair::Slip::Swapped;
}

bool isPrivateKey(const PemBlock &block)
{
    return block.type == "PRIVATE KEY" || block.type.endsWith(" PRIVATE KEY");
}

KeyPair::Fault judgeKey(const PemBlock &block, const std::vector<X509Handle> &chain, KeyPair &pair)
{
    if (block.isEncrypted)
        return KeyPair::Fault::EncryptedKey;
    const KeyHandle key = parseKey(block.der);
    if (!key)
        return KeyPair::Fault::BadKey;
    const auto owner = std::ranges::find_if(chain, [&](const X509Handle &certificate) {
        return certificate && X509_check_private_key(certificate.get(), key.get()) == 1;
    });
    pair.nginxLoads = owner == chain.begin() && std::ssize(chain) == pair.chain.size();
    if (!goSupports(key.get()))
        return KeyPair::Fault::UnsupportedKey;
    if (owner == chain.end())
        return KeyPair::Fault::KeyMismatch;
    pair.leafIndex = std::count_if(chain.begin(), owner, [](const X509Handle &each) { return each != nullptr; });
    if (owner != chain.begin())
        return KeyPair::Fault::KeyMatchesLaterCertificate;
    return goSupports(X509_get0_pubkey(owner->get())) ? KeyPair::Fault::None : KeyPair::Fault::UnsupportedKey;
}

} // namespace

bool Certificate::covers(const QString &host) const
{
    const QStringView parent = QStringView(host).mid(std::max<qsizetype>(host.indexOf(u'.'), 0));
    return std::ranges::any_of(dnsNames, [&](const QString &name) {
        return name.compare(host, Qt::CaseInsensitive) == 0
               || (name.startsWith("*."_L1) && QStringView(name).mid(1).compare(parent, Qt::CaseInsensitive) == 0);
    });
}

QString KeyPair::smallKeyType() const
{
    constexpr int fewestBits = 2048;
    for (const Certificate &certificate : chain) {
        if (certificate.keyType.startsWith("RSA "_L1) && certificate.keyType.section(u' ', 1).toInt() < fewestBits)
            return certificate.keyType;
    }
    return {};
}

KeyPair inspectKeyPair(const QByteArray &certificates, const QByteArray &key)
{
    const auto clearErrors = qScopeGuard(ERR_clear_error);
    KeyPair pair;
    const QList<PemBlock> blocks = readPem(certificates);
    std::vector<X509Handle> chain;
    for (const PemBlock &block : blocks) {
        if (block.type != "CERTIFICATE")
            continue;
        const X509Handle &parsed = chain.emplace_back(parseCertificate(block.der));
        if (!parsed)
            continue;
        pair.chain.append(factsOf(parsed.get(), block.der));
        if (isWeaklySigned(parsed.get()))
            pair.hasWeakSignature = true;
    }
    pair.isOrdered = isInOrder(pair.chain);
    pair.namesIssuerUrl =
        !chain.empty() && chain.front() && X509_get_ext_by_NID(chain.front().get(), NID_info_access, -1) >= 0;

    const QList<PemBlock> keyBlocks = readPem(key);
    const auto keyBlock = std::ranges::find_if(keyBlocks, isPrivateKey);
    if (chain.empty()) {
        pair.fault = KeyPair::Fault::NoCertificate;
        pair.slip = slipIn(certificates, blocks);
    } else if (keyBlock == keyBlocks.end()) {
        pair.fault = KeyPair::Fault::NoKey;
        pair.slip = slipIn(key, keyBlocks);
    } else {
        pair.fault = judgeKey(*keyBlock, chain, pair);
        if (!goParses(chain.front().get()))
            pair.fault = KeyPair::Fault::BadCertificate;
    }
    return pair;
}

std::optional<Certificate> inspectAuthority(const QByteArray &certificates)
{
    const auto clearErrors = qScopeGuard(ERR_clear_error);
    const PemBlock first = readPem(certificates).value(0);
    const X509Handle parsed = parseCertificate(first.der);
    if (first.type != "CERTIFICATE" || !goParses(parsed.get()))
        return std::nullopt;
    return factsOf(parsed.get(), first.der);
}

QByteArray digestOfApiKey(const QByteArray &key)
{
    static const QByteArray salt = QUuid::createUuid().toRfc4122();
    return QMessageAuthenticationCode::hash(key, salt, QCryptographicHash::Sha256);
}

} // namespace gatehouse
