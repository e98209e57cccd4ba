#include "Recovery.h"

#include "ClusterIdentity.h"
#include "InTurn.h"
#include "Journal.h"
#include "KeptContent.h"
#include "Kubeconfig.h"
#include "KubectlApply.h"
#include "Object.h"
#include "ObjectChange.h"
#include "ObjectDiff.h"
#include "Ownership.h"
#include "PodTemplate.h"
#include "SourceTables.h"
#include "Undoability.h"
#include "WorkloadApi.h"
#include "Workloads.h"
#include "Writer.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <algorithm>
#include <iterator>
#include <memory>

namespace gatehouse {
namespace {

using Progress = JournalStep::Progress;

/// How an object in the cluster compares with its step in the history.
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
    // Files are written under kubectl's managers.
    const auto isOurs = [](const QString &name) {
        return name == fieldManager::own || name == fieldManager::clientSide || name == fieldManager::serverSide;
    };
    return !managers.isEmpty() && std::ranges::all_of(managers, isOurs);
}

Standing standingOf(const JournalEntry &entry, const JournalStep &step, const QJsonObject &now)
{
    if (hasDigest(entry, step, now, step.beforeDigest))
        return Standing::AsBefore;
    if (hasDigest(entry, step, now, step.afterDigest))
        return Standing::AsWritten;
    // What the server made of a write whose reply never came may differ from the dry run: by a cluster IP, say.
    const bool wasReplyLost = step.progress == Progress::Sending && entry.operation == JournalEntry::Operation::Apply;
    if (!wasReplyLost || !wasLastWrittenByUs(now))
        return Standing::Foreign;
    // A colleague's kubectl has the same field manager, but it would have applied another file.
    const QJsonObject file = withCredentialsBack(entry, step, step.wanted, step.wantedDigest, now);
    const bool isOfOurFile = !file.isEmpty() && contentOf(mergedLikeKubectl(file, now)) == contentOf(now);
    return isOfOurFile ? Standing::AsWritten : Standing::Foreign;
}

/// Collects, step by step, the change that undoes or finishes an entry.
struct Recovering {
    JournalEntry entry;
    Recovery recovery;
    KubeconfigChoice cluster;
    QList<QJsonObject> objects;
    QList<Deletion> deletions;
    Lineage lineage;
    QHash<ObjectRef, QJsonObject> bases;

    [[nodiscard]] bool concerns(const JournalStep &step) const
    {
        return recovery == Recovery::Undo ? step.isSent() : step.progress != Progress::Written;
    }

    [[nodiscard]] bool deletes(const JournalStep &step) const
    {
        return step.action == (recovery == Recovery::Undo ? JournalStep::Action::Create : JournalStep::Action::Delete);
    }

    [[nodiscard]] bool needsKeychain(const JournalStep &step) const
    {
        return !deletes(step) && (recovery == Recovery::Undo ? step.before : step.wanted).isEmpty();
    }

    /// What is to be written. Empty if nobody has it.
    [[nodiscard]] QJsonObject targetOf(const JournalStep &step, const QJsonObject &now) const
    {
        if (recovery == Recovery::Undo)
            return withCredentialsBack(entry, step, step.before, step.beforeDigest, now);
        return withCredentialsBack(entry, step, step.wanted, step.wantedDigest, now);
    }

    void write(const JournalStep &step, const QJsonObject &target, const QJsonObject &now)
    {
        objects.append(recovery == Recovery::Undo ? withKubernetesMarksOf(now, target) : target);
        if (recovery == Recovery::Finish && step.isWhole)
            bases.insert(step.ref, recordedContentOf(now));
        if (recovery == Recovery::Undo && !step.provenance.isEmpty())
            lineage.provenance.insert(step.ref, step.provenance);
    }

