#include "Certificates.h"

#include "Remarks.h"
#include "SecretCheck.h"

#include <algorithm>

namespace gatehouse {
namespace {

bool isNotYetValid(const Certificate &certificate, Reader &read)
{
    return !read.isPast(certificate.notBefore.addMSecs(-1));
}

bool expiresSoon(const Certificate &certificate, Reader &read)
{
    constexpr qint64 tenThousandYears = qint64(10'000) * 365 * 24 * 3600;
    return read.isPast(certificate.notAfter.addSecs(-std::min(read.expiringWithinSeconds(), tenThousandYears) - 1));
}

/// A root may sign a host's certificate itself, so this is only a note unless something speaks against that.
std::optional<Finding> adviseOnLoneLeaf(const Secret &secret)
{
    const QList<Certificate> &chain = secret.pair->chain;
    if (chain.size() != 1 || chain.first().subject == chain.first().issuer)
        return std::nullopt;
    const QString &issuer = chain.first().issuer;
    const std::optional<Certificate> &authority = secret.authority;
    if (authority && authority->subject == issuer && authority->issuer == issuer)
        return std::nullopt;
    return Finding(Code::ChainIncomplete, secret.ref(), {issuer})
        .as(authority || secret.pair->namesIssuerUrl ? Severity::Warning : Severity::Note);
}

} // namespace

SpecialCertificate specialCertificate(QStringView setting, Reader &read)
{
    const auto key = read.settings.objectKey(setting);
    if (!key) {
        const bool hasOneOnDisk =
            setting == defaultCertificateSetting && !read.release.has(Behaviour::StartsWithoutDefaultCertificate);
        return {{hasOneOnDisk ? TlsState::Serving : TlsState::HandshakeRejected}};
    }
    const ObjectRef subject{Kind::Secret, *key};
    const SecretJudgement judgement = judgeOwnSecret(*key, tlsSecretType, read);
    if (judgement.fault) {
        const Phrase consequence =
            Phrase::tr("a running controller keeps the last good copy of its -%1, and one that starts exits")
                .arg(setting.toString());
        return {{TlsState::Unknown, key}, judgement.fault->toFinding(subject, *key, consequence)};
    }
    if (!judgement.isUsable())
        return {{TlsState::Unknown, key}};
    const Phrase consequence =
        Phrase::tr("every TLS handshake that needs the controller's -%1 fails").arg(setting.toString());
    const auto refusal = refusalAtHandshake(subject, *key, consequence, read);
    return {{refusal ? TlsState::HandshakeRejected : TlsState::Serving, key}, refusal};
}

Phrase whyNginxRefuses(const KeyPair &pair, const Release &release)
{
    if (!pair.nginxLoads)
        return Phrase::tr("a certificate of its chain is damaged");
    if (!release.has(Behaviour::RefusesWeakKeys))
        return {};
    if (const QString type = pair.smallKeyType(); !type.isEmpty())
        return Phrase::tr("a key of the type %1 is too small").arg(type);
    return pair.hasWeakSignature ? Phrase::tr("a certificate is signed with SHA-1 or a weaker hash") : Phrase();
}

std::optional<Finding> refusalAtHandshake(const ObjectRef &subject, const ObjectKey &key, const Phrase &consequence,
                                          Reader &read)
{
    if (!read.release.has(Behaviour::LoadsCertificatesAtHandshake) || !read.settings.isOn(u"ssl-dynamic-reload"))
        return std::nullopt;
    const Phrase reason = whyNginxRefuses(*read.find<Secret>(key)->pair, read.release);
    if (reason.isEmpty())
        return std::nullopt;
    return Finding(Code::CertRefused, subject, {key.toString(), consequence, reason});
}

bool isOutOfDate(const Secret &secret, Reader &read)
{
    return std::ranges::any_of(secret.pair->chain, [&](const Certificate &certificate) {
        return read.isPast(certificate.notAfter) || isNotYetValid(certificate, read);
    });
}

QList<Finding> adviseOnChain(const Secret &secret, Reader &read)
{
    Remarks remarks;
    for (const Certificate &certificate : secret.pair->chain) {
        const QString name = certificate.subject.isEmpty() ? certificate.dnsNames.value(0) : certificate.subject;
        if (read.isPast(certificate.notAfter))
            remarks.report(Code::CertExpired, secret.ref(), {name, utcText(certificate.notAfter)});
        else if (isNotYetValid(certificate, read))
            remarks.report(Code::CertNotYetValid, secret.ref(), {name, utcText(certificate.notBefore)});
        else if (expiresSoon(certificate, read))
            remarks.report(Code::CertExpiring, secret.ref(), {name, utcText(certificate.notAfter)});
    }
    if (const auto incomplete = adviseOnLoneLeaf(secret))
        remarks.findings.append(*incomplete);
    if (!secret.pair->isOrdered) {
        const Phrase consequence = Phrase::tr("strict clients refuse them");
        remarks.report(Code::ChainOutOfOrder, secret.ref(), {secret.key.toString(), consequence}).as(Severity::Warning);
    }
    return remarks.findings;
}

std::optional<Finding> adviseOnNames(const ServerId &server, const Secret &secret)
{
    const Certificate *leaf = secret.pair ? secret.pair->leaf() : nullptr;
    if (!leaf || server.name.isEmpty() || leaf->covers(server.name))
        return std::nullopt;
    const Phrase names = leaf->dnsNames.isEmpty() ? Phrase::tr("no DNS name at all") : Phrase::list(leaf->dnsNames);
    return Finding(Code::CertHostMismatch, server.owner,
                   {server.name, secret.key.toString(), names, nameOf(server.owner.kind)})
        .at(server.name)
        .with(secret.ref());
}

Tls useOwnCertificate(const ObjectRef &owner, const QString &host, const ObjectKey &key, Remarks &remarks, Reader &read)
{
    const Phrase consequence =
        Phrase::tr("every TLS handshake for the host %1 of %2 fails").arg(host, owner.toString());
    const SecretJudgement judgement = useSecret({owner, host, tlsSecretType, key}, host, consequence, remarks, read);
    if (!judgement.isUsable())
        return {judgement.fault ? TlsState::HandshakeRejected : TlsState::Unknown, key};
    auto refusal = refusalAtHandshake(owner, key, consequence, read);
    if (!refusal)
        return {TlsState::Serving, key};
    remarks.findings.append(refusal->at(host).with({Kind::Secret, key}));
    return {TlsState::HandshakeRejected, key};
}

void judgeCertificate(TranslatedServer &translated, Reader &read)
{
    ServerBlock &server = translated.block;
    if (server.tls.state != TlsState::Serving || !server.tls.secret)
        return;
    const Secret &secret = *read.find<Secret>(*server.tls.secret);
    server.hasUnloadableCertificate = !whyNginxRefuses(*secret.pair, read.release).isEmpty();
    translated.wrongCertificate = adviseOnNames(server.id(), secret);
    server.hasRefusedCertificate = translated.wrongCertificate || isOutOfDate(secret, read);
}

} // namespace gatehouse
