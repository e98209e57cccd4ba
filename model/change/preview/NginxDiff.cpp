#include "NginxDiff.h"

#include "Analysis.h"
#include "Directive.h"
#include "Host.h"
#include "Object.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Render.h"

#include <QMultiHash>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

/// Takes out of both the routes of Ingresses that are the same in both, and says how many those were.
qsizetype dropSameRoutes(Host &before, Host &after)
{
    QMultiHash<QString, const Route *> earlier;
    for (const Route &route : std::as_const(before.routes))
        earlier.insert(route.path, &route);
    QSet<const Route *> same;
    for (const Route &route : std::as_const(after.routes)) {
        for (const Route *old : earlier.values(route.path)) {
            // The order of regular expressions decides between them, so they stay as landmarks.
            if (old->isSameAs(route) && !route.isRegex())
                same << old << &route;
        }
    }
    // The routes of one Ingress share upstreams and a rate zone, so they stay or go together.
    QSet<ObjectKey> affected;
    for (const Host *host : {&before, &after}) {
        for (const Route &route : host->routes) {
            if (!same.contains(&route))
                affected.insert(route.ingress());
        }
    }
    const auto othersOf = [&](const Host &host) {
        QList<Route> routes;
        std::ranges::copy_if(host.routes, std::back_inserter(routes),
                             [&](const Route &route) { return affected.contains(route.ingress()); });
        return routes;
    };
    const qsizetype count = after.routes.size();
    std::tie(before.routes, after.routes) = std::pair(othersOf(before), othersOf(after));
    return count - after.routes.size();
}

QString diffOfHost(const Impact &impact, const QString &name)
{
    // Rendering takes a millisecond for ten routes.
    constexpr qsizetype manyRoutes = 200;
    const auto hostIn = [&](const Analysis &analysis) { return analysis.host(name) ? *analysis.host(name) : Host(); };
    const auto linesOf = [](const Analysis &analysis, const Host &host) {
        QStringList lines;
        std::ranges::transform(renderPart(analysis, host), std::back_inserter(lines), &ConfigLine::text);
        return lines;
    };
    Host before = hostIn(*impact.before);
    Host after = hostIn(*impact.after);
    const qsizetype dropped = after.routes.size() > manyRoutes ? dropSameRoutes(before, after) : 0;
    const QString diff = linesDiff(linesOf(*impact.before, before), linesOf(*impact.after, after));
    const Phrase title =
        dropped == 0 ? hostLabel(name)
                     : Phrase::tr("%1, without its %n unchanged location(s)", nullptr, dropped).arg(hostLabel(name));
    return diff.isEmpty() ? diff : u"# NGINX: %1\n%2\n"_s.arg(title.toString(), diff);
}

} // namespace

QString nginxDiffOf(const Impact &impact, const Plan &plan)
{
    constexpr qsizetype mostHosts = 20;
    QStringList names;
    for (const Stage &stage : plan.stages)
        names += stage.hosts;
    std::ranges::transform(impact.hosts, std::back_inserter(names), &HostChange::host);
    std::ranges::transform(impact.routes, std::back_inserter(names), &RouteChange::host);
    names.removeDuplicates();
    QString text;
    for (const QString &name : names.mid(0, mostHosts))
        text += diffOfHost(impact, name);
    if (names.size() > mostHosts)
        text +=
            u"# "_s
            + Phrase::tr("The NGINX diff of %n more host(s) is left out.", nullptr, names.size() - mostHosts).toString()
            + u'\n';
    return text;
}

} // namespace gatehouse
