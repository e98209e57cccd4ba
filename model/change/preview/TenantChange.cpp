#include "TenantChange.h"

#include "Drift.h"
#include "FullText.h"
#include "Host.h"
#include "Manifest.h"
#include "Together.h"
#include "Translation.h"
#include "Verdict.h"
#include "Writer.h"

#include <QJsonObject>
#include <QSet>

#include <optional>

namespace gatehouse {
namespace {

bool reachesTheHost(Kind kind)
{
    return kind == Kind::Ingress || kind == Kind::Service || kind == Kind::Secret;
}

void leaveOutOfHostChange(Change &change, const ObjectRef &ref)
{
    change.skipped.append(ref.toString());
    // The pods of a workload, and their endpoints, do reach the host.
    const bool staysInside = ref.kind == Kind::ConfigMap || ref.kind == Kind::Namespace || ref.kind == Kind::Event;
    if (!staysInside)
        change.unjudged.append({ref.toString()});
}

/// A copy that exists keeps what only the host has: its class, and further annotations.
Result<Manifest> copyAfter(const Manifest &manifest, const QJsonObject &onHost, const Vcluster &vcluster)
{
    if (manifest.object->kind != Kind::Ingress || onHost.isEmpty())
        return translated(manifest, vcluster);
    QJsonObject inside = objectOf(manifest);
    inside = withField(inside, {u"metadata"_s, u"uid"_s}, onHost["metadata"_L1]["annotations"_L1][vmark::uid]);
    const IngressPair pair = pairIngresses(vcluster, {inside}, {onHost}).first();
    if (pair.has(Difference::Kind::NameTaken))
        return failure(Error::Refused,
                       u"%1: %2"_s.arg(pair.virtualKey.toString(), pair.differences.first().describe().toString()));
    return manifestFrom(pair.fixed.isEmpty() ? onHost : pair.fixed);
}

} // namespace

void changeOnHost(const Session &host, const Change &virtualChange, const Vcluster &vcluster, QObject *owner,
                  const Callback<Change> &done)
{
    Change draft{.skipped = virtualChange.skipped, .writesWhole = true, .unjudged = virtualChange.unjudged};
    QList<ObjectRef> copies;
    for (const Manifest &manifest : virtualChange.manifests) {
        const ObjectRef ref = manifest.object->ref();
        if (reachesTheHost(ref.kind))
            draft.manifests.append(manifest);
        else
            leaveOutOfHostChange(draft, ref);
        if (ref.kind == Kind::Ingress && host.analysis()->state.find({ref.kind, vcluster.hostKeyOf(ref.key)}))
            copies.append({ref.kind, vcluster.hostKeyOf(ref.key)});
    }
    for (const Deletion &deletion : virtualChange.deletions) {
        if (reachesTheHost(deletion.ref.kind))
            draft.deletions.append(Deletion{{deletion.ref.kind, vcluster.hostKeyOf(deletion.ref.key)}});
        else
            leaveOutOfHostChange(draft, deletion.ref);
    }
    readFullText(host, copies, owner, [=](const Result<QList<QJsonObject>> &found) {
        done(found.and_then([&](const QList<QJsonObject> &onHost) -> Result<Change> {
            Change change = draft;
            for (Manifest &manifest : change.manifests) {
                const ObjectRef ref{manifest.object->kind, vcluster.hostKeyOf(manifest.object->key)};
                const auto copy = copyAfter(manifest, onHost.value(copies.indexOf(ref)), vcluster);
                if (!copy)
                    return failure(copy);
                manifest = *copy;
            }
            return change;
        }));
    });
}

QList<Phrase> tenantNotes(const ObjectChange &change, const Impact &impact)
{
    const bool isDeleted = change.action == ObjectChange::Action::Delete;
    const Analysis &analysis = *(isDeleted ? impact.before : impact.after);
    const IngressStatus *status =
        change.ref.kind == Kind::Ingress ? takerOf(analysis, change.ref).ingress(change.ref.key) : nullptr;
    const auto origin = status ? originOf(*status->checked->source) : std::nullopt;
    if (!origin)
        return {};
    if (isDeleted)
        return {
            Phrase::tr(
                "%1 is the host's copy of %2. When a copy is deleted, today's vcluster deletes the tenant's own Ingress too, if there is one.")
                .arg(change.ref.toString(), origin->toString())};
    QList<Phrase> notes{Phrase::tr("%1 is %2 on the host, where its verdict will be: %3.")
                            .arg(origin->toString(), change.ref.toString(), labelOf(status->verdict))};
    for (const Contest &contest : contestsOf(analysis, *status->checked->source))
        notes.append(Phrase::tr("%1 %2.").arg(origin->toString(), contest.describe(analysis.state)));
    return notes;
}

Phrase Contest::describe(const State &state) const
{
    const Ptr<Object> object = state.find(rival);
    const auto origin = object ? originOf(*object) : std::nullopt;
    return (isWon ? Phrase::tr("keeps %1 from %2") : Phrase::tr("loses %1 to %2"))
        .arg(place, origin ? origin->toString() : rival.toString());
}

QList<Contest> contestsOf(const Analysis &analysis, const Ingress &ingress)
{
    QList<Contest> contests;
    QSet<QString> seen;
    for (const IngressRule &rule : ingress.rules) {
        const Host *host = seen.contains(rule.host) ? nullptr : takerOf(analysis, ingress.ref()).host(rule.host);
        seen.insert(rule.host);
        if (!host)
            continue;
        const QString name = hostLabel(host->name).toString();
        for (const ObjectRef &loser : host->losers) {
            if (host->owner == ingress.ref())
                contests.append({name, loser, true});
            else if (loser == ingress.ref())
                contests.append({name, host->owner, false});
        }
        for (const RouteGroup &minion : host->minions()) {
            for (const LostPath &lost : minion.lost) {
                const bool isLoser = minion.id.source.key == ingress.key;
                if (isLoser != (lost.winner == ingress.key))
                    contests.append({name + lost.path.path,
                                     {Kind::Ingress, isLoser ? lost.winner : minion.id.source.key},
                                     !isLoser});
            }
        }
    }
    return contests;
}

} // namespace gatehouse
