#pragma once

#include "Backend.h"
#include "CertManager.h"
#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "CustomResource.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "IngressTuning.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "Remarks.h"
#include "Route.h"
#include "Service.h"
#include "Shared.h"
#include "Table.h"
#include "Transport.h"

#include <QHash>
#include <QList>
#include <QMap>
#include <QString>

#include <optional>
#include <tuple>
#include <utility>

// The rows that the controller's rules compute, from the objects to the routing model's servers and locations.
namespace gatehouse {

struct ByRef {
    bool operator()(const auto &one, const auto &other) const
    {
        return one->kind != other->kind ? one->kind < other->kind : one->key < other->key;
    }
};

struct BySeniority {
    bool operator()(const auto &one, const auto &other) const { return isSenior(*one, *other); }
};

/// The order in which the controller writes the groups of one server.
struct AsWritten {
    bool operator()(const auto &one, const auto &other) const
    {
        if (one->orderedByAgeOf)
            return isSenior(*one->orderedByAgeOf, *other->orderedByAgeOf);
        return one->place != other->place ? one->place < other->place : one->id.source < other->id.source;
    }
};

struct ById {
    bool operator()(const auto &one, const auto &other) const { return one->id < other->id; }
};

/// How the contest for a host has ended.
struct HostContest {
    std::optional<ObjectRef> holder;
    QList<ObjectRef> losers;
    bool hasVirtualServer = false;

    bool operator==(const HostContest &) const = default;
};

/// The backends of one Ingress that the controller cannot tell apart, by the name that they share.
using Namesakes = QHash<QString, QList<BackendKey>>;

/// The hosts that a regular Ingress or a master has got.
struct HostClaims {
    struct Held {
        ServerId id;
        qsizetype rule = 0;

        bool operator==(const Held &) const = default;
    };

    AnnotationLayer annotations;
    bool isMaster = false;
    QString pathRegex; ///< As written. A master drops it, and yet it shapes its minions' rewrites.
    QString fileName;
    QList<Held> servers;   ///< In the order of its rules.
    QList<qsizetype> byId; ///< The places in `servers`, in the order of their ids.
    Namesakes namesakes;
    Phrase note; ///< Why it has not competed.
    Remarks remarks;

    /// Null where it does not have that server.
    [[nodiscard]] const Held *held(const ServerId &id) const;
    bool operator==(const HostClaims &) const = default;
};

/// The paths that a minion has got.
struct PathClaims {
    QList<ServerId> masters; ///< Only the controller of 2019 may have several.
    QList<IngressPath> kept;
    QList<LostPath> lost;
    bool isDropped = false;
    Remarks remarks;

    bool operator==(const PathClaims &) const = default;
};

/// What one source gives one server, without endpoints.
struct LocationGroup {
    GroupId id;
    Ptr<Object> orderedByAgeOf;
    qsizetype place = 0;
    QList<Location> locations;
    QList<LostPath> lost;

    Remarks remarks;

    bool operator==(const LocationGroup &) const = default;
};

struct TranslatedServer {
    ServerBlock block;
    std::optional<Finding> wrongCertificate; ///< It counts only where the server is served.
    Remarks remarks;

    bool operator==(const TranslatedServer &) const = default;
};

/// A VirtualServer with its routes. It is translated as a whole, because one route's Policies and hidden locations
/// depend on those before it.
struct VirtualHost {
    TranslatedServer server;
    QMap<ObjectRef, LocationGroup> groups;
    QMap<ObjectKey, Finding> misfits; ///< Why it does not take a VirtualServerRoute that it asks for.

    bool operator==(const VirtualHost &) const = default;
};

struct TranslatedStream {
    StreamServer server;
    Remarks remarks;

    bool operator==(const TranslatedStream &) const = default;
};

struct BackendUse {
    PortRef port;
    QString subselector;
    ObjectRef user;

    bool operator==(const BackendUse &) const = default;
    bool operator<(const BackendUse &other) const
    {
        return std::tie(port.name, port.number, subselector, user)
               < std::tie(other.port.name, other.port.number, other.subselector, other.user);
    }
};

/// The backends that these locations and their arms name.
QList<BackendKey> backendKeysOf(const QList<Location> &locations);

/// Each is filled from those above it, and from the objects.
struct SourceTables {
    Index<ObjectKey, Ptr<EndpointSlice>, ByRef> slicesByService{"slices by Service"};
    Index<size_t, Ptr<Pod>, ByRef> podsByLabel{"pods by label"};                ///< The key is labelKey().
    Index<size_t, Ptr<Workload>, ByRef> workloadsByLabel{"workloads by label"}; ///< By those of their pods.
    Index<ObjectKey, Ptr<Pod>, ByRef> podsByOwner{"pods by owner"}; ///< By its UID. ReplicaSets' pods are left out.
    Index<ObjectRef, Ptr<Event>, ByRef> eventsBySubject{"Events by subject"};
    Index<QString, Ptr<CustomResource>, ByRef> resourcesByHost{"custom resources by host"};
    Index<ObjectKey, Ptr<ManagedCertificate>, ByRef> certificatesBySecret{"Certificates by Secret"};

    Table<ObjectRef, CheckedResource> checkedResources{"checked custom resources"};
    /// The valid ones. The key is labelKey() without a namespace.
    Index<size_t, Ptr<CustomResource>, ByRef> routesByLabel{"VirtualServerRoutes by label"};
    /// The valid ones, by their listener's name and protocol, and their host.
    Index<QString, Ptr<CustomResource>, BySeniority> transportsByListener{"TransportServers by listener"};

    Table<ObjectKey, CheckedIngress> checked{"checked Ingresses"};
    /// Who names a Secret, Policy or route: custom resources, Ingresses with Policies, and those that are ignored.
    Index<ObjectRef, ObjectRef> referrers{"referrers"};
    Index<QString, ObjectKey> minionsByHost{"minions by host"};     ///< The valid ones.
    Index<QString, ObjectKey> claimantsByHost{"claimants by host"}; ///< All other Ingresses.
    Index<std::pair<QString, QString>, Ptr<Ingress>, BySeniority> minionsByPath{"minions by host and path"};
    Table<QString, HostContest> contests{"contests"};
    Table<ObjectKey, HostClaims> hostClaims{"host claims"};
    Index<QString, ServerId> mastersByHost{"masters by host"};
    Table<ObjectKey, PathClaims> pathClaims{"path claims"};
    Table<ObjectKey, VirtualHost> virtualHosts{"virtual hosts"};
    Table<ObjectKey, TranslatedStream> streams{"streams"};

    Table<GroupId, LocationGroup> locations{"locations"};
    Index<ServerId, Shared<LocationGroup>, AsWritten> groupsWithExternalAuth{"groups with an external check"};
    Table<ServerId, TranslatedServer> blocks{"server blocks"};
    Index<ServerId, Shared<LocationGroup>, AsWritten> locationsByServer{"locations by server"};
    Index<ObjectKey, BackendUse> usesByService{"uses by Service"};
    Table<BackendKey, Backend> backends{"backends"};
    Index<ObjectKey, SecretUse> usesBySecret{"uses by Secret"};

    bool operator==(const SourceTables &) const = default;
};

inline size_t labelKey(const QString &namespaceName, const QString &label, const QString &value)
{
    return qHashMulti(0, namespaceName, label, value);
}

/// What TransportServers compete for.
QString listenerKey(const CustomResource &transportServer);

} // namespace gatehouse
