#include "Policies.h"

#include "Finding.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "SecretCheck.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// What is wrong with a Policy that an annotation names, to follow "its Policy P".
std::optional<Phrase> objectionToPolicy(const Policy *policy, const QString &annotation, Reader &read)
{
    static const QStringList forIngresses{u"accessControl"_s, u"cors"_s, u"externalAuth"_s, u"ingressMTLS"_s,
                                          u"egressMTLS"_s};
    if (!read.settings.isOn(u"enable-custom-resources"))
        return Phrase::tr("is not read, as custom resources are off");
    if (!policy)
        return Phrase::tr("does not exist");
    if (!read.watches(policy->key.namespaceName))
        return Phrase::tr("is in a namespace that the controller does not watch");
    if (!policy->className.isEmpty() && policy->className != read.settings.ingressClass)
        return Phrase::tr("has the class %1").arg(policy->className);
    if (policy->isInvalid || policy->types.size() != 1)
        return Phrase::tr("is invalid");
    const QString &type = policy->types.first();
    if (!forIngresses.contains(type) && !(type == "waf"_L1 && annotation.startsWith("nginx.com/"_L1)))
        return Phrase::tr("has the type %1, which this annotation cannot use").arg(type);
    for (const auto &[name, secretType] :
         {std::pair(policy->caSecret, u"nginx.org/ca"_s), std::pair(policy->tlsSecret, u"kubernetes.io/tls"_s)}) {
        const ObjectKey key = ObjectKey::parse(name, policy->key.namespaceName);
        if (!name.isEmpty() && judgeSecret(key, secretType, read).fault)
            return Phrase::tr("needs a valid Secret %1 of the type %2").arg(key.toString(), secretType);
    }
    return std::nullopt;
}

} // namespace

PolicyEffect effectOfPolicies(const AnnotationLayer &user, const QString &host, Remarks &remarks, Reader &read)
{
    const auto effectOf = [&](const ObjectKey &key, const QString &annotation) {
        const Ptr<Policy> policy = read.find<Policy>(key);
        if (const Phrase hidden = read.hiddenBecause(Kind::Policy, key.namespaceName); !policy && !hidden.isEmpty()) {
            remarks.uncertainBecause = hidden;
            return PolicyEffect::Unknown;
        }
        if (const auto objection = objectionToPolicy(policy.get(), annotation, read)) {
            remarks.drawsWarning = true;
            remarks.report(Code::PolicyUnusable, user.source, {key.toString(), *objection})
                .at(host)
                .with({Kind::Policy, key});
            return PolicyEffect::Broken;
        }
        const bool letsAllPass = policy->types.first() == "cors"_L1 || policy->types.first() == "egressMTLS"_L1;
        return letsAllPass ? PolicyEffect::None : PolicyEffect::DependsOnClient;
    };
    PolicyEffect effect = PolicyEffect::None;
    for (const QString &annotation : {u"policies"_s, u"nginx.com/policies"_s}) {
        const QStringList names = user.values.value(annotation).split(u',', Qt::SkipEmptyParts);
        for (const QString &name : names)
            effect =
                std::max(effect, effectOf(ObjectKey::parse(name.trimmed(), user.source.key.namespaceName), annotation));
    }
    return effect;
}

} // namespace gatehouse
