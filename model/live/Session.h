#pragma once

#include "Analysis.h"
#include "ApiClient.h"
#include "Callback.h"
#include "ClusterIdentity.h"
#include "ClusterWatch.h"
#include "Connection.h"
#include "FileWatch.h"
#include "Kubeconfig.h"
#include "Login.h"
#include "Object.h"
#include "Preferences.h"
#include "Reader.h"
#include "Rights.h"
#include "Settings.h"
#include "Snapshot.h"
#include "StateFiles.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QObject>
#include <QStringList>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace gatehouse {

struct SessionOptions {
    FileSource files; ///< With no paths, the state comes from a cluster.
    KubeconfigChoice cluster;
    QStringList namespaces; ///< Those to show. Empty: all.
    StringMap flags;        ///< Controller settings.
    Access access = Access::ReadWrite;
    ClusterWatch::Mode mode = ClusterWatch::Mode::Follow;
    std::optional<QDateTime> fixedNow;
    qint64 expiringWithinSeconds = Clock().expiringWithinSeconds;
    Reuse reuse = Reuse::Later; ///< Never, for a command that analyses once and previews nothing.
    Preferences preferences;
    /// Whether the namespaces remembered for the context are shown where none are given, as in a window.
    bool showsRememberedNamespaces = false;
    bool followsFiles = false; ///< They are read again when they are saved.
    WatchTuning tuning;
    std::optional<Connection> connection; ///< In place of `cluster`.
    std::shared_ptr<Login> login;         ///< Of that connection, if it has been used already.
};

/// What another source inherits: the kubeconfig, the preferences, and audit mode where that was asked for.
SessionOptions withoutSource(const SessionOptions &options);

struct Freshness {
    enum class Level { Loading, Live, Files, Stale, Failed };

    Level level = Level::Loading;
    QString reason;  ///< For Stale and Failed.
    QDateTime since; ///< For Stale.

    bool operator==(const Freshness &) const = default;
};

/// Runs `work` on the pool, and hands its result to `done` on the owner's thread unless the owner has died.
template <typename Job, typename Done>
void runInBackground(QObject *owner, Job work, Done done, QThreadPool *pool = QThreadPool::globalInstance())
{
    auto *watcher = new QFutureWatcher<std::invoke_result_t<Job>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(pool, std::move(work)));
}

