#pragma once

#include "Ingress.h"
#include "Object.h"

#include <QStringList>

#include <optional>
#include <tuple>

namespace gatehouse {

struct ServicePort {
    QString name;
    int port = 0;
    PortRef target; ///< The port itself where the manifest leaves it out.
    QString protocol;
    QString appProtocol;

    bool operator==(const ServicePort &) const = default;
};

struct Service : Object {
    static constexpr Kind staticKind = Kind::Service;

    StringMap selector;
    QList<ServicePort> ports;
    QString clusterIp;
    bool isExposed = false;        ///< Clients outside the cluster can reach it.
    QStringList externalAddresses; ///< Its load balancer's, then its external IPs.
    LastChange lastChange;
    std::optional<QString> externalName; ///< Set for the type ExternalName.
};

struct Endpoint {
    QString address;
    QString podName;
    bool ready = false;
    bool tellsReadiness = true;

    bool operator==(const Endpoint &) const = default;
    /// By pod, then by address. Of two that differ in nothing else, the ready one comes first.
    bool operator<(const Endpoint &other) const
    {
        return std::tie(podName, address, other.ready) < std::tie(other.podName, other.address, ready);
    }
};

/// Addresses that share their ports: a whole EndpointSlice, or one subset of an Endpoints object.
struct EndpointGroup {
    QList<int> ports;
    QList<Endpoint> endpoints;

    bool operator==(const EndpointGroup &) const = default;
};

struct EndpointSlice : Object {
    static constexpr Kind staticKind = Kind::EndpointSlice;

    QString serviceName;
    EndpointGroup group;
};

struct Endpoints : Object {
    static constexpr Kind staticKind = Kind::Endpoints;

    QList<EndpointGroup> subsets;
};

} // namespace gatehouse
