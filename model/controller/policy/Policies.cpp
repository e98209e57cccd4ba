#include "Policies.h"

#include "CheckedResource.h"
#include "HiddenConfig.h"
#include "PolicyTranslation.h"
#include "Secret.h"
#include "SecretCheck.h"
#include "SpecNode.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace gatehouse {
namespace {

struct SecretNeed {
    SpecNode name;
    QString type;
};

QList<SecretNeed> secretsNeededBy(const QString &type, const SpecNode &policy)
{
    const QString authority = u"nginx.org/ca"_s;
    static const StringMap loginTypes{{u"basicAuth"_s, u"nginx.org/htpasswd"_s},
                                      {u"jwt"_s, u"nginx.org/jwk"_s},
                                      {u"apiKey"_s, u"nginx.org/apikey"_s},
                                      {u"oidc"_s, u"nginx.org/oidc"_s}};
    QList<SecretNeed> needs{{policy[u"secret"], loginTypes.value(type)},
                            {policy[u"clientSecret"], loginTypes.value(type)},
                            {policy[u"clientCertSecret"], authority},
                            {policy[u"tlsSecret"], tlsSecretType}};
    if (type != "jwt"_L1 || policy[u"jwksURI"].isSet())
        needs.append({policy[u"trustedCertSecret"], authority});
    needs.removeIf([](const SecretNeed &need) { return !need.name.isSet() || need.type.isEmpty(); });
    return needs;
}

QString typeOf(const CheckedResource &policy)
{
    QStringList keys = policy.spec.keys();
    keys.removeIf([&](const QString &key) {
        return key == "ingressClassName"_L1 || policy.unknownFields.contains(u"spec."_s + key);
    });
    return keys.value(0);
}

/// Goes through one list as the controller does.
class ListReader
{
public:
    ListReader(const PolicyList &list, Remarks &remarks, Reader &read) : m_list(list), m_remarks(remarks), m_read(read)
    {}

    QList<Step> run()
    {
        for (const ObjectKey &key : m_list.policies) {
            const auto objection = take(key);
            if (objection && !goesOnWithout(key, *objection))
                return fail(key, *objection);
        }
        addAccessControl();
        if (const auto rival = addRateLimits())
            return fail(*rival, Phrase::tr("is the second rate limit with a default for its condition"));
        return m_steps;
    }

private:
    Finding &report(Code code, const ObjectKey &policy, std::vector<Phrase> details)
    {
        details.insert(details.begin(), policy.toString());
        return m_remarks.report(code, m_list.user, std::move(details))
            .at(m_list.host, m_list.path)
            .with({Kind::Policy, policy});
    }

    QList<Step> fail(const ObjectKey &policy, const Phrase &objection)
    {
        const Phrase scope = m_list.path ? Phrase::tr("requests for %1").arg(*m_list.path)
                             : m_list.user.kind == Kind::Ingress || m_list.isOfServer
                                 ? Phrase::tr("every request")
                                 : Phrase::tr("requests for the paths that it hands on");
        m_remarks.drawsWarning = true;
        report(Code::PolicyUnusable, policy, {objection, scope});
        return {PolicyFailure{m_list.user, m_list.origin, m_list.policies}};
    }

    /// The first releases with Policies on Ingresses serve them without those that they cannot apply.
    bool goesOnWithout(const ObjectKey &key, const Phrase &objection)
    {
        if (m_list.user.kind != Kind::Ingress)
            return false;
        const Shared<CheckedResource> &policy = m_read.row(m_read.tables.checkedResources, {Kind::Policy, key});
        const bool isUnsupported = policy && policy->isValid();
        if (m_read.release.has(isUnsupported ? Behaviour::FailsOnUnsupportedPolicy : Behaviour::FailsWithoutPolicy))
            return false;
        m_remarks.drawsWarning = m_remarks.drawsWarning || !isUnsupported;
        report(Code::PolicyIgnored, key,
               {Phrase::tr("it %1, and this release serves the Ingress without it").arg(objection)})
            .fixedBy(releaseFeatures()[featureOf(Behaviour::FailsWithoutPolicy)].fix)
            .as(Severity::Error);
        return true;
    }

    void warn(const ObjectKey &policy, const Phrase &why)
    {
        m_remarks.drawsWarning = true;
        report(Code::PolicyIgnored, policy, {why});
    }

    void doubt(const Phrase &because)
    {
        m_remarks.uncertainBecause = because;
        m_steps.append(Doubt{because, m_list.origin});
    }

