#include "HistoryRows.h"

#include "Analysis.h"
#include "Explanation.h"
#include "History.h"
#include "Recovery.h"
#include "Row.h"
#include "Status.h"
#include "Tr.h"
#include "Undoability.h"
#include "Wording.h"

#include <QDateTime>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

QString progressLabel(const JournalStep &step)
{
    const QStringList labels{Tr::tr("not written"), Tr::tr("perhaps written"), Tr::tr("written"), Tr::tr("taken back")};
    return labels[static_cast<int>(step.progress)];
}

Explanation explainEntry(const JournalEntry &entry)
{
    Explanation why{entry.id};
    if (entry.canBeUndone() || entry.canBeFinished())
        why.change = entry.id;
    why.say(entry.isInterrupted ? Tr::tr("The program ended in the middle of this change.") : entry.message);
    for (const JournalStep &step : entry.steps) {
        if (entry.isInForce() && step.isSent())
            why.say(whyNotUndoable(step).toString());
        if (step.action != JournalStep::Action::Delete && why.links.size() < 10)
            why.link(step.ref);
    }
    return why.fact(Tr::tr("State"), stateLabelOf(entry).toString())
        .fact(Tr::tr("Time"), utcText(entry.time))
        .fact(Tr::tr("User"), entry.user)
        .fact(Tr::tr("Takes back"), entry.undoes);
}

} // namespace

QList<Row> historyRows(const Report &report)
{
    // A snapshot names its server too, but nothing can be done to it.
    const History::Listing listing = report.source.files.isEmpty() && report.source.snapshotFile.isEmpty()
                                         ? History().list(report.source.cluster)
                                         : History::Listing();
    QList<Row> rows;
    for (const JournalEntry &entry : listing.entries) {
        const auto explain = [entry] { return explainEntry(entry); };
        const Status status = entry.isUnfinished()                          ? Status::Warning
                              : entry.state == JournalEntry::State::Running ? Status::Pending
                              : entry.state == JournalEntry::State::Applied ? Status::Ok
                                                                            : Status::Inactive;
        Row &row = rows.emplace_back(Row{
            .key = entry.id,
            .status = status,
            .cells = {summaryOf(entry), relativeTime(entry.time, std::max(entry.time, QDateTime::currentDateTimeUtc())),
                      stateLabelOf(entry).toString()},
            .explain = explain,
            .keywords = entry.id,
            .times = {{1, entry.time}}});
        for (const JournalStep &step : entry.steps.size() > 1 ? entry.steps : QList<JournalStep>()) {
            const bool isWritten = step.progress == JournalStep::Progress::Written && status != Status::Inactive;
            row.children.append({step.ref.toString(),
                                 isWritten ? Status::Ok : Status::Inactive,
                                 {describe(step).toString(), {}, progressLabel(step)},
                                 explain});
        }
    }
    for (const QString &trouble : listing.troubles)
        rows.append({trouble, Status::Unknown, {trouble}, [trouble] { return Explanation().say(trouble); }});
    return rows;
}

} // namespace gatehouse
