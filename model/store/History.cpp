#include "History.h"

#include "Manifest.h"
#include "Names.h"

namespace gatehouse {
namespace {

const QStringList actionNames{u"create"_s, u"update"_s, u"delete"_s};
const QStringList progressNames{u"planned"_s, u"sending"_s, u"written"_s, u"reverted"_s};
const QStringList custodyNames{u"file"_s, u"keychain"_s, u"nowhere"_s};
const QStringList entryStateNames{u"running"_s, u"applied"_s, u"stopped"_s, u"rolled-back"_s, u"undone"_s};

template <typename Enum>
bool readNamed(const QStringList &names, const QJsonValue &name, Enum &value)
{
    const qsizetype index = names.indexOf(name.toString());
    value = static_cast<Enum>(std::max<qsizetype>(index, 0));
    return index >= 0;
}

QJsonObject stepJson(const JournalStep &step)
{
    const bool isHere = step.custody == JournalStep::Custody::File;
    return {{u"kind"_s, nameOf(step.ref.kind)},
            {u"name"_s, step.ref.key.toString()},
            {u"apiVersion"_s, step.apiVersion},
            {u"action"_s, nameOf(step.action)},
            {u"progress"_s, nameOf(step.progress)},
            {u"custody"_s, custodyNames[static_cast<int>(step.custody)]},
            {u"before"_s, isHere ? step.before : QJsonObject()},
            {u"wanted"_s, isHere ? step.wanted : QJsonObject()},
            {u"beforeDigest"_s, step.beforeDigest},
            {u"afterDigest"_s, step.afterDigest},
            {u"keepsPods"_s, step.keepsPods}};
}

std::optional<JournalStep> readStep(const QJsonValue &json)
{
    const auto kind = kindCalled(json["kind"_L1].toString());
    JournalStep step{.ref = {kind.value_or(Kind::Ingress), ObjectKey::parse(json["name"_L1].toString())},
                     .apiVersion = json["apiVersion"_L1].toString(),
                     .before = json["before"_L1].toObject(),
                     .wanted = json["wanted"_L1].toObject(),
                     .beforeDigest = json["beforeDigest"_L1].toString(),
                     .afterDigest = json["afterDigest"_L1].toString(),
                     .keepsPods = json["keepsPods"_L1].toBool()};
    const bool isWhole = kind && readNamed(actionNames, json["action"_L1], step.action)
                         && readNamed(progressNames, json["progress"_L1], step.progress)
                         && readNamed(custodyNames, json["custody"_L1], step.custody);
    return isWhole ? std::optional(step) : std::nullopt;
}

Result<JournalEntry> readEntry(const QString &path)
{
    const auto file = TextFile::read(path);
    if (!file)
        return failure(file);
    const QJsonObject json = QJsonDocument::fromJson(file->text).object();
    JournalEntry entry{.id = QFileInfo(path).completeBaseName(),
                       .time = QDateTime::fromString(json["time"_L1].toString(), Qt::ISODateWithMs),
                       .context = json["context"_L1].toString(),
                       .server = json["server"_L1].toString(),
                       .user = json["user"_L1].toString(),
                       .message = json["message"_L1].toString(),
                       .undoes = json["undoes"_L1].toString()};
    bool isWhole = json["version"_L1].toInt() == History::formatVersion
                   && readNamed(entryStateNames, json["state"_L1], entry.state);
    for (const auto &item : json["steps"_L1].toArray()) {
        const auto step = readStep(item);
        isWhole = isWhole && step;
        entry.steps.append(step.value_or(JournalStep()));
    }
    if (!isWhole)
        return failure(Error::BadInput, Tr::tr("%1 is not a history file of this release of Gatehouse.").arg(path));
    return entry;
}

Result<void> makePrivateFolder(const QString &folder)
{
    if (!QDir().mkpath(folder)
        || !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(folder, qt_error_string()));
    return {};
}

} // namespace

QString nameOf(JournalStep::Action action)
{
    return actionNames[static_cast<int>(action)];
}

QString nameOf(JournalStep::Progress progress)
{
    return progressNames[static_cast<int>(progress)];
}

QString stateNameOf(const JournalEntry &entry)
{
    return entry.isInterrupted ? u"interrupted"_s : entryStateNames[static_cast<int>(entry.state)];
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

History::Listing History::list(const QString &server) const
{
    Listing listing;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (const auto entry = find(file.completeBaseName()); !entry)
            listing.troubles.append(entry.error().message);
        else if (server.isEmpty() || entry->server == server)
            listing.entries.append(*entry);
    }
    std::ranges::stable_sort(listing.entries, std::greater(), &JournalEntry::time);
    return listing;
}

Result<JournalEntry> History::find(const QString &id) const
{
    if (!isDnsLabel(id) || !QFile::exists(pathOf(id)))
        return failure(Error::NotFound, Tr::tr("There is no change \"%1\"; \"gatehouse history\" lists them.").arg(id));
    auto entry = readEntry(pathOf(id));
    QLockFile lock(m_folder + u'/' + id + u".lock"_s);
    lock.setStaleLockTime(0);
    // Read again under the lock, because it may have ended in between.
    if (entry && entry->state == JournalEntry::State::Running && lock.tryLock()) {
        entry = readEntry(pathOf(id));
        if (entry)
            entry->isInterrupted = entry->state == JournalEntry::State::Running;
    }
    return entry;
}

Result<void> History::save(const JournalEntry &entry) const
{
    QJsonArray steps;
    std::ranges::transform(entry.steps, std::back_inserter(steps), stepJson);
    const QJsonObject json{{u"version"_s, formatVersion},
                           {u"time"_s, entry.time.toString(Qt::ISODateWithMs)},
                           {u"context"_s, entry.context},
                           {u"server"_s, entry.server},
                           {u"user"_s, entry.user},
                           {u"state"_s, entryStateNames[static_cast<int>(entry.state)]},
                           {u"message"_s, entry.message},
                           {u"undoes"_s, entry.undoes},
                           {u"steps"_s, steps}};
    return writePrivately(pathOf(entry.id), QJsonDocument(json).toJson());
}

Result<std::shared_ptr<QLockFile>> History::claim(const QString &id) const
{
    if (const auto made = makePrivateFolder(m_folder); !made)
        return failure(made);
    auto lock = std::make_shared<QLockFile>(m_folder + u'/' + id + u".lock"_s);
    lock->setStaleLockTime(0);
    // Whoever lists the history holds it for a moment.
    if (!lock->tryLock(300))
        return failure(Error::Refused, Tr::tr("Another Gatehouse is at work on the change %1.").arg(id));
    return lock;
}

Result<void> writePrivately(const QString &path, const QByteArray &content)
{
    return makePrivateFolder(QFileInfo(path).path()).and_then([&]() -> Result<void> {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
            || file.write(content) != content.size() || !file.commit())
            return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
        return {};
    });
}

} // namespace gatehouse
