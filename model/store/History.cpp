#include "History.h"

#include "FileLock.h"
#include "Manifest.h"
#include "Names.h"
#include "WriteFile.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QHash>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QMap>
#include <QThread>
#include <QUuid>

#include <functional>
#include <iterator>
#include <optional>

namespace gatehouse {
namespace {

const QMap<JournalStep::Action, QString> actionNames{
    {JournalStep::Action::Create, u"create"_s},
    {JournalStep::Action::Update, u"update"_s},
    {JournalStep::Action::Delete, u"delete"_s},
};
const QMap<JournalStep::Progress, QString> progressNames{
    {JournalStep::Progress::Planned, u"planned"_s},
    {JournalStep::Progress::Sending, u"sending"_s},
    {JournalStep::Progress::Written, u"written"_s},
    {JournalStep::Progress::Reverted, u"reverted"_s},
};
const QMap<JournalStep::Custody, QString> custodyNames{
    {JournalStep::Custody::File, u"file"_s},
    {JournalStep::Custody::Keychain, u"keychain"_s},
    {JournalStep::Custody::Nowhere, u"nowhere"_s},
};
const QMap<JournalStep::Obstacle, QString> obstacleNames{
    {JournalStep::Obstacle::None, QString()},
    {JournalStep::Obstacle::Immutable, u"immutable"_s},
    {JournalStep::Obstacle::NotAllowed, u"not-allowed"_s},
    {JournalStep::Obstacle::EditedMeanwhile, u"edited-meanwhile"_s},
    {JournalStep::Obstacle::BegunElsewhere, u"begun-elsewhere"_s},
};
const QMap<JournalEntry::Operation, QString> operationNames{
    {JournalEntry::Operation::Apply, u"apply"_s}, {JournalEntry::Operation::Rollout, u"rollout"_s},
    {JournalEntry::Operation::Scale, u"scale"_s}, {JournalEntry::Operation::Resume, u"resume"_s},
    {JournalEntry::Operation::Pause, u"pause"_s}, {JournalEntry::Operation::Abort, u"abort"_s},
};
const QMap<JournalEntry::State, QString> entryStateNames{
    {JournalEntry::State::Running, u"running"_s}, {JournalEntry::State::Applied, u"applied"_s},
    {JournalEntry::State::Stopped, u"stopped"_s}, {JournalEntry::State::RolledBack, u"rolled-back"_s},
    {JournalEntry::State::Undone, u"undone"_s},
};

template <typename Enum>
std::optional<Enum> valueNamed(const QMap<Enum, QString> &names, const QString &name)
{
    const QList<Enum> found = names.keys(name);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

void insertUnlessEmpty(QJsonObject &json, const QString &key, const QString &text)
{
    if (!text.isEmpty())
        json.insert(key, text);
}

QJsonObject stepJson(const JournalStep &step)
{
    QJsonObject json{{u"kind"_s, nameOf(step.ref.kind)},
                     {u"name"_s, step.ref.key.toString()},
                     {u"apiVersion"_s, step.apiVersion},
                     {u"action"_s, nameOf(step.action)},
                     {u"progress"_s, nameOf(step.progress)},
                     {u"custody"_s, custodyNames.value(step.custody)},
                     {u"before"_s, step.before},
                     {u"wanted"_s, step.wanted},
                     {u"beforeDigest"_s, step.beforeDigest},
                     {u"afterDigest"_s, step.afterDigest},
                     {u"keepsPods"_s, step.keepsPods}};
    insertUnlessEmpty(json, u"wantedDigest"_s, step.wantedDigest);
    insertUnlessEmpty(json, u"obstacle"_s, obstacleNames.value(step.obstacle));
    if (step.isWhole)
        json.insert("whole"_L1, true);
    if (!step.provenance.isEmpty())
        json.insert("provenance"_L1, step.provenance);
    return json;
}

std::optional<JournalStep> readStep(const QJsonValue &json)
{
    const auto kind = kindCalled(json["kind"_L1].toString());
    const auto action = valueNamed(actionNames, json["action"_L1].toString());
    const auto progress = valueNamed(progressNames, json["progress"_L1].toString());
    const auto custody = valueNamed(custodyNames, json["custody"_L1].toString());
    const auto obstacle = valueNamed(obstacleNames, json["obstacle"_L1].toString());
    if (!kind || !action || !progress || !custody || !obstacle)
        return std::nullopt;
    return JournalStep{.ref = {*kind, ObjectKey::parse(json["name"_L1].toString())},
                       .apiVersion = json["apiVersion"_L1].toString(),
                       .action = *action,
                       .progress = *progress,
                       .custody = *custody,
                       .before = json["before"_L1].toObject(),
                       .wanted = json["wanted"_L1].toObject(),
                       .beforeDigest = json["beforeDigest"_L1].toString(),
                       .afterDigest = json["afterDigest"_L1].toString(),
                       .keepsPods = json["keepsPods"_L1].toBool(),
                       .wantedDigest = json["wantedDigest"_L1].toString(),
                       .isWhole = json["whole"_L1].toBool(),
                       .provenance = json["provenance"_L1].toObject(),
                       .obstacle = *obstacle};
}

Result<JournalEntry> readEntry(const QString &path)
{
    const auto file = TextFile::read(path);
    if (!file)
        return failure(file);
    const QJsonObject json = QJsonDocument::fromJson(file->text).object();
    const auto unknownFormat = [&path] {
        return failure(Error::BadInput, Tr::tr("%1 is not a history file of this release of Gatehouse.").arg(path));
    };
    const int version = json["version"_L1].toInt();
    const auto operation = valueNamed(operationNames, json["operation"_L1].toString(u"apply"_s));
    const auto state = valueNamed(entryStateNames, json["state"_L1].toString());
    if (version < 1 || version > History::formatVersion || !operation || !state)
        return unknownFormat();

    JournalEntry entry{.id = QFileInfo(path).completeBaseName(),
                       .version = version,
                       .operation = *operation,
                       .time = QDateTime::fromString(json["time"_L1].toString(), Qt::ISODateWithMs),
                       .cluster = {.context = json["context"_L1].toString(),
                                   .server = json["server"_L1].toString(),
                                   .uid = json["clusterUid"_L1].toString(),
                                   .authority = json["authority"_L1].toString()},
                       .user = json["user"_L1].toString(),
                       .state = *state,
                       .message = json["message"_L1].toString(),
                       .undoes = json["undoes"_L1].toString()};
    for (const auto &item : json["steps"_L1].toArray()) {
        const auto step = readStep(item);
        if (!step)
            return unknownFormat();
        entry.steps.append(*step);
    }
    return entry;
}

/// The entries must be in order, the latest first.
void markOvertaken(QList<JournalEntry> &entries)
{
    QHash<ObjectRef, QList<ClusterIdentity>> changedIn;
    for (JournalEntry &entry : entries) {
        for (JournalStep &step : entry.steps) {
            QList<ClusterIdentity> &clusters = changedIn[step.ref];
            step.isOvertaken = std::ranges::any_of(
                clusters, [&](const ClusterIdentity &later) { return later.isSameClusterAs(entry.cluster); });
            // An undo and the change that it takes back cancel out.
            const bool leavesMark = entry.isInForce() && entry.undoes.isEmpty()
                                    && step.progress == JournalStep::Progress::Written
                                    && step.beforeDigest != step.afterDigest;
            if (leavesMark && !step.isOvertaken)
                clusters.append(entry.cluster);
        }
    }
}

} // namespace

bool JournalStep::canBeTakenBack() const
{
    return obstacle == Obstacle::None && !isOvertaken && !lacksOldContent() && !createsNamespace()
           && beforeDigest != afterDigest;
}

bool JournalEntry::canBeUndone() const
{
    // A rollout that is half way is aborted instead.
    if (!isInForce() || (isRollout() && isUnfinished()))
        return false;
    bool hasSentAny = false;
    bool canTakeBackAny = false;
    for (const JournalStep &step : steps) {
        if (!step.isSent())
            continue;
        // One object that has changed since stops the whole undo.
        if (step.isOvertaken)
            return false;
        hasSentAny = true;
        if (step.canBeTakenBack())
            canTakeBackAny = true;
    }
    return canTakeBackAny || !hasSentAny;
}

bool JournalEntry::canBeFinished() const
{
    const auto lacksNewContent = [](const JournalStep &step) {
        return !step.isSent() && step.action != JournalStep::Action::Delete && step.wanted.isEmpty()
               && step.custody != JournalStep::Custody::Keychain;
    };
    return isUnfinished() && !isRollout() && std::ranges::none_of(steps, lacksNewContent);
}

QString nameOf(JournalEntry::Operation operation)
{
    return operationNames.value(operation);
}

QString nameOf(JournalStep::Action action)
{
    return actionNames.value(action);
}

QString nameOf(JournalStep::Progress progress)
{
    return progressNames.value(progress);
}

QString stateNameOf(const JournalEntry &entry)
{
    return entry.isInterrupted ? u"interrupted"_s : entryStateNames.value(entry.state);
}

QString History::stateFolder()
{
    const QString given = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(given) ? given : QDir::homePath() + u"/.local/state"_s) + u"/gatehouse"_s;
}

QString History::newId()
{
    return QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-")
           + QUuid::createUuid().toString(QUuid::Id128).left(4);
}

History::Listing History::list() const
{
    Listing listing;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (const auto entry = find(file.completeBaseName()); !entry)
            listing.troubles.append(entry.error().message);
        else
            listing.entries.append(*entry);
    }
    std::ranges::stable_sort(listing.entries, std::greater(), &JournalEntry::time);
    markOvertaken(listing.entries);
    return listing;
}

