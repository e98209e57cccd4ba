#include "Listeners.h"

#include "AddressRange.h"
#include "Kind.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// The listener of that very address goes before the one that has all of its family.
std::optional<Listeners> boundTo(const std::vector<Listeners> &all, const AddressRange &address)
{
    const auto ownOf = [&](const Listeners &each) {
        return address.isV6() ? each.addresses().v6 : each.addresses().v4;
    };
    auto found = std::ranges::find_if(
        all, [&](const Listeners &each) { return address.isWithin(AddressRange::parseAll({ownOf(each)})); });
    if (found == all.end())
        found = std::ranges::find(all, QString(), ownOf);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<Listeners> Listeners::allOn(const Routing &routing, int port)
{
    QList<ListenAddresses> distinct;
    const QList<ListenAddresses> &bound = routing.boundAddressesByPort.members(port);
    for (auto next = bound.begin(); next != bound.end(); next = std::upper_bound(next, bound.end(), *next))
        distinct.append(*next);
    for (const ObjectKey &key : routing.transportsByPort.members(port)) {
        if (const ListenAddresses &own = routing.transport(key)->addresses; !distinct.contains(own))
            distinct.append(own);
    }
    if (distinct.isEmpty() || (Listeners(routing, port, {}).isOpen() && !distinct.contains(ListenAddresses())))
        distinct.prepend({});
    std::vector<Listeners> all;
    all.reserve(distinct.size());
    for (const ListenAddresses &addresses : std::as_const(distinct))
        all.emplace_back(routing, port, addresses);
    return all;
}

std::optional<Listeners> Listeners::reachedBy(const Routing &routing, int port, const QString &name)
{
    const std::vector<Listeners> all = allOn(routing, port);
    if (all.size() == 1)
        return all.front();
    if (const auto address = AddressRange::parseAddress(QString(name).remove(u'[').remove(u']')))
        return boundTo(all, *address);
    const QStringList patterns = hostPatternsFor(name);
    for (const QString &pattern : patterns) {
        for (const Listeners &each : all) {
            const auto isNamed = [&pattern](const Transport *transport) { return transport->host == pattern; };
            if (each.named(pattern) || std::ranges::any_of(each.transports(), isNamed))
                return each;
        }
    }
    return std::nullopt;
}

bool Listeners::isDefaultPort() const
{
    return m_addresses == ListenAddresses()
           && (m_port == m_routing.globals.httpPort || m_port == m_routing.globals.httpsPort);
}

const QList<ServerPlace> &Listeners::places(bool isTls) const
{
    return m_routing.loadedByListener.members({m_port, isTls, m_addresses});
}

bool Listeners::isTls() const
{
    return (isDefaultPort() && m_port == m_routing.globals.httpsPort) || !places(true).isEmpty();
}

const Host *Listeners::first() const
{
    const ServerPlace *earliest = nullptr;
    for (const bool isTls : {false, true}) {
        const QList<ServerPlace> &some = places(isTls);
        if (!some.isEmpty() && (!earliest || some.first() < *earliest))
            earliest = &some.first();
    }
    return earliest ? m_routing.servers.row(earliest->server).get() : nullptr;
}

const Host *Listeners::named(const QString &name) const
{
    const auto isHere = [this](const Listener &each) { return each.port == m_port && each.addresses == m_addresses; };
    for (const ServerPlace &place : m_routing.loadedByName.members(name)) {
        if (const Host &server = *m_routing.servers.row(place.server); std::ranges::any_of(listenersOf(server), isHere))
            return &server;
    }
    return nullptr;
}

const Host *Listeners::serverFor(const QString &name) const
{
    const QStringList patterns = hostPatternsFor(name) << QString();
    for (const QString &pattern : patterns) {
        if (const Host *server = named(pattern))
            return server;
    }
    return isDefaultPort() ? nullptr : first();
}

QList<const Transport *> Listeners::transports() const
{
    QList<const Transport *> here;
    for (const ObjectKey &key : m_routing.transportsByPort.members(m_port)) {
        if (const Transport *each = m_routing.transport(key); each->addresses == m_addresses)
            here.append(each);
    }
    return here;
}

QList<Listener> listenersOf(const ServerBlock &server)
{
    if (server.isPassthrough)
        return {};
    if (!server.isModelled)
        return server.owner.kind == Kind::VirtualServer ? QList<Listener>{{80}, {443}} : QList<Listener>{{443}};
    QList<Listener> listeners;
    for (const int port : server.plainPorts)
        listeners.append({.port = port, .isTls = false, .addresses = server.boundTo.value({port, false})});
    for (const int port : server.tlsPorts)
        listeners.append({.port = port, .isTls = true, .addresses = server.boundTo.value({port, true})});
    return listeners;
}

} // namespace gatehouse
