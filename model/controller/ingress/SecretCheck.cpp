#include "Analysis.h"
#include "CheckedIngress.h"
#include "CustomUses.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Secret.h"
#include "Settings.h"
#include "Stages.h"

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

constexpr QLatin1StringView tlsType{"kubernetes.io/tls"};

/// The keys that a Secret of each type must have, as far as the controller knows the type.
const QMap<QString, QStringList> &requiredKeys()
{
    static const QMap<QString, QStringList> keys{
        {tlsType, {u"tls.crt"_s, u"tls.key"_s}},
        {u"nginx.org/htpasswd"_s, {u"htpasswd"_s}},
        {u"nginx.org/jwk"_s, {u"jwk"_s}},
        {u"nginx.org/ca"_s, {u"ca.crt"_s}},
        {u"nginx.org/oidc"_s, {u"client-secret"_s}},
        {u"nginx.com/license"_s, {u"license.jwt"_s}},
    };
    return keys;
}

struct SecretFault {
    Code code;
    Phrase summary;              ///< To follow "it".
    std::vector<Phrase> details; ///< The finding's arguments from %4 on.
};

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

std::optional<SecretFault> faultOfSecret(const Secret &secret, const QString &type, const RuleSet &rules)
{
    if (rules.checksSecretContent && secret.type != type)
        return SecretFault{
            Code::SecretWrongType, Phrase::tr("its type is %1, not %2").arg(secret.type, type), {secret.type, type}};
    for (const QString &key : requiredKeys().value(type)) {
        if (!secret.dataKeys.contains(key))
            return invalidContent(Phrase::tr("the key %1 is missing").arg(key));
    }
    if (rules.checksSecretContent && type == tlsType)
        return faultOfPair(*secret.pair);
    if (type == "nginx.org/ca"_L1 && !secret.authority)
        return invalidContent(Phrase::tr("ca.crt does not start with a certificate"));
    return std::nullopt;
}

struct Judgement {
    Phrase hiddenBecause;
    std::optional<SecretFault> fault;
};

enum class Use { ByIngress, ByController };

Judgement judgeSecret(const Work &work, const ObjectKey &key, const QString &type, Use use)
{
    const auto missing = [](const Phrase &how) {
        return Judgement{{}, SecretFault{Code::SecretMissing, Phrase::tr("it %1").arg(how), {how}}};
    };
    const QStringList watched = work.settings.text(u"watch-secret-namespace").split(u',', Qt::SkipEmptyParts);
    if (use == Use::ByIngress && !watched.isEmpty() && !watched.contains(key.namespaceName))
        return missing(Phrase::tr("is outside the controller's -watch-secret-namespace"));
    if (const auto secret = work.state.find<Secret>(key))
        return {{}, faultOfSecret(*secret, type, work.rules)};
    if (const Phrase hidden = hiddenBecause(work.state, Kind::Secret, key.namespaceName); !hidden.isEmpty())
        return {hidden};
    return missing(Phrase::tr("does not exist"));
}

/// Whether each Secret is the same and has the same users as in the previous analysis, which its files tell.
bool usesSecretsAsBefore(const Work &work)
{
    const QList<ConfigFile> &files = work.result.files;
    if (!work.hasSameSecrets || files.size() != work.previous->files.size()
        || work.cache.otherSecretUsers != work.previous->cache->otherSecretUsers
        || work.cache.customHosts != work.previous->cache->customHosts)
        return false;
    const auto isSameUse = [](const Host &one, const Host &other) {
        return one.tls == other.tls && one.name == other.name && one.owner == other.owner;
    };
    for (qsizetype at = 0; at < files.size(); ++at) {
        const ConfigFile &earlier = work.previous->files[at];
        const AnalysisCache::File &was = work.previous->cache->files[at];
        const bool hasLogins = was.namesLoginsOrPolicies || work.cache.files[at].namesLoginsOrPolicies;
        if ((hasLogins && (earlier.owner != files[at].owner || was.candidates != work.cache.files[at].candidates))
            || !std::ranges::equal(earlier.servers, files[at].servers, isSameUse))
            return false;
    }
    return true;
}

class SecretResolver
{
public:
    explicit SecretResolver(Work &work) : m_work(work) {}

