#include "OverviewRows.h"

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
namespace {

struct RecentChange {
    ObjectRef ref;
    LastChange change;
};

template <typename T>
void collectChanges(const Report &report, QList<RecentChange> &all, const std::function<bool(const T &)> &matters,
                    Kind kind = T::staticKind)
{
    for (const auto &object : report.analysis->state.all<T>(kind)) {
        const LastChange change =
            object->lastChange.time > 0 ? object->lastChange : LastChange{{}, object->created.value_or(0)};
        if (change.time > 0 && report.scope.shows(object->key.namespaceName) && matters(*object))
            all.append({object->ref(), change});
    }
}

Explanation explainFinding(const Finding &finding)
{
    Explanation why{finding.subject.toString()};
    why.object = finding.subject;
    why.host = finding.host;
    if (finding.host && finding.path)
        why.route = RouteId{finding.subject, *finding.path};
    return why.link(finding.subject).add({finding});
}

} // namespace

QList<Row> overviewRows(const Report &report)
{
    QList<Row> rows;
    for (const ReportedFinding &each : report.findings) {
        const Finding &finding = *each.finding;
        const QString &code = entryOf(finding.code).name;
        const QString where = finding.host ? hostLabel(*finding.host).toString() + finding.path.value_or(QString())
                                           : finding.subject.toString();
        rows.append({.key = code + finding.subject.toString() + where,
                     .status = statusOf(finding.severity),
                     .cells = {where, code, finding.message().toString()},
                     .explain = [finding] { return explainFinding(finding); },
                     .keywords = finding.subject.toString()});
    }
    return rows;
}

QList<Row> recentChangeRows(const Report &report)
{
    constexpr qsizetype mostRows = 50;
    const Analysis &analysis = *report.analysis;
    QSet<ObjectKey> backends;
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes) {
            for (const Route *end : route.proxyingEnds())
                backends.insert(end->backend->serviceKey);
        }
    }
    for (const Transport *transport : report.transports)
        backends.insert(transport->route.backend->serviceKey);
    QList<RecentChange> all;
    collectChanges<Ingress>(report, all, [](const Ingress &) { return true; });
    for (const Kind kind : customKinds)
        collectChanges<CustomResource>(
            report, all, [](const CustomResource &) { return true; }, kind);
    collectChanges<Secret>(report, all,
                           [&](const Secret &secret) { return secretTogether(analysis, secret.key).get() != nullptr; });
    collectChanges<Service>(report, all, [&](const Service &service) { return backends.contains(service.key); });
    std::ranges::stable_sort(all, std::greater(), [](const RecentChange &each) { return each.change.time; });
    QList<Row> rows;
    for (const RecentChange &each : all.mid(0, mostRows)) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(each.change.time, Qt::UTC);
        const auto explain = [each, time] {
            Explanation why{each.ref.toString()};
            why.object = each.ref;
            return why
                .say(Tr::tr(
                    "This is the latest write that the API server has on record. It does not say who was behind the field manager."))
                .fact(Tr::tr("Time"), utcText(time))
                .fact(Tr::tr("Field manager"), each.change.manager)
                .link(each.ref);
        };
        rows.append({.key = each.ref.toString(),
                     .status = Status::Note,
                     .cells = {each.ref.toString(), relativeTime(time, std::max(time, analysis.clock.now)),
                               each.change.manager},
                     .explain = explain,
                     .times = {{1, time}}});
    }
    return rows;
}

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
        const QDateTime time = QDateTime::fromSecsSinceEpoch(event->lastSeen, Qt::UTC);
        const ObjectRef subject = *subjectOf(*event);
        const SourceStatus *status = takerOf(*analysis, subject).status(subject);
        const bool isLast = status && status->lastEvent && status->lastEvent->key == event->key;
        const bool isOutdated = !status || (verdictToldBy(*event) && !isLast);
        const QString message = shownMessageOf(*event, analysis->state);
        const auto explain = [analysis, event, message, status, time, isOutdated] {
            Explanation why{event->reason};
            why.say(message).say(isOutdated ? Tr::tr("This is no longer the last word on that object.") : QString());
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
