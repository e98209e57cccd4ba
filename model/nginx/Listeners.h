#pragma once

#include "ConfigFile.h"
#include "Host.h"
#include "Routing.h"
#include "Transport.h"

#include <QList>
#include <QString>

#include <optional>
#include <utility>
#include <vector>

namespace gatehouse {

/// The servers that listen on one TCP port at the same addresses. It borrows the routing model.
class Listeners
{
public:
    Listeners(const Routing &routing, int port, ListenAddresses addresses)
        : m_routing(routing), m_port(port), m_addresses(std::move(addresses))
    {}

    /// Never empty, though the only one may be closed.
    static std::vector<Listeners> allOn(const Routing &routing, int port);
    /// Those that a client reaches by this host name or address, if DNS leads a name to its own listener. Nothing where
    /// there are several and the name does not tell.
    static std::optional<Listeners> reachedBy(const Routing &routing, int port, const QString &name);

    [[nodiscard]] const ListenAddresses &addresses() const { return m_addresses; }
    /// Whether it takes HTTP requests.
    [[nodiscard]] bool isOpen() const { return isDefaultPort() || first() != nullptr; }
    /// One server that listens with TLS makes the port speak TLS for all.
    [[nodiscard]] bool isTls() const;
    /// The one of that name, else the longest wildcard, else the port's default. Null for the
    /// controller's own default server.
    [[nodiscard]] const Host *serverFor(const QString &name) const;
    /// By key.
    [[nodiscard]] QList<const Transport *> transports() const;

private:
    [[nodiscard]] bool isDefaultPort() const;
    [[nodiscard]] const QList<ServerPlace> &places(bool isTls) const;
    [[nodiscard]] const Host *first() const;
    [[nodiscard]] const Host *named(const QString &name) const;

    const Routing &m_routing;
    int m_port;
    ListenAddresses m_addresses;
};

/// A server that is not modelled is taken to listen on the usual ports, and says nothing of their protocol.
QList<Listener> listenersOf(const ServerBlock &server);

} // namespace gatehouse
