#include "SampleJudge.h"

#include "CredentialFinder.h"
#include "Host.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

bool isOutline(const Host *server)
{
    return server && !server->isModelled;
}

bool isProxied(const Trace &trace)
{
    return trace.outcome == Outcome::Proxied;
}

/// The status of the action that answers it, or 0. An error page is no action.
int ownStatusOf(const Trace &trace)
{
    const bool isOwn = trace.route && trace.route->answer && trace.status == trace.route->answer->status;
    return isOwn ? *trace.status : 0;
}

bool succeeds(const Trace &trace)
{
    return isProxied(trace) || (ownStatusOf(trace) > 0 && ownStatusOf(trace) < 400);
}

bool isRefusedOnPurpose(const Trace &trace)
{
    return ownStatusOf(trace) > 0 && refuses(*trace.route);
}

/// A VirtualServer may move a path between itself and its routes, as long as the path stays in its namespace.
bool haveOneOwner(const Trace &before, const Trace &after)
{
    const bool isDelegated = before.server->owner.kind == Kind::VirtualServer
                             && after.server->owner == before.server->owner
                             && after.owner->key.namespaceName == before.owner->key.namespaceName;
    return after.owner == before.owner || isDelegated;
}

bool hasHiddenCondition(const Way &way)
{
    return std::ranges::any_of(way.branches, [](const AssumedBranch &each) {
        return std::ranges::any_of(each.dispatch->branches, [](const QList<Condition> &conditions) {
            return std::ranges::any_of(conditions,
                                       [](const Condition &condition) { return isStandIn(condition.value); });
        });
    });
}

/// For a request that is proxied today.
bool staysWithItsOwner(const Trace &before, const Trace &after)
{
    if (after.outcome == Outcome::Unknown)
        return !isOutline(after.server);
    return isProxied(after) && haveOneOwner(before, after) && (before.hasBadCertificate || !after.hasBadCertificate);
}

template <typename Predicate>
int shareOf(const QList<Trace> &draws, const Predicate &counts)
{
    int share = 0;
    for (const Trace &draw : draws)
        share += counts(draw) ? draw.share : 0;
    return share;
}

bool contradict(const Condition &one, const Condition &other)
{
    if (one.variable != other.variable)
        return false;
    if (one.value == other.value)
        return one.isNegated != other.isNegated;
    const bool areTexts = !one.value.startsWith(u'~') && !other.value.startsWith(u'~');
    return areTexts && !one.isNegated && !other.isNegated && one.value.compare(other.value, Qt::CaseInsensitive) != 0;
}

/// False only where no request can take the first way before the change and the second after it.
bool mayBeOneRequest(const Way &before, const Way &after)
{
    const QList<AssumedBranch> both = before.branches + after.branches;
    QList<Condition> met;
    for (const AssumedBranch &each : both)
        met += each.dispatch->branches[each.branch];
    const auto isMet = [&met](const Condition &condition) { return met.contains(condition); };
    const auto isContradicted = [&met](const Condition &condition) {
        return std::ranges::any_of(std::as_const(met),
                                   [&](const Condition &other) { return contradict(condition, other); });
    };
    const auto isTakenEarlier = [&](const AssumedBranch &each) {
        const auto first = each.dispatch->branches.begin();
        return std::any_of(first, first + each.branch,
                           [&](const QList<Condition> &conditions) { return std::ranges::all_of(conditions, isMet); });
    };
    return std::ranges::none_of(std::as_const(met), isContradicted) && std::ranges::none_of(both, isTakenEarlier);
}

bool haveSameBranches(const QList<Way> &before, const QList<Way> &after)
{
    const auto isPlain = [](const Way &way) { return way.branches.size() == 1; };
    return before.size() == after.size() && std::ranges::all_of(before, isPlain) && std::ranges::all_of(after, isPlain)
           && before.first().branches.first().dispatch->branches == after.first().branches.first().dispatch->branches;
}

/// What a client sees, or else where the request gets at best.
Phrase answerOf(Router &router, const HttpRequest &request, const Way &way, const Trace &atBest)
{
    if (isOutline(atBest.server))
        return atBest.server->owner.toString();
    if (way.draws.size() > 1)
        return Trace{.outcome = Outcome::Split, .alternatives = {way.draws.begin(), way.draws.end()}}.summary();
    const Trace plain = way.branches.isEmpty() ? router.answer(request) : atBest;
    return (plain.outcome == Outcome::Unknown ? atBest : plain).summary();
}

Phrase describeSample(const QString &url, const Way &before, const Way &after)
{
    for (const AssumedBranch &each : after.branches + before.branches) {
        if (!each.dispatch->branches[each.branch].isEmpty())
            return Phrase::tr("%1 (%2)").arg(url, each.dispatch->describeBranch(each.branch));
    }
    return url;
}

