#include "Backend.h"
#include "Impact.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Risks.h"
#include "Secret.h"
#include "SecretStatus.h"
#include "Shared.h"
#include "SourceTables.h"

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
        const bool isLost = needed.kind == Kind::Secret
                                ? isSecretSpoilt(impact, needed.key)
                                : impact.before->customUse(needed) && !impact.after->customUse(needed);
        if (isLost)
            risks.disrupt(
                Phrase::tr("%1 needs %2, and can no longer use it.").arg(user.ref().toString(), needed.toString()));
    }
}

void judgeUpstreams(const Impact &impact, const CustomUse &before, const CustomUse &after, Risks &risks)
{
    const CustomResource &user = *after.resource;
    const bool selectsPods = user.kind != Kind::Policy && static_cast<const CustomServer &>(user).selectsPods;
    for (const BackendKey &key : before.backends) {
        const Shared<Backend> &old = impact.before->backends.row(key);
        if (!after.backends.contains(key) || !mayHaveServers(*old))
            continue;
        const Backend &now = *impact.after->backends.row(key);
        const QString service = old->serviceKey.toString();
        if (!mayHaveServers(now))
            risks.disrupt(Phrase::tr("%1 passes requests to Service %2, which has no endpoints left.")
                              .arg(user.ref().toString(), service));
        else if (old->targetPort != now.targetPort || (selectsPods && old->pods != now.pods))
            risks.doubt(Phrase::tr("%1 passes requests to Service %2, whose pods or ports change.")
                            .arg(user.ref().toString(), service));
    }
}

} // namespace

void judgeCustomUses(const Impact &impact, Risks &risks)
{
    for (const HostChange &change : impact.hosts) {
        const bool wasCustom = change.before && !change.before->isModelled;
        if (!wasCustom)
            continue;
        const QString owner = change.before->owner.toString();
        if (!change.after || change.after->owner != change.before->owner)
            risks.disrupt(Phrase::tr("%1 no longer serves the host %2.").arg(owner, change.host));
        else if (change.before->tls.secret && !change.after->tls.secret)
            risks.disrupt(Phrase::tr("The host %1 of %2 loses its TLS.").arg(change.host, owner));
    }
    for (const CustomUse &before : impact.before->customUses) {
        const ObjectRef ref = before.resource->ref();
        if (const CustomUse *after = impact.after->customUse(ref)) {
            judgeReferences(impact, *after->resource, risks);
            judgeUpstreams(impact, before, *after, risks);
        } else if (ref.kind == Kind::VirtualServerRoute || ref.kind == Kind::TransportServer) {
            risks.disrupt(Phrase::tr("%1 is no longer served.").arg(ref.toString()));
        }
    }
    for (const CustomUse &after : impact.after->customUses) {
        const ObjectRef ref = after.resource->ref();
        if (ref.kind != Kind::Policy && !impact.before->customUse(ref))
            risks.doubtFields(ref, {u"spec"_s});
    }
}

} // namespace gatehouse
