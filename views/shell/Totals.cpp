#include "Totals.h"

#include "Finding.h"
#include "Phrase.h"
#include "Text.h"
#include "Wording.h"

#include <QStringList>

namespace gatehouse {
namespace {

constexpr qsizetype mostNamed = 2;

QString summaryOf(const Report &report)
{
    QStringList parts{Phrase::tr("%n host(s)", nullptr, report.hosts.size()).toString(),
                      Phrase::tr("%n finding(s)", nullptr, report.findings.size()).toString()};
    if (!report.scope.namespaces.isEmpty())
        parts.append(Tr::tr("showing only %1").arg(report.scope.namespaces.join(u", "_s)));
    const QStringList blindSpots = describeBlindSpots(report.analysis->state);
    if (report.analysis->state.unread().isEmpty() && blindSpots.size() <= mostNamed)
        parts << blindSpots;
    else
        parts << Phrase::tr("%n blind spot(s)", nullptr, blindSpots.size()).toString();
    if (!report.source.passedOver.isEmpty())
        parts << Phrase::tr("%n file(s) skipped", nullptr, report.source.passedOver.size()).toString();
    if (!report.analysis->settings.selected)
        parts.append(Tr::tr("no controller found, settings assumed"));
    return parts.join(u" · "_s);
}

QString caveatAbout(const QStringList &blindSpots)
{
    const QString first = Tr::tr("This list may be incomplete: %1.").arg(blindSpots.mid(0, mostNamed).join(u", "_s));
    if (blindSpots.size() <= mostNamed)
        return first;
    return first + u' '
           + Phrase::tr("The Controller page lists all %n blind spot(s).", nullptr, blindSpots.size()).toString();
}

} // namespace

Totals totalsOf(const Ptr<Report> &report)
{
    Totals totals{.report = report,
                  .status = report->hosts.isEmpty() && report->transports.isEmpty() ? Status::Inactive : Status::Ok,
                  .summary = summaryOf(*report)};
    if (const QStringList hidden = describeBlindSpots(*report->analysis); !hidden.isEmpty()) {
        totals.status = Status::Unknown;
        totals.caveat = caveatAbout(hidden);
    }
    if (report->reaches(Severity::Error))
        totals.status = Status::Error;
    else if (report->reaches(Severity::Warning))
        totals.status = Status::Warning;
    return totals;
}

} // namespace gatehouse