    void run()
    {
        m_work.result.defaultTls = resolveSpecial(u"default-server-tls-secret"_s);
        m_wildcard = resolveSpecial(u"wildcard-tls-secret"_s);
        for (qsizetype at = 0; at < m_work.result.files.size(); ++at) {
            ConfigFile &file = m_work.result.files[at];
            const ConfigFile *earlier = m_work.hasSameSecrets ? m_work.earlierFile(at) : nullptr;
            for (qsizetype server = 0; server < file.servers.size(); ++server) {
                Host &host = file.servers[server];
                // Any other state comes with findings or doubts, which have to be raised again.
                if (earlier && earlier->servers[server].tls.state == TlsState::Serving)
                    host.tls = earlier->servers[server].tls;
                else
                    resolveTls(host);
                if (!m_work.cache.files[at].namesLoginsOrPolicies)
                    continue;
                resolveAuthentication(*file.owner, host.name);
                for (const Minion &minion : std::as_const(host.minions))
                    resolveAuthentication(*minion.ingress, host.name);
            }
        }
        for (Host &host : m_work.result.hosts) {
            resolveCustomTls(host);
            m_work.cache.customHosts.append({host.name, host.tls});
        }
        m_work.cache.otherSecretUsers = otherUsersOfSecrets(m_work);
        if (usesSecretsAsBefore(m_work))
            m_work.result.secrets = m_work.previous->secrets;
        else
            listSecrets();
    }

private:
    void listSecrets()
    {
        for (const ConfigFile &file : std::as_const(m_work.result.files)) {
            for (const Host &host : file.servers) {
                if (!host.tls.secret)
                    continue;
                SecretStatus &status =
                    host.tls.state == TlsState::Serving ? note(*host.tls.secret, {}) : m_statuses[*host.tls.secret];
                status.hosts.append(host.name);
                status.usedBy.append(host.owner.key);
            }
        }
        for (const auto &secret : m_work.state.all<Secret>()) {
            if (requiredKeys().contains(secret->type) && !m_statuses.contains(secret->key))
                note(secret->key, {{}, faultOfSecret(*secret, secret->type, m_work.rules)});
        }
        for (SecretStatus &status : m_statuses) {
            status.otherUsers = m_work.cache.otherSecretUsers.value(status.key);
            std::sort(status.usedBy.begin(), status.usedBy.end());
            status.usedBy.erase(std::unique(status.usedBy.begin(), status.usedBy.end()), status.usedBy.end());
            status.hosts.sort();
        }
        m_work.result.secrets = m_statuses.values();
        std::ranges::sort(m_work.result.secrets, std::less(), &SecretStatus::key);
    }

    SecretStatus &note(const ObjectKey &key, const Judgement &judgement)
    {
        SecretStatus &status = m_statuses[key];
        status.key = key;
        status.secret = m_work.state.find<Secret>(key);
        if (judgement.hiddenBecause.isEmpty())
            status.valid = status.valid.value_or(true) && !judgement.fault;
        if (judgement.fault)
            status.invalidBecause = judgement.fault->summary;
        return status;
    }

    Finding &reportFault(const ObjectRef &subject, const ObjectKey &secret, const SecretFault &fault,
                         const Phrase &consequence)
    {
        std::vector<Phrase> arguments{secret.toString(), consequence};
        arguments.insert(arguments.end(), fault.details.begin(), fault.details.end());
        return m_work.report(fault.code, subject, std::move(arguments));
    }

    Tls resolveSpecial(const QString &setting)
    {
        const auto key = m_work.settings.objectKey(setting);
        if (!key) {
            // The controller of 2019 cannot start without a default certificate, so it has one on disk.
            const bool hasOneOnDisk = !m_work.rules.checksSecretContent && setting.startsWith("default"_L1);
            return {hasOneOnDisk ? TlsState::Serving : TlsState::HandshakeRejected};
        }
        const Judgement judgement = judgeSecret(m_work, *key, tlsType, Use::ByController);
        note(*key, judgement).specialRoles.append(setting);
        if (judgement.fault) {
            reportFault(
                {Kind::Secret, *key}, *key, *judgement.fault,
                Phrase::tr("a running controller keeps the last good copy of its -%1, and one that starts exits")
                    .arg(setting));
        }
        if (judgement.fault || !judgement.hiddenBecause.isEmpty())
            return {TlsState::Unknown, key};
        const Phrase consequence = Phrase::tr("every TLS handshake that needs the controller's -%1 fails").arg(setting);
        return {reportRefusal({Kind::Secret, *key}, *key, consequence) ? TlsState::HandshakeRejected
                                                                       : TlsState::Serving,
                key};
    }