/// The redirect that every such request gets, or null.
const Trace *sureRedirectIn(const QList<Way> &ways)
{
    const bool isSure = ways.size() == 1 && ways.first().draws.size() == 1;
    return isSure && ways.first().draws.first().outcome == Outcome::Redirect ? &ways.first().draws.first() : nullptr;
}

std::optional<HttpRequest> requestAfter(const Trace &redirect)
{
    const auto next = HttpRequest::fromUrl(QString::fromUtf8(*redirect.redirect));
    return next ? std::optional(*next) : std::nullopt;
}

/// Whether a client that follows redirects between served hosts gives up, as browsers do.
bool isRedirectedWithoutEnd(Router &router, const HttpRequest &first)
{
    constexpr int mostRedirects = 20;
    std::optional<HttpRequest> request = first;
    for (int hop = 0; request && hop < mostRedirects; ++hop) {
        const QList<Way> ways = router.reach(*request);
        const Trace *redirect = sureRedirectIn(ways);
        if (!redirect || !redirect->server || !hostPatternsFor(request->hostName()).contains(redirect->server->name))
            return false;
        request = requestAfter(*redirect);
    }
    return request.has_value();
}

void showHarm(RouteChange *change, const QString &url, const Phrase &answerBefore, const Phrase &answerAfter)
{
    if (!change)
        return;
    change->isHarmful = true;
    change->sampleUrl = url;
    change->answerBefore = answerBefore;
    change->answerAfter = answerAfter;
}

} // namespace

bool SampleJudge::hasReached(const Route &route) const
{
    return std::ranges::any_of(route.reachableEnds(), [this](const Route *end) { return m_reached.contains(end); });
}

// A client follows a redirect, such as the one that comes with new TLS, but not one out of TLS.
QList<Way> SampleJudge::waysAfter(const HttpRequest &request, const QList<Way> &before)
{
    QList<Way> ways = m_after.reach(request);
    const Trace *redirect = sureRedirectIn(ways);
    if (!redirect || sureRedirectIn(before))
        return ways;
    const std::optional<HttpRequest> next = requestAfter(*redirect);
    if (!next || (request.isTls && !next->isTls))
        return ways;
    // A route's own redirect to another path takes the client away from what it asked for.
    const bool leadsAway = ownStatusOf(*redirect) > 0 && next->target != request.target;
    return leadsAway ? ways : m_after.reach(*next);
}

bool SampleJudge::isHarmed(const QString &url, RouteChange *shownIn)
{
    const auto request = HttpRequest::fromUrl(url);
    if (!request)
        return false;
    const QList<Way> before = m_before.reach(*request);
    const QList<Way> after = waysAfter(*request, before);
    const bool arePaired = haveSameBranches(before, after);
    for (qsizetype at = 0; at < before.size(); ++at) {
        for (const Way &later : arePaired ? after.mid(at, 1) : after) {
            const auto harm =
                mayBeOneRequest(before[at], later) ? judgeDraws(before[at].draws, later.draws) : std::nullopt;
            if (!harm)
                continue;
            if (hasHiddenCondition(before[at]) != hasHiddenCondition(later) && !before[at].branches.isEmpty()
                && !later.branches.isEmpty()) {
                m_risks.doubt(
                    Phrase::tr("The snapshot did not keep a value in the conditions for %1, so they were not compared.")
                        .arg(url));
                continue;
            }

            Phrase answerBefore = answerOf(m_before, *request, before[at], harm->before);
            Phrase answerAfter = answerOf(m_after, *request, later, harm->after);
            if (harm->how.isEmpty() && answerBefore == answerAfter) {
                answerBefore = harm->before.summary();
                answerAfter = harm->after.summary();
            }
            const Phrase sample = describeSample(url, before[at], later);
            const QString owner = harm->before.owner.value_or(harm->before.server->owner).toString();
            if (harm->how.isEmpty()
                || (answerBefore != answerAfter && harm->before.server->owner.kind == Kind::Ingress))
                m_risks.disrupt(
                    Phrase::tr("%1 of %2 goes from \"%3\" to \"%4\".").arg(sample, owner, answerBefore, answerAfter));
            else
                m_risks.disrupt(Phrase::tr("%1 of %2 %3.").arg(sample, owner, harm->how));
            showHarm(shownIn, url, answerBefore, answerAfter);
            return true;
        }
    }
    const Trace &earlier = before.first().draws.first();
    if (earlier.outcome != Outcome::Redirect || !earlier.server
        || after.first().draws.first().outcome != Outcome::Redirect || !isRedirectedWithoutEnd(m_after, *request)
        || isRedirectedWithoutEnd(m_before, *request))
        return false;
    m_risks.disrupt(Phrase::tr("%1 of %2 is redirected without end.").arg(url, earlier.server->owner.toString()));
    showHarm(shownIn, url, m_before.answer(*request).summary(), m_after.answer(*request).summary());
    return true;
}

