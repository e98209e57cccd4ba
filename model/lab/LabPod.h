#pragma once

#include "Announcements.h"
#include "KubeletStandIn.h"
#include "Object.h"
#include "Server.h"
#include "Session.h"

#include <QByteArrayList>
#include <QHash>
#include <QObject>

#include <optional>

namespace gatehouse {

/// One pod of one of the lab's controllers: a real NGINX, with a log as the controller would write it.
class LabPod : public QObject
{
    Q_OBJECT

public:
    LabPod(Session &session, const NginxProgram &nginx, const ServeOptions &options, KubeletStandIn &kubelet);

    [[nodiscard]] Server &server() { return m_server; }
    /// The Pod in the cluster that it stands behind. Nothing while there is none to spare.
    [[nodiscard]] const std::optional<ObjectKey> &name() const { return m_name; }
    void setName(const std::optional<ObjectKey> &name) { m_name = name; }
    [[nodiscard]] std::optional<PortTarget> targetOf(int port) const;
    /// One request to one of its routes, on loopback.
    void sendSomeRequest();

private:
    void log(const QByteArray &line);
    void logEvents(const QList<Announcement> &announcements);

    Session &m_session;
    KubeletStandIn &m_kubelet;
    Server m_server;
    std::optional<ObjectKey> m_name;
    QHash<ObjectRef, size_t> m_announced;
};

} // namespace gatehouse
