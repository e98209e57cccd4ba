#pragma once

#include "History.h"
#include "Preview.h"

namespace gatehouse {

/// The digest by which the history knows an object's content. Empty for an object that is absent.
QString digestOf(const JournalEntry &entry, const QJsonObject &object);

/// A step's `before` and `wanted`, from the keychain if they are there. Those that nobody has are left empty.
void withKeptContent(const JournalEntry &entry, const JournalStep &step, QObject *owner,
                     const Callback<JournalStep> &done);

/// The record of one apply, which holds its entry's claim. It lives on the main thread.
class Journal
{
public:
    /// Writes the whole plan down before anything is sent: secret content to the keychain if `usesKeychain`, else
    /// nowhere.
    void open(const Session &session, const Preview &preview, bool usesKeychain, QObject *owner,
              const Callback<void> &done);

    [[nodiscard]] const QString &id() const { return m_entry.id; }
    [[nodiscard]] Result<void> note(const ObjectRef &ref, JournalStep::Progress progress,
                                    const std::optional<QJsonObject> &now = std::nullopt);
    /// Also marks the change that this one has taken back, and lets the keychain forget what is no longer needed.
    void close(JournalEntry::State state, const QString &message, QObject *owner, const std::function<void()> &done);

    /// Where an undo or a finish finds nothing left to write, this puts that into the history.
    static void closeWithoutWrites(const Lineage &lineage, QObject *owner, const Callback<void> &done);

private:
    [[nodiscard]] QList<std::pair<QString, QByteArray>> takeSteps(const Preview &preview, bool usesKeychain);

    History m_history;
    JournalEntry m_entry;
    std::shared_ptr<QLockFile> m_claim;
};

} // namespace gatehouse
