#pragma once

#include "CheckedIngress.h"
#include "Finding.h"
#include "Ingress.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Pod.h"
#include "Service.h"

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace gatehouse {

/// What stands behind one port of one Service, as the controller resolves it.
struct Backend {
    /// A finding, but for the route and the Service, which come first in its arguments.
    struct Trouble {
        Code code;
        std::vector<Phrase> details;
    };

    ObjectKey serviceKey;
    PortRef port;
    Ptr<Service> service;
    std::optional<ServicePort> servicePort;
    int targetPort = 0;
    QList<Ptr<Pod>> pods;        ///< Those that its selector takes, by name.
    QList<EndpointGroup> groups; ///< All that the Service has.
    QList<Endpoint> members;     ///< Those of them on the target port, ready or not.
    QStringList servers;         ///< "address:port", sorted.
    bool isExternal = false;     ///< NGINX Plus resolves the server's name.
    Phrase unknownBecause;       ///< Set where a blind spot hides the servers.
    QList<Trouble> troubles;

    Ptr<Pod> probedPod;
    QString probedContainer;
    std::optional<Probe> probe;  ///< The readiness probe of the container that takes the traffic.
    Phrase probeUnusableBecause; ///< Why NGINX Plus could make no health check of it.
    bool isProbeHidden = false;
};

enum class Match { Prefix, Exact, Regex, CaselessRegex };

/// What the Policies of a server or location do to a request.
enum class PolicyEffect { None, DependsOnClient, Unknown, Broken };

/// A location that proxies to a backend.
struct Route {
    QString path; ///< As the Ingress spells it; "/" for an empty path or a default backend.
    PathType pathType = PathType::Prefix;
    bool isDefaultBackend = false;
    Match match = Match::Prefix;
    QString location; ///< The text or pattern that NGINX compares, the controller's quirks included.
    Options options;

    IngressBackend target;
    Ptr<Backend> backend;
    QString upstream;
    QStringList endpoints; ///< The servers that NGINX uses, which a quirk may take from another backend.
    Phrase endpointsUnknownBecause;
    bool usesClusterIp = false;
    std::optional<Probe> healthCheck;
    Phrase noHealthCheckBecause;

    bool isGrpc = false;
    std::optional<QString> rewritePrefix; ///< From `rewrites`.
    QString rewritePattern;               ///< With `rewrite-target`.
    PolicyEffect policy = PolicyEffect::None;

    /// Whether a route of another analysis was made of the very same objects, and so says the same.
    [[nodiscard]] bool isSameAs(const Route &other) const;
    [[nodiscard]] const ObjectKey &ingress() const { return options.own->key(); }
    [[nodiscard]] bool isRegex() const { return match == Match::Regex || match == Match::CaselessRegex; }
    [[nodiscard]] Qt::CaseSensitivity caseSensitivity() const
    {
        return match == Match::CaselessRegex ? Qt::CaseInsensitive : Qt::CaseSensitive;
    }
};

enum class TlsState { None, Serving, HandshakeRejected, Unknown };

struct Tls {
    TlsState state = TlsState::None;
    std::optional<ObjectKey> secret;

    bool operator==(const Tls &) const = default;
};

struct LostPath {
    IngressPath path;
    ObjectKey winner; ///< The minion itself where it lists the path twice.
};

struct Minion {
    Ptr<CheckedIngress> ingress;
    QList<IngressPath> kept;
    QList<LostPath> lost;
};

/// One NGINX server.
struct Host {
    QString name;
    ObjectRef owner;
    Options options; ///< Without an Ingress where a VirtualServer or TransportServer is the owner.
    Tls tls;
    QList<Route> routes;     ///< In the order of the configuration.
    QList<Minion> minions;   ///< In the order of the configuration.
    QList<ObjectKey> losers; ///< Ingresses that wanted this host too.
    QList<int> plainPorts;
    QList<int> tlsPorts;
    bool hasFallbackReturn = false; ///< As the default server, it answers unmatched paths itself.
    PolicyEffect policy = PolicyEffect::None;

    /// The routes of each of its minions, in their order.
    [[nodiscard]] QList<std::span<const Route>> routesByMinion() const;
    [[nodiscard]] bool isMaster() const { return options.own && options.own->role == Role::Master; }
};

/// The file that the controller writes for a regular Ingress, or for a master and its minions.
struct ConfigFile {
    enum class Fate { Loaded, Overwritten, Refused };

    QString name;
    Ptr<CheckedIngress> owner;
    QList<Host> servers;
    Fate fate = Fate::Loaded;
};

/// "address:port", with an IPv6 address in brackets.
QString joinHostPort(const QString &address, int port);

/// The names used in JSON.
QString nameOf(Match match);
QString nameOf(TlsState state);
QString nameOf(Role role);

/// A host's name for people, who should not have to read an empty string.
Phrase hostLabel(const QString &host);

} // namespace gatehouse
