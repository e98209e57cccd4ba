#include "Analysis.h"
#include "Impact.h"
#include "Risks.h"
#include "Step.h"

#include <QHash>
#include <QList>
#include <QString>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

using PlacedEnd = std::pair<const Host *, const Route *>;

/// The start of the paths that a rewrite gives the backend. Empty where there is none.
QString rewrittenStartOf(const Route &end)
{
    const auto *step = firstStepOfKind<Rewrite>(end.steps);
    return (step ? step->target.value : end.rewritePrefix.value_or(QString())).section(u'$', 0, 0);
}

bool passesOnAlike(const Route &one, const Route &other)
{
    return one.backend->serviceKey == other.backend->serviceKey && rewrittenStartOf(one) == rewrittenStartOf(other);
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
    DetourJudge(const Impact &impact, Risks &risks) : m_impact(impact), m_risks(risks) {}

    void judge(const RouteChange &change)
    {
        if (change.before && addressConditionsOf(*change.before) != addressConditionsOf(*change.after)
            && !addressConditionsOf(*change.before).isEmpty())
            m_risks.doubt(Phrase::tr("%1 of %2 chooses by the client's address, and other clients may get through.")
                              .arg(change.host + change.path, change.after->source.toString()));
        const QList<const Route *> earlier = change.before ? change.before->proxyingEnds() : QList<const Route *>();
        for (const Route *end : change.after->proxyingEnds()) {
            if (std::ranges::none_of(earlier, [end](const Route *old) { return passesOnAlike(*old, *end); }))
                judgeNewWay(change, {*m_impact.after->host(change.host), *end});
        }
    }

private:
    void judgeNewWay(const RouteChange &change, const PlacedRoute &way)
    {
        if (stepInForce<PolicyFailure>(way.host, &way.route))
            return;
        const ObjectKey &service = way.route.backend->serviceKey;
        if (!m_ways.contains(service))
            m_ways.insert(service, m_impact.before->routesTo(service));
        const QList<PlacedEnd> &today = m_ways[service];
        const QString start = rewrittenStartOf(way.route);
        const auto isStricter = [&way](const PlacedEnd &old) { return letsMoreIn({*old.first, *old.second}, way); };
        const auto isRewrittenInto = [&](const PlacedEnd &old) {
            const QString &guarded = old.second->location;
            return guarded != u'/' && (guarded.startsWith(start) || start.startsWith(guarded)) && isStricter(old);
        };
        auto bypassed = start.isEmpty() ? today.end() : std::ranges::find_if(today, isRewrittenInto);
        if (std::ranges::all_of(today, isStricter))
            bypassed = today.begin();
        if (bypassed != today.end())
            m_risks.doubt(Phrase::tr("%1 of %2 leads to Service %3 without the protection that %4 has.")
                              .arg(change.host + change.path, way.route.source.toString(), service.toString(),
                                   bypassed->first->name + bypassed->second->path));
    }

    const Impact &m_impact;
    Risks &m_risks;
    QHash<ObjectKey, QList<PlacedEnd>> m_ways; ///< Those of today, by Service.
};

} // namespace

void judgeDetours(const Impact &impact, Risks &risks)
{
    DetourJudge judge(impact, risks);
    for (const RouteChange &change : impact.routes) {
        if (change.after && !change.isHarmful)
            judge.judge(change);
    }
}

} // namespace gatehouse
