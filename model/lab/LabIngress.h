#pragma once

#include "Callback.h"
#include "NginxCheck.h"
#include "Server.h"
#include "Session.h"

#include <QObject>
#include <QString>

#include <memory>

namespace gatehouse {

/// The lab's ingress controller: `serve` with Events, and with responders on loopback for its pods.
class LabIngress : public QObject
{
    Q_OBJECT

public:
    LabIngress(const QString &kubeconfig, NginxProgram nginx);

    /// Calls `done` with a curl line to try, once NGINX answers.
    void start(const Callback<QString> &done);

signals:
    void told(const QString &line);

private:
    NginxProgram m_nginx;
    Session m_session;
    std::unique_ptr<Server> m_server;
};

} // namespace gatehouse
