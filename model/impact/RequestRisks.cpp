#include "Backend.h"
#include "ConfigFile.h"
#include "Finding.h"
#include "Host.h"
#include "HttpRequest.h"
#include "Impact.h"
#include "Listeners.h"
#include "LocationIndex.h"
#include "NginxPattern.h"
#include "PatternExamples.h"
#include "Phrase.h"
#include "Pod.h"
#include "Ptr.h"
#include "Risks.h"
#include "Route.h"
#include "Router.h"
#include "SampleJudge.h"
#include "Samples.h"
#include "Step.h"
#include "Trace.h"

#include <QByteArray>
#include <QHash>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

bool mayHaveEndpoints(const Route &route)
{
    return !std::ranges::all_of(route.reachableEnds(), &Route::lacksEndpoints);
}

bool redirectsRoot(const Host &host)
{
    const auto isForRoot = [](const RedirectIf *redirect) { return redirect->when == RedirectIf::When::RootPath; };
    return std::ranges::any_of(stepsOfKind<RedirectIf>(host.steps), isForRoot);
}

/// False only where the pattern can match no path that starts as all of the rival's do.
bool mayMatchPathsOf(const Route &rival, const Route &pattern, const NginxPattern &compiled)
{
    // Such a pattern may match further on in a path.
    if (literalStartOf(pattern).isEmpty())
        return true;
    if (!rival.isRegex())
        return compiled.mayMatchFrom(rival.location.toUtf8());
    const QByteArray start = literalStartOf(rival);
    return compiled.mayMatchFrom(start) || compiled.mayMatchFrom(start.toUpper())
           || compiled.mayMatchFrom(examplesOf(rival.path).first().toUtf8().left(start.size()))
           || NginxPattern(pattern.location, Qt::CaseInsensitive).mayMatchFrom(start);
}

/// Paths that start like the rival's and end like the pattern's.
QStringList pathsBetween(const Route &rival, const Route &pattern)
{
    QStringList paths = samplePaths(rival);
    const QString start = paths.first();
    for (const QString &example : examplesOf(pattern.path)) {
        for (qsizetype cut = 0; cut < example.size(); ++cut)
            paths << start + example.mid(cut) << start + u'/' + example.mid(cut);
    }
    return paths;
}

/// The regular expressions of a server, in the order that NGINX tries them.
struct PatternOrder {
    QHash<const Route *, qsizetype> places;
    QHash<QString, const Route *> firstByLocation;
};

class RequestJudge
{
public:
    RequestJudge(Impact &impact, Routers &routers, Risks &risks)
        : m_impact(impact), m_risks(risks), m_before(routers.before), m_after(routers.after),
          m_samples(m_before, m_after, risks)
    {}

    void run()
    {
        for (RouteChange &change : m_impact.routes)
            judgeRoute(change);
        for (const HostChange &change : std::as_const(m_impact.hosts)) {
            if (change.before)
                judgeOtherRoutesOf(*change.before);
            if (change.after)
                judgeNamesTakenBy(*change.after);
        }
        judgePortsThatChangeProtocol();
        // These stop the requests of routes that stay the same themselves.
        for (const Finding &finding : std::as_const(m_impact.addedFindings)) {
            const bool reachesOthers = finding.code == Code::BranchShadowed || finding.code == Code::AuthServiceDown;
            if (const Host *host = reachesOthers && finding.host ? m_impact.before->host(*finding.host) : nullptr)
                judgeOtherRoutesOf(*host);
        }
    }

private:
    bool judgeRequests(const QStringList &urls, RouteChange *shownIn = nullptr)
    {
        return std::ranges::any_of(urls, [&](const QString &url) { return m_samples.isHarmed(url, shownIn); });
    }

    void showSample(RouteChange &change, const QString &url)
    {
        if (const auto request = HttpRequest::fromUrl(url)) {
            change.sampleUrl = url;
            change.answerBefore = m_before.answer(*request).summary();
            change.answerAfter = m_after.answer(*request).summary();
        }
    }

    void judgeRoute(RouteChange &change)
    {
        const Host *oldHost = m_impact.before->host(change.host);
        const Host *newHost = m_impact.after->host(change.host);
        QStringList urls;
        if (change.before)
            urls += sampleUrls(*oldHost, *change.before);
        if (change.after)
            urls += sampleUrls(*newHost, *change.after);
        // An app-root redirects this path, whichever route takes it.
        if (change.before && change.before->isRegex() && newHost && redirectsRoot(*newHost))
            urls += sampleUrls(sampleOrigins(*oldHost), {u"/"_s});
        urls.removeDuplicates();
        m_judged.insert(change.before);
        if (judgeRequests(urls, &change))
            return;
        showSample(change, urls.value(0));
        judgeAddressMatches(change, m_risks);

        if (change.before && change.after && !change.before->dispatch && change.after->dispatch
            && change.before->isPrefix() && change.path.size() > 1 && change.path.endsWith(u'/'))
            m_risks.doubt(Phrase::tr("With matches or splits, %1 is no longer redirected to %2.")
                              .arg(change.host + change.path.chopped(1), change.path));
        const bool keepsLocation = change.before && change.after && change.before->match == change.after->match
                                   && change.before->location == change.after->location;
        if (change.before && change.before->isRegex() && mayHaveEndpoints(*change.before))
            judgeOldPattern(change, keepsLocation);
        if (oldHost && newHost && !keepsLocation)
            judgePrefixAmongPatterns(change, *oldHost, *newHost);
        const bool keepsPlace =
            keepsLocation && change.before->source == change.after->source && !change.isTriedEarlier;
        if (oldHost && change.after && change.after->isRegex() && !keepsPlace)
            judgeNewPattern(change, *oldHost, *newHost);
    }

