#pragma once

#include "ControlPlane.h"
#include "FaultProxy.h"
#include "Result.h"
#include "TestCluster.h"

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>
#include <QUrl>

#include <memory>

namespace gatehouse::test {

/// A control plane without controllers, which also takes tokens, and has the Ingress shop/front. The token of
/// "alice" is "alice-token", and likewise for "bob" and "nobody". The first two may do everything.
struct TokenPlane {
    TokenPlane();

    [[nodiscard]] Result<void> start();
    [[nodiscard]] quint16 port() const { return static_cast<quint16>(server.port()); }
    /// A front whose certificate the plane's authority has signed for these names.
    [[nodiscard]] std::unique_ptr<FaultProxy> newProxy(const QStringList &names = {"IP:127.0.0.1"}) const;
    /// A kubeconfig's cluster with the plane's authority, at the plane itself unless another address is given.
    [[nodiscard]] QJsonObject cluster(const QString &address = {}) const;

    ControlPlane plane;
    QUrl server;
    std::unique_ptr<Admin> admin;
};

/// A kubeconfig whose one context, cluster and user are all called `name`.
QJsonObject kubeconfigOf(const QJsonObject &cluster, const QJsonObject &user, const QString &name = "main");
QString scratchJson(const QString &name, const QJsonObject &content);
/// Writes a credential plugin of these shell lines, and returns a kubeconfig's user that runs it.
QJsonObject pluginUser(const QString &name, const QByteArray &script, QJsonObject exec = {});
/// The shell line that prints an ExecCredential. The shell expands variables in it.
QByteArray printCredential(const QJsonObject &status, const QString &version = "v1");

} // namespace gatehouse::test
