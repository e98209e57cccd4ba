#pragma once

#include "Callback.h"
#include "Change.h"
#include "ClusterIdentity.h"
#include "History.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Preview.h"
#include "Session.h"
#include "Undoability.h"

#include <QByteArray>
#include <QFile>
#include <QJsonObject>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace gatehouse {

/// A step with its `before` and `wanted` from the keychain, if they are there. Those that nobody has are left empty.
void withKeychainContent(const JournalEntry &entry, const JournalStep &step, QObject *owner,
                         const Callback<JournalStep> &done);

/// Asks afresh which cluster the session reaches, and refuses if that is no longer `expected`.
void confirmCluster(const Session &session, const ClusterIdentity &expected, QObject *owner,
                    const Callback<ClusterIdentity> &done);

/// The record of one apply or rollout, which holds its entry's claim. It lives on the main thread.
class Journal
{
public:
    /// Writes the whole plan down before anything is sent: secret content to the keychain if `usesKeychain`, else
    /// nowhere. The session and this journal must outlive the owner.
    void open(const Session &session, const Preview &preview, bool usesKeychain, QObject *owner,
              const Callback<void> &done);
    /// The same for a rollout or a scaling.
    void openUpdate(const Session &session, JournalEntry::Operation operation, const ObjectChange &change,
                    bool usesKeychain, QObject *owner, const Callback<void> &done);
    /// For pausing, resuming or aborting a rollout that has no entry here.
    [[nodiscard]] Result<void> openSteering(const Session &session, JournalEntry::Operation operation,
                                            const ObjectRef &workload);
    /// Takes an unfinished entry up again.
    [[nodiscard]] Result<void> reopen(const QString &id);

    [[nodiscard]] bool isOpen() const { return m_claim != nullptr; }
    [[nodiscard]] const QString &id() const { return m_entry.id; }
    [[nodiscard]] const JournalEntry &entry() const { return m_entry; }
    [[nodiscard]] Result<void> note(const ObjectRef &ref, JournalStep::Progress progress,
                                    const std::optional<QJsonObject> &now = std::nullopt);
    /// It is saved with the next note, or on closing.
    void noteObstacle(const ObjectRef &ref, JournalStep::Obstacle obstacle);
    /// Also marks the change that this one has taken back, and lets the keychain forget what is no longer needed.
    void close(JournalEntry::State state, const QString &message, QObject *owner, const std::function<void()> &done);
    /// In place of closing, where nothing was written.
    void discard(QObject *owner, const std::function<void()> &done);

    /// Where an undo or a finish finds nothing left to write, this puts that into the history.
    static void closeWithoutWrites(const Lineage &lineage, QObject *owner, const Callback<void> &done);

private:
    struct Opening {
        JournalEntry::Operation operation = JournalEntry::Operation::Apply;
        QList<ObjectChange> changes; ///< In the order of their writes.
        Lineage lineage;
        bool usesKeychain = false;
    };
    struct KeychainItem {
        QString name;
        QByteArray content;
    };

    void begin(const Session &session, const Opening &opening, QObject *owner, const Callback<void> &done);
    void writeDown(const Opening &opening, const Obstacles &obstacles, QObject *owner, const Callback<void> &done);
    [[nodiscard]] Result<void> claim(const JournalEntry &entry);
    [[nodiscard]] QList<KeychainItem> takeSteps(const Opening &opening, const Obstacles &obstacles);

    History m_history;
    JournalEntry m_entry;
    std::shared_ptr<QFile> m_claim;
};

} // namespace gatehouse
