#pragma once

#include "Object.h"
#include "Result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QLockFile>

namespace gatehouse {

/// One write of a change.
struct JournalStep {
    enum class Action { Create, Update, Delete };
    /// After Sending, only the cluster can tell whether it happened.
    enum class Progress { Planned, Sending, Written, Reverted };
    /// Where `before` and `wanted` are. Those of a Secret, or with an environment's values, are never in the file.
    enum class Custody { File, Keychain, Nowhere };

    ObjectRef ref;
    QString apiVersion;
    Action action = Action::Update;
    Progress progress = Progress::Planned;
    Custody custody = Custody::File;
    QJsonObject before;
    QJsonObject wanted;
    /// Salted digests of the object's content, by which a later change of anybody's is noticed. Empty for none.
    QString beforeDigest;
    QString afterDigest;
    bool keepsPods = false; ///< Of a deleted workload.
};

/// One change made from this workstation.
struct JournalEntry {
    enum class State { Running, Applied, Stopped, RolledBack, Undone };

    QString id;
    QDateTime time;
    QString context;
    QString server;
    QString user;
    State state = State::Running;
    QString message;
    QString undoes; ///< The id of the change that it takes back.
    QList<JournalStep> steps;

    /// Not stored: it says Running, but no program is at work on it.
    bool isInterrupted = false;

    [[nodiscard]] bool isUnfinished() const { return isInterrupted || state == State::Stopped; }
    [[nodiscard]] bool canBeUndone() const { return isUnfinished() || state == State::Applied; }
    /// Its undo took some writes back and had to leave others.
    [[nodiscard]] bool isPartlyUndone() const
    {
        const auto has = [this](JournalStep::Progress progress) {
            return std::ranges::find(steps, progress, &JournalStep::progress) != steps.end();
        };
        return state == State::Undone && has(JournalStep::Progress::Reverted) && has(JournalStep::Progress::Written);
    }
    [[nodiscard]] QString keychainName(const JournalStep &step) const
    {
        return u"history %1 %2"_s.arg(id, step.ref.toString());
    }
};

/// The names used in JSON.
QString nameOf(JournalStep::Action action);
QString nameOf(JournalStep::Progress progress);
QString stateNameOf(const JournalEntry &entry);

/// The changes made from here: one private file each, replaced in one step and flushed to the disk.
class History
{
public:
    static constexpr int formatVersion = 1;

    History() : m_folder(stateFolder() + u"/history"_s) {}
    explicit History(QString folder) : m_folder(std::move(folder)) {}

    /// Where Gatehouse keeps what is not a setting.
    static QString stateFolder();
    static QString newId();

    struct Listing {
        QList<JournalEntry> entries; ///< The latest first.
        QStringList troubles;        ///< A sentence for each file that cannot be read. It is left as it is.
    };
    /// Those made on one API server, or with no server all.
    [[nodiscard]] Listing list(const QString &server = {}) const;
    [[nodiscard]] Result<JournalEntry> find(const QString &id) const;
    [[nodiscard]] Result<void> save(const JournalEntry &entry) const;
    /// Says, for as long as it and this process live, that a change is being worked on.
    [[nodiscard]] Result<std::shared_ptr<QLockFile>> claim(const QString &id) const;

private:
    [[nodiscard]] QString pathOf(const QString &id) const { return m_folder + u'/' + id + u".json"_s; }

    QString m_folder;
};

/// Writes a file that only its owner can read, whole or not at all, making its folder if need be.
[[nodiscard]] Result<void> writePrivately(const QString &path, const QByteArray &content);

} // namespace gatehouse