    /// No sample may have shown what happens to the other requests that the pattern took.
    void judgeOldPattern(RouteChange &change, bool keepsLocation)
    {
        const Route &before = *change.before;
        Phrase harm;
        if (!change.after || !keepsLocation) {
            if (!isCoveredByOwnPrefix(change))
                m_risks.doubt(Phrase::tr("The regular expression %1 of %2 goes, and some of its requests may fail.")
                                  .arg(change.host + before.path, before.source.toString()));
        } else if (change.after->source != before.source) {
            harm = Phrase::tr("goes to %1").arg(change.after->source.toString());
        } else if (!mayHaveEndpoints(*change.after)) {
            harm = Phrase::tr("has no endpoints left");
        } else if (before.source.kind != Kind::Ingress) {
            if (!m_samples.hasReached(before))
                m_risks.doubt(Phrase::tr("Gatehouse has found no request to try the regular expression %1 of %2 with.")
                                  .arg(change.host + before.path, before.source.toString()));
        } else {
            harm = judgeOptions({*m_impact.before->host(change.host), before},
                                {*m_impact.after->host(change.host), *change.after}, m_risks);
        }
        if (harm.isEmpty())
            return;
        change.isHarmful = true;
        m_risks.disrupt(Phrase::tr("%1 of %2 %3.").arg(change.host + change.path, before.source.toString(), harm));
    }

    /// Whether every path that the old pattern could match now has a working route of the same Ingress.
    bool isCoveredByOwnPrefix(const RouteChange &change)
    {
        // The routes of a VirtualServer each have Policies of their own.
        const Host *host = m_impact.after->host(change.host);
        if (!host || host->owner.kind != Kind::Ingress)
            return false;
        const QByteArray start = literalStartOf(*change.before);
        const QList<const Route *> routes = m_after.locationsOf(*host).overlapping(start);
        const auto isOwn = [&](const Route *route) {
            return route->source == change.before->source && mayHaveEndpoints(*route);
        };
        const auto coversAll = [&](const Route *route) {
            if (route->match != Match::Prefix)
                return false;
            return route->location == u'/'
                   || (change.before->match == Match::Regex && route->location.size() <= start.size()
                       && change.before->path.startsWith(route->location));
        };
        return std::ranges::all_of(routes, isOwn) && std::ranges::any_of(routes, coversAll);
    }

    /// The routes of today whose requests a new pattern may take, to their harm.
    QList<const Route *> rivalsOf(const Route &pattern, const Host &oldHost)
    {
        const QByteArray start = literalStartOf(pattern);
        QList<const Route *> rivals = m_before.locationsOf(oldHost).overlapping(start);

        // Of the prefixes that hold all of the pattern's paths, only the longest gets any.
        const auto holdsAll = [&](const Route *route) {
            return route->match == Match::Prefix && route->location.size() <= start.size();
        };
        qsizetype longest = 0;
        for (const Route *route : std::as_const(rivals)) {
            if (holdsAll(route) && pattern.path.startsWith(route->location))
                longest = std::max(longest, route->location.size());
        }
        rivals.removeIf([&](const Route *route) {
            const bool beatsPatterns = route->match == Match::Exact || route->match == Match::LongestPrefix;
            if (beatsPatterns || route->use != Location::Use::Public || !mayHaveEndpoints(*route))
                return true;
            if (route->isRegex() && route->match == pattern.match && route->location == pattern.location
                && route->source == pattern.source)
                return true;
            if (route->source == pattern.source && pattern.source.kind == Kind::Ingress && mayHaveEndpoints(pattern))
                return true;
            return holdsAll(route) && route->location.size() < longest;
        });
        return rivals;
    }

    bool staysAheadOf(const Route &rival, const Route &pattern, const Host &newHost)
    {
        PatternOrder &order = m_patternOrders[&newHost];
        if (order.places.isEmpty()) {
            for (const Route &route : newHost.routes) {
                if (!route.isRegex())
                    continue;
                order.places.insert(&route, order.places.size());
                if (!order.firstByLocation.contains(route.location))
                    order.firstByLocation.insert(route.location, &route);
            }
        }
        const Route *same = order.firstByLocation.value(rival.location);
        return same && same->match == rival.match && order.places[same] < order.places[&pattern];
    }

