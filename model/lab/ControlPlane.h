#pragma once

#include "ApiClient.h"
#include "ChildProcess.h"
#include "Pki.h"
#include "Result.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QStringList>

#include <memory>

namespace gatehouse {

/// etcd, kube-apiserver and the controller manager on loopback, in a folder of their own.
/// It lives on the main thread, and takes them with it when it goes.
class ControlPlane : public QObject
{
    Q_OBJECT

public:
    struct Options {
        QString context = u"gatehouse-lab"_s;
        QString programFolder; ///< Searched before PATH.
        QStringList apiServerFlags;
        bool hasControllers = true;
    };

    explicit ControlPlane(Options options, QObject *parent = nullptr);

    /// An error that says how to get them, unless all the programs are there.
    [[nodiscard]] static Result<void> checkPrograms(const Options &options);

    void start();
    void stopApiServer() { m_apiServer.stop(); }
    void startApiServer();

    /// A kubeconfig in the folder, for a user with a new certificate. The group system:masters may do everything.
    [[nodiscard]] Result<QString> kubeconfigFor(const QString &user, const QString &group = u"system:masters"_s) const;
    [[nodiscard]] Result<std::unique_ptr<ApiClient>> clientFor(const QString &user) const;
    /// It signs the server's certificate and those of the users.
    [[nodiscard]] const Identity &authority() const { return m_authority; }
    /// One JSON line for each request, but for those of Kubernetes' own components.
    [[nodiscard]] QString auditLog() const { return m_folder.filePath(u"audit.log"_s); }

signals:
    /// Each time that the API server has come up.
    void ready();
    void failed(const gatehouse::Error &error);

private:
    [[nodiscard]] Result<void> prepare();
    void launch(ChildProcess &process, const QString &name, const QStringList &arguments);
    void awaitApiServer(const QDeadlineTimer &deadline);
    void startControllers();

    Options m_options;
    ScratchFolder m_folder{u"lab"_s};
    Identity m_authority;
    QList<int> m_ports = freePorts(3);
    std::unique_ptr<ApiClient> m_probe;
    ChildProcess m_etcd;
    ChildProcess m_apiServer;
    ChildProcess m_controllers;
};

} // namespace gatehouse
