#pragma once

#include "Callback.h"
#include "NginxCheck.h"
#include "Server.h"
#include "Session.h"

#include <QObject>
#include <QString>

#include <memory>

namespace gatehouse {

/// The lab's two ingress controllers: `serve` with Events and status, and with responders on loopback for its pods.
class LabIngress : public QObject
{
    Q_OBJECT

public:
    LabIngress(const QString &kubeconfig, NginxProgram nginx);

    /// Calls `done` with a curl line to try for each, once both answer.
    void start(const Callback<QString> &done);

signals:
    void told(const QString &line);

private:
    struct Instance {
        Session session;
        std::unique_ptr<Server> server;
    };

    void start(Instance &instance, ServeOptions options, const QString &url, const Callback<QString> &done);

    NginxProgram m_nginx;
    Instance m_main;
    Instance m_outer;
};

} // namespace gatehouse
