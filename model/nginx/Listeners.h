#pragma once

#include "ConfigFile.h"
#include "Host.h"
#include "Routing.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// The servers that listen on one port. It borrows the routing model.
class Listeners
{
public:
    Listeners(const Routing &routing, int port) : m_routing(routing), m_port(port) {}

    [[nodiscard]] bool isOpen() const { return isDefaultPort() || first() != nullptr; }
    /// One server that listens with TLS makes the port speak TLS for all.
    [[nodiscard]] bool isTls() const;
    /// The one of that name, else the longest wildcard, else the port's default. Null for the
    /// controller's own default server.
    [[nodiscard]] const Host *serverFor(const QString &name) const;

private:
    [[nodiscard]] bool isDefaultPort() const;
    [[nodiscard]] const Host *first() const;
    [[nodiscard]] const Host *named(const QString &name) const;

    const Routing &m_routing;
    int m_port;
};

/// A server that is not modelled is taken to listen on the usual ports, and says nothing of their protocol.
QList<Listener> listenersOf(const ServerBlock &server);

} // namespace gatehouse
