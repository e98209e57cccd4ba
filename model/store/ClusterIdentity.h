#pragma once

#include <QString>

namespace gatehouse {

/// Which cluster a connection leads to. Its address does not tell: one tunnel or proxy serves many in turn.
struct ClusterIdentity {
    QString context;
    QString server;
    /// That of the Namespace kube-system, which lives as long as the cluster. Empty if the user may not read it.
    QString uid;
    /// A digest of the certificate authority that the kubeconfig trusts. Empty if it names none.
    QString authority;

    /// Where both have a UID, that decides. Otherwise everything else that both know must agree.
    [[nodiscard]] bool isSameClusterAs(const ClusterIdentity &other) const
    {
        if (!uid.isEmpty() && !other.uid.isEmpty())
            return uid == other.uid;
        const bool knowsAuthorities = !authority.isEmpty() && !other.authority.isEmpty();
        if (knowsAuthorities && authority != other.authority)
            return false;
        return context == other.context && server == other.server;
    }
};

} // namespace gatehouse
