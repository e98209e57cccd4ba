#include "NginxDiff.h"

#include "Analysis.h"
#include "Directive.h"
#include "Host.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Render.h"
#include "Route.h"
#include "Shared.h"
#include "Together.h"
#include "Transport.h"

#include <QMultiHash>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

/// Takes out of both the groups that they share, and says how many routes those had.
qsizetype dropSameRoutes(Host &before, Host &after)
{
    QSet<const RouteGroup *> earlier;
    for (const RouteGroup &group : before.groups)
        earlier.insert(&group);
    QSet<const RouteGroup *> same;
    for (const RouteGroup &group : after.groups) {
        // The order of regular expressions decides between them, so they stay as landmarks.
        if (earlier.contains(&group) && std::ranges::none_of(group.routes, &Route::isRegex))
            same.insert(&group);
    }
    const qsizetype count = after.routes.size();
    for (Host *host : {&before, &after}) {
        QList<Shared<RouteGroup>> others = host->groups.pointers();
        others.removeIf([&](const Shared<RouteGroup> &group) { return same.contains(group.get()); });
        host->setGroups(others);
    }
    return count - after.routes.size();
}

QStringList textOf(const QList<ConfigLine> &lines)
{
    QStringList texts;
    std::ranges::transform(lines, std::back_inserter(texts), &ConfigLine::text);
    return texts;
}

QString titledDiff(const Phrase &title, const QList<ConfigLine> &before, const QList<ConfigLine> &after)
{
    const QString diff = linesDiff(textOf(before), textOf(after));
    return diff.isEmpty() ? diff : u"# NGINX: %1\n%2\n"_s.arg(title.toString(), diff);
}

QString diffOfTransport(const Impact &impact, const TransportChange &change)
{
    const auto linesOf = [](const Analysis &selected, const Transport *transport) {
        return transport ? renderPart(analysisOf(selected, transport->controller), *transport) : QList<ConfigLine>();
    };
    return titledDiff(change.owner().toString(), linesOf(*impact.before, change.before),
                      linesOf(*impact.after, change.after));
}

QString diffOfHost(const Analysis &earlier, const Analysis &later, const QString &name)
{
    // Rendering takes a millisecond for ten routes.
    constexpr qsizetype manyRoutes = 200;
    const auto hostIn = [&](const Analysis &analysis) { return analysis.host(name) ? *analysis.host(name) : Host(); };
    Host before = hostIn(earlier);
    Host after = hostIn(later);
    const qsizetype dropped = after.routes.size() > manyRoutes ? dropSameRoutes(before, after) : 0;

    const Phrase title =
        dropped == 0 ? hostLabel(name)
                     : Phrase::tr("%1, without its %n unchanged location(s)", nullptr, dropped).arg(hostLabel(name));
    return titledDiff(title, renderPart(earlier, before), renderPart(later, after));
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
    for (const QString &name : names.mid(0, mostHosts)) {
        text += diffOfHost(*impact.before, *impact.after, name);
        // They come in pairs: before the change, and after it.
        for (qsizetype at = 0; at < impact.otherAnalyses.size(); at += 2)
            text += diffOfHost(*impact.otherAnalyses[at], *impact.otherAnalyses[at + 1], name);
    }
    for (const TransportChange &change : impact.transports)
        text += diffOfTransport(impact, change);
    if (names.size() > mostHosts)
        text +=
            u"# "_s
            + Phrase::tr("The NGINX diff of %n more host(s) is left out.", nullptr, names.size() - mostHosts).toString()
            + u'\n';
    return text;
}

} // namespace gatehouse