History::Listing History::list(const ClusterIdentity &cluster) const
{
    Listing listing = list();
    listing.entries.removeIf([&](const JournalEntry &entry) { return !entry.cluster.isSameClusterAs(cluster); });
    return listing;
}

QList<JournalEntry> History::savedSince(const QDateTime &time, const ClusterIdentity &cluster) const
{
    QList<JournalEntry> entries;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (file.lastModified() < time)
            continue;
        if (const auto entry = find(file.completeBaseName()); entry && entry->cluster.isSameClusterAs(cluster))
            entries.append(*entry);
    }
    return entries;
}

QList<JournalEntry> History::interrupted(const ClusterIdentity &cluster) const
{
    QList<JournalEntry> entries;
    for (const QString &id : claims().entryList(QDir::Files)) {
        const auto entry = find(id);
        if (entry && entry->isInterrupted && entry->cluster.isSameClusterAs(cluster))
            entries.append(*entry);
    }
    std::ranges::stable_sort(entries, std::greater(), &JournalEntry::time);
    return entries;
}

Result<JournalEntry> History::find(const QString &id) const
{
    if (!isDnsLabel(id) || !QFile::exists(pathOf(id)))
        return failure(Error::NotFound, Tr::tr("There is no change \"%1\"; \"gatehouse history\" lists them.").arg(id));
    auto entry = readEntry(pathOf(id));
    if (!entry || entry->state != JournalEntry::State::Running)
        return entry;
    QFile claimed(claims().filePath(id));
    if (claimed.open(QIODevice::ReadOnly) && !tryLock(claimed, Lock::Shared))
        return entry;
    // Read again, because it may have ended in between.
    entry = readEntry(pathOf(id));
    if (entry)
        entry->isInterrupted = entry->state == JournalEntry::State::Running;
    return entry;
}

