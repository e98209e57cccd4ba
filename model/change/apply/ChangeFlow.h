#pragma once

#include "ApplyRun.h"
#include "Callback.h"
#include "Change.h"
#include "Consent.h"
#include "History.h"
#include "Preview.h"
#include "Recovery.h"
#include "RolloutPlan.h"
#include "Session.h"
#include "Undoability.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace gatehouse {

/// Where a change comes from. It is asked again for each preview, because the answer may depend on the cluster.
using ChangeSource = std::function<void(QObject *owner, const Callback<Change> &done)>;

ChangeSource fixedSource(const Result<Change> &change);
/// Undoes or finishes an entry of the history. The session must outlive the source.
ChangeSource recoverySource(const Session &session, const JournalEntry &entry, Recovery recovery,
                            const RolloutTimes &times = {});

/// Takes a change from its preview, through consent, to the cluster and the history. A dialog or a command shows its
/// state and passes the operator's answers on. It lives on the main thread, and the session must outlive it.
///
///     Idle ─ startPreview() ─► Previewing ─► Previewed ─ apply() ─► Applying ─► Idle
///                                  ▲                                   │
///                                  └──────────── outdated ─────────────┘
class ChangeFlow : public QObject
{
    Q_OBJECT

public:
    enum class State { Idle, Previewing, Previewed, Applying };
    enum class Purpose {
        Apply,
        PreviewOnly, ///< It does not find out what an undo needs, so it leaves the keychain alone. It never applies.
    };

    explicit ChangeFlow(const Session &session, Purpose purpose = Purpose::Apply, QObject *parent = nullptr);

    /// Skipping kinds changes the effect, so that answer drops a preview that was made with the other.
    void setConsent(const Consent &consent);
    /// Writes nothing, and ends in previewed() or failed(). It replaces a preview that is under way.
    void startPreview(const ChangeSource &source);
    /// After this, nothing can be applied until the next preview.
    void dropPreview();
    /// Ends in finished(), failed() or outdated(). It does nothing unless the state is Previewed.
    void apply(const ApplyOptions &options = {});
    /// Stops before the next write.
    void stop();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const Session &session() const { return m_session; }
    /// The latest one that succeeded.
    [[nodiscard]] const Preview &preview() const { return m_preview; }
    /// Why this preview has replaced the one that was to be applied. Empty if it has not.
    [[nodiscard]] const QString &outdatedBecause() const { return m_outdatedBecause; }
    /// What could not be undone. Empty if all of it can.
    [[nodiscard]] const QString &undoWarning() const { return m_undoability.warning; }
    /// An undo or a finish that has nothing to write is still to be recorded in the history.
    [[nodiscard]] bool hasAnythingToApply() const;
    /// Whether it needs Consent::toDisruption.
    [[nodiscard]] bool isRisky() const;
    /// What still lacks consent. Empty also if no consent would help.
    [[nodiscard]] std::optional<Objection> objection() const;
    /// Why apply() would fail now.
    [[nodiscard]] Result<void> checkReady() const;

signals:
    void previewed();
    void progressed(const QString &line);
    /// Nothing was written, because the preview no longer holds. A new one follows.
    void outdated(const QString &reason);
    /// Nothing was written to the cluster.
    void failed(const gatehouse::Error &error);
    void finished(const gatehouse::ApplyOutcome &outcome);

private:
    void readSource();
    void judgeLeftOut(Change change);
    void makePreview(const Change &change);
    void addTraffic(const Preview &preview);
    void checkUndo(const Preview &preview);
    void offer(const Preview &preview, const Undoability &undoability);
    void recordWithoutWrites();
    void conclude(const ApplyOutcome &outcome);
    void fail(const Error &error);

    const Session &m_session;
    Purpose m_purpose;
    State m_state = State::Idle;
    Consent m_consent;
    ChangeSource m_source;
    std::unique_ptr<QObject> m_previewing; ///< Owns the requests of the latest preview.
    Preview m_preview;
    Undoability m_undoability;
    QString m_outdatedBecause;
    ApplyRun *m_run = nullptr;
};

} // namespace gatehouse
