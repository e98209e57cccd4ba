#include "Analysis.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Stages.h"

#include <QHash>
#include <QList>
#include <QMap>
#include <QSet>
#include <QString>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

using Ingresses = QList<Ptr<CheckedIngress>>;

/// The controller of 2019 drops a minion that has a usable certificate, but only after it has claimed its paths.
bool isDroppedForTls(const Work &work, const Ingress &minion)
{
    return work.rules.dropsMinionsWithTls && std::ranges::any_of(minion.tls, [&](const IngressTls &tls) {
               return isSecretUsable(work, {minion.key.namespaceName, tls.secretName}, u"kubernetes.io/tls"_s) == true;
           });
}

void reportLostPath(Work &work, const Host &host, const CheckedIngress &minion, const IngressPath &path,
                    const CheckedIngress &winner)
{
    work.warn(minion.key());
    const QString spelling = path.path.isEmpty() ? u"/"_s : path.path;
    if (&winner == &minion && work.rules.repeatedPathLosesToItself) {
        work.report(Code::PathRepeated, minion.ref(), {spelling}).at(host.name, spelling);
        return;
    }
    const Phrase reason =
        &winner == &minion ? Phrase::tr("lists it earlier") : whySenior(*winner.source, *minion.source);
    work.report(Code::PathTaken, minion.ref(), {spelling, hostLabel(host.name), winner.key().toString(), reason})
        .at(host.name, spelling)
        .with(winner.ref());
}

Ingresses bySeniority(Ingresses ingresses)
{
    std::ranges::sort(ingresses,
                      [](const auto &one, const auto &other) { return isSenior(*one->source, *other->source); });
    return ingresses;
}

void joinMinions(Work &work, Host &host, const Ingresses &oldestFirst)
{
    QHash<QStringView, const CheckedIngress *> holders;
    host.minions.reserve(oldestFirst.size());
    for (const auto &ingress : oldestFirst) {
        Minion minion{ingress};
        const QList<IngressPath> &paths = ingress->source->rules.first().paths;
        QHash<QStringView, int> mentions;
        for (qsizetype at = 0; paths.size() > 1 && at < paths.size(); ++at)
            ++mentions[paths[at].path];
        for (const IngressPath &path : paths) {
            const CheckedIngress *&holder = holders[path.path];
            const bool isFree = !holder;
            if (isFree)
                holder = ingress.get();
            if (isFree && !(work.rules.repeatedPathLosesToItself && mentions.value(path.path) > 1)) {
                minion.kept.append(path);
            } else {
                minion.lost.append({path, holder->key()});
                reportLostPath(work, host, *ingress, path, *holder);
            }
        }
        if (minion.lost.isEmpty())
            minion.kept = paths;
        if (!isDroppedForTls(work, *ingress->source)) {
            host.minions.append(std::move(minion));
            continue;
        }
        work.status(ingress->key()).verdict = Verdict::Rejected;
        work.report(Code::IngressInvalid, ingress->ref(),
                    {Phrase::tr("a minion must have no tls section; it belongs in the master")});
    }
    if (work.rules.ordersMinionsByName)
        std::ranges::sort(host.minions, [](const Minion &one, const Minion &other) {
            return one.ingress->key() < other.ingress->key();
        });
}

struct Obstacle {
    Phrase reason;
    std::optional<ObjectRef> object;
};

/// Why each of these hosts that has an owner or a would-be master still takes no minions.
QHash<QString, Obstacle> obstaclesByHost(const Work &work, const QSet<QString> &hosts)
{
    QHash<QString, Obstacle> obstacles;
    for (const IngressStatus &status : std::as_const(work.result.ingresses)) {
        const CheckedIngress &master = *status.checked;
        if (!status.isServed() && master.role == Role::Master) {
            obstacles.insert(master.firstHost(),
                             {Phrase::tr("the master %1 of its host %2 is %3")
                                  .arg(master.key().toString(), hostLabel(master.firstHost()), labelOf(status.verdict)),
                              master.ref()});
        }
    }
    const auto addOwner = [&](const Host &host) {
        if (!hosts.contains(host.name))
            return;
        obstacles.insert(host.name, {Phrase::tr("its host %1 is held by %2, which is not a master")
                                         .arg(hostLabel(host.name), host.owner.toString()),
                                     host.owner});
    };
    std::ranges::for_each(work.result.hosts, addOwner);
    for (const ConfigFile &file : std::as_const(work.result.files))
        std::ranges::for_each(file.servers, addOwner);
    return obstacles;
}

void reportOrphans(Work &work, const QMap<QString, Ingresses> &orphans)
{
    const QHash<QString, Obstacle> obstacles = obstaclesByHost(work, {orphans.keyBegin(), orphans.keyEnd()});
    const Phrase hidden = hiddenBecause(work.state, Kind::Ingress);
    for (const auto &[host, minions] : orphans.asKeyValueRange()) {
        const Obstacle obstacle =
            obstacles.value(host, {Phrase::tr("no master holds its host %1").arg(hostLabel(host))});
        for (const auto &minion : minions) {
            work.status(minion->key()).verdict = Verdict::Orphan;
            Finding &finding = hidden.isEmpty()
                                   ? work.report(Code::MasterMissing, minion->ref(), {hostLabel(host), obstacle.reason})
                                   : work.report(Code::MasterNotVisible, minion->ref(), {hostLabel(host), hidden});
            finding.at(host);
            if (obstacle.object)
                finding.with(*obstacle.object);
        }
    }
}

} // namespace

void mergeMinions(Work &work)
{
    QHash<QStringView, Ingresses> minionsByHost;
    for (const IngressStatus &status : std::as_const(work.result.ingresses)) {
        if (status.isServed() && status.checked->role == Role::Minion)
            minionsByHost[status.checked->firstHost()].append(status.checked);
    }
    QHash<QStringView, Ingresses> unclaimed = minionsByHost;
    for (qsizetype at = 0; at < work.result.files.size(); ++at) {
        if (work.result.files[at].owner->role != Role::Master)
            continue;
        Host &host = work.result.files[at].servers.first();
        const Ingresses &candidates = work.cache.files[at].candidates = minionsByHost.value(host.name);
        const ConfigFile *earlier = work.earlierFile(at);
        const auto lostNothing = [](const Minion &minion) { return minion.lost.isEmpty(); };
        if (earlier && !work.rules.dropsMinionsWithTls && work.earlierCache(at).candidates == candidates
            && std::ranges::all_of(earlier->servers.first().minions, lostNothing))
            host.minions = earlier->servers.first().minions;
        else
            joinMinions(work, host, bySeniority(candidates));
        unclaimed.remove(host.name);
    }
    QMap<QString, Ingresses> orphans;
    for (const Ingresses &minions : std::as_const(unclaimed))
        orphans.insert(minions.first()->firstHost(), bySeniority(minions));
    if (!orphans.isEmpty())
        reportOrphans(work, orphans);
}

} // namespace gatehouse
