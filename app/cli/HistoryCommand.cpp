#include "ChangeFlow.h"
#include "ChangePrompt.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "History.h"
#include "Invocation.h"
#include "Phrase.h"
#include "Recovery.h"
#include "Result.h"
#include "RolloutPlan.h"
#include "Session.h"
#include "Text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

QJsonObject entryJson(const JournalEntry &entry)
{
    QJsonArray steps;
    for (const JournalStep &step : entry.steps) {
        steps.append(QJsonObject{{u"kind"_s, nameOf(step.ref.kind)},
                                 {u"name"_s, step.ref.key.toString()},
                                 {u"action"_s, nameOf(step.action)},
                                 {u"progress"_s, nameOf(step.progress)},
                                 {u"undoable"_s, entry.canBeUndone() && step.canBeTakenBack()}});
    }
    return {{u"id"_s, entry.id},
            {u"time"_s, entry.time.toString(Qt::ISODate)},
            {u"context"_s, entry.cluster.context},
            {u"server"_s, entry.cluster.server},
            {u"cluster"_s, entry.cluster.uid.isEmpty() ? QJsonValue() : entry.cluster.uid},
            {u"operation"_s, nameOf(entry.operation)},
            {u"user"_s, entry.user},
            {u"state"_s, stateNameOf(entry)},
            {u"undoes"_s, entry.undoes.isEmpty() ? QJsonValue() : entry.undoes},
            {u"undoable"_s, entry.canBeUndone()},
            {u"objects"_s, steps}};
}

void runHistory(Invocation &invocation)
{
    History::Listing listing = History().list();
    if (const QString context = invocation.line().value(u"context"); !context.isEmpty())
        listing.entries.removeIf([&](const JournalEntry &entry) { return entry.cluster.context != context; });
    std::ranges::for_each(listing.troubles, tell);
    QJsonArray items;
    QList<QStringList> lines{{Tr::tr("ID"), Tr::tr("Time"), Tr::tr("Context"), Tr::tr("State"), Tr::tr("Change")}};
    for (const JournalEntry &entry : std::as_const(listing.entries)) {
        items.append(entryJson(entry));
        lines.append(
            {entry.id, utcText(entry.time), entry.cluster.context, stateLabelOf(entry).toString(), summaryOf(entry)});
    }
    if (invocation.wantsJson())
        print(QJsonObject{{u"schema"_s, 1}, {u"changes"_s, items}});
    else
        print(items.isEmpty() ? Tr::tr("No change has been made from here.") + u'\n' : alignedText(lines));
    Invocation::finish();
}

void recover(Invocation &invocation, Recovery recovery)
{
    if (invocation.line().operands().size() > 1) {
        Invocation::fail({Error::BadInput, Tr::tr("Name one change at a time.")});
        return;
    }
    const auto settle = invocation.line().duration(u"settle", RolloutTimes().settle);
    const auto timeout = invocation.line().duration(u"timeout", RolloutTimes().timeout);
    if (Invocation::failed(settle) || Invocation::failed(timeout))
        return;
    const RolloutTimes times{.settle = *settle, .timeout = *timeout};
    invocation.whenLoaded(ClusterWatch::Mode::Follow, [&invocation, recovery, times] {
        const Session &session = invocation.session();
        const auto entry = entryToRecover(session, recovery, invocation.line().operands().value(0));
        if (Invocation::failed(entry))
            return;
        tell(Tr::tr("The change %1 of %2: %3").arg(entry->id, utcText(entry->time), summaryOf(*entry)));
        applyChange(invocation, recoverySource(session, *entry, recovery, times));
    });
}

} // namespace

QList<Command> historyCommands()
{
    const QList<Flag> flags = applyFlags() << outputFlag();
    return {{u"history"_s,
             {},
             Phrase::tr("List the changes made from here, the latest first."),
             u"gatehouse history"_s,
             {outputFlag()},
             runHistory},
            {u"undo"_s, u"[ID]"_s, Phrase::tr("Undo a change; without an ID, the latest on this cluster."),
             u"gatehouse undo"_s, flags, [](Invocation &invocation) { recover(invocation, Recovery::Undo); }},
            {u"finish"_s, u"[ID]"_s, Phrase::tr("Finish a change that was paused or interrupted."),
             u"gatehouse finish --wait"_s, flags,
             [](Invocation &invocation) { recover(invocation, Recovery::Finish); }}};
}

} // namespace gatehouse
