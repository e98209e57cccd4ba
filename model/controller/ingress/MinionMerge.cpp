#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "IngressRules.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Release.h"
#include "Remarks.h"
#include "SecretCheck.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Verdict.h"

#include <QHash>
#include <QSet>
#include <QString>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

/// The controller of 2019 drops a minion that has a usable certificate, but only after it has claimed its paths.
bool isDroppedForTls(const Ingress &minion, Reader &read)
{
    const auto isUsable = [&](const IngressTls &tls) {
        return judgeSecret({minion.key.namespaceName, tls.secretName}, tlsSecretType, read).isUsable();
    };
    return !read.release.has(Behaviour::KeepsMinionsWithTls) && std::ranges::any_of(minion.tls, isUsable);
}

void losePath(PathClaims &claims, const Ingress &minion, const IngressPath &path, const Ingress &winner, Reader &read)
{
    const QString &host = minion.rules.first().host;
    const QString spelling = spellingOf(path);
    claims.lost.append({path, winner.key});
    claims.remarks.drawsWarning = true;
    if (&winner == &minion && read.release.has(Behaviour::RepeatedPathLosesToItself)) {
        claims.remarks.report(Code::PathRepeated, minion.ref(), {spelling}).at(host, spelling);
        return;
    }
    const Phrase reason = &winner == &minion ? Phrase::tr("lists it earlier") : whySenior(winner, minion);
    claims.remarks.report(Code::PathTaken, minion.ref(), {spelling, hostLabel(host), winner.key.toString(), reason})
        .at(host, spelling)
        .with(winner.ref());
}

void contestPaths(PathClaims &claims, const Ingress &minion, Reader &read)
{
    const IngressRule &rule = minion.rules.first();
    QHash<QStringView, int> mentions;
    for (const IngressPath &path : rule.paths)
        ++mentions[path.path];
    QSet<QStringView> seen;
    for (const IngressPath &path : rule.paths) {
        const Ingress &winner = *read.members(read.tables.minionsByPath, {rule.host, path.path}).first();
        const bool losesToItself =
            read.release.has(Behaviour::RepeatedPathLosesToItself) ? mentions[path.path] > 1 : seen.contains(path.path);
        seen.insert(path.path);
        if (&winner == &minion && !losesToItself)
            claims.kept.append(path);
        else
            losePath(claims, minion, path, winner, read);
    }
    // Most minions keep all, and can share the list.
    if (claims.lost.isEmpty())
        claims.kept = rule.paths;
}

struct Obstacle {
    Phrase reason;
    std::optional<ObjectRef> object;
};

Obstacle heldBy(const ObjectRef &owner, const QString &host)
{
    return {Phrase::tr("its host %1 is held by %2, which is not a master").arg(hostLabel(host), owner.toString()),
            owner};
}

/// Why a host takes no minions.
Obstacle obstacleOn(const QString &host, Reader &read)
{
    if (const Shared<HostContest> &contest = read.row(read.tables.contests, host); contest && contest->holder)
        return heldBy(*contest->holder, host);
    Obstacle obstacle{Phrase::tr("no master holds its host %1").arg(hostLabel(host))};
    for (const ObjectKey &key : read.members(read.tables.claimantsByHost, host)) {
        const CheckedIngress &claimant = *read.row(read.tables.checked, key);
        const Shared<HostClaims> &claims = read.row(read.tables.hostClaims, key);
        if (claims && claims->held({host, claimant.ref()}))
            return heldBy(claimant.ref(), host);
        if (claimant.role != Role::Master || claimant.firstHost() != host)
            continue;
        if (const Verdict verdict = verdictAfterContests(claimant, read); !isServed(verdict)) {
            obstacle.reason =
                Phrase::tr("the master %1 of its host %2 is %3").arg(key.toString(), hostLabel(host), labelOf(verdict));
            obstacle.object = claimant.ref();
        }
    }
    return obstacle;
}

void reportOrphan(Remarks &remarks, const CheckedIngress &minion, Reader &read)
{
    const QString host = minion.firstHost();
    const Obstacle obstacle = obstacleOn(host, read);
    const Phrase hidden = read.hiddenBecause(Kind::Ingress);
    Finding &finding = hidden.isEmpty()
                           ? remarks.report(Code::MasterMissing, minion.ref(), {hostLabel(host), obstacle.reason})
                           : remarks.report(Code::MasterNotVisible, minion.ref(), {hostLabel(host), hidden});
    finding.at(host);
    if (obstacle.object)
        finding.with(*obstacle.object);
}

} // namespace

std::optional<PathClaims> claimPaths(const ObjectKey &key, Reader &read)
{
    const Shared<CheckedIngress> &minion = read.row(read.tables.checked, key);
    if (!minion || !isServed(minion->verdict) || minion->role != Role::Minion)
        return std::nullopt;
    PathClaims claims{.masters = read.members(read.tables.mastersByHost, minion->firstHost())};
    if (claims.masters.isEmpty()) {
        reportOrphan(claims.remarks, *minion, read);
        return claims;
    }
    contestPaths(claims, *minion->source, read);
    claims.isDropped = isDroppedForTls(*minion->source, read);
    if (claims.isDropped)
        claims.remarks.report(Code::IngressInvalid, minion->ref(),
                              {Phrase::tr("a minion must have no tls section; it belongs in the master")});
    return claims;
}

} // namespace gatehouse
