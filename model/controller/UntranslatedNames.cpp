#include "UntranslatedNames.h"

#include "Analysis.h"
#include "Annotations.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Grammar.h"
#include "Names.h"
#include "Object.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Settings.h"
#include "Stages.h"
#include "Vcluster.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// The value with each match's first group replaced.
QString withNamesReplaced(QString value, const QRegularExpression &pattern,
                          const std::function<QString(const QString &)> &replace)
{
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(QString(value))) {
        const QString name = replace(match.captured(1));
        value.replace(match.capturedStart(1) + shift, match.capturedLength(1), name);
        shift += name.size() - match.capturedLength(1);
    }
    return value;
}

struct NameMender {
    const Ingress &ingress;
    const State &state;
    Origin origin;
    Vcluster vcluster{origin.vcluster, ingress.key.namespaceName};

    [[nodiscard]] QString service(const QString &name) const
    {
        const QString onHost = vcluster.hostKeyOf({origin.key.namespaceName, name}).name;
        const QStringList backends = servicesOf(ingress);
        return backends.contains(onHost) && !backends.contains(name) ? onHost : name;
    }

    /// "name" or "namespace/name". A name that has been cut and hashed can only be known by its shape.
    [[nodiscard]] QString object(Kind kind, const QString &name) const
    {
        static const WholePattern hashed(u".{51,52}-[0-9a-f]{10}"_s);
        const ObjectKey key = ObjectKey::parse(name, origin.key.namespaceName);
        const bool isHostsOwn = name.contains(u'/') && state.find({kind, key});
        if (key.name.endsWith(u"-x-"_s + origin.vcluster) || hashed.matches(key.name) || isHostsOwn)
            return name;
        return vcluster.hostKeyOf(key).name;
    }
};

Phrase effectOnHost(const Work &work, const IngressStatus &status, const UntranslatedName &found, bool isRejecting)
{
    const Ingress &ingress = *status.checked->source;
    const QString value = ingress.annotations[found.annotation];
    if (found.names == Kind::Service)
        return isRejecting ? Phrase::tr("it names no backend, and the controller rejects the whole Ingress")
                           : Phrase::tr("it names no backend, and has no effect");
    if (work.state.find({found.names, {ingress.key.namespaceName, value}}))
        return Phrase::tr("the controller takes the %1 %2 of the host's namespace, and not the tenant's")
            .arg(nameOf(found.names), value);
    if (found.names == Kind::Policy)
        return Phrase::tr("the tenant's Policy is not found, and requests get 500");
    return found.annotation.endsWith("jwt-key"_L1)
               ? Phrase::tr("the tenant's Secret is not found, and NGINX Plus answers 500")
               : Phrase::tr("the tenant's Secret is not found, and everyone gets 401 or 403");
}

} // namespace

QList<UntranslatedName> untranslatedNames(const Ingress &ingress, const State &state)
{
    static const QRegularExpression listed(uR"(([^,\s]+))"_s);
    static const QRegularExpression assigned(uR"((?:^|;)\s*serviceName=([^\s;]+))"_s);
    const auto origin = originOf(ingress);
    if (!origin || origin->key.name == ingress.key.name)
        return {};
    const NameMender mender{ingress, state, *origin};
    QList<UntranslatedName> found;
    for (const auto &[name, value] : ingress.annotations.asKeyValueRange()) {
        const AnnotationSpec *spec = findAnnotation(name);
        const Grammar grammar = spec ? spec->grammar : Grammar::Anything;
        UntranslatedName each{name, Kind::Service, value};
        if (grammar == Grammar::Services || grammar == Grammar::Rewrites || grammar == Grammar::Sticky) {
            each.mendedValue = withNamesReplaced(value, grammar == Grammar::Services ? listed : assigned,
                                                 [&](const QString &old) { return mender.service(old); });
        } else if (grammar == Grammar::Name || grammar == Grammar::Policies) {
            each.names = grammar == Grammar::Name ? Kind::Secret : Kind::Policy;
            each.mendedValue =
                withNamesReplaced(value, listed, [&](const QString &old) { return mender.object(each.names, old); });
        }
        if (each.mendedValue != value)
            found.append(each);
    }
    return found;
}

void findTenantNamespaces(Work &work)
{
    constexpr std::array kinds{Kind::Ingress, Kind::Service, Kind::Secret};
    QSet<QString> changed;
    for (const Kind kind : kinds)
        changed += work.state.namespacesChangedSince(work.previous ? work.previous->state : State(), kind);
    if (work.previous)
        work.result.tenantNamespaces = work.previous->tenantNamespaces - changed;
    for (const QString &name : std::as_const(changed)) {
        const auto hasTenants = [&](Kind kind) {
            const State::Shard shard = work.state.shard(kind, name);
            return std::any_of(shard.begin(), shard.end(),
                               [](const Ptr<Object> &object) { return originOf(*object).has_value(); });
        };
        if (std::ranges::any_of(kinds, hasTenants))
            work.result.tenantNamespaces.insert(name);
    }
}

void adviseOnTenants(Work &work)
{
    for (const IngressStatus &status : std::as_const(work.result.ingresses)) {
        const CheckedIngress &checked = *status.checked;
        if (status.verdict == Verdict::Ignored || !checked.isFromVcluster)
            continue;
        for (const UntranslatedName &found : untranslatedNames(*checked.source, work.state)) {
            const AnnotationSpec &spec = *findAnnotation(found.annotation);
            const bool isRejecting = found.names == Kind::Service && spec.grammar != Grammar::Sticky
                                     && work.settings.rules == Rules::Current && !checked.isValid;
            const bool acts = isKnownTo(work.settings, spec) && !isDroppedFrom(checked.role, spec);
            if (!acts && !isRejecting)
                continue;
            const Phrase fix =
                found.names == Kind::Service ? Phrase::tr("In Ingress %1 of the vcluster %2, write %3: \"%4\".")
                : found.names == Kind::Secret
                    ? Phrase::tr(
                        "In Ingress %1 of the vcluster %2, write %3: \"%4\", and annotate the Secret vcluster.loft.sh/force-sync: \"true\", or it never reaches the host.")
                    : Phrase::tr(
                        "In Ingress %1 of the vcluster %2, write %3: \"%4\", and have vcluster sync Policies to the host.");
            const Origin origin = originOf(*checked.source).value_or(Origin());
            work.report(Code::NameUntranslated, checked.ref(),
                        {found.annotation, effectOnHost(work, status, found, isRejecting),
                         fix.arg(origin.key.toString(), origin.vcluster, found.annotation, found.mendedValue)})
                .as(found.names == Kind::Service && !isRejecting ? Severity::Warning : Severity::Error);
        }
    }
}

} // namespace gatehouse