/// One source, live or offline, and its current Analysis. Analyses run one at a time on the pool, and
/// changes that arrive meanwhile join the next. It lives on the main thread.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(SessionOptions options, QObject *parent = nullptr);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    /// Begins to read, or tries again at once.
    void start();
    /// Starts, and calls `done` once everything has been read and analysed, or cannot be.
    void whenLoaded(QObject *owner, const Callback<void> &done);
    /// Calls `then` now, or, while some kinds are still on their way, once they have come or cannot.
    void afterReading(QObject *owner, const std::function<void()> &then) const;

    /// The context's profile may have turned `access` to audit, and set the namespaces.
    [[nodiscard]] const SessionOptions &options() const { return m_options; }
    [[nodiscard]] bool isOffline() const { return !m_options.files.paths.isEmpty(); }
    /// Null until enough has been read.
    [[nodiscard]] Ptr<Analysis> analysis() const { return m_analysis; }
    [[nodiscard]] const Freshness &freshness() const { return m_freshness; }
    [[nodiscard]] const Overrides &overrides() const { return m_overrides; }
    /// Empty offline, and while the kubeconfig cannot be read.
    [[nodiscard]] const Connection &connection() const { return m_connection; }
    /// Which cluster this is, as of the last time that the connection was made.
    [[nodiscard]] const ClusterIdentity &cluster() const { return m_cluster; }
    /// "gatehouse ARGUMENTS" with the flags that lead to this cluster, for every command that is shown to the user.
    [[nodiscard]] QString command(const QString &arguments) const;
    /// The context, or the files.
    [[nodiscard]] QString sourceName() const;
    /// Where the state comes from. For a snapshot, where and when that was taken; otherwise it has no time.
    [[nodiscard]] SnapshotHeader origin() const;
    [[nodiscard]] const ContextProfile &profile() const { return m_profile; }
    /// Of the last reading of files.
    [[nodiscard]] const Intake &intake() const { return m_intake; }
    [[nodiscard]] const QList<TextFile> &fileTexts() const { return m_fileTexts; }
    [[nodiscard]] size_t hashOfFiles() const { return m_hashOfFiles; }
    /// For a second reading of the same source, with no second login.
    [[nodiscard]] SessionOptions optionsForSameSource() const;
    /// For a session on something else, in audit mode if this one was asked to be.
    [[nodiscard]] SessionOptions optionsForAnotherSource() const;
    /// Where objects that name no namespace live.
    [[nodiscard]] QString defaultNamespace() const;
    [[nodiscard]] QString apiVersionOf(Kind kind) const { return m_view.apis.value(kind); }

    /// The thread for single requests and writes, which no relist can delay. Null without a cluster.
    [[nodiscard]] ClientThread *requests() const { return m_requests.get(); }
    /// An error that says why, unless a write may be sent now.
    [[nodiscard]] Result<void> checkWritable() const;
    /// As checkWritable(), and that the user has these permissions, to enable an action. It answers at once
    /// from what is known and asks the server meanwhile, so call it again on termsChanged().
    [[nodiscard]] Result<void> checkAllowed(const QList<Permission> &needed) const;
    /// The same, but it waits for the server's word.
    void askAllowed(const QList<Permission> &needed, QObject *owner, const Callback<void> &done) const;

    /// These take effect at once, and are remembered for the context. Audit mode, once on, stays on.
    /// Only what differs from this session's values is saved, so that another program's edits are kept.
    [[nodiscard]] Result<void> saveSettings(const StringMap &settings);
    [[nodiscard]] Result<void> saveProfile(const ContextProfile &profile);

signals:
    void analysed();
    void freshnessChanged();
    /// The connection, its profile, the freshness or the user's rights have changed.
    void termsChanged();
    /// A credential plugin is taking its time, and has said this so far. Null when it has ended.
    void loginProgressed(const QString &talk);
    void noticed(const QString &message);

private:
    Result<void> connectTo(const Connection &connection);
    void adoptProfile(const ContextProfile &profile);
    [[nodiscard]] QStringList fallbackNamespaces() const;
    [[nodiscard]] bool hasFailed() const;
    [[nodiscard]] bool isStillReading() const;
    void awaitReading(QObject *owner, const std::function<void()> &then) const;
    void readFiles();
    void takeFiles(const Result<FileState> &read);
    void followFiles();
    void identifyCluster();
    void takeView(const ClusterView &view);
    void scheduleAnalysis();
    void setFreshness(const Freshness &freshness);

    SessionOptions m_options;
    Overrides m_overrides;
    const SessionOptions m_given;
    Connection m_connection;
    ClusterIdentity m_cluster;
    bool m_isIdentifying = false;
    bool m_needsIdentity = true;
    ContextProfile m_profile;
    std::optional<SnapshotHeader> m_snapshot;
    Intake m_intake;
    QList<TextFile> m_fileTexts;
    size_t m_hashOfFiles = 0;
    FileWatch *m_fileWatch = nullptr;
    bool m_isReadingFiles = false;
    bool m_haveFilesChanged = false;
    std::shared_ptr<Login> m_login;
    bool m_isConnecting = false;
    ClusterView m_view;
    Ptr<Analysis> m_analysis;
    Freshness m_freshness;
    bool m_isAnalysing = false;
    bool m_isOutdated = false;
    QTimer m_clockTick;
    std::unique_ptr<ClientThread> m_requests;
    std::unique_ptr<ClientThread> m_watching;
    std::unique_ptr<Rights> m_rights;
    ClusterWatch *m_watch = nullptr;
};

} // namespace gatehouse