// A split draws anew for each request, so what counts is the share that gets through.
std::optional<SampleJudge::Harm> SampleJudge::judgeDraws(const QList<Trace> &before, const QList<Trace> &after)
{
    for (const Trace &draw : before)
        m_reached.insert(draw.route);
    const Trace &first = before.first();
    if (isOutline(first.server)) {
        const Host *server = after.first().server;
        return server && server->owner == first.server->owner ? std::nullopt
                                                              : std::optional(Harm{first, after.first()});
    }
    if (const auto refused = std::ranges::find_if(before, isRefusedOnPurpose);
        refused != before.end() && shareOf(after, isProxied) > shareOf(before, isProxied))
        return Harm{*refused, *std::ranges::find_if(after, isProxied)};

    const auto proxied = std::ranges::find_if(before, isProxied);
    const auto stays = [&](const Trace &draw) { return staysWithItsOwner(*proxied, draw); };
    if (proxied != before.end() && shareOf(after, stays) < shareOf(before, isProxied))
        return Harm{*proxied, *std::ranges::find_if_not(after, stays)};
    const auto mayAnswer = [](const Trace &draw) {
        return succeeds(draw) || draw.outcome == Outcome::Redirect || draw.outcome == Outcome::Unknown;
    };
    if (shareOf(after, mayAnswer) < shareOf(before, succeeds))
        return Harm{*std::ranges::find_if(before, succeeds), *std::ranges::find_if_not(after, mayAnswer)};

    for (const Trace &draw : after) {
        const auto isItsPartner = [&](const Trace &old) {
            return succeeds(old) && draw.route && old.route->upstream == draw.route->upstream;
        };
        auto partner = std::ranges::find_if(before, isItsPartner);
        if (partner == before.end())
            partner = proxied;
        if (partner == before.end() && opensUp(first, draw))
            return Harm{first, draw, Phrase::tr("loses a protection")};
        if (partner == before.end() || !(succeeds(draw) || draw.outcome == Outcome::Unknown))
            continue;
        if (const Phrase how = judgeArrival(*partner, draw); !how.isEmpty())
            return Harm{*partner, draw, how};
    }
    return std::nullopt;
}

/// For a request that reaches no backend today. What keeps people out counts all the same.
bool SampleJudge::opensUp(const Trace &before, const Trace &after)
{
    const bool getsThrough = succeeds(after) || after.outcome == Outcome::NoEndpoints;
    if (!before.server || !after.route || (!before.route && before.server->name != after.server->name))
        return false;
    if (before.outcome != Outcome::Redirect && after.outcome == Outcome::Redirect && ownStatusOf(before) > 0
        && ownStatusOf(after) > 0)
        m_risks.doubt(Phrase::tr("%1 of %2 redirects in place of its own answer.")
                          .arg(after.server->name + after.route->path, after.route->source.toString()));
    if (!getsThrough)
        return false;
    if (before.outcome == Outcome::Redirect && ownStatusOf(before) > 0 && after.route->proxies())
        m_risks.doubt(Phrase::tr("%1 of %2 passes on requests that it redirects today.")
                          .arg(before.server->name + before.route->path, before.route->source.toString()));
    const Route none;
    const PlacedRoute earlier{*before.server, before.route ? *before.route : none};
    const PlacedRoute later{*after.server, *after.route};
    judgeDroppedPolicies(earlier, later, m_risks);
    return letsMoreIn(earlier, later);
}

/// The request stays with its owner, as far as can be told.
Phrase SampleJudge::judgeArrival(const Trace &before, const Trace &after)
{
    if (after.outcome == Outcome::Unknown) {
        m_risks.doubt(after.steps.last());
        return {};
    }
    const std::pair routes(before.route, after.route);
    if (m_arrivals.contains(routes))
        return {};
    m_arrivals.insert(routes);
    const Tls &tls = after.server->tls;
    if (tls.state == TlsState::Unknown && tls != before.server->tls)
        m_risks.doubt(Phrase::tr("The TLS of %1 will depend on Secret %2, which cannot be judged.")
                          .arg(hostLabel(after.server->name), tls.secret->toString()));
    if (before.route->proxies() && after.route->proxies())
        m_risks.doubt(doubtOfPort(*before.route->backend, *after.route->backend));
    return judgeOptions({*before.server, *before.route}, {*after.server, *after.route}, m_risks);
}

} // namespace gatehouse