    /// Returns what is wrong with it, to follow "its Policy P".
    std::optional<Phrase> take(const ObjectKey &key)
    {
        if (!m_read.settings.takesCustomResources())
            return Phrase::tr("is not read, as custom resources are off");
        if (!m_read.watches(key.namespaceName))
            return Phrase::tr("is in a namespace that the controller does not watch");
        const Shared<CheckedResource> &policy = m_read.row(m_read.tables.checkedResources, {Kind::Policy, key});
        if (!policy) {
            const Phrase hidden = m_read.hiddenBecause(Kind::Policy, key.namespaceName);
            if (hidden.isEmpty())
                return Phrase::tr("does not exist");
            doubt(hidden);
            return std::nullopt;
        }
        if (policy->verdict == Verdict::Ignored)
            return Phrase::tr("has the class %1").arg(policy->source->className);
        if (!policy->isValid())
            return Phrase::tr("is invalid");
        if (const auto unknown = policy->doubtWithin({u"spec"_s}))
            doubt(unknown->because);
        if (policy->source->isOutline) {
            doubt(policy->uncertainBecause);
            return std::nullopt;
        }
        const QString type = typeOf(*policy);
        return type.isEmpty() ? std::nullopt : takeValid(key, type, policy->specNode()[type]);
    }

    [[nodiscard]] std::optional<Phrase> objectionToPlace(const ObjectKey &key, const QString &type,
                                                         const SpecNode &policy) const
    {
        static const QStringList forAllReleases = u"accessControl cors"_s.split(u' ');
        static const QStringList forLaterOnes = u"externalAuth ingressMTLS egressMTLS"_s.split(u' ');
        const bool isFirewall = type == "waf"_L1 && m_list.mayBeFirewalls.contains(key);
        const bool isLater =
            m_read.release.has(Behaviour::KnowsLoginPolicies) && (forLaterOnes.contains(type) || isFirewall);
        if (m_list.user.kind == Kind::Ingress && !forAllReleases.contains(type) && !isLater)
            return Phrase::tr("has the type %1, which this annotation cannot use").arg(type);
        if (type == "ingressMTLS"_L1 && !m_list.isOfServer)
            return Phrase::tr("checks client certificates, which only a whole host can do");
        if (type == "ingressMTLS"_L1 && !m_list.hasTls)
            return Phrase::tr("checks client certificates, and the host has no TLS");
        if (type == "hsts"_L1 && !m_list.isOfServer)
            return Phrase::tr("sets HSTS, which only a whole host can do");
        if (type == "hsts"_L1 && !m_list.hasTls && !policy[u"behindProxy"].isOn())
            return Phrase::tr("sets HSTS without behindProxy, and the host has no TLS");
        if (type == "apiKey"_L1 && m_firsts.contains(type))
            return Phrase::tr("is the second apiKey Policy in its list");
        if (type == "oidc"_L1 && !m_firsts.contains(type) && m_list.openIdUsed.value_or(key) != key)
            return Phrase::tr("is an oidc Policy other than %1, and a host can have only one")
                .arg(m_list.openIdUsed->toString());
        return std::nullopt;
    }

    std::optional<Phrase> takeValid(const ObjectKey &key, const QString &type, const SpecNode &policy)
    {
        if (auto objection = objectionToPlace(key, type, policy))
            return objection;
        if (type == "accessControl"_L1) {
            m_accessControls.append(policy);
        } else if (type == "rateLimit"_L1) {
            m_rateLimits.append(policy);
        } else if (type == "cors"_L1) {
            takeCors(key, policy);
        } else if (m_firsts.contains(type)) {
            warn(key, Phrase::tr("Policy %1 of the same kind comes before it").arg(m_firsts[type].toString()));
        } else {
            if (auto objection = useSecrets(type, policy))
                return objection;
            m_firsts.insert(type, key);
            adviseOn(key, type, policy);
            m_steps.append(stepOfPolicy(type, policy, m_list, m_read));
        }
        return std::nullopt;
    }

    void takeCors(const ObjectKey &key, const SpecNode &policy)
    {
        const QString type = u"cors"_s;
        if (m_steps.removeIf([](const Step &step) { return std::holds_alternative<Preflight>(step); }) > 0)
            report(Code::PolicyIgnored, m_firsts[type],
                   {Phrase::tr("Policy %1 of the same kind comes after it").arg(key.toString())});
        m_firsts.insert(type, key);
        m_steps.append(stepOfPolicy(type, policy, m_list, m_read));
    }

    std::optional<Phrase> useSecrets(const QString &type, const SpecNode &policy)
    {
        for (const SecretNeed &need : secretsNeededBy(type, policy)) {
            const ObjectKey key = ObjectKey::parse(need.name.text(), policy.owner().key.namespaceName);
            m_remarks.secretUses.append({.user = policy.owner(), .type = need.type, .secret = key});
            const SecretJudgement judgement = judgeSecret(key, need.type, m_read);
            if (judgement.fault)
                return Phrase::tr("needs a valid Secret %1 of the type %2").arg(key.toString(), need.type);
            if (!judgement.hiddenBecause.isEmpty())
                doubt(judgement.hiddenBecause);
        }
        return std::nullopt;
    }