    [[nodiscard]] Result<void> take(const JournalStep &step, const QJsonObject &now)
    {
        const QString subject = step.ref.toString();
        const bool isUndo = recovery == Recovery::Undo;
        const Standing standing = standingOf(entry, step, now);
        const bool isPaused = entry.isRollout() && now["spec"_L1]["paused"_L1].toBool();
        if (isPaused || now["metadata"_L1]["annotations"_L1][mark::plan].isString()) {
            const QString reason = Tr::tr("%1 is half way through a rollout; resume or abort that first.").arg(subject);
            return failure(Error::Refused, reason + u'\n' + howToResumeOrAbort(step.ref, cluster));
        }
        if (standing == Standing::Foreign)
            return failure(Error::Refused,
                           Tr::tr("Somebody else has changed %1 since the change %2, so nothing is written.")
                               .arg(subject, entry.id));
        if (isUndo && standing == Standing::AsBefore)
            lineage.areBack.append(step.ref);
        if (standing == (isUndo ? Standing::AsBefore : Standing::AsWritten))
            return {};
        const QJsonObject target = targetOf(step, now);
        if (isUndo && (step.createsNamespace() || step.obstacle == JournalStep::Obstacle::Immutable))
            lineage.notes.append(whyNotUndoable(step));
        else if (deletes(step))
            deletions.append({step.ref, step.keepsPods ? Cascade::Orphan : Cascade::Background});
        else if (!target.isEmpty())
            write(step, target, now);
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
            reasons.append(Tr::tr("To undo an earlier change, name its ID."));
            return failure(Error::Refused, reasons.join(u' '));
        }
        auto made = objects.isEmpty() ? Change() : readChange({{entry.id, manifestText(objects).toUtf8()}}, {}, {});
        return made.map([this](Change whole) {
            whole.deletions = deletions;
            whole.lineage = lineage;
            whole.bases = bases;
            whole.writesWhole = recovery == Recovery::Undo;
            if (recovery == Recovery::Undo)
                whole.lineage.undoes = entry.id;
            else
                whole.lineage.finishes = entry.id;
            return whole;
        });
    }
};

bool suits(const JournalEntry &entry, Recovery recovery)
{
    return recovery == Recovery::Undo ? entry.isInForce() : entry.isUnfinished();
}

Result<JournalEntry> latestToRecover(const ClusterIdentity &cluster, Recovery recovery)
{
    // One that cannot be undone is not passed over: whoever says "undo" does not mean the change before it.
    for (const JournalEntry &entry : History().list(cluster).entries) {
        if (suits(entry, recovery) && (recovery == Recovery::Finish || entry.undoes.isEmpty()))
            return entry;
    }
    const QString message = recovery == Recovery::Undo
                                ? Tr::tr("No change that was made from here on %1 can be undone.")
                                : Tr::tr("No change that was made from here on %1 is unfinished.");
    return failure(Error::Refused, message.arg(cluster.context.isEmpty() ? cluster.server : cluster.context));
}

Result<void> checkRecoverable(const Session &session, const JournalEntry &entry, Recovery recovery)
{
    if (!entry.cluster.isSameClusterAs(session.cluster())) {
        return failure(
            Error::Refused,
            Tr::tr("The change %1 was made in the context %2 (%3), and this is not known to be the same cluster.")
                .arg(entry.id, entry.cluster.context, entry.cluster.server));
    }
    if (!suits(entry, recovery)) {
        return failure(
            Error::Refused,
            Tr::tr("Nothing to do, because the change %1 is %2.").arg(entry.id, stateLabelOf(entry).toString()));
    }
    const JournalStep first = entry.steps.value(0);
    const bool isOnlyForRollout = first.obstacle == JournalStep::Obstacle::BegunElsewhere
                                  || first.obstacle == JournalStep::Obstacle::EditedMeanwhile;
    if (!isOnlyForRollout)
        return {};
    QStringList lines{whyNotUndoable(first).toString()};
    if (entry.isUnfinished() || entry.operation == JournalEntry::Operation::Pause) {
        lines.append(howToResumeOrAbort(first.ref, session.options().cluster));
    } else {
        lines.append(Tr::tr("To roll to its previous template: %1")
                         .arg(session.command(u"rollout undo "_s + commandLineName(first.ref))));
    }
    return failure(Error::Refused, lines.join(u'\n'));
}

bool hasPlan(const Session &session, const ObjectRef &ref)
{
    const Ptr<Object> object = session.analysis()->state.find(ref);
    return object && object->annotations.contains(mark::plan);
}

QStringList nextStepsOf(const Session &session, const JournalEntry &entry)
{
    for (const JournalStep &step : entry.steps) {
        const bool isHalfWay = entry.isUnfinished() && step.progress == Progress::Sending;
        if (isHalfWay && (entry.isRollout() || hasPlan(session, step.ref)))
            return {howToResumeOrAbort(step.ref, session.options().cluster)};
    }
    QStringList lines;
    if (entry.canBeFinished())
        lines.append(Tr::tr("To go on: %1").arg(session.command(u"finish "_s + entry.id)));
    if (!entry.canBeUndone())
        return lines;
    const bool leavesSome = std::ranges::any_of(
        entry.steps, [](const JournalStep &step) { return step.isSent() && !whyNotUndoable(step).isEmpty(); });
    const QString undo = session.command(u"undo "_s + entry.id);
    if (leavesSome)
        lines.append(Tr::tr("To undo part of it: %1").arg(undo));
    else if (entry.isUnfinished())
        lines.append(Tr::tr("To undo what was written: %1").arg(undo));
    else
        lines.append(Tr::tr("To take it back: %1").arg(undo));
    return lines;
}

} // namespace

