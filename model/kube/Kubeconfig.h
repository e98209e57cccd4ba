#pragma once

#include "Connection.h"
#include "Result.h"

#include <QStringList>
#include <QStringLiteral>

namespace gatehouse {

/// kubectl's flags of the same names.
struct KubeconfigChoice {
    QString kubeconfig;
    QString context;
    QString as;
    QStringList asGroups;
    QString asUid;
    /// Where the kubelet puts a pod's service account.
    QString serviceAccountFolder = QStringLiteral("/var/run/secrets/kubernetes.io/serviceaccount");
};

struct ContextEntry {
    QString name;
    QString server;
    QString user;
    bool isCurrent = false;
    bool isSaved = false; ///< In Gatehouse's settings and the keychain, not in a kubeconfig.
};

/// Reads the kubeconfig as kubectl does, and never writes it. Where there is none or it chooses no context, a pod uses
/// its service account, as the context "in-cluster". Elsewhere that is the only error that is NotFound.
[[nodiscard]] Result<Connection> readConnection(const KubeconfigChoice &choice);
/// By name. It reads no file but the kubeconfigs themselves.
[[nodiscard]] Result<QList<ContextEntry>> readContexts(const QString &kubeconfig);
/// The connection, with what the flags say about impersonation in place of its own.
[[nodiscard]] Result<Connection> impersonating(Connection connection, const KubeconfigChoice &choice);

} // namespace gatehouse
