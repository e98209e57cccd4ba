#pragma once

#include "ApiClient.h"
#include "ClusterIdentity.h"

namespace gatehouse {

/// What the kubeconfig alone tells of the cluster.
ClusterIdentity identityOf(const Connection &connection);

/// Asks which cluster answers at the connection's address now. Not being allowed to know is no error.
void askWhichCluster(ApiClient &client, const Connection &connection, QObject *owner,
                     const Callback<ClusterIdentity> &done);

} // namespace gatehouse
