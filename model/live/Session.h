#pragma once

#include "Analysis.h"
#include "ClusterWatch.h"
#include "Kubeconfig.h"
#include "Preferences.h"
#include "StateFiles.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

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
    Preferences preferences;
};

struct Freshness {
    enum class Level { Loading, Live, Files, Stale, Failed };

    Level level = Level::Loading;
    QString reason;  ///< For Stale and Failed.
    QDateTime since; ///< For Stale.

    bool operator==(const Freshness &) const = default;
};

/// Runs `work` on the pool, and hands its result to `done` on the owner's thread unless the owner has died.
template <typename Job, typename Done>
void runInBackground(QObject *owner, Job work, Done done)
{
    auto *watcher = new QFutureWatcher<std::invoke_result_t<Job>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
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

    [[nodiscard]] const SessionOptions &options() const { return m_options; }
    [[nodiscard]] bool isOffline() const { return !m_options.files.paths.isEmpty(); }
    /// Null until enough has been read.
    [[nodiscard]] Ptr<Analysis> analysis() const { return m_analysis; }
    [[nodiscard]] const Freshness &freshness() const { return m_freshness; }
    [[nodiscard]] const Overrides &overrides() const { return m_overrides; }
    /// Empty offline, and while the kubeconfig cannot be read.
    [[nodiscard]] const Connection &connection() const { return m_connection; }
    /// The context, or the files.
    [[nodiscard]] QString sourceName() const;
    /// Where objects that name no namespace live.
    [[nodiscard]] QString defaultNamespace() const;
    [[nodiscard]] QString apiVersionOf(Kind kind) const { return m_view.apis.value(kind); }

    /// The thread for single requests and writes, which no relist can delay. Null without a cluster.
    [[nodiscard]] ClientThread *requests() const { return m_requests.get(); }
    /// An error that says why, unless a write may be sent now.
    [[nodiscard]] Result<void> checkWritable() const;
    /// Takes effect at once, and is remembered for the context.
    [[nodiscard]] Result<void> saveSettings(const StringMap &settings);

signals:
    void analysed();
    void freshnessChanged();

private:
    Result<void> connectToCluster();
    void readFiles();
    void takeView(const ClusterView &view);
    void scheduleAnalysis();
    void setFreshness(const Freshness &freshness);

    SessionOptions m_options;
    Overrides m_overrides;
    Connection m_connection;
    ClusterView m_view;
    Ptr<Analysis> m_analysis;
    Freshness m_freshness;
    bool m_isAnalysing = false;
    bool m_isOutdated = false;
    QTimer m_clockTick;
    std::unique_ptr<ClientThread> m_requests;
    std::unique_ptr<ClientThread> m_watching;
    ClusterWatch *m_watch = nullptr;
};

} // namespace gatehouse
