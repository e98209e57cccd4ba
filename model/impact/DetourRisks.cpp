#include "Analysis.h"
#include "HttpRequest.h"
#include "Impact.h"
#include "LabelSelector.h"
#include "LocationIndex.h"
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

QString podsOf(const Service &service)
{
    return service.selector.isEmpty() ? service.key.toString()
                                      : service.key.namespaceName + u' ' + selectorText(service.selector);
}

/// The same for Services that lead to the same port of the same pods.
QString destinationOf(const Backend &backend)
{
    return backend.service ? podsOf(*backend.service) + u':' + QString::number(backend.targetPort) : QString();
}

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

bool refuses(const Route &route)
{
    return route.answer && route.answer->status / 100 == 4;
}

bool hasProtection(const Approach &approach)
{
    static const Host open;
    static const Route plain;
    return isLessProtected({open, plain}, approach.placed());
}

QList<Condition> addressConditionsOf(const Route &route)
{
    QList<Condition> conditions;
    for (const QList<Condition> &branch : route.dispatch ? route.dispatch->branches : QList<QList<Condition>>())
        conditions += branch;
    conditions.removeIf([](const Condition &each) { return each.variable != "remote_addr"_L1; });
    return conditions;
}

class DetourJudge
{
public:
    DetourJudge(const Impact &impact, Risks &risks)
        : m_impact(impact), m_risks(risks), m_before(*impact.before), m_after(*impact.after)
    {}

    void judge(const RouteChange &change)
    {
        const QString name = change.host + change.path;
        const QList<Condition> conditions = change.before ? addressConditionsOf(*change.before) : QList<Condition>();
        if (!conditions.isEmpty() && conditions != addressConditionsOf(*change.after))
            m_risks.doubt(Phrase::tr("%1 of %2 chooses by the client's address, and other clients may get through.")
                              .arg(name, change.after->source.toString()));
        const QList<const Route *> earlier = change.before ? change.before->proxyingEnds() : QList<const Route *>();
        for (const Route *end : change.after->proxyingEnds()) {
            const Approach approach{m_impact.after->host(change.host), end};
            if (stepInForce<PolicyFailure>(*approach.host, end))
                continue;
            const auto passesAlike = [end](const Route *old) {
                return destinationOf(*old->backend) == destinationOf(*end->backend)
                       && rewrittenStartOf(*old) == rewrittenStartOf(*end);
            };
            if (std::ranges::none_of(earlier, passesAlike))
                judgeApproach(approach, *end->backend);
            const auto hasItsBackup = [end](const Route *old) {
                return old->declared && old->declared->backup == end->declared->backup;
            };
            if (end->declared && end->declared->backup && std::ranges::none_of(earlier, hasItsBackup))
                judgeApproach(approach, *m_impact.after->backends.row(*end->declared->backup));
        }
    }

    /// A stream passes every path on.
    void judge(const TransportChange &change)
    {
        const Transport &stream = *change.after;
        const Backend &backend = *stream.route.backend;
        if (change.before && destinationOf(*change.before->route.backend) == destinationOf(backend))
            return;
        const Approaches &today = approachesTo(backend);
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

private:
    void judgeApproach(const Approach &approach, const Backend &backend)
    {
        constexpr qsizetype mostComparisons = 200'000;
        const Approaches &today = approachesTo(backend);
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
                    return leadsTo(path, old, m_before) && !isStricter(old);
                };
                if (leadsTo(path, approach, m_after) && leadsTo(path, guarded, m_before)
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

    /// Those that have the same pods today.
    QList<ObjectKey> servicesLike(const Service &service)
    {
        if (!m_indexedNamespaces.contains(service.key.namespaceName)) {
            m_indexedNamespaces.insert(service.key.namespaceName);
            for (const Ptr<Service> &each : m_impact.before->state.in<Service>(service.key.namespaceName))
                m_servicesByPods[podsOf(*each)].append(each->key);
        }
        return m_servicesByPods.value(podsOf(service));
    }

    const Approaches &approachesTo(const Backend &backend)
    {
        const QString destination = destinationOf(backend);
        if (m_approaches.contains(destination) || !backend.service)
            return m_approaches[destination];
        Approaches &found = m_approaches[destination];
        const Analysis &before = *m_impact.before;
        QSet<const Host *> hosts;
        for (const ObjectKey &service : servicesLike(*backend.service)) {
            for (const auto &[host, end] : before.routesTo(service)) {
                if (destinationOf(*end->backend) != destination)
                    continue;
                if (const Approach &approach = found.passing.emplace_back(Approach{host, end}); hasProtection(approach))
                    found.guarded.append(approach);
                if (!hosts.contains(host) && host->owner.kind == Kind::VirtualServer)
                    found.guarded += refusalsOn(*host);
                hosts.insert(host);
            }
            for (const Route *other : before.otherRoutesTo(service)) {
                if (other->source.kind == Kind::TransportServer && destinationOf(*other->backend) == destination)
                    found.streams.append(before.transport(other->source.key));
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
    Router m_before;
    Router m_after;
    QHash<QString, Approaches> m_approaches; ///< By destination.
    QHash<QString, QList<ObjectKey>> m_servicesByPods;
    QSet<QString> m_indexedNamespaces;
    qsizetype m_comparisons = 0;
};

} // namespace

void judgeDetours(const Impact &impact, Risks &risks)
{
    DetourJudge judge(impact, risks);
    for (const RouteChange &change : impact.routes) {
        if (change.after && !change.isHarmful)
            judge.judge(change);
    }
    for (const TransportChange &change : impact.transports) {
        if (change.after)
            judge.judge(change);
    }
}

} // namespace gatehouse
