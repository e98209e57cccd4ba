#pragma once

#include "ClusterIdentity.h"
#include "Object.h"
#include "Result.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QJsonObject>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {

/// One write of a change.
struct JournalStep {
    enum class Action { Create, Update, Delete };
    /// After Sending, only the cluster can tell whether it happened.
    enum class Progress { Planned, Sending, Written, Reverted };
    /// Where `before` and `wanted` are, if the file lacks one of them because it holds secret values.
    enum class Custody { File, Keychain, Nowhere };
    /// What keeps an undo from taking it back, apart from missing content.
    enum class Obstacle {
        None,
        Immutable,
        NotAllowed,      ///< The user who made it lacks the permission for the opposite write.
        EditedMeanwhile, ///< Somebody else's edit became part of the rollout.
        BegunElsewhere,  ///< It only steered a rollout, so what was before is not known.
    };

    ObjectRef ref;
    QString apiVersion;
    Action action = Action::Update;
    Progress progress = Progress::Planned;
    Custody custody = Custody::File;
    /// A secret value that the cluster still has is a stand-in in these; see KeptContent.h.
    QJsonObject before;
    QJsonObject wanted;
    /// Salted digests of the object's content, by which a later change of anybody's is noticed. Empty for none.
    QString beforeDigest;
    QString afterDigest;
    bool keepsPods = false; ///< Of a deleted workload.
    QString wantedDigest;   ///< Only where `wanted` has stand-ins.
    bool isWhole = false;   ///< `wanted` replaces the object, and is not applied as a file is.
    QJsonObject provenance; ///< Which tool had set which field before. It holds no values.
    Obstacle obstacle = Obstacle::None;

    /// Known only in a listing: a later change of the same object has to be undone first.
    bool isOvertaken = false;

    [[nodiscard]] bool isSent() const { return progress == Progress::Sending || progress == Progress::Written; }
    [[nodiscard]] bool lacksOldContent() const
    {
        return action != Action::Create && before.isEmpty() && custody != Custody::Keychain;
    }
    /// An undo never deletes one, because others may have begun to use it.
    [[nodiscard]] bool createsNamespace() const { return action == Action::Create && ref.kind == Kind::Namespace; }
    [[nodiscard]] bool canBeTakenBack() const;
};

/// One change made from this workstation.
struct JournalEntry {
    enum class State { Running, Applied, Stopped, RolledBack, Undone };
    enum class Operation { Apply, Rollout, Scale, Resume, Pause, Abort };

    QString id;
    int version = 2; ///< Of its file.
    Operation operation = Operation::Apply;
    QDateTime time;
    ClusterIdentity cluster;
    QString user;
    State state = State::Running;
    QString message;
    QString undoes; ///< The id of the change that it takes back.
    QList<JournalStep> steps;

    /// Not stored: it says Running, but no program is at work on it.
    bool isInterrupted = false;

    [[nodiscard]] bool isUnfinished() const { return isInterrupted || state == State::Stopped; }
    [[nodiscard]] bool isRollout() const { return operation != Operation::Apply && operation != Operation::Scale; }
    /// What it wrote still stands, and no program is at work on it.
    [[nodiscard]] bool isInForce() const { return isUnfinished() || state == State::Applied; }
    /// Whether to offer an undo: it would take back at least one of the writes, if there were any.
    [[nodiscard]] bool canBeUndone() const;
    /// Whether to offer to finish it. A rollout is resumed instead.
    [[nodiscard]] bool canBeFinished() const;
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
QString nameOf(JournalEntry::Operation operation);
QString stateNameOf(const JournalEntry &entry);

/// The changes made from here: one private file each, replaced in one step and flushed to the disk.
class History
{
public:
    static constexpr int formatVersion = 2;

    History() : m_folder(stateFolder() + u"/history"_s) {}
    explicit History(QString folder) : m_folder(std::move(folder)) {}

    /// Where Gatehouse keeps what is not a setting.
    static QString stateFolder();
    static QString newId();

    struct Listing {
        QList<JournalEntry> entries; ///< The latest first.
        QStringList troubles;        ///< A sentence for each file that cannot be read. It is left as it is.
    };
    [[nodiscard]] Listing list() const;
    [[nodiscard]] Listing list(const ClusterIdentity &cluster) const;
    /// The latest first. It reads no other entry, so it costs the same however long the history is.
    [[nodiscard]] QList<JournalEntry> interrupted(const ClusterIdentity &cluster) const;
    /// Those whose files were written since then. It reads no others.
    [[nodiscard]] QList<JournalEntry> savedSince(const QDateTime &time, const ClusterIdentity &cluster) const;
    [[nodiscard]] Result<JournalEntry> find(const QString &id) const;
    [[nodiscard]] Result<void> save(const JournalEntry &entry) const;
    /// For an entry of which nothing was written.
    void discard(const QString &id) const;
    /// Says, for as long as it and this process live, that a change is being worked on. The error is Refused where
    /// another program says so already.
    [[nodiscard]] Result<std::shared_ptr<QFile>> claim(const QString &id) const;

private:
    [[nodiscard]] QString pathOf(const QString &id) const { return m_folder + u'/' + id + u".json"_s; }
    /// It has an empty file for each entry that says Running, locked by the program that is at work on it.
    [[nodiscard]] QDir claims() const { return {m_folder + u"/running"_s}; }

    QString m_folder;
};

} // namespace gatehouse
