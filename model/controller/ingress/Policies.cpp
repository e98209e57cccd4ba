#include "Analysis.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Stages.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// What is wrong with a Policy that an annotation names, to follow "its Policy P".
std::optional<Phrase> objectionToPolicy(const Work &work, const Policy *policy, const QString &annotation)
{
    static const QStringList forIngresses{u"accessControl"_s, u"cors"_s, u"externalAuth"_s, u"ingressMTLS"_s,
                                          u"egressMTLS"_s};
    if (!work.settings.isOn(u"enable-custom-resources"))
        return Phrase::tr("is not read, as custom resources are off");
    if (!policy)
        return Phrase::tr("does not exist");
    if (!work.watches(policy->key.namespaceName))
        return Phrase::tr("is in a namespace that the controller does not watch");
    if (!policy->className.isEmpty() && policy->className != work.settings.ingressClass)
        return Phrase::tr("has the class %1").arg(policy->className);
    if (policy->isInvalid || policy->types.size() != 1)
        return Phrase::tr("is invalid");
    const QString &type = policy->types.first();
    if (!forIngresses.contains(type) && !(type == "waf"_L1 && annotation.startsWith("nginx.com/"_L1)))
        return Phrase::tr("has the type %1, which this annotation cannot use").arg(type);
    for (const auto &[name, secretType] :
         {std::pair(policy->caSecret, u"nginx.org/ca"_s), std::pair(policy->tlsSecret, u"kubernetes.io/tls"_s)}) {
        const ObjectKey key = ObjectKey::parse(name, policy->key.namespaceName);
        if (!name.isEmpty() && isSecretUsable(work, key, secretType) == false)
            return Phrase::tr("needs a valid Secret %1 of the type %2").arg(key.toString(), secretType);
    }
    return std::nullopt;
}

PolicyEffect effectOfPolicy(Work &work, const CheckedIngress &user, const QString &host, const ObjectKey &key,
                            const QString &annotation)
{
    const Ptr<Policy> policy = work.state.find<Policy>(key);
    if (const Phrase hidden = hiddenBecause(work.state, Kind::Policy, key.namespaceName);
        !policy && !hidden.isEmpty()) {
        work.status(user.key()).uncertainBecause = hidden;
        return PolicyEffect::Unknown;
    }
    if (const auto objection = objectionToPolicy(work, policy.get(), annotation)) {
        work.warn(user.key());
        work.report(Code::PolicyUnusable, user.ref(), {key.toString(), *objection}).at(host).with({Kind::Policy, key});
        return PolicyEffect::Broken;
    }
    const bool letsAllPass = policy->types.first() == "cors"_L1 || policy->types.first() == "egressMTLS"_L1;
    return letsAllPass ? PolicyEffect::None : PolicyEffect::DependsOnClient;
}

PolicyEffect effectOfPolicies(Work &work, const CheckedIngress &user, const QString &host)
{
    PolicyEffect effect = PolicyEffect::None;
    for (const QString &annotation : {u"policies"_s, u"nginx.com/policies"_s}) {
        for (const QString &name : user.values.value(annotation).split(u',', Qt::SkipEmptyParts))
            effect = std::max(effect,
                              effectOfPolicy(work, user, host,
                                             ObjectKey::parse(name.trimmed(), user.key().namespaceName), annotation));
    }
    return effect;
}

} // namespace

void resolvePolicies(Work &work)
{
    for (qsizetype index = 0; index < work.result.files.size(); ++index) {
        if (!work.cache.files[index].namesLoginsOrPolicies)
            continue;
        ConfigFile &file = work.result.files[index];
        for (Host &host : file.servers) {
            host.policy = effectOfPolicies(work, *file.owner, host.name);
            QHash<const CheckedIngress *, PolicyEffect> effects;
            for (const Minion &minion : std::as_const(host.minions))
                effects.insert(minion.ingress.get(), effectOfPolicies(work, *minion.ingress, host.name));
            // Routes that stay as they are stay shared with the previous analysis.
            for (qsizetype at = 0; at < host.routes.size(); ++at) {
                const Route &route = host.routes.at(at);
                if (const PolicyEffect effect = effects.value(route.options.own.get(), PolicyEffect::None);
                    effect != route.policy)
                    host.routes[at].policy = effect;
            }
        }
    }
}

} // namespace gatehouse