Result<JournalEntry> entryToRecover(const Session &session, Recovery recovery, const QString &id)
{
    if (session.isOffline())
        return failure(Error::BadInput, Tr::tr("The state comes from files, so there is no cluster to write to."));
    const auto found = id.isEmpty() ? latestToRecover(session.cluster(), recovery) : History().find(id);
    return found.and_then([&](const JournalEntry &entry) {
        return checkRecoverable(session, entry, recovery).map([&] { return entry; });
    });
}

void changeToRecover(const Session &session, const JournalEntry &entry, Recovery recovery, QObject *owner,
                     const Callback<Change> &done)
{
    const auto work = std::make_shared<Recovering>(
        Recovering{.entry = entry, .recovery = recovery, .cluster = session.options().cluster});
    const auto examine = [=, &session](qsizetype at, const Callback<void> &next) {
        const auto compare = [=, &session](const Result<JournalStep> &step) {
            if (!step) {
                next(failure(step));
                return;
            }
            Writer(session.requests()->client(), owner)
                .read(step->ref, step->apiVersion, [=](const Result<QJsonObject> &now) {
                    next(now.and_then([&](const QJsonObject &object) { return work->take(*step, object); }));
                });
        };
        const JournalStep &step = entry.steps[at];
        if (!work->concerns(step))
            next({});
        else if (work->needsKeychain(step))
            withKeychainContent(entry, step, owner, compare);
        else
            compare(step);
    };
    confirmCluster(session, entry.cluster, owner, [=](const Result<ClusterIdentity> &cluster) {
        if (!cluster) {
            done(failure(cluster));
            return;
        }
        inTurn(entry.steps.size(), examine,
               [=](const Result<void> &examined) { done(examined.and_then([&] { return work->change(); })); });
    });
}

QStringList nextStepsAfter(const Session &session, const QString &id)
{
    const auto entry = History().find(id);
    return entry ? nextStepsOf(session, *entry) : QStringList();
}

QStringList interruptedNotices(const Session &session)
{
    if (session.isOffline())
        return {};
    QStringList lines;
    for (const JournalEntry &entry : History().interrupted(session.cluster())) {
        lines.append(Tr::tr("The change %1 was interrupted (%2).").arg(entry.id, summaryOf(entry)));
        lines.append(nextStepsOf(session, entry));
    }
    return lines;
}

Phrase describe(const JournalStep &step)
{
    return ObjectChange{.ref = step.ref, .action = static_cast<ObjectChange::Action>(step.action)}.describe();
}

QString summaryOf(const JournalEntry &entry)
{
    const JournalStep first = entry.steps.value(0);
    const QString workload = first.ref.toString();
    switch (entry.operation) {
    case JournalEntry::Operation::Rollout:
        if (const QStringList images = newImages(first.before, first.wanted); !images.isEmpty())
            return Tr::tr("rollout of %1 to %2").arg(workload, images.join(u", "_s));
        return Tr::tr("rollout of %1").arg(workload);
    case JournalEntry::Operation::Scale:
        if (const QJsonValue replicas = first.wanted["spec"_L1]["replicas"_L1]; replicas.isDouble())
            return Tr::tr("scale %1 to %2").arg(workload, QString::number(replicas.toInt()));
        return Tr::tr("scale %1").arg(workload);
    case JournalEntry::Operation::Resume:
        return Tr::tr("resume the rollout of %1").arg(workload);
    case JournalEntry::Operation::Pause:
        return Tr::tr("pause the rollout of %1").arg(workload);
    case JournalEntry::Operation::Abort:
        return Tr::tr("abort the rollout of %1").arg(workload);
    case JournalEntry::Operation::Apply:
        break;
    }
    QStringList steps;
    for (const JournalStep &step : entry.steps)
        steps.append(describe(step).toString());
    const QString list = Phrase::list(steps).toString();
    return entry.undoes.isEmpty() ? list : Tr::tr("undo of %1: %2").arg(entry.undoes, list);
}

Phrase stateLabelOf(const JournalEntry &entry)
{
    if (entry.isPartlyUndone())
        return Phrase::tr("partly undone");
    if (entry.isInterrupted)
        return Phrase::tr("interrupted");
    switch (entry.state) {
    case JournalEntry::State::Running:
        return Phrase::tr("under way");
    case JournalEntry::State::Applied:
        return Phrase::tr("applied");
    case JournalEntry::State::Stopped:
        return Phrase::tr("stopped");
    case JournalEntry::State::RolledBack:
        return Phrase::tr("rolled back");
    case JournalEntry::State::Undone:
        return Phrase::tr("undone");
    }
    return {};
}

} // namespace gatehouse
