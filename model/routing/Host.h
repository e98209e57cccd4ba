#pragma once

#include "Finding.h"
#include "Health.h"
#include "Ingress.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Pointees.h"
#include "Route.h"
#include "Shared.h"
#include "Step.h"
#include "Tuning.h"

#include <QList>
#include <QMap>
#include <QString>
#include <QStringList>

#include <optional>
#include <tuple>
#include <utility>

namespace gatehouse {

enum class TlsState { None, Serving, HandshakeRejected, Unknown };

/// The name used in JSON.
QString nameOf(TlsState state);

struct Tls {
    TlsState state = TlsState::None;
    std::optional<ObjectKey> secret;

    bool operator==(const Tls &) const = default;
};

/// An empty one stands for all of its family.
struct ListenAddresses {
    QString v4;
    QString v6;

    [[nodiscard]] QString toString() const { return QString(v4 + u' ' + v6).trimmed(); }
    bool operator==(const ListenAddresses &) const = default;
    bool operator<(const ListenAddresses &other) const { return std::tie(v4, v6) < std::tie(other.v4, other.v6); }
};

struct ServerId {
    QString name;
    ObjectRef owner;
    int repeat = 0; ///< How often the owner has named this host before.

    bool operator==(const ServerId &) const = default;
    bool operator<(const ServerId &other) const;
};

/// Where a server stands in the order that NGINX reads.
struct ServerPlace {
    QString fileName; ///< Empty for a server that is not modelled, which counts as the last.
    qsizetype place = 0;
    ServerId server;

    bool operator==(const ServerPlace &) const = default;
    bool operator<(const ServerPlace &other) const
    {
        if (fileName.isEmpty() != other.fileName.isEmpty())
            return other.fileName.isEmpty();
        return std::tie(fileName, server.owner, place) < std::tie(other.fileName, other.server.owner, other.place);
    }
};

/// Names what one source gives one server.
struct GroupId {
    ServerId server;
    ObjectRef source;

    bool operator==(const GroupId &) const = default;
    bool operator<(const GroupId &other) const;
};

size_t qHash(const ServerId &id, size_t seed = 0);
size_t qHash(const GroupId &id, size_t seed = 0);

/// An NGINX server, without its locations.
struct ServerBlock : ServerId {
    bool isModelled = true;     ///< Otherwise only its name, its owner and its Secret are known.
    bool isMaster = false;      ///< Other Ingresses than its owner give it its routes.
    bool isPassthrough = false; ///< It is no server: TLS for its name is handed to a Transport.
    Tls tls;
    bool hasUnloadableCertificate = false; ///< NGINX refuses the whole file for it.
    bool hasRefusedCertificate = false;    ///< Clients refuse it, for its dates or its names.
    QList<int> plainPorts;
    QList<int> tlsPorts;
    /// By port and TLS, for those that are not open on every address.
    QMap<std::pair<int, bool>, ListenAddresses> boundTo;
    bool hasFallbackReturn = false; ///< As the default server, it answers unmatched paths itself.
    QList<Step> steps;
    Shared<Tuning> tuning;
    Option fileSnippet;      ///< It stands before the server.
    QList<Location> helpers; ///< The locations and upstreams that no route stands for.

    [[nodiscard]] const ServerId &id() const { return *this; }
    [[nodiscard]] Option get(Knob knob) const { return tuning->get(knob, {}); }
    bool operator==(const ServerBlock &) const = default;
};

struct LostPath {
    IngressPath path;
    ObjectKey winner; ///< The source itself where it lists the path twice.

    bool operator==(const LostPath &) const = default;
};

/// What one source gives one server.
struct RouteGroup {
    GroupId id;
    Ptr<Object> orderedByAgeOf; ///< Null where groups are written in the order of their names.
    qsizetype place = 0;        ///< Where that order is the owner's choice.
    QList<Route> routes;        ///< In the order of the configuration.
    QList<LostPath> lost;
    QList<Finding> findings; ///< About its routes.

    bool operator==(const RouteGroup &) const = default;
};

/// A server with all its routes.
struct Host : ServerBlock {
    Pointees<Shared<RouteGroup>> groups; ///< In the order of the configuration.
    Pointees<const Route *> routes;      ///< Those of its groups, the dispatchers first.
    QList<Route> helperRoutes;
    QList<ObjectRef> losers;             ///< They wanted this host too.
    std::optional<ObjectRef> controller; ///< Its workload, where one was found.
    std::optional<ServerPlace> place;    ///< Nothing unless NGINX has loaded it.
    bool isServed = false;               ///< NGINX has loaded it, and no earlier server has its name.
    Health health;

    /// And the routes with them.
    void setGroups(const QList<Shared<RouteGroup>> &inOrder);
    [[nodiscard]] const Route *route(const RouteId &id) const;
    /// Its groups if it is a master, else none.
    [[nodiscard]] Pointees<Shared<RouteGroup>> minions() const { return isMaster ? groups : decltype(groups)(); }
    bool operator==(const Host &) const = default;
};

/// The login that a request must pass: the location's own, else the server's. Null where there is none, or it is off.
const Authenticate *loginOf(Authenticate::Scheme scheme, const ServerBlock &server, const Location *location);

/// The location's step of this kind, else the server's. Null where there is none.
template <typename T>
const T *stepInForce(const ServerBlock &server, const Location *location)
{
    const T *own = location ? firstStepOfKind<T>(location->steps) : nullptr;
    return own ? own : firstStepOfKind<T>(server.steps);
}

/// An API key and an external check are one directive to NGINX, so a location's displaces the server's of either kind.
struct AuthRequest {
    const ApiKey *apiKey = nullptr;
    const ExternalAuth *external = nullptr;
};
AuthRequest authRequestOf(const ServerBlock &server, const Location *location);
/// The location's, else the server's.
QList<const RateLimit *> rateLimitsOf(const ServerBlock &server, const Location &location);
/// The helper location that asks this Service, or the first one that had its URI.
const Route *authCheckOf(const Host &server, const ExternalAuth &check);

/// A host's name for people, who should not have to read an empty string.
Phrase hostLabel(const QString &host);

/// The name, and the wildcards that cover it, the longest first.
QStringList hostPatternsFor(const QString &name);

} // namespace gatehouse
