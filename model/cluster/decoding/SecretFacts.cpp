#include "SecretFacts.h"

#include "KeyPair.h"
#include "Tr.h"

#include <QDateTime>
#include <QJsonArray>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <iterator>
#include <optional>

namespace gatehouse {
namespace {

const QStringList &faultNames()
{
    static const QStringList names = u"none no-certificate bad-certificate no-key bad-key encrypted-key "
                                     "unsupported-key key-mismatch key-matches-later-certificate"_s.split(u' ');
    return names;
}

const QStringList &slipNames()
{
    static const QStringList names =
        u"unknown empty byte-order-mark base64-twice der joined-markers swapped"_s.split(u' ');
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
    return {json["subject"_L1].toString(),
            json["issuer"_L1].toString(),
            json["names"_L1].toVariant().toStringList(),
            QDateTime::fromString(json["notBefore"_L1].toString(), Qt::ISODate),
            QDateTime::fromString(json["notAfter"_L1].toString(), Qt::ISODate),
            json["keyType"_L1].toString(),
            json["sha256"_L1].toString()};
}

QJsonObject storedPair(const KeyPair &pair)
{
    const auto &[fault, slip, chain, leafIndex, isOrdered, nginxLoads, hasWeakSignature] = pair;
    QJsonArray certificates;
    std::ranges::transform(chain, std::back_inserter(certificates), storedCertificate);
    return {{u"fault"_s, faultNames()[static_cast<int>(fault)]},
            {u"slip"_s, slipNames()[static_cast<int>(slip)]},
            {u"chain"_s, certificates},
            {u"leaf"_s, static_cast<qint64>(leafIndex)},
            {u"ordered"_s, isOrdered},
            {u"nginxLoads"_s, nginxLoads},
            {u"weakSignature"_s, hasWeakSignature}};
}

KeyPair restoredPair(const QJsonValue &json)
{
    KeyPair pair;
    const QJsonArray certificates = json["chain"_L1].toArray();
    std::ranges::transform(certificates, std::back_inserter(pair.chain), restoredCertificate);
    const qsizetype fault = faultNames().indexOf(json["fault"_L1].toString());
    pair.fault = fault < 0 ? KeyPair::Fault::BadKey : static_cast<KeyPair::Fault>(fault);
    if (pair.chain.isEmpty() && pair.fault != KeyPair::Fault::NoCertificate && pair.fault != KeyPair::Fault::NoKey)
        pair.fault = KeyPair::Fault::BadCertificate;
    pair.slip = static_cast<KeyPair::Slip>(std::max<qsizetype>(slipNames().indexOf(json["slip"_L1].toString()), 0));
    pair.leafIndex = std::max<qsizetype>(std::min<qsizetype>(json["leaf"_L1].toInt(), pair.chain.size() - 1), 0);
    pair.isOrdered = json["ordered"_L1].toBool();
    pair.nginxLoads = json["nginxLoads"_L1].toBool();
    pair.hasWeakSignature = json["weakSignature"_L1].toBool();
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
    return facts;
}

void restoreFacts(Secret &secret, const QJsonValue &facts)
{
    secret.dataKeys = facts["keys"_L1].toVariant().toStringList();
    secret.pair = facts["pair"_L1].isObject() ? std::optional(restoredPair(facts["pair"_L1])) : std::nullopt;
    secret.authority =
        facts["authority"_L1].isObject() ? std::optional(restoredCertificate(facts["authority"_L1])) : std::nullopt;
}

} // namespace gatehouse
