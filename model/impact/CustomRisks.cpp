#include "Analysis.h"
#include "Host.h"
#include "Impact.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Risks.h"
#include "Secret.h"

#include <QString>

#include <algorithm>

namespace gatehouse {
namespace {

bool mayHaveServers(const Backend &backend)
{
    return !backend.servers.isEmpty() || !backend.unknownBecause.isEmpty();
}

bool isSecretSpoilt(const Impact &impact, const ObjectKey &key)
{
    const auto before = impact.before->state.find<Secret>(key);
    const auto after = impact.after->state.find<Secret>(key);
    const SecretStatus *oldStatus = impact.before->secret(key);
    const SecretStatus *newStatus = impact.after->secret(key);
    if (before == after || (oldStatus && oldStatus->valid == false))
        return false;
    if (!after || (newStatus && newStatus->valid == false))
        return true;
    return before && before->type != after->type;
}

void judgeReferences(const Impact &impact, const CustomResource &user, Risks &risks)
{
    for (const Reference &reference : user.references) {
        const ObjectRef needed = reference.from(user);
        const bool isLost = needed.kind == Kind::Secret ? isSecretSpoilt(impact, needed.key)
                                                        : impact.before->customUses.contains(needed)
                                                              && !impact.after->customUses.contains(needed);
        if (isLost)
            risks.disrupt(
                Phrase::tr("%1 needs %2, and can no longer use it.").arg(user.ref().toString(), needed.toString()));
    }
}

void judgeUpstreams(const CustomUse &before, const CustomUse &after, Risks &risks)
{
    const CustomResource &user = *after.resource;
    const bool selectsPods = user.kind != Kind::Policy && static_cast<const CustomServer &>(user).selectsPods;
    for (const Ptr<Backend> &old : before.backends) {
        const auto now = std::ranges::find_if(after.backends, [&](const Ptr<Backend> &backend) {
            return backend->serviceKey == old->serviceKey && backend->port == old->port;
        });
        if (now == after.backends.end() || !mayHaveServers(*old))
            continue;
        const QString service = old->serviceKey.toString();
        if (!mayHaveServers(**now))
            risks.disrupt(Phrase::tr("%1 passes requests to Service %2, which has no endpoints left.")
                              .arg(user.ref().toString(), service));
        else if (old->targetPort != (*now)->targetPort || (selectsPods && old->pods != (*now)->pods))
            risks.doubt(Phrase::tr("%1 passes requests to Service %2, whose pods or ports change.")
                            .arg(user.ref().toString(), service));
    }
}

} // namespace

void judgeCustomUses(const Impact &impact, Risks &risks)
{
    for (const HostChange &change : impact.hosts) {
        const bool wasCustom = change.before && !change.before->options.own;
        if (!wasCustom)
            continue;
        const QString owner = change.before->owner.toString();
        if (!change.after || change.after->owner != change.before->owner)
            risks.disrupt(Phrase::tr("%1 no longer serves the host %2.").arg(owner, change.host));
        else if (change.before->tls.secret && !change.after->tls.secret)
            risks.disrupt(Phrase::tr("The host %1 of %2 loses its TLS.").arg(change.host, owner));
    }
    for (const auto &[ref, before] : impact.before->customUses.asKeyValueRange()) {
        const auto after = impact.after->customUses.constFind(ref);
        if (after != impact.after->customUses.cend()) {
            judgeReferences(impact, *after->resource, risks);
            judgeUpstreams(before, *after, risks);
        } else if (ref.kind == Kind::VirtualServerRoute || ref.kind == Kind::TransportServer) {
            risks.disrupt(Phrase::tr("%1 is no longer served.").arg(ref.toString()));
        }
    }
    for (const auto &[ref, after] : impact.after->customUses.asKeyValueRange()) {
        if (ref.kind != Kind::Policy && !impact.before->customUses.contains(ref))
            risks.doubtFields(ref, {u"spec"_s});
    }
}

} // namespace gatehouse
