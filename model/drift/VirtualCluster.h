#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Connection.h"
#include "Drift.h"
#include "Kubeconfig.h"
#include "Session.h"
#include "Vcluster.h"

#include <QJsonObject>
#include <QList>
#include <QObject>

#include <tl/expected.hpp>

#include <memory>

namespace gatehouse {

/// Reads the Ingresses of a virtual cluster, and nothing else there, to compare them with a host's. It cannot write.
/// It lives on the main thread, and the host's session must outlive it.
class VirtualCluster : public QObject
{
    Q_OBJECT

public:
    VirtualCluster(const Session &host, KubeconfigChoice choice, QObject *parent = nullptr);

    [[nodiscard]] const KubeconfigChoice &choice() const { return m_choice; }
    /// The host's session must have an analysis. Unless both sides can be read whole, this fails.
    void compare(const Vcluster &vcluster, const Callback<QList<IngressPair>> &done);
    /// From the first comparison on, changed() is emitted whenever another one may come out differently on this side.
    void follow() { m_follows = true; }

signals:
    void changed();

private:
    void open(const Callback<void> &done);
    [[nodiscard]] Result<void> connectTo(const Connection &connection);
    void readHost(const Vcluster &vcluster, const Callback<QList<QJsonObject>> &done);
    [[nodiscard]] tl::unexpected<Error> notVisible(const Error &cause) const;

    const Session &m_host;
    KubeconfigChoice m_choice;
    std::unique_ptr<ClientThread> m_thread;
    bool m_follows = false;
};

} // namespace gatehouse