    /// A regular expression beats every prefix and every later expression.
    void judgeNewPattern(RouteChange &change, const Host &oldHost, const Host &newHost)
    {
        constexpr qsizetype mostSearches = 10;
        const Route &pattern = *change.after;
        const NginxPattern &compiled = m_after.locationsOf(newHost).patternOf(pattern);
        QList<const Route *> searched;
        for (const Route *rival : rivalsOf(pattern, oldHost)) {
            if (staysAheadOf(*rival, pattern, newHost) || !mayMatchPathsOf(*rival, pattern, compiled))
                continue;
            QStringList paths = pathsBetween(*rival, pattern);
            paths.removeIf([&](const QString &path) {
                return compiled.match(path.toUtf8()).kind != NginxPattern::Outcome::Matched;
            });
            if (judgeRequests(sampleUrls(sampleOrigins(oldHost), paths), &change))
                return;
            searched.append(rival);
            if (searched.size() == mostSearches)
                break;
        }
        if (!searched.isEmpty())
            m_risks.doubt(Phrase::tr("The regular expression %1 of %2 may take requests from %3 of %4.")
                              .arg(change.host + pattern.path, pattern.source.toString(), searched.first()->path,
                                   searched.first()->source.toString()));
    }

    /// Where a host has a prefix with "^~", any prefix that comes or goes may move requests to or from a pattern.
    void judgePrefixAmongPatterns(RouteChange &change, const Host &oldHost, const Host &newHost)
    {
        const Route &prefix = change.after ? *change.after : *change.before;
        const auto beatsPatterns = [&prefix](const Route &route) {
            return route.match == Match::LongestPrefix
                   && (prefix.location.startsWith(route.location) || route.path == prefix.path);
        };
        if (!prefix.isPrefix()
            || (std::ranges::none_of(oldHost.routes, beatsPatterns)
                && std::ranges::none_of(newHost.routes, beatsPatterns)))
            return;
        for (const Route &pattern : oldHost.routes) {
            if (!pattern.isRegex()
                || !mayMatchPathsOf(prefix, pattern, m_before.locationsOf(oldHost).patternOf(pattern)))
                continue;
            if (judgeRequests(sampleUrls(sampleOrigins(oldHost), pathsBetween(prefix, pattern)), &change))
                return;
            m_risks.doubt(Phrase::tr("Requests may move between %1 of %2 and the regular expression %3.")
                              .arg(change.host + prefix.path, prefix.source.toString(), pattern.path));
        }
    }

    /// A change of a host's owner or TLS touches routes that stay the same themselves.
    void judgeOtherRoutesOf(const Host &host)
    {
        for (const Route &route : host.routes) {
            if (!m_judged.contains(&route))
                judgeRequests(sampleUrls(host, route));
            m_judged.insert(&route);
        }
    }

    /// Until now, a wildcard or a server without a name may have answered for this host, on all of its paths.
    void judgeNamesTakenBy(const Host &host)
    {
        ServerBlock server{host.id()};
        server.plainPorts = host.isModelled ? host.plainPorts : QList{80};
        server.tlsPorts =
            host.isModelled && !host.isPassthrough ? host.tlsPorts : QList{m_impact.after->globals.httpsPort};
        for (const QString &origin : sampleOrigins(server)) {
            const auto request = HttpRequest::fromUrl(origin);
            if (!request)
                continue;
            const ListenAddresses addresses = host.boundTo.value({request->port, request->isTls});
            const Host *earlier = Listeners(*m_impact.before, request->port, addresses).serverFor(request->hostName());
            if (!earlier || earlier->name == host.name)
                continue;
            QStringList paths{u"/"_s};
            for (const Route &route : earlier->routes)
                paths += samplePaths(route);
            if (judgeRequests(sampleUrls({origin}, paths)))
                return;
        }
    }

    /// One server that listens with TLS makes its port speak TLS for all.
    void judgePortsThatChangeProtocol()
    {
        const auto changesProtocol = [this](const Listener &each) {
            return !each.isTls
                   && Listeners(*m_impact.before, each.port, each.addresses).isTls()
                          != Listeners(*m_impact.after, each.port, each.addresses).isTls();
        };
        if (std::ranges::none_of(m_impact.before->loadedByListener.keys(), changesProtocol))
            return;
        for (const Host &host : m_impact.before->hosts) {
            if (std::ranges::any_of(listenersOf(host), changesProtocol))
                judgeOtherRoutesOf(host);
        }
    }

    Impact &m_impact;
    Risks &m_risks;
    Router &m_before;
    Router &m_after;
    SampleJudge m_samples;
    QSet<const Route *> m_judged;
    QHash<const Host *, PatternOrder> m_patternOrders;
};

} // namespace

void judgeRequests(Impact &impact, Routers &routers, Risks &risks)
{
    RequestJudge(impact, routers, risks).run();
}

} // namespace gatehouse
