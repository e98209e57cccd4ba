#pragma once

#include "Finding.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "Service.h"

#include <QStringList>

#include <optional>
#include <tuple>
#include <vector>

namespace gatehouse {

/// One port of one Service.
struct BackendKey {
    ObjectKey service;
    PortRef port;
    QString subselector; ///< The labels of the only pods that count, as selectorText() has them.

    bool operator==(const BackendKey &) const = default;
    bool operator<(const BackendKey &other) const
    {
        return std::tie(service, port.name, port.number, subselector)
               < std::tie(other.service, other.port.name, other.port.number, other.subselector);
    }
};

inline size_t qHash(const BackendKey &key, size_t seed = 0)
{
    return qHashMulti(seed, key.service, key.port.name, key.port.number, key.subselector);
}

/// What stands behind one port of one Service, as the controller resolves it.
struct Backend {
    /// A finding, but for the route and the Service, which come first in its arguments.
    struct Trouble {
        Code code;
        std::vector<Phrase> details;

        bool operator==(const Trouble &) const = default;
    };

    ObjectKey serviceKey;
    PortRef port;
    QString subselector;
    Ptr<Service> service;
    std::optional<ServicePort> servicePort;
    int targetPort = 0;
    QList<Ptr<Pod>> pods;           ///< Those that its selector takes, by name.
    QList<EndpointGroup> groups;    ///< All that the Service has.
    QList<Endpoint> members;        ///< Those of them on the target port, ready or not.
    QStringList servers;            ///< "address:port", sorted.
    bool isExternal = false;        ///< NGINX Plus resolves the server's name.
    bool crashesController = false; ///< One of its endpoints does not say whether it is ready.
    Phrase unknownBecause;          ///< Set where a blind spot hides the servers.
    /// In manifests: the workloads that will give it endpoints. Then `pods` stand in for theirs, and it has no servers.
    QList<ObjectRef> expectedFrom;
    std::optional<ObjectRef> idleWorkload; ///< One that would, if it ran any pod.
    QList<Trouble> troubles;

    Ptr<Pod> probedPod;
    QString probedContainer;
    std::optional<Probe> probe;  ///< The readiness probe of the container that takes the traffic.
    Phrase probeUnusableBecause; ///< Why NGINX Plus could make no health check of it.
    bool isProbeHidden = false;

    /// "namespace/service:port", and its subselector.
    [[nodiscard]] QString name() const
    {
        return (serviceKey.toString() + u':' + port.toString() + u' ' + subselector).trimmed();
    }
    [[nodiscard]] bool mayServe() const { return !servers.isEmpty() || !expectedFrom.isEmpty(); }
    bool operator==(const Backend &) const = default;
};

/// "address:port", with an IPv6 address in brackets.
inline QString joinHostPort(const QString &address, int port)
{
    return (address.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(address, QString::number(port));
}

} // namespace gatehouse
