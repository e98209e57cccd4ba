#pragma once

#include "Apply.h"
#include "Callback.h"
#include "Drift.h"
#include "Preview.h"
#include "Session.h"
#include "State.h"
#include "Vcluster.h"
#include "VirtualCluster.h"

#include <QList>
#include <QObject>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace gatehouse {

/// Refuses unless the vcluster's own syncer is known not to be running.
[[nodiscard]] Result<void> checkSyncerIsStill(const State &host, const Vcluster &vcluster);

/// Mends drift in both directions: the host's copies and the virtual Ingresses' class each as an ordinary change,
/// with its preview and its place in that cluster's history, and then their status. It lives on the main thread.
class DriftMending : public QObject
{
    Q_OBJECT

public:
    struct Options {
        ApplyOptions apply;
        bool ignoresSyncer = false;
    };

    /// The session and the virtual cluster must outlive it.
    DriftMending(const Session &host, VirtualCluster &inside, Vcluster vcluster, QList<IngressPair> pairs,
                 const Options &options);

    /// Writes nothing. It fails if either side may not be written.
    void preview(const Callback<void> &done);
    [[nodiscard]] const std::optional<Preview> &onHost() const { return m_onHost; }
    [[nodiscard]] const std::optional<Preview> &inVirtual() const { return m_inVirtual; }
    [[nodiscard]] const Session *virtualSession() const { return m_virtual.get(); }
    [[nodiscard]] bool writesAnything() const;
    [[nodiscard]] Result<void> checkApplicable() const;

    /// Compares once more, and writes only if that finds what was previewed.
    void apply(const Callback<void> &done);
    /// Stops before the next write.
    void stop();

signals:
    void progressed(const QString &line);

private:
    [[nodiscard]] Result<void> checkSyncer() const;
    [[nodiscard]] QList<IngressPair> pairsWith(Difference::Kind kind) const;
    void previewHost(const Callback<void> &next);
    void openVirtual(const Callback<void> &next);
    void previewVirtual(const Callback<void> &next);
    void compareAgain(const Callback<void> &next);
    void run(const Session &session, const std::optional<Preview> &preview, const ApplyOptions &options,
             const Callback<void> &next);
    void writeStatus(const Callback<void> &next);

    const Session &m_host;
    VirtualCluster &m_inside;
    Vcluster m_vcluster;
    QList<IngressPair> m_pairs;
    Options m_options;
    std::unique_ptr<Session> m_virtual;
    std::optional<Preview> m_onHost;
    std::optional<Preview> m_inVirtual;
    std::vector<std::unique_ptr<ApplyRun>> m_runs;
    bool m_isStopping = false;
};

} // namespace gatehouse
