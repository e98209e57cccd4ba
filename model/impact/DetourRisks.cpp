#include "Analysis.h"
#include "Destinations.h"
#include "HttpRequest.h"
#include "Impact.h"
#include "LabelSelector.h"
#include "LocationIndex.h"
#include "ObjectEdit.h"
#include "Pod.h"
#include "Risks.h"
#include "Router.h"
#include "Samples.h"
#include "Step.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>

#include <algorithm>

namespace gatehouse {
namespace {

/// A route or an arm on its host.
struct Approach {
    const Host *host = nullptr;
    const Route *end = nullptr;

    [[nodiscard]] PlacedRoute placed() const { return {*host, *end}; }
    [[nodiscard]] const Route &route() const { return *host->route(end->id()); }
    [[nodiscard]] QString label() const { return host->name + end->path; }
};

/// How clients get to one port of some pods today.
struct Approaches {
    QList<Approach> passing;
    QList<Approach> guarded; ///< Those of them with a protection, and the routes beside them that refuse a path.
    QList<const Transport *> streams;
};

/// The start of the paths that a rewrite gives the backend. Empty where there is none.
QString rewrittenStartOf(const Route &end)
{
    const auto *step = firstStepOfKind<Rewrite>(end.steps);
    return (step ? step->target.value : end.rewritePrefix.value_or(QString())).section(u'$', 0, 0);
}

QString firstPathAtBackend(const Approach &approach)
{
    const QString start = rewrittenStartOf(*approach.end);
    return start.isEmpty() ? samplePaths(approach.route()).first() : start;
}

/// Whether a request gets to this approach that would ask the backend for that path.
bool leadsTo(const QString &backendPath, const Approach &approach, Router &router)
{
    const QString start = rewrittenStartOf(*approach.end);
    const QString own = QString::fromUtf8(literalStartOf(approach.route()));
    if (!backendPath.startsWith(start.isEmpty() ? own : start, Qt::CaseInsensitive))
        return false;
    const QString path = start.isEmpty() ? backendPath : own + backendPath.mid(start.size());
    for (const QString &url : sampleUrls(sampleOrigins(*approach.host), {path})) {
        const auto request = HttpRequest::fromUrl(url);
        for (const Way &way : request ? router.reach(*request) : QList<Way>()) {
            if (std::ranges::find(way.draws, approach.end, &Trace::route) != way.draws.end())
                return true;
        }
    }
    return false;
}

bool hasProtection(const Approach &approach)
{
    static const Host open;
    static const Route plain;
    return isLessProtected({open, plain}, approach.placed());
}

/// Those of a pod, or of the pods that a workload makes. None for anything else.
StringMap podLabelsOf(const State &state, const ObjectRef &ref)
{
    if (const auto pod = ref.kind == Kind::Pod ? state.find(ref) : nullptr)
        return pod->labels;
    const auto workload = isWorkloadKind(ref.kind) ? state.find<Workload>(ref.key, ref.kind) : nullptr;
    return workload ? workload->podLabels : StringMap();
}

QList<const Transport *> streamsTo(const Analysis &analysis, const ObjectKey &service)
{
    QList<const Transport *> streams;
    for (const Route *other : analysis.otherRoutesTo(service)) {
        if (other->source.kind == Kind::TransportServer)
            streams.append(analysis.transport(other->source.key));
    }
    return streams;
}

class DetourJudge
{
public:
    DetourJudge(const Impact &impact, Routers &routers, Risks &risks)
        : m_impact(impact), m_risks(risks), m_routers(routers), m_destinations(*impact.before)
    {}

    void judge(const RouteChange &change)
    {
        const QList<const Route *> earlier = change.before ? change.before->proxyingEnds() : QList<const Route *>();
        for (const Route *end : change.after->proxyingEnds()) {
            const Approach approach{m_impact.after->host(change.host), end};
            QList<Destination> reached;
            for (const Route *old : earlier) {
                if (rewrittenStartOf(*old) == rewrittenStartOf(*end))
                    reached.append(destinationBefore(*old));
            }
            for (const Destination &pods : newlyBehind(*end->backend, reached))
                judgeApproach(approach, *end->backend, pods);

            const auto hasItsBackup = [end](const Route *old) {
                return old->declared && old->declared->backup == end->declared->backup;
            };
            if (!end->declared || !end->declared->backup || std::ranges::any_of(earlier, hasItsBackup))
                continue;
            const Backend &backup = *m_impact.after->backends.row(*end->declared->backup);
            for (const Destination &pods : newlyBehind(backup, {}))
                judgeApproach(approach, backup, pods);
        }
    }

    void judge(const TransportChange &change)
    {
        const Destination reached = change.before ? destinationBefore(change.before->route) : Destination();
        for (const Destination &pods : newlyBehind(*change.after->route.backend, {reached}))
            judgeStream(*change.after, pods);
    }

    /// Pods that get other labels may join a Service whose routes stay the same.
    void judgeLabels(const ObjectRef &ref)
    {
        const StringMap before = podLabelsOf(m_impact.before->state, ref);
        const StringMap after = podLabelsOf(m_impact.after->state, ref);
        if (before.isEmpty() || before == after)
            return;
        const QString &namespaceName = ref.key.namespaceName;
        const auto asToday = [&](const Backend &backend) {
            return Destination{namespaceName, before, backend.targetPort};
        };
        const auto joins = [&](const Backend &backend) {
            const Destination taken = destinationOf(backend, m_impact.after->state);
            return selects(taken.labels, after) && !selects(taken.labels, before);
        };
        for (const Ptr<Service> &service : m_impact.after->state.in<Service>(namespaceName)) {
            if (service->selector.isEmpty() || !selects(service->selector, after))
                continue;
            for (const auto &[host, end] : m_impact.after->routesTo(service->key)) {
                if (joins(*end->backend))
                    judgeApproach({host, end}, *end->backend, asToday(*end->backend));
            }
            for (const Transport *stream : streamsTo(*m_impact.after, service->key)) {
                if (joins(*stream->route.backend))
                    judgeStream(*stream, asToday(*stream->route.backend));
            }
        }
    }

private:
    [[nodiscard]] Destination destinationBefore(const Route &end) const
    {
        return destinationOf(*end.backend, m_impact.before->state);
    }

