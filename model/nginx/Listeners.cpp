#include "Listeners.h"

#include "Kind.h"

#include <algorithm>

namespace gatehouse {

bool Listeners::isDefaultPort() const
{
    return m_port == m_routing.globals.httpPort || m_port == m_routing.globals.httpsPort;
}

bool Listeners::isTls() const
{
    return m_port == m_routing.globals.httpsPort || !m_routing.loadedByListener.members({m_port, true}).isEmpty();
}

const Host *Listeners::first() const
{
    const ServerPlace *earliest = nullptr;
    for (const bool isTls : {false, true}) {
        const QList<ServerPlace> &places = m_routing.loadedByListener.members({m_port, isTls});
        if (!places.isEmpty() && (!earliest || places.first() < *earliest))
            earliest = &places.first();
    }
    return earliest ? m_routing.servers.row(earliest->server).get() : nullptr;
}

const Host *Listeners::named(const QString &name) const
{
    for (const ServerPlace &place : m_routing.loadedByName.members(name)) {
        const Host &server = *m_routing.servers.row(place.server);
        const QList<Listener> listeners = listenersOf(server);
        if (std::ranges::find(listeners, m_port, &Listener::port) != listeners.end())
            return &server;
    }
    return nullptr;
}

const Host *Listeners::serverFor(const QString &name) const
{
    if (const Host *server = named(name))
        return server;
    for (qsizetype dot = name.indexOf(u'.'); dot >= 0; dot = name.indexOf(u'.', dot + 1)) {
        if (const Host *wildcard = named(u'*' + name.mid(dot)))
            return wildcard;
    }
    if (const Host *nameless = named(QString()))
        return nameless;
    return isDefaultPort() ? nullptr : first();
}

QList<Listener> listenersOf(const ServerBlock &server)
{
    if (server.isPassthrough)
        return {};
    if (!server.isModelled)
        return server.owner.kind == Kind::VirtualServer ? QList<Listener>{{80}, {443}} : QList<Listener>{{443}};
    QList<Listener> listeners;
    for (const int port : server.plainPorts)
        listeners.append({.port = port, .isTls = false});
    for (const int port : server.tlsPorts)
        listeners.append({.port = port, .isTls = true});
    return listeners;
}

} // namespace gatehouse
