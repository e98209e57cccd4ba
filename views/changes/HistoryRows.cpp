#include "HistoryRows.h"

#include "Explanation.h"
#include "History.h"
#include "Phrase.h"
#include "Recovery.h"
#include "Row.h"
#include "Status.h"
#include "Undoability.h"
#include "Wording.h"

#include <QDateTime>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

QString progressLabel(const JournalStep &step)
{
    switch (step.progress) {
    case JournalStep::Progress::Planned:
        return Tr::tr("not written");
    case JournalStep::Progress::Sending:
        return Tr::tr("perhaps written");
    case JournalStep::Progress::Written:
        return Tr::tr("written");
    case JournalStep::Progress::Reverted:
        return Tr::tr("taken back");
    }
    return {};
}

Status statusOfEntry(const JournalEntry &entry)
{
    if (entry.isUnfinished())
        return Status::Warning;
    if (entry.state == JournalEntry::State::Running)
        return Status::Pending;
    return entry.state == JournalEntry::State::Applied ? Status::Ok : Status::Inactive;
}

Explanation explainEntry(const JournalEntry &entry)
{
    Explanation why{summaryOf(entry)};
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
        .fact(Tr::tr("ID"), entry.id)
        .fact(Tr::tr("Takes back"), entry.undoes);
}

Row rowOfEntry(const JournalEntry &entry)
{
    const auto explain = [entry] { return explainEntry(entry); };
    const QDateTime now = std::max(entry.time, QDateTime::currentDateTimeUtc());
    Row row{.key = entry.id,
            .status = statusOfEntry(entry),
            .cells = {summaryOf(entry), relativeTime(entry.time, now), stateLabelOf(entry).toString()},
            .explain = explain,
            .keywords = entry.id,
            .times = {{1, entry.time}}};
    // The row itself says all about a single step.
    if (entry.steps.size() == 1)
        return row;
    for (const JournalStep &step : entry.steps) {
        const bool isWritten = step.progress == JournalStep::Progress::Written && row.status != Status::Inactive;
        row.children.append({.key = step.ref.toString(),
                             .status = isWritten ? Status::Ok : Status::Inactive,
                             .cells = {describe(step).toString(), {}, progressLabel(step)},
                             .explain = explain});
    }
    return row;
}

} // namespace

QList<Row> historyRows(const Report &report)
{
    // A snapshot names its server too, but nothing can be done to it.
    if (!report.source.files.isEmpty() || !report.source.snapshotFile.isEmpty())
        return {};
    const History::Listing listing = History().list(report.source.cluster);
    QList<Row> rows;
    for (const JournalEntry &entry : listing.entries)
        rows.append(rowOfEntry(entry));
    for (const QString &trouble : listing.troubles)
        rows.append({trouble, Status::Unknown, {trouble}, [trouble] { return Explanation().say(trouble); }});
    return rows;
}

} // namespace gatehouse