    QList<Destination> newlyBehind(const Backend &backend, const QList<Destination> &reached)
    {
        const auto isReached = [&reached](const Destination &pods) {
            return std::ranges::any_of(reached, [&pods](const Destination &old) { return old.includes(pods); });
        };
        if (isReached(destinationOf(backend, m_impact.after->state)))
            return {};
        QList<Destination> groups = m_destinations.behind(backend, m_impact.after->state);
        groups.removeIf(isReached);
        return groups;
    }

    /// A stream passes every path on.
    void judgeStream(const Transport &stream, const Destination &pods)
    {
        const Backend &backend = *stream.route.backend;
        const Approaches &today = approachesTo(pods);
        const auto isStricter = [&stream](const Transport *old) {
            return !protectionsIn(stream.serverSnippet.value).contains(protectionsIn(old->serverSnippet.value));
        };
        if (!std::ranges::all_of(today.streams, isStricter))
            return;
        if (!today.streams.isEmpty())
            report(stream.label(), stream.owner, backend, today.streams.first()->owner.toString());
        else if (!today.guarded.isEmpty())
            report(stream.label(), stream.owner, backend, today.guarded.first().label());
    }

    void judgeApproach(const Approach &approach, const Backend &backend, const Destination &pods)
    {
        constexpr qsizetype mostComparisons = 200'000;
        if (stepInForce<PolicyFailure>(*approach.host, approach.end))
            return;
        const Approaches &today = approachesTo(pods);
        m_comparisons += today.guarded.size();
        if (m_comparisons > mostComparisons && !today.guarded.isEmpty()) {
            m_risks.doubt(Phrase::tr("Service %1 gets too many new routes to compare them with its protected ones.")
                              .arg(backend.serviceKey.toString()));
            return;
        }
        const auto isStricter = [&approach](const Approach &old) {
            return isLessProtected(approach.placed(), old.placed());
        };
        if (!today.guarded.isEmpty() && std::ranges::all_of(today.passing, isStricter)) {
            report(approach.label(), approach.end->source, backend, today.passing.first().label());
            return;
        }
        for (const Approach &guarded : today.guarded) {
            if (!refuses(*guarded.end) && !isStricter(guarded))
                continue;
            for (const QString &path : {firstPathAtBackend(guarded), firstPathAtBackend(approach)}) {
                const auto isAsOpenToday = [&](const Approach &old) {
                    return leadsTo(path, old, m_routers.before) && !isStricter(old);
                };
                if (leadsTo(path, approach, m_routers.after) && leadsTo(path, guarded, m_routers.before)
                    && std::ranges::none_of(today.passing, isAsOpenToday)) {
                    report(approach.label(), approach.end->source, backend, guarded.label());
                    return;
                }
            }
        }
    }

    void report(const QString &way, const ObjectRef &source, const Backend &backend, const QString &guarded)
    {
        m_risks.doubt(Phrase::tr("%1 of %2 leads to Service %3 without the protection that %4 has.")
                          .arg(way, source.toString(), backend.serviceKey.toString(), guarded));
    }

    const Approaches &approachesTo(const Destination &pods)
    {
        if (m_approaches.contains(pods))
            return m_approaches[pods];
        Approaches &found = m_approaches[pods];
        const Analysis &before = *m_impact.before;
        QSet<const Host *> hosts;
        for (const ObjectKey &service : m_destinations.servicesOf(pods)) {
            for (const auto &[host, end] : before.routesTo(service)) {
                if (!destinationBefore(*end).includes(pods))
                    continue;
                if (const Approach &approach = found.passing.emplace_back(Approach{host, end}); hasProtection(approach))
                    found.guarded.append(approach);
                if (!hosts.contains(host) && host->owner.kind == Kind::VirtualServer)
                    found.guarded += refusalsOn(*host);
                hosts.insert(host);
            }
            for (const Transport *stream : streamsTo(before, service)) {
                if (destinationBefore(stream->route).includes(pods))
                    found.streams.append(stream);
            }
        }
        return found;
    }

    static QList<Approach> refusalsOn(const Host &host)
    {
        QList<Approach> refusals;
        for (const Route &route : host.routes) {
            if (refuses(route))
                refusals.append({&host, &route});
        }
        return refusals;
    }

    const Impact &m_impact;
    Risks &m_risks;
    Routers &m_routers;
    DestinationIndex m_destinations;
    QHash<Destination, Approaches> m_approaches;
    qsizetype m_comparisons = 0;
};

} // namespace

void judgeDetours(const Impact &impact, const QList<ObjectEdit> &edits, Routers &routers, Risks &risks)
{
    DetourJudge judge(impact, routers, risks);
    for (const RouteChange &change : impact.routes) {
        if (change.after && !change.isHarmful)
            judge.judge(change);
    }
    for (const TransportChange &change : impact.transports) {
        if (change.after)
            judge.judge(change);
    }
    for (const ObjectEdit &edit : edits)
        judge.judgeLabels(edit.ref);
}

} // namespace gatehouse
