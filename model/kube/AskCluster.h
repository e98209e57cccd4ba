#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "ClusterIdentity.h"
#include "Connection.h"

#include <QObject>

namespace gatehouse {

/// What the kubeconfig alone tells of the cluster.
ClusterIdentity identityOf(const Connection &connection);

/// Asks which cluster answers at the connection's address now. Not being allowed to know is no error.
void askWhichCluster(ApiClient &client, const Connection &connection, QObject *owner,
                     const Callback<ClusterIdentity> &done);

} // namespace gatehouse
