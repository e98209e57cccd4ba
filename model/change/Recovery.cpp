#include "Recovery.h"

#include "GuardedWrite.h"
#include "InTurn.h"
#include "ObjectDiff.h"

namespace gatehouse {
namespace {

using Progress = JournalStep::Progress;

enum class Standing { AsBefore, AsWritten, Foreign };

bool wasLastWrittenByUs(const QJsonObject &object)
{
    QString latest;
    QStringList managers;
    for (const auto &item : object["metadata"_L1]["managedFields"_L1].toArray()) {
        const QJsonValue entry = item;
        const QString time = entry["subresource"_L1].toString().isEmpty() ? entry["time"_L1].toString() : QString();
        if (time > latest)
            managers.clear();
        if (time >= latest)
            managers.append(entry["manager"_L1].toString());
        latest = std::max(latest, time);
    }
    return !managers.isEmpty() && managers.count("gatehouse"_L1) == managers.size();
}

Standing standingOf(const JournalEntry &entry, const JournalStep &step, const QJsonObject &now)
{
    const QString digest = digestOf(entry, now);
    if (digest == step.beforeDigest)
        return Standing::AsBefore;
    // What the server made of a write whose reply never came may differ from the dry run: by a cluster IP, say.
    const bool isOurs = digest == step.afterDigest || (step.progress == Progress::Sending && wasLastWrittenByUs(now));
    return isOurs ? Standing::AsWritten : Standing::Foreign;
}

struct Recovering {
    JournalEntry entry;
    Recovery recovery;
    QList<QJsonObject> objects;
    QList<Deletion> deletions;
    Lineage lineage;

    [[nodiscard]] bool concerns(const JournalStep &step) const
    {
        const bool isSent = step.progress == Progress::Sending || step.progress == Progress::Written;
        return recovery == Recovery::Undo ? isSent : step.progress != Progress::Written;
    }

    [[nodiscard]] Result<void> take(const JournalStep &step, const QJsonObject &now)
    {
        const QString subject = step.ref.toString();
        const bool isUndo = recovery == Recovery::Undo;
        const Standing standing = standingOf(entry, step, now);
        if (now["metadata"_L1]["annotations"_L1][mark::plan].isString())
            return failure(Error::Refused,
                           Tr::tr("%1 is half way through a rollout; resume or abort that first.").arg(subject));
        if (standing == Standing::Foreign)
            return failure(Error::Refused,
                           Tr::tr("Somebody else has changed %1 since the change %2, so nothing is written.")
                               .arg(subject, entry.id));
        if (isUndo && standing == Standing::AsBefore)
            lineage.areBack.append(step.ref);
        if (standing == (isUndo ? Standing::AsBefore : Standing::AsWritten))
            return {};
        const QJsonObject &target = isUndo ? step.before : step.wanted;
        const bool deletes = step.action == (isUndo ? JournalStep::Action::Create : JournalStep::Action::Delete);
        if (deletes && step.ref.kind == Kind::Namespace)
            lineage.notes.append(Phrase::tr("%1 stays, because others may have begun to use it.").arg(subject));
        else if (deletes)
            deletions.append({step.ref, step.keepsPods ? Cascade::Orphan : Cascade::Background});
        else if (!target.isEmpty())
            objects.append(target);
        else if (isUndo)
            lineage.notes.append(
                Phrase::tr("%1 cannot be put back, because no keychain holds its old content.").arg(subject));
        else
            return failure(Error::Refused,
                           Tr::tr("No keychain holds the new content of %1. Apply the file again, or undo the change.")
                               .arg(subject));
        lineage.checked.insert(step.ref, contentOf(now));
        return {};
    }

