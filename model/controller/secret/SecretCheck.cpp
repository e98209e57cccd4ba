#include "SecretCheck.h"

#include "Finding.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"
#include "Release.h"
#include "Secret.h"

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

/// The keys that a Secret of each type must have, as far as the controller knows the type.
const QMap<QString, QStringList> &requiredKeys()
{
    static const QMap<QString, QStringList> keys{
        {tlsSecretType, {u"tls.crt"_s, u"tls.key"_s}},
        {u"nginx.org/htpasswd"_s, {u"htpasswd"_s}},
        {u"nginx.org/jwk"_s, {u"jwk"_s}},
        {u"nginx.org/apikey"_s, {}},
        {u"nginx.org/ca"_s, {u"ca.crt"_s}},
        {u"nginx.org/oidc"_s, {u"client-secret"_s}},
        {u"nginx.com/license"_s, {u"license.jwt"_s}},
    };
    return keys;
}

SecretFault invalidContent(const Phrase &what)
{
    return {Code::SecretInvalid, what, {what}};
}

Phrase describeSlip(const QString &key, KeyPair::Slip slip)
{
    switch (slip) {
    case KeyPair::Slip::Empty:
        return Phrase::tr("%1 is empty").arg(key);
    case KeyPair::Slip::ByteOrderMark:
        return Phrase::tr("%1 starts with a byte order mark").arg(key);
    case KeyPair::Slip::Base64Twice:
        return Phrase::tr("%1 was base64-encoded twice").arg(key);
    case KeyPair::Slip::Der:
        return Phrase::tr("%1 is DER and not PEM").arg(key);
    case KeyPair::Slip::JoinedMarkers:
        return Phrase::tr("%1 lacks a line break between two PEM blocks").arg(key);
    case KeyPair::Slip::Swapped:
        return Phrase::tr("%1 holds another kind of PEM block").arg(key);
    case KeyPair::Slip::Unknown:
        break;
    }
    return Phrase::tr("%1 holds no well-formed PEM block").arg(key);
}

std::optional<SecretFault> faultOfPair(const KeyPair &pair)
{
    switch (pair.fault) {
    case KeyPair::Fault::None:
        break;
    case KeyPair::Fault::NoCertificate:
        return invalidContent(describeSlip(u"tls.crt"_s, pair.slip));
    case KeyPair::Fault::NoKey:
        return invalidContent(describeSlip(u"tls.key"_s, pair.slip));
    case KeyPair::Fault::BadCertificate:
        return invalidContent(Phrase::tr("the first certificate cannot be parsed"));
    case KeyPair::Fault::BadKey:
        return invalidContent(Phrase::tr("the key cannot be parsed"));
    case KeyPair::Fault::UnsupportedKey:
        return invalidContent(Phrase::tr("the key is not RSA, Ed25519 or ECDSA on a named NIST curve"));
    case KeyPair::Fault::EncryptedKey:
        return SecretFault{Code::KeyEncrypted, Phrase::tr("the key needs a passphrase")};
    case KeyPair::Fault::KeyMismatch:
        return SecretFault{Code::KeyMismatch, Phrase::tr("the key does not belong to the certificate")};
    case KeyPair::Fault::KeyMatchesLaterCertificate:
        return SecretFault{Code::ChainOutOfOrder, Phrase::tr("the host's certificate is not the first")};
    }
    return std::nullopt;
}

std::optional<SecretFault> faultOfSecret(const Secret &secret, const QString &type, const Release &release)
{
    if (release.has(Behaviour::ChecksSecretContent) && secret.type != type)
        return SecretFault{
            Code::SecretWrongType, Phrase::tr("its type is %1, not %2").arg(secret.type, type), {secret.type, type}};
    for (const QString &key : requiredKeys().value(type)) {
        if (!secret.dataKeys.contains(key))
            return invalidContent(Phrase::tr("the key %1 is missing").arg(key));
    }
    if (release.has(Behaviour::ChecksSecretContent) && type == tlsSecretType)
        return faultOfPair(*secret.pair);
    if (secret.repeatsApiKey)
        return invalidContent(Phrase::tr("two clients have the same key"));
    if (type == "nginx.org/ca"_L1 && !secret.authority)
        return invalidContent(Phrase::tr("ca.crt does not start with a certificate"));
    return std::nullopt;
}

SecretJudgement missing(const Phrase &how)
{
    return {.fault = SecretFault{Code::SecretMissing, Phrase::tr("it %1").arg(how), {how}}};
}

} // namespace

Finding SecretFault::toFinding(const ObjectRef &subject, const ObjectKey &secret, const Phrase &consequence) const
{
    std::vector<Phrase> arguments{secret.toString(), consequence};
    arguments.insert(arguments.end(), details.begin(), details.end());
    return {code, subject, std::move(arguments)};
}

bool isKnownSecretType(const QString &type)
{
    return requiredKeys().contains(type);
}

SecretJudgement judgeOwnSecret(const ObjectKey &key, const QString &type, Reader &read)
{
    if (const auto secret = read.find<Secret>(key)) {
        const bool hasOtherType =
            !secret->type.isEmpty() && secret->type != type && read.release.has(Behaviour::ChecksSecretContent);
        if (secret->content != Secret::Content::Seen && !hasOtherType)
            return {.hiddenBecause = secret->unknownBecause()};
        return {.fault = faultOfSecret(*secret, type, read.release)};
    }
    if (const Phrase hidden = read.hiddenBecause(Kind::Secret, key.namespaceName); !hidden.isEmpty())
        return {.hiddenBecause = hidden};
    return missing(Phrase::tr("does not exist"));
}

SecretJudgement judgeSecret(const ObjectKey &key, const QString &type, Reader &read)
{
    const QStringList watched = read.settings.text(u"watch-secret-namespace").split(u',', Qt::SkipEmptyParts);
    if (!watched.isEmpty() && !watched.contains(key.namespaceName))
        return missing(Phrase::tr("is outside the controller's -watch-secret-namespace"));
    return judgeOwnSecret(key, type, read);
}

SecretJudgement useSecret(const SecretUse &use, const QString &host, const Phrase &consequence, Remarks &remarks,
                          Reader &read)
{
    remarks.secretUses.append(use);
    SecretJudgement judgement = judgeSecret(use.secret, use.type, read);
    if (!judgement.hiddenBecause.isEmpty())
        remarks.uncertainBecause = judgement.hiddenBecause;
    if (judgement.fault) {
        remarks.drawsWarning = true;
        remarks.findings.append(
            judgement.fault->toFinding(use.user, use.secret, consequence).at(host).with({Kind::Secret, use.secret}));
    }
    return judgement;
}

} // namespace gatehouse
