#pragma once

#include "ApplyRun.h"
#include "Callback.h"
#include "ChangeFlow.h"
#include "Consent.h"
#include "Drift.h"
#include "Session.h"
#include "Vcluster.h"
#include "VirtualCluster.h"

#include <QList>
#include <QObject>
#include <QString>

#include <memory>

namespace gatehouse {

/// Repairs drift in both directions: the host's copies and the virtual Ingresses' class each as an ordinary change,
/// with its preview and its place in that cluster's history, and then their status. It lives on the main thread.
class DriftRepair : public QObject
{
    Q_OBJECT

public:
    struct Options {
        Consent consent; ///< For the host.
        ApplyOptions apply;
        bool ignoresSyncer = false;
    };

    /// The session and the virtual cluster must outlive it.
    DriftRepair(const Session &host, VirtualCluster &inside, Vcluster vcluster, QList<IngressPair> pairs,
                const Options &options);

    /// Writes nothing. It fails if either side may not be written.
    void preview(const Callback<void> &done);
    /// Null where nothing is to change on that side.
    [[nodiscard]] const ChangeFlow *onHost() const { return m_onHost.get(); }
    [[nodiscard]] const ChangeFlow *inVirtual() const { return m_inVirtual.get(); }
    [[nodiscard]] const Session *virtualSession() const { return m_virtual.get(); }
    [[nodiscard]] bool writesAnything() const;
    [[nodiscard]] Result<void> checkReady() const;

    /// Compares once more, and writes only if that finds what was previewed.
    void apply(const Callback<void> &done);
    /// Stops before the next write.
    void stop();

signals:
    void progressed(const QString &line);

private:
    /// Refuses unless the vcluster's own syncer is known not to be running.
    [[nodiscard]] Result<void> checkSyncer() const;
    [[nodiscard]] QList<IngressPair> pairsWith(Difference::Kind kind) const;
    void previewHost(const Callback<void> &next);
    void openVirtual(const Callback<void> &next);
    void previewVirtual(const Callback<void> &next);
    void compareAgain(const Callback<void> &next);
    [[nodiscard]] std::unique_ptr<ChangeFlow> makeFlow(const Session &session, Consent consent);
    void applyFlow(ChangeFlow *flow, const ApplyOptions &options, const Callback<void> &next);
    void endStep(const Result<void> &result);
    void writeStatus(const Callback<void> &next);

    const Session &m_host;
    VirtualCluster &m_inside;
    Vcluster m_vcluster;
    QList<IngressPair> m_pairs;
    Options m_options;
    std::unique_ptr<Session> m_virtual;
    std::unique_ptr<ChangeFlow> m_onHost;
    std::unique_ptr<ChangeFlow> m_inVirtual;
    Callback<void> m_afterStep; ///< Set while a flow previews or applies.
    bool m_isStopping = false;
};

} // namespace gatehouse
