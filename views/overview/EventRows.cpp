#include "EventRows.h"

#include "Analysis.h"
#include "CustomResource.h"
#include "EventMessage.h"
#include "Explanation.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Route.h"
#include "Row.h"
#include "Secret.h"
#include "Service.h"
#include "Status.h"
#include "Together.h"
#include "Transport.h"
#include "Verdict.h"
#include "Wording.h"

#include <QDateTime>
#include <QSet>
#include <QString>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {

QList<Row> eventRows(const Report &report)
{
    constexpr qsizetype mostRows = 2000;
    const Ptr<Analysis> &analysis = report.analysis;
    QList<Ptr<Event>> events = analysis->state.all<Event>();
    events.removeIf([&](const Ptr<Event> &event) {
        return !subjectOf(*event) || !report.scope.shows(event->subject.namespaceName);
    });
    std::ranges::stable_sort(events, std::greater(), [](const Ptr<Event> &event) {
        return std::pair(event->lastSeen, event->resourceVersion.toULongLong());
    });
    QList<Row> rows;
    for (const Ptr<Event> &event : events.mid(0, mostRows)) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(event->lastSeen).toUTC();
        const ObjectRef subject = *subjectOf(*event);
        const SourceStatus *status = takerOf(*analysis, subject).status(subject);
        const bool isLast = status && status->lastEvent && status->lastEvent->key == event->key;
        const bool isOutdated = !status || (verdictToldBy(*event) && !isLast);
        const QString message = shownMessageOf(*event, analysis->state);
        const auto explain = [analysis, event, message, status, time, isOutdated] {
            Explanation why{event->reason};
            why.say(message).say(
                isOutdated ? Tr::tr("This event is outdated: a newer one exists, or the object is gone.") : QString());
            why.fact(Tr::tr("Time"), utcText(time)).fact(Tr::tr("From"), event->component);
            why.object = subjectOf(*event);
            return status ? why.fact(Tr::tr("Verdict"), labelOf(status->verdict).toString()).link(*why.object) : why;
        };
        rows.append({.key = event->key.toString(),
                     .status = isOutdated                    ? Status::Inactive
                               : event->type == "Warning"_L1 ? Status::Warning
                                                             : Status::Ok,
                     .cells = {relativeTime(time, std::max(time, analysis->clock.now)), sourceLabel(subject),
                               event->reason, message},
                     .explain = explain,
                     .times = {{0, time}}});
    }
    return rows;
}

} // namespace gatehouse
