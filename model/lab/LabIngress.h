#pragma once

#include "Callback.h"
#include "KubeletStandIn.h"
#include "LabPod.h"
#include "NginxCheck.h"
#include "Server.h"
#include "Session.h"

#include <QObject>
#include <QString>

#include <memory>
#include <vector>

namespace gatehouse {

/// The lab's two ingress controllers: `serve` with Events and status, with responders on loopback for its pods, and a
/// kubelet through which they can be observed. The first has two pods, of which one serves an old certificate until it
/// is deleted.
class LabIngress : public QObject
{
    Q_OBJECT

public:
    LabIngress(const QString &kubeconfig, NginxProgram nginx);

    /// Calls `done` with a curl line to try for each, once both answer.
    void start(const Callback<QString> &done);
    /// From now on, each pod gets a few requests a second.
    void startTrickle();

    [[nodiscard]] KubeletStandIn &kubelet() { return m_kubelet; }
    /// The first controller's come first.
    [[nodiscard]] QList<LabPod *> pods() const;

signals:
    void told(const QString &line);

private:
    struct Instance {
        Session session;
        std::vector<std::unique_ptr<LabPod>> pods;
    };

    void load(Instance &instance, const Callback<void> &done);
    void addPod(Instance &instance, ServeOptions options, const Callback<void> &done);

    void namePods(Instance &instance);
    [[nodiscard]] std::optional<PortTarget> targetOf(const ObjectKey &pod, int port) const;

    NginxProgram m_nginx;
    KubeletStandIn m_kubelet;
    Instance m_main;
    Instance m_outer;
};

} // namespace gatehouse
