#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "CustomResource.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "IngressRules.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Release.h"
#include "Settings.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Verdict.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

bool competes(const CustomResource &server, Reader &read)
{
    return (server.kind == Kind::VirtualServer || isPassthrough(server))
           && read.row(read.tables.checkedResources, server.ref())->isValid();
}

bool joinsVirtualServer(const CheckedIngress &checked, const HostContest &contest, const ControllerSettings &settings)
{
    return contest.hasVirtualServer && isSolver(*checked.source) && settings.isOn(u"enable-cert-manager");
}

QList<IngressBackend> targetsOf(const Ingress &ingress, const HostClaims &claims)
{
    QList<IngressBackend> targets;
    if (ingress.defaultBackend)
        targets.append(*ingress.defaultBackend);
    for (const HostClaims::Held &server : claims.servers) {
        for (const IngressPath &path : ingress.rules[server.rule].paths)
            targets.append(path.backend);
    }
    return targets;
}

QList<qsizetype> placesById(const QList<HostClaims::Held> &servers)
{
    QList<qsizetype> places(servers.size());
    std::iota(places.begin(), places.end(), 0);
    std::sort(places.begin(), places.end(),
              [&](qsizetype one, qsizetype other) { return servers[one].id < servers[other].id; });
    return places;
}

} // namespace

const HostClaims::Held *HostClaims::held(const ServerId &id) const
{
    const auto isBefore = [this](qsizetype at, const ServerId &wanted) { return servers[at].id < wanted; };
    const auto found = std::lower_bound(byId.begin(), byId.end(), id, isBefore);
    return found != byId.end() && servers[*found].id == id ? &servers[*found] : nullptr;
}

Phrase whySenior(const Object &winner, const Object &loser)
{
    if (!winner.created)
        return Phrase::tr("comes earlier in the input");
    if (winner.created != loser.created)
        return Phrase::tr("is older");
    return winner.uid != loser.uid ? Phrase::tr("was created in the same second with a greater uid")
                                   : Phrase::tr("is of the same age and is examined later");
}

Phrase wayOutForSolver(const ObjectRef &holder, Reader &read)
{
    if (holder.kind == Kind::VirtualServer)
        return Phrase::tr("Start the controller with -enable-cert-manager, so that the solver becomes a route of %1.")
            .arg(holder.toString());
    if (holder.kind != Kind::Ingress)
        return Phrase::tr("Use a DNS-01 solver; no HTTP request for this host reaches a solver.");
    if (read.row(read.tables.checked, holder.key)->role == Role::Master)
        return Phrase::tr(
            "In the issuer's HTTP-01 solver, give ingressTemplate the annotation nginx.org/mergeable-ingress-type: minion.");
    return Phrase::
        tr("Give %1 the annotation acme.cert-manager.io/http01-edit-in-place: \"true\", and delete the pending Order, so that cert-manager adds its path there.")
            .arg(holder.toString());
}

Finding lossOfHost(const Object &loser, const QString &host, Reader &read)
{
    const ObjectRef holder = *read.row(read.tables.contests, host)->holder;
    const Phrase reason = whySenior(*read.find<Object>(holder.key, holder.kind), loser);
    Finding finding(Code::HostTaken, loser.ref(), {hostLabel(host), holder.toString(), reason});
    if (loser.kind == Kind::Ingress && isSolver(static_cast<const Ingress &>(loser)))
        finding.fixedBy(wayOutForSolver(holder, read));
    else if (loser.kind != Kind::Ingress || holder.kind != Kind::Ingress)
        finding.fixedBy(Phrase::tr(
            "Remove the host from one of the two. To share it, let a VirtualServer hand paths to VirtualServerRoutes."));
    return finding.at(host).with(holder).as(Severity::Error);
}

std::optional<HostContest> contestHost(const QString &host, Reader &read)
{
    const QList<Ptr<CustomResource>> &servers = read.members(read.tables.resourcesByHost, host);
    const QList<ObjectKey> &claimants = read.members(read.tables.claimantsByHost, host);
    if (servers.isEmpty() && claimants.isEmpty())
        return std::nullopt;
    HostContest contest;
    if (!read.release.has(Behaviour::ContestsHosts))
        return contest;
    QList<Ptr<Object>> contestants;
    for (const Ptr<CustomResource> &server : servers) {
        if (!competes(*server, read))
            continue;
        contestants.append(server);
        contest.hasVirtualServer = contest.hasVirtualServer || server->kind == Kind::VirtualServer;
    }
    for (const ObjectKey &key : claimants) {
        const CheckedIngress &checked = *read.row(read.tables.checked, key);
        if (isServed(checked.verdict) && !joinsVirtualServer(checked, contest, read.settings))
            contestants.append(checked.source);
    }
    if (contestants.isEmpty())
        return contest;
    const Ptr<Object> holder = *std::min_element(contestants.cbegin(), contestants.cend(), BySeniority());
    contest.holder = holder->ref();
    for (const Ptr<Object> &contestant : std::as_const(contestants)) {
        if (contestant != holder)
            contest.losers.append(contestant->ref());
    }
    return contest;
}

std::optional<HostClaims> claimHosts(const ObjectKey &key, Reader &read)
{
    const Shared<CheckedIngress> &checked = read.row(read.tables.checked, key);
    if (!checked || !isServed(checked->verdict) || checked->role == Role::Minion)
        return std::nullopt;
    const Ingress &ingress = *checked->source;
    HostClaims claims{.annotations = {ingress.ref(), checked->values},
                      .isMaster = checked->role == Role::Master,
                      .pathRegex = ingress.annotations.value(u"nginx.org/path-regex"_s),
                      .fileName = key.namespaceName + u'-' + key.name + u".conf"_s};
    QStringList lost;
    QHash<QString, int> mentions;
    for (qsizetype at = 0; at < ingress.rules.size(); ++at) {
        const IngressRule &rule = ingress.rules[at];
        if (!rule.hasHttp && !claims.isMaster && !read.release.has(Behaviour::ServesRulesWithoutHttp))
            continue;
        const HostContest &contest = *read.row(read.tables.contests, rule.host);
        const bool isDropped = read.release.has(Behaviour::DropsLoneSolvers) && isSolver(ingress)
                               && read.settings.isOn(u"enable-cert-manager");
        if (isDropped && !contest.hasVirtualServer)
            claims.note = Phrase::tr("This release drops a cert-manager solver whose host has no VirtualServer.");
        else if (joinsVirtualServer(*checked, contest, read.settings))
            claims.note = Phrase::tr("As a cert-manager solver, it becomes a route of the VirtualServer of its host.");
        else if (contest.holder && contest.holder != ingress.ref())
            lost.append(rule.host);
        else
            claims.servers.append({{rule.host, ingress.ref(), mentions[rule.host]++}, at});
    }
    claims.byId = placesById(claims.servers);
    for (const QString &host : std::as_const(lost))
        claims.remarks.findings.append(
            lossOfHost(ingress, host, read).as(claims.servers.isEmpty() ? Severity::Error : Severity::Warning));
    claims.remarks.drawsWarning = !lost.isEmpty();
    claims.namesakes = namesakesAmong(key.namespaceName, targetsOf(ingress, claims));
    return claims;
}

} // namespace gatehouse