    /// Where NGINX loads a pair only at the handshake, one that it refuses fails there and blocks no reload.
    Finding *reportRefusal(const ObjectRef &subject, const ObjectKey &key, const Phrase &consequence)
    {
        const ControllerSettings &settings = m_work.settings;
        if (settings.rules == Rules::Legacy || settings.isOlderThan(u"3.4.0"_s)
            || !settings.isOn(u"ssl-dynamic-reload"))
            return nullptr;
        const Phrase reason = whyNginxRefuses(*m_work.state.find<Secret>(key)->pair, settings);
        return reason.isEmpty() ? nullptr
                                : &m_work.report(Code::CertRefused, subject, {key.toString(), consequence, reason});
    }

    /// A VirtualServer's listeners are not modelled, so even with a sound Secret its TLS stays unknown.
    void resolveCustomTls(Host &host)
    {
        const auto server = m_work.state.find<CustomServer>(host.owner.key, host.owner.kind);
        if (server->usesWildcardSecret && m_wildcard.secret) {
            host.tls.secret = m_wildcard.secret;
            m_statuses[*m_wildcard.secret].hosts.append(host.name);
        }
        if (server->tlsSecret.isEmpty() || server->kind != Kind::VirtualServer)
            return;
        const ObjectKey key{server->key.namespaceName, server->tlsSecret};
        const Judgement judgement = judgeSecret(m_work, key, tlsType, Use::ByIngress);
        note(key, judgement).hosts.append(host.name);
        host.tls.secret = key;
        if (!judgement.hiddenBecause.isEmpty())
            return;
        const Phrase consequence = Phrase::tr("every TLS handshake for the host %1 of VirtualServer %2 fails")
                                       .arg(host.name, server->key.toString());
        Finding *finding = judgement.fault ? &reportFault(host.owner, key, *judgement.fault, consequence)
                                           : reportRefusal(host.owner, key, consequence);
        if (finding) {
            finding->at(host.name).with({Kind::Secret, key});
            host.tls.state = TlsState::HandshakeRejected;
        }
    }

    TlsState use(const CheckedIngress &user, const QString &host, const ObjectKey &key, const QString &type,
                 const Phrase &consequence)
    {
        const Judgement judgement = judgeSecret(m_work, key, type, Use::ByIngress);
        note(key, judgement).usedBy.append(user.key());
        if (!judgement.hiddenBecause.isEmpty()) {
            m_work.status(user.key()).uncertainBecause = judgement.hiddenBecause;
            return TlsState::Unknown;
        }
        if (!judgement.fault)
            return TlsState::Serving;
        m_work.warn(user.key());
        reportFault(user.ref(), key, *judgement.fault, consequence).at(host).with({Kind::Secret, key});
        return TlsState::HandshakeRejected;
    }

    void resolveTls(Host &host)
    {
        const CheckedIngress &owner = *host.options.own;
        const IngressTls *entry = tlsEntryFor(*owner.source, host.name);
        if (host.name.isEmpty()) {
            host.tls = m_work.result.defaultTls;
        } else if (!entry) {
            if (!owner.source->tls.isEmpty())
                m_work.report(Code::TlsHostUnlisted, owner.ref(), {host.name}).at(host.name);
        } else if (entry->secretName.isEmpty()) {
            host.tls = m_wildcard;
            if (!m_wildcard.secret) {
                m_work.warn(owner.key());
                m_work.report(Code::TlsSecretUnnamed, owner.ref(), {host.name}).at(host.name);
            }
        } else {
            const ObjectKey key{owner.key().namespaceName, entry->secretName};
            host.tls = {m_serving.contains(key) ? TlsState::Serving : useForTls(owner, host.name, key), key};
        }
    }

    TlsState useForTls(const CheckedIngress &owner, const QString &host, const ObjectKey &key)
    {
        const Phrase consequence =
            Phrase::tr("every TLS handshake for the host %1 of Ingress %2 fails").arg(host, owner.key().toString());
        const TlsState state = use(owner, host, key, tlsType, consequence);
        if (state != TlsState::Serving)
            return state;
        if (Finding *refusal = reportRefusal(owner.ref(), key, consequence)) {
            refusal->at(host).with({Kind::Secret, key});
            return TlsState::HandshakeRejected;
        }
        m_serving.insert(key);
        return state;
    }

    void resolveAuthentication(const CheckedIngress &user, const QString &host)
    {
        const QString &namespaceName = user.key().namespaceName;
        if (const QString name = user.values.value(u"basic-auth-secret"_s); !name.isEmpty())
            use(user, host, {namespaceName, name}, u"nginx.org/htpasswd"_s,
                Phrase::tr("nobody can log in to Ingress %1").arg(user.key().toString()));
        if (const QString name = user.values.value(u"nginx.com/jwt-key"_s); !name.isEmpty())
            use(user, host, {namespaceName, name}, u"nginx.org/jwk"_s,
                Phrase::tr("Ingress %1 answers 500 to every request with a token").arg(user.key().toString()));
    }