Result<void> History::save(const JournalEntry &entry) const
{
    QJsonArray steps;
    std::ranges::transform(entry.steps, std::back_inserter(steps), stepJson);
    QJsonObject json{{u"version"_s, entry.version},
                     {u"time"_s, entry.time.toString(Qt::ISODateWithMs)},
                     {u"context"_s, entry.cluster.context},
                     {u"server"_s, entry.cluster.server},
                     {u"user"_s, entry.user},
                     {u"state"_s, entryStateNames.value(entry.state)},
                     {u"message"_s, entry.message},
                     {u"undoes"_s, entry.undoes},
                     {u"steps"_s, steps}};
    insertUnlessEmpty(json, u"clusterUid"_s, entry.cluster.uid);
    insertUnlessEmpty(json, u"authority"_s, entry.cluster.authority);
    if (entry.operation != JournalEntry::Operation::Apply)
        json.insert("operation"_L1, nameOf(entry.operation));
    return writePrivately(pathOf(entry.id), QJsonDocument(json).toJson()).map([&] {
        if (entry.state != JournalEntry::State::Running)
            claims().remove(entry.id);
    });
}

void History::discard(const QString &id) const
{
    QFile::remove(pathOf(id));
    claims().remove(id);
}

Result<std::shared_ptr<QFile>> History::claim(const QString &id) const
{
    const auto made = makePrivateFolder(m_folder).and_then([this] { return makePrivateFolder(claims().path()); });
    if (!made)
        return failure(made);
    const auto file = std::make_shared<QFile>(claims().filePath(id));
    // Whoever reads the entry holds the lock for a moment.
    const QDeadlineTimer deadline(300);
    while (!deadline.hasExpired()) {
        if (!file->open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
            return cannotWrite(file->fileName(), file->errorString());
        if (tryLock(*file, Lock::Exclusive) && QFile::exists(file->fileName()))
            return file;
        file->close();
        QThread::msleep(10);
    }
    return failure(Error::Refused, Tr::tr("Another Gatehouse is working on the change %1.").arg(id));
}

} // namespace gatehouse
