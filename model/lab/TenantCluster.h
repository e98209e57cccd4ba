#pragma once

#include "ApiClient.h"
#include "ControlPlane.h"
#include "Result.h"

#include <QObject>
#include <QString>

#include <memory>

namespace gatehouse {

/// A second real API server, as the virtual cluster of the lab's tenant dev. No syncer joins it to the lab, as
/// with a vcluster that is paused. It lives on the main thread, and is gone with this object.
class TenantCluster : public QObject
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView context{"gatehouse-lab-dev"};

    /// Its context is added to this kubeconfig, which must be a lab's own.
    explicit TenantCluster(QString labKubeconfig);

    void start() { m_plane.start(); }
    [[nodiscard]] ControlPlane &plane() { return m_plane; }

signals:
    void ready();
    void failed(const gatehouse::Error &error);

private:
    [[nodiscard]] Result<void> addContext() const;
    [[nodiscard]] Result<void> populate();

    QString m_labKubeconfig;
    ControlPlane m_plane{{.context = context, .hasControllers = false}};
    std::unique_ptr<ApiClient> m_client;
};

} // namespace gatehouse