    [[nodiscard]] Result<Change> change() const
    {
        if (objects.isEmpty() && deletions.isEmpty() && !lineage.notes.isEmpty()) {
            QStringList reasons;
            std::ranges::transform(lineage.notes, std::back_inserter(reasons),
                                   [](const Phrase &note) { return note.toString(); });
            return failure(Error::Refused, (reasons << Tr::tr("To undo an earlier change, name its ID.")).join(u' '));
        }
        auto made = objects.isEmpty() ? Change() : readChange({{entry.id, manifestText(objects).toUtf8()}}, {}, {});
        return made.map([this](Change whole) {
            whole.deletions = deletions;
            whole.lineage = lineage;
            (recovery == Recovery::Undo ? whole.lineage.undoes : whole.lineage.finishes) = entry.id;
            return whole;
        });
    }
};

} // namespace

Result<JournalEntry> entryToRecover(const Session &session, Recovery recovery, const QString &id)
{
    if (session.isOffline())
        return failure(Error::BadInput, Tr::tr("The state comes from files, so there is no cluster to write to."));
    const QString server = session.connection().address();
    const auto suits = [&](const JournalEntry &entry) {
        return recovery == Recovery::Undo ? entry.canBeUndone() : entry.isUnfinished();
    };
    if (id.isEmpty()) {
        for (const JournalEntry &entry : History().list(server).entries) {
            if (suits(entry) && (recovery == Recovery::Finish || entry.undoes.isEmpty()))
                return entry;
        }
        return failure(Error::Refused,
                       (recovery == Recovery::Undo ? Tr::tr("No change that was made from here on %1 can be undone.")
                                                   : Tr::tr("No change that was made from here on %1 is unfinished."))
                           .arg(server));
    }
    return History().find(id).and_then([&](const JournalEntry &entry) -> Result<JournalEntry> {
        if (entry.server != server)
            return failure(Error::Refused, Tr::tr("The change %1 was made in the context %2 (%3), and this is %4.")
                                               .arg(id, entry.context, entry.server, server));
        if (!suits(entry))
            return failure(
                Error::Refused,
                Tr::tr("Nothing is to be done, because the change %1 is %2.").arg(id, stateLabelOf(entry).toString()));
        return entry;
    });
}

void changeToRecover(const Session &session, const JournalEntry &entry, Recovery recovery, QObject *owner,
                     const Callback<Change> &done)
{
    const auto work = std::make_shared<Recovering>(Recovering{entry, recovery});
    const auto examine = [=, &session](qsizetype at, const Callback<void> &next) {
        if (!work->concerns(entry.steps[at])) {
            next({});
            return;
        }
        withKeptContent(entry, entry.steps[at], owner, [=, &session](const Result<JournalStep> &step) {
            if (!step) {
                next(failure(step));
                return;
            }
            Writer(session.requests()->client(), owner)
                .read(step->ref, step->apiVersion, [=](const Result<QJsonObject> &now) {
                    next(now.and_then([&](const QJsonObject &object) { return work->take(*step, object); }));
                });
        });
    };
    inTurn(entry.steps.size(), examine,
           [=](const Result<void> &examined) { done(examined.and_then([&] { return work->change(); })); });
}

Phrase describe(const JournalStep &step)
{
    return ObjectChange{.ref = step.ref, .action = static_cast<ObjectChange::Action>(step.action)}.describe();
}

QString summaryOf(const JournalEntry &entry)
{
    QStringList steps;
    for (const JournalStep &step : entry.steps)
        steps.append(describe(step).toString());
    const QString list = Phrase::list(steps).toString();
    return entry.undoes.isEmpty() ? list : Tr::tr("undo of %1: %2").arg(entry.undoes, list);
}

Phrase stateLabelOf(const JournalEntry &entry)
{
    static const QList<Phrase> labels{Phrase::tr("under way"), Phrase::tr("applied"), Phrase::tr("stopped"),
                                      Phrase::tr("rolled back"), Phrase::tr("undone")};
    if (entry.isPartlyUndone())
        return Phrase::tr("partly undone");
    return entry.isInterrupted ? Phrase::tr("interrupted") : labels[static_cast<int>(entry.state)];
}

} // namespace gatehouse
