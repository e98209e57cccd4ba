#include "TokenPlane.h"

#include "Kubeconfig.h"
#include "Manifests.h"
#include "Pki.h"
#include "Suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace gatehouse::test {

TokenPlane::TokenPlane()
    : plane({.apiServerFlags = {"--token-auth-file="
                                + scratchFile("tokens.csv", "alice-token,alice,1,system:masters\n"
                                                            "bob-token,bob,2,system:masters\nnobody-token,nobody,3\n")},
             .hasControllers = false})
{}

Result<void> TokenPlane::start()
{
    return bringUp(plane).and_then([this] {
        admin = std::make_unique<Admin>(plane);
        server = readConnection({plane.kubeconfigFor("admin").value()})->server;
        return admin->apply(namespaceNamed("shop") + backend("shop/web") + tlsSecret("shop/tls", "shop.example.com")
                            + ingress({"shop/front", "shop.example.com", {"/ web"}, {}, "tls"}));
    });
}

std::unique_ptr<FaultProxy> TokenPlane::newProxy(const QStringList &names) const
{
    return std::make_unique<FaultProxy>(Identity::issue({"proxy", {}, names}, &plane.authority()), plane.authority(),
                                        port());
}

QJsonObject TokenPlane::cluster(const QString &address) const
{
    return {{"server", address.isEmpty() ? server.toString() : address},
            {"certificate-authority-data", QString(plane.authority().certificate.toBase64())}};
}

QJsonObject kubeconfigOf(const QJsonObject &cluster, const QJsonObject &user, const QString &name)
{
    const auto named = [&](const QString &kind, const QJsonObject &content) {
        return QJsonArray{QJsonObject{{"name", name}, {kind, content}}};
    };
    return {{"current-context", name},
            {"clusters", named("cluster", cluster)},
            {"users", named("user", user)},
            {"contexts", named("context", {{"cluster", name}, {"user", name}})}};
}

QString scratchJson(const QString &name, const QJsonObject &content)
{
    return scratchFile(name, QJsonDocument(content).toJson());
}

QJsonObject pluginUser(const QString &name, const QByteArray &script, QJsonObject exec)
{
    const QString path = scratchFile(name, "#!/bin/sh\n" + script + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!exec.contains("command"))
        exec["command"] = path;
    if (!exec.contains("apiVersion"))
        exec["apiVersion"] = "client.authentication.k8s.io/v1";
    return {{"exec", exec}};
}

QByteArray printCredential(const QJsonObject &status, const QString &version)
{
    const QJsonObject answer{
        {"apiVersion", "client.authentication.k8s.io/" + version}, {"kind", "ExecCredential"}, {"status", status}};
    return "\ncat <<END\n" + QJsonDocument(answer).toJson(QJsonDocument::Compact) + "\nEND";
}

} // namespace gatehouse::test
