#include "SecretFacts.h"

#include "KeyPair.h"
#include "Tr.h"

#include <QDateTime>
#include <QJsonArray>
#include <QMap>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <iterator>
#include <optional>

namespace gatehouse {
namespace {

const QMap<KeyPair::Fault, QString> &faultNames()
{
    using enum KeyPair::Fault;
    static const QMap<KeyPair::Fault, QString> names{
        {None, u"none"_s},
        {NoCertificate, u"no-certificate"_s},
        {BadCertificate, u"bad-certificate"_s},
        {NoKey, u"no-key"_s},
        {BadKey, u"bad-key"_s},
        {EncryptedKey, u"encrypted-key"_s},
        {UnsupportedKey, u"unsupported-key"_s},
        {KeyMismatch, u"key-mismatch"_s},
        {KeyMatchesLaterCertificate, u"key-matches-later-certificate"_s},
    };
    return names;
}

const QMap<KeyPair::Slip, QString> &slipNames()
{
    using enum KeyPair::Slip;
    static const QMap<KeyPair::Slip, QString> names{
        {Unknown, u"unknown"_s},          {Empty, u"empty"_s}, {ByteOrderMark, u"byte-order-mark"_s},
        {Base64Twice, u"base64-twice"_s}, {Der, u"der"_s},     {JoinedMarkers, u"joined-markers"_s},
        {Swapped, u"swapped"_s},
    };
    return names;
}

// The structured bindings stop compiling when a struct gains a field that is not stored here.

QJsonObject storedCertificate(const Certificate &certificate)
{
    const auto &[subject, issuer, dnsNames, notBefore, notAfter, keyType, fingerprint] = certificate;
    return {{u"subject"_s, subject},
            {u"issuer"_s, issuer},
            {u"names"_s, QJsonArray::fromStringList(dnsNames)},
            {u"notBefore"_s, notBefore.toUTC().toString(Qt::ISODate)},
            {u"notAfter"_s, notAfter.toUTC().toString(Qt::ISODate)},
            {u"keyType"_s, keyType},
            {u"sha256"_s, fingerprint}};
}

Certificate restoredCertificate(const QJsonValue &json)
{
    return {.subject = json["subject"_L1].toString(),
            .issuer = json["issuer"_L1].toString(),
            .dnsNames = json["names"_L1].toVariant().toStringList(),
            .notBefore = QDateTime::fromString(json["notBefore"_L1].toString(), Qt::ISODate),
            .notAfter = QDateTime::fromString(json["notAfter"_L1].toString(), Qt::ISODate),
            .keyType = json["keyType"_L1].toString(),
            .fingerprint = json["sha256"_L1].toString()};
}

QJsonObject storedPair(const KeyPair &pair)
{
    const auto &[fault, slip, chain, leafIndex, isOrdered, nginxLoads, hasWeakSignature, namesIssuerUrl] = pair;
    QJsonArray certificates;
    std::ranges::transform(chain, std::back_inserter(certificates), storedCertificate);
    return {{u"fault"_s, faultNames().value(fault)},
            {u"slip"_s, slipNames().value(slip)},
            {u"chain"_s, certificates},
            {u"leaf"_s, static_cast<qint64>(leafIndex)},
            {u"ordered"_s, isOrdered},
            {u"nginxLoads"_s, nginxLoads},
            {u"weakSignature"_s, hasWeakSignature},
            {u"namesIssuerUrl"_s, namesIssuerUrl}};
}

KeyPair restoredPair(const QJsonValue &json)
{
    KeyPair pair;
    const QJsonArray certificates = json["chain"_L1].toArray();
    std::ranges::transform(certificates, std::back_inserter(pair.chain), restoredCertificate);
    pair.fault = faultNames().key(json["fault"_L1].toString(), KeyPair::Fault::BadKey);
    if (pair.chain.isEmpty() && pair.fault != KeyPair::Fault::NoCertificate && pair.fault != KeyPair::Fault::NoKey)
        pair.fault = KeyPair::Fault::BadCertificate;
    pair.slip = slipNames().key(json["slip"_L1].toString(), KeyPair::Slip::Unknown);
    pair.leafIndex = std::max<qsizetype>(std::min<qsizetype>(json["leaf"_L1].toInt(), pair.chain.size() - 1), 0);
    pair.isOrdered = json["ordered"_L1].toBool();
    pair.nginxLoads = json["nginxLoads"_L1].toBool();
    pair.hasWeakSignature = json["weakSignature"_L1].toBool();
    pair.namesIssuerUrl = json["namesIssuerUrl"_L1].toBool();
    return pair;
}

} // namespace

QJsonObject storedFacts(const Secret &secret)
{
    QJsonObject facts{{u"keys"_s, QJsonArray::fromStringList(secret.dataKeys)}};
    if (secret.pair)
        facts["pair"_L1] = storedPair(*secret.pair);
    if (secret.authority)
        facts["authority"_L1] = storedCertificate(*secret.authority);
    if (secret.repeatsApiKey)
        facts["repeatsApiKey"_L1] = true;
    if (secret.content != Secret::Content::Seen)
        facts["unseen"_L1] = QJsonObject{
            {u"type"_s, secret.type}, {u"madeBy"_s, secret.madeBy}, {u"digest"_s, QString::fromLatin1(secret.digest)}};
    return facts;
}

void restoreFacts(Secret &secret, const QJsonValue &facts)
{
    secret.dataKeys = facts["keys"_L1].toVariant().toStringList();
    secret.apiKeys.reset();
    if (const QJsonValue unseen = facts["unseen"_L1]; unseen.isObject()) {
        secret.type = unseen["type"_L1].toString();
        secret.madeBy = unseen["madeBy"_L1].toString();
        secret.digest = unseen["digest"_L1].toString().toLatin1();
        secret.content = secret.madeBy.isEmpty() ? Secret::Content::Encrypted : Secret::Content::Expected;
    }
    secret.repeatsApiKey = facts["repeatsApiKey"_L1].toBool();
    secret.pair = facts["pair"_L1].isObject() ? std::optional(restoredPair(facts["pair"_L1])) : std::nullopt;
    secret.authority =
        facts["authority"_L1].isObject() ? std::optional(restoredCertificate(facts["authority"_L1])) : std::nullopt;
}

} // namespace gatehouse
