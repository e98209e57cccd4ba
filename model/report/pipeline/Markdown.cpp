#include "Markdown.h"

#include "Gate.h"
#include "GitOpsOwner.h"
#include "MarkdownPage.h"
#include "PreviewSections.h"
#include "RouteTable.h"
#include "Text.h"
#include "Wording.h"

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

QString sourceCell(const Analysis &analysis, const ObjectRef &source)
{
    const Ptr<Object> object = analysis.state.find(source);
    const auto owner = object ? gitOpsOwnerBy(*object) : std::nullopt;
    return owner ? u"%1 (%2)"_s.arg(sourceLabel(source), owner->toString()) : sourceLabel(source);
}

QString healthCell(const Health &health)
{
    const QString word = health.level == Health::Level::Ok ? Tr::tr("no fault found")
                         : health.level == Health::Level::Unknown
                             ? Tr::tr("unknown")
                             : labelOf(health.level == Health::Level::Error ? Severity::Error : Severity::Warning);
    return health.reason.isEmpty() ? word : word + u": "_s + health.reason.toString();
}

/// The worst first.
QList<QStringList> routeRowsOf(const Report &report)
{
    QList<std::pair<Health::Level, QStringList>> found;
    const auto add = [&](const QString &name, const Route &route) {
        found.append(
            {route.health.level,
             {name, sourceCell(*report.analysis, route.source), actionLabel(route), healthCell(route.health)}});
    };
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes)
            add(hostLabel(host->name).toString() + route.path, route);
    }
    for (const Transport *transport : report.transports)
        add(transport->label(), transport->route);
    std::ranges::stable_sort(found, std::greater(), [](const auto &each) { return each.first; });
    QList<QStringList> rows;
    for (const auto &each : std::as_const(found))
        rows.append(each.second);
    return rows;
}

QStringList findingItemsOf(const Report &report, Severity severity, bool areAccepted)
{
    QStringList items;
    for (const auto &[finding, accepted] : report.findings) {
        if (accepted.isEmpty() == areAccepted || (!areAccepted && finding->severity != severity))
            continue;
        items.append(
            u"%1: %2\n"_s.arg(entryOf(finding->code).name, finding->message().toString())
            + (areAccepted ? Tr::tr("Accepted: %1").arg(accepted) : Tr::tr("Fix: %1").arg(finding->fix().toString())));
    }
    return items;
}

QList<QStringList> routeRowsOf(const Impact &impact)
{
    QList<QStringList> rows;
    for (const RouteLine &line : routeLinesOf(impact))
        rows.append({line.name, sourceCell(*line.analysis, line.source), line.what, line.before, line.after});
    return rows;
}

} // namespace

QString toMarkdown(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    const QStringList blindSpots = describeBlindSpots(analysis);
    const auto judged = checkJudgesIngresses(report);
    MarkdownPage page;
    page.heading(judged || report.reaches(Severity::Warning) ? describeTotals(report) : judged.error().message);
    page.paragraph(caveatOf(analysis));
    if (!blindSpots.isEmpty())
        page.paragraph(
            Phrase::tr("This list may be incomplete: there are %n blind spot(s).", nullptr, blindSpots.size())
                .toString());
    const QStringList errors = findingItemsOf(report, Severity::Error, false);
    page.list(Tr::tr("Errors"), errors);
    page.table({Tr::tr("Route"), Tr::tr("Source"), Tr::tr("Backend"), Tr::tr("Status")}, routeRowsOf(report));
    page.foldedList(Tr::tr("Warnings"), findingItemsOf(report, Severity::Warning, false));
    page.foldedList(Tr::tr("Blind spots"), blindSpots);
    page.foldedList(Tr::tr("Notes"), findingItemsOf(report, Severity::Note, false));
    page.foldedList(Tr::tr("Accepted findings"), findingItemsOf(report, Severity::Note, true));
    page.paragraph(
        Tr::tr("Gatehouse report of %1, %2").arg(describeSource(report.source), utcText(analysis.clock.now)));
    page.paragraph(Tr::tr("Controller: %1").arg(describeController(analysis.settings)));
    return page.text();
}

QString toMarkdown(const Preview &preview, const QStringList &sources)
{
    const Impact &impact = preview.impact;
    MarkdownPage page;
    page.heading(Phrase::tr("%1: %n route(s) affected", nullptr, impact.routes.size() + impact.transports.size())
                     .arg(labelOf(judgementOf(preview)))
                     .toString());
    const QList<PreviewSection> sections = effectSections(preview);
    const auto isOpen = [](const PreviewSection &section) {
        return section.severity == Severity::Error || section.title == Tr::tr("Uncertain");
    };
    for (const PreviewSection &section : sections) {
        if (isOpen(section))
            page.list(section.title, section.lines);
    }
    page.table({Tr::tr("Route"), Tr::tr("Source"), Tr::tr("Change"), Tr::tr("Before"), Tr::tr("After")},
               routeRowsOf(impact));
    for (const PreviewSection &section : sections) {
        if (!isOpen(section) && section.title != Tr::tr("Routes"))
            page.foldedList(section.title, section.lines);
    }
    page.foldedDiff(Tr::tr("Diff"), diffText(preview));
    page.paragraph(sources.join(u" · "_s));
    return page.text();
}

} // namespace gatehouse