    Work &m_work;
    Tls m_wildcard;
    QHash<ObjectKey, SecretStatus> m_statuses;
    QSet<ObjectKey> m_serving; ///< The TLS Secrets that an Ingress has been able to use.
};

void adviseOnDates(Work &work, const SecretStatus &status)
{
    const Clock &clock = work.result.clock;
    const ObjectRef subject{Kind::Secret, status.key};
    for (const Certificate &certificate : status.secret->pair->chain) {
        const QString name = certificate.subject.isEmpty() ? certificate.dnsNames.value(0) : certificate.subject;
        if (certificate.notAfter < clock.now)
            work.report(Code::CertExpired, subject, {name, utcText(certificate.notAfter)});
        else if (certificate.notBefore > clock.now)
            work.report(Code::CertNotYetValid, subject, {name, utcText(certificate.notBefore)});
        else if (clock.now.secsTo(certificate.notAfter) <= clock.expiringWithinSeconds)
            work.report(Code::CertExpiring, subject, {name, utcText(certificate.notAfter)});
    }
}

} // namespace

const IngressTls *tlsEntryFor(const Ingress &ingress, const QString &host)
{
    const auto last = std::find_if(ingress.tls.rbegin(), ingress.tls.rend(),
                                   [&](const IngressTls &tls) { return tls.hosts.contains(host); });
    return last == ingress.tls.rend() ? nullptr : &*last;
}

std::optional<bool> isSecretUsable(const Work &work, const ObjectKey &key, const QString &type)
{
    const Judgement judgement = judgeSecret(work, key, type, Use::ByIngress);
    return judgement.hiddenBecause.isEmpty() ? std::optional(!judgement.fault) : std::nullopt;
}

Phrase whyNginxRefuses(const KeyPair &pair, const ControllerSettings &settings)
{
    if (!pair.nginxLoads)
        return Phrase::tr("a certificate of its chain is damaged");
    // The images of 2019 had a lower security level.
    if (settings.rules == Rules::Legacy)
        return {};
    if (const QString type = pair.smallKeyType(); !type.isEmpty())
        return Phrase::tr("a key of the type %1 is too small").arg(type);
    return pair.hasWeakSignature ? Phrase::tr("a certificate is signed with SHA-1 or a weaker hash") : Phrase();
}

void resolveSecrets(Work &work)
{
    SecretResolver(work).run();
}

void adviseOnCertificates(Work &work)
{
    for (const SecretStatus &status : std::as_const(work.result.secrets)) {
        const bool isPresented = !status.hosts.isEmpty() || !status.specialRoles.isEmpty();
        if (!isPresented || status.valid != true || !status.secret->pair)
            continue;
        adviseOnDates(work, status);
        if (!status.secret->pair->isOrdered)
            work.report(Code::ChainOutOfOrder, {Kind::Secret, status.key},
                        {status.key.toString(), Phrase::tr("strict clients refuse them")})
                .as(Severity::Warning);
    }
    for (qsizetype at = 0; at < work.result.hosts.size(); ++at) {
        const Host &host = work.result.hosts.at(at);
        if (const Host *earlier = work.earlierHosts[at]; earlier && work.hasSameSecrets && earlier->tls == host.tls
                                                         && !work.previous->cache->uncoveredHosts.contains(host.name))
            continue;
        const bool isPresented =
            host.options.own ? host.tls.state == TlsState::Serving : host.tls.state != TlsState::HandshakeRejected;
        const SecretStatus *status = isPresented && host.tls.secret ? work.result.secret(*host.tls.secret) : nullptr;
        const Certificate *leaf = status ? status->certificate() : nullptr;
        if (!leaf || host.name.isEmpty() || leaf->covers(host.name))
            continue;
        work.cache.uncoveredHosts.insert(host.name);
        const Phrase names = leaf->dnsNames.isEmpty() ? Phrase::tr("no DNS name at all") : Phrase::list(leaf->dnsNames);
        work.report(Code::CertHostMismatch, host.owner,
                    {host.name, status->key.toString(), names, nameOf(host.owner.kind)})
            .at(host.name)
            .with({Kind::Secret, status->key});
    }
}

} // namespace gatehouse