    void adviseOn(const ObjectKey &key, const QString &type, const SpecNode &policy)
    {
        const NginxConfig &config = *m_read.globals.config;
        const bool mayHave = !configHiddenBecause(m_read).isEmpty();
        const auto lacks = [&](const QString &setting, const QString &snippets, QLatin1StringView directive) {
            if (!mayHave && !config.values.contains(setting) && !config.get(snippets).value.contains(directive))
                report(Code::ResolverMissing, key, {setting});
        };
        if (policy[u"jwksURI"].isSet())
            lacks(u"resolver-addresses"_s, u"http-snippets"_s, "resolver"_L1);
        if (type == "oidc"_L1 && m_read.settings.selected && m_read.settings.selected->replicas > 1)
            lacks(u"zone-sync"_s, u"stream-snippets"_s, "zone_sync"_L1);

        if (type == "waf"_L1
            && (policy[u"apPolicy"].isSet() || policy[u"apBundle"].isSet() || policy[u"apBundleSource"]))
            doubt(Phrase::tr("Gatehouse does not read what App Protect needs for Policy %1").arg(key.toString()));
        if (type == "externalAuth"_L1 && m_list.user.kind == Kind::Ingress
            && !m_read.release.has(Behaviour::SharesExternalAuth))
            doubt(Phrase::tr("before %1, NGINX refuses Policy %2 if a second Ingress uses it")
                      .arg(firstReleaseWith(Behaviour::SharesExternalAuth), key.toString()));
        if (!policy[u"crlFileName"].isSet())
            return;
        doubt(Phrase::tr("NGINX refuses Policy %1 unless its crlFileName is mounted, which cannot be seen")
                  .arg(key.toString()));
        const auto authority = m_read.find<Secret>({key.namespaceName, policy[u"clientCertSecret"].text()});
        if (authority && authority->dataKeys.contains("ca.crl"_L1))
            warn(key, Phrase::tr("its crlFileName takes the place of the ca.crl in its Secret"));
    }

    void addAccessControl()
    {
        AllowDeny allowed{.allows = true};
        AllowDeny denied{.allows = false};
        for (const SpecNode &policy : std::as_const(m_accessControls)) {
            AllowDeny &side = policy[u"allow"] ? allowed : denied;
            const QStringList ranges = policy[side.allows ? u"allow" : u"deny"].texts();
            if (ranges.isEmpty())
                report(Code::PolicyIgnored, policy.owner().key, {Phrase::tr("an empty list keeps nobody out")})
                    .fixedBy(Phrase::tr("To keep everybody out, deny 0.0.0.0/0 and ::/0."));
            else if (side.ranges.isEmpty())
                side.origin = policy.option();
            side.ranges += ranges;
        }
        if (!allowed.ranges.isEmpty() && !denied.ranges.isEmpty())
            warn(denied.origin.setBy->key, Phrase::tr("beside a Policy that allows, those that deny do not count"));
        if (const AllowDeny &counted = allowed.ranges.isEmpty() ? denied : allowed; !counted.ranges.isEmpty())
            m_steps.append(counted);
    }

    /// Returns a Policy that is a second default.
    std::optional<ObjectKey> addRateLimits()
    {
        QSet<QString> withDefault;
        std::optional<RateLimit> first;
        for (const SpecNode &policy : std::as_const(m_rateLimits)) {
            RateLimit limit = rateLimitOf(policy, m_rateLimits, m_list, m_read);
            if (limit.tier && limit.tier->otherTiers) {
                if (withDefault.contains(limit.tier->variable))
                    return policy.owner().key;
                withDefault.insert(limit.tier->variable);
            }
            if (first) {
                if (first->dryRun.isOn() != limit.dryRun.isOn() || first->logLevel.value != limit.logLevel.value
                    || first->status.value != limit.status.value)
                    warn(policy.owner().key,
                         Phrase::tr("the first rate limit of a list decides on dryRun, logLevel and rejectCode"));
                limit.setsOptions = false;
                limit.dryRun = first->dryRun;
            } else {
                first = limit;
            }
            m_steps.append(limit);
        }
        return std::nullopt;
    }

    const PolicyList &m_list;
    Remarks &m_remarks;
    Reader &m_read;
    QList<Step> m_steps;
    QHash<QString, ObjectKey> m_firsts; ///< By type.
    QList<SpecNode> m_accessControls;
    QList<SpecNode> m_rateLimits;
};

} // namespace

QList<Step> applyPolicies(const PolicyList &list, Remarks &remarks, Reader &read)
{
    return list.policies.isEmpty() ? QList<Step>() : ListReader(list, remarks, read).run();
}

Finding bypassOf(const ClientCertificate &check, const ServerBlock &server)
{
    return Finding(Code::PolicyBypassed, server.owner, {server.name, check.origin.setBy->key.toString()})
        .at(server.name)
        .with(*check.origin.setBy)
        .as(check.isRequired() ? Severity::Error : Severity::Note);
}

QString scaledRate(const QString &rate, int replicas)
{
    qint64 count = rate.section(u'r', 0, 0).toLongLong();
    QString unit = rate.right(3);
    if (count < replicas && unit == "r/s"_L1) {
        count *= 60;
        unit = u"r/m"_s;
    }
    return QString::number(std::max<qint64>(count / replicas, 1)) + unit;
}

} // namespace gatehouse
