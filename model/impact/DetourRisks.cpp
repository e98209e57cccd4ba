#include "Analysis.h"
#include "HttpRequest.h"
#include "Impact.h"
#include "LocationIndex.h"
#include "PodPorts.h"
#include "Risks.h"
#include "Router.h"
#include "Samples.h"
#include "SourceTables.h"
#include "Step.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>

#include <algorithm>
#include <set>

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

/// Its own backend, and then any backup.
QList<const Backend *> backendsOf(const Route &end, const Analysis &analysis)
{
    QList<const Backend *> backends{end.backend.get()};
    if (end.declared && end.declared->backup)
        backends.append(analysis.backends.row(*end.declared->backup).get());
    return backends;
}

struct Users {
    QList<Approach> approaches;
    QList<const Transport *> streams;
};

/// The routes and streams that name a Service, also as their backup.
Users usersOf(const ObjectKey &service, const Analysis &analysis)
{
    std::set<GroupId> groups;
    std::set<ObjectKey> streams;
    for (const BackendUse &use : analysis.usesByService.members(service)) {
        const QList<GroupId> &own = analysis.status(use.user)->groups;
        groups.insert(own.begin(), own.end());
        if (use.user.kind == Kind::TransportServer && analysis.transport(use.user.key))
            streams.insert(use.user.key);
    }
    const auto namesIt = [&](const Route &end) {
        return end.proxies() && std::ranges::count(backendsOf(end, analysis), service, &Backend::serviceKey) > 0;
    };
    Users users;
    for (const GroupId &id : groups) {
        for (const Route &route : analysis.groups.row(id)->routes) {
            for (const Route *end : route.proxyingEnds()) {
                if (namesIt(*end))
                    users.approaches.append({analysis.servers.row(id.server).get(), end});
            }
        }
    }
    for (const ObjectKey &key : streams) {
        if (const Transport *stream = analysis.transport(key); namesIt(stream->route))
            users.streams.append(stream);
    }
    return users;
}

class DetourJudge
{
public:
    DetourJudge(const Impact &impact, Routers &routers, Risks &risks)
        : m_impact(impact), m_risks(risks), m_routers(routers), m_podPorts(*impact.before, *impact.after)
    {}

    void run()
    {
        for (const RouteChange &change : m_impact.routes) {
            if (change.after)
                judge(change);
        }
        for (const TransportChange &change : m_impact.transports) {
            if (change.after)
                judge(change);
        }
        for (const ObjectKey &service : m_podPorts.servicesThatMayMove())
            judgeUnchangedUsersOf(service);
    }

private:
    /// Pods that a backend leads to, and that its route did not.
    struct Opening {
        const Backend *backend = nullptr;
        PodPort pods;
    };

    void judge(const RouteChange &change)
    {
        const QList<const Route *> earlier = change.before ? change.before->proxyingEnds() : QList<const Route *>();
        for (const Route *end : change.after->proxyingEnds()) {
            m_judged.insert(end);
            if (change.isHarmful)
                continue;
            QList<const Route *> alike = earlier;
            alike.removeIf([end](const Route *old) { return rewrittenStartOf(*old) != rewrittenStartOf(*end); });
            for (const Opening &opening : openingsOf(*end, alike))
                judgeApproach({m_impact.after->host(change.host), end}, *opening.backend, opening.pods);
        }
    }

    void judge(const TransportChange &change)
    {
        m_judged.insert(&change.after->route);
        const QList<const Route *> earlier = change.before ? QList{&change.before->route} : QList<const Route *>();
        for (const Opening &opening : openingsOf(change.after->route, earlier))
            judgeStream(*change.after, *opening.backend, opening.pods);
    }

    void judgeUnchangedUsersOf(const ObjectKey &service)
    {
        const auto openingsThroughIt = [&](const Route &end) {
            QList<Opening> openings;
            for (const Backend *backend : backendsOf(end, *m_impact.after)) {
                if (backend->serviceKey != service || m_judged.contains(&end))
                    continue;
                const auto &old = m_impact.before->backends.row({service, backend->port, backend->subselector});
                openings += openingsOf(*backend, {old ? podPortBefore(*old) : PodPort()});
            }
            return openings;
        };
        const Users users = usersOf(service, *m_impact.after);
        for (const Approach &approach : users.approaches) {
            for (const Opening &opening : openingsThroughIt(*approach.end))
                judgeApproach(approach, *opening.backend, opening.pods);
        }
        for (const Transport *stream : users.streams) {
            for (const Opening &opening : openingsThroughIt(stream->route))
                judgeStream(*stream, *opening.backend, opening.pods);
        }
    }

    [[nodiscard]] PodPort podPortBefore(const Backend &backend) const
    {
        return podPortOf(backend, m_impact.before->state);
    }

    /// An old backup excuses a new backup, but not a backend that takes every request.
    QList<Opening> openingsOf(const Route &end, const QList<const Route *> &earlier)
    {
        QList<Opening> openings;
        QList<PodPort> reached;
        const QList<const Backend *> backends = backendsOf(end, *m_impact.after);
        for (qsizetype rank = 0; rank < backends.size(); ++rank) {
            for (const Route *old : earlier) {
                if (const Backend *same = backendsOf(*old, *m_impact.before).value(rank))
                    reached.append(podPortBefore(*same));
            }
            openings += openingsOf(*backends[rank], reached);
        }
        return openings;
    }

    QList<Opening> openingsOf(const Backend &backend, const QList<PodPort> &reached)
    {
        QList<Opening> openings;
        for (const PodPort &pods : m_podPorts.newlyBehind(backend, reached))
            openings.append({&backend, pods});
        return openings;
    }

    /// A stream passes every path on.
    void judgeStream(const Transport &stream, const Backend &backend, const PodPort &pods)
    {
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

    void judgeApproach(const Approach &approach, const Backend &backend, const PodPort &pods)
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

    const Approaches &approachesTo(const PodPort &pods)
    {
        if (m_approaches.contains(pods))
            return m_approaches[pods];
        Approaches &found = m_approaches[pods];
        const auto leadsThere = [&](const Backend *backend) { return podPortBefore(*backend).includes(pods); };
        // A backup is mostly idle, so one that is open does not make its pods open.
        const auto counts = [&](const Route &end, bool isGuarded) {
            return isGuarded ? std::ranges::any_of(backendsOf(end, *m_impact.before), leadsThere)
                             : leadsThere(end.backend.get());
        };
        QSet<const Host *> hosts;
        for (const ObjectKey &service : m_podPorts.servicesOf(pods)) {
            const Users users = usersOf(service, *m_impact.before);
            for (const Approach &approach : users.approaches) {
                const bool isGuarded = hasProtection(approach);
                if (!counts(*approach.end, isGuarded))
                    continue;
                found.passing.append(approach);
                if (isGuarded)
                    found.guarded.append(approach);
                if (!hosts.contains(approach.host) && approach.host->owner.kind == Kind::VirtualServer)
                    found.guarded += refusalsOn(*approach.host);
                hosts.insert(approach.host);
            }
            for (const Transport *stream : users.streams) {
                if (counts(stream->route, !protectionsIn(stream->serverSnippet.value).isEmpty()))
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
    PodPorts m_podPorts;
    QSet<const Route *> m_judged;
    QHash<PodPort, Approaches> m_approaches;
    qsizetype m_comparisons = 0;
};

} // namespace

void judgeDetours(const Impact &impact, Routers &routers, Risks &risks)
{
    DetourJudge(impact, routers, risks).run();
}

} // namespace gatehouse
