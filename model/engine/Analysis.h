#pragma once

#include "Backend.h"
#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "ControllerAdvice.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Pointees.h"
#include "Reader.h"
#include "Reads.h"
#include "Route.h"
#include "Routing.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "Shared.h"
#include "SourceTables.h"
#include "State.h"
#include "Table.h"
#include "Transport.h"
#include "Verdict.h"

#include <QStringList>

#include <optional>
#include <utility>

namespace gatehouse {

/// What has become of an Ingress or a custom resource.
struct SourceStatus {
    Ptr<Object> object;
    Verdict verdict = Verdict::Accepted;
    Phrase note;             ///< Why it is ignored, or otherwise without routes, where that is no finding.
    Phrase uncertainBecause; ///< Set where the verdict rests on a blind spot.
    std::optional<ObjectRef> otherController; ///< The one that takes it, where this one does not.
    Shared<Event> lastEvent;                  ///< The controller's own last word on it.
    bool eventDisagrees = false;
    /// It has a part in what is served. An accepted Ingress may have none. A valid Policy always counts.
    bool isInForce = false;
    QList<GroupId> groups; ///< What it gives the servers that are served.
    QList<Finding> findings;

    [[nodiscard]] ObjectRef ref() const { return object->ref(); }
    [[nodiscard]] bool isServed() const { return gatehouse::isServed(verdict); }
    bool operator==(const SourceStatus &) const = default;
};

struct IngressStatus : SourceStatus {
    Shared<CheckedIngress> checked;

    bool operator==(const IngressStatus &) const = default;
};

struct ResourceStatus : SourceStatus {
    Shared<CheckedResource> checked;
    QString state;  ///< What the controller writes into its status. Empty where it writes none.
    QString reason; ///< Of the Event that it writes.

    bool operator==(const ResourceStatus &) const = default;
};

/// What NGINX would refuse in one group, whatever else its file holds.
struct GroupFaults {
    Shared<GroupId> group; ///< Set where it is refused, or has an upstream whose name another has too.
    std::optional<Phrase> reason;
    qsizetype location = 0; ///< The first that it is refused for.

    bool operator==(const GroupFaults &) const = default;
};

/// One of a group's findings about paths that a regular expression takes away.
struct Shadow {
    qsizetype place = 0;
    Finding finding;

    bool operator==(const Shadow &) const = default;
    bool operator<(const Shadow &other) const { return place < other.place; }
};

struct ByName {
    bool operator()(const auto &one, const auto &other) const { return one->name < other->name; }
};

struct ByKey {
    bool operator()(const Shared<SecretStatus> &one, const Shared<SecretStatus> &other) const
    {
        return one->key < other->key;
    }
    bool operator()(const Shared<IngressStatus> &one, const Shared<IngressStatus> &other) const
    {
        return one->checked->key() < other->checked->key();
    }
    bool operator()(const Shared<ResourceStatus> &one, const Shared<ResourceStatus> &other) const
    {
        return ByRef()(one->object, other->object);
    }
    bool operator()(const Shared<Transport> &one, const Shared<Transport> &other) const
    {
        return one->owner < other->owner;
    }
};

/// The tables between the sources' and the routing model's, and the sorted lists that outputs go through.
struct EngineTables {
    Index<QString, ObjectRef> definersByVariable{"definers by variable"};
    Index<QString, Shared<LocationGroup>, ById> groupsByUpstream{"groups by upstream"};
    Index<QString, ObjectKey> ownersByFileName{"owners by file name"};
    Index<ObjectKey, ServerId> serversByHelperService{"servers by the Services of their helpers"};
    Table<GroupId, GroupFaults> faults{"faults"};
    Index<ServerId, ObjectRef> faultySources{"faulty sources"};
    Index<ServerId, ObjectRef> sourcesWithPatterns{"sources with patterns"};
    Table<ServerId, QList<Finding>> shadows{"shadows"};
    Index<std::pair<QString, ObjectRef>, Shadow> shadowsBySource{"shadows by host and source"};
    Table<GroupId, RouteGroup> groups{"groups"};
    Index<ServerId, Shared<RouteGroup>, AsWritten> groupsByServer{"groups by server"};
    Table<ObjectKey, IngressStatus> statuses{"statuses"};
    Table<ObjectRef, ResourceStatus> resourceStatuses{"statuses of custom resources"};
    Table<ObjectKey, QList<Finding>> replicationControllers{"ReplicationControllers"};
    Index<int, ObjectRef> subjectsByCode{"subjects by code"};
    Index<ObjectRef, ObjectKey> ingressesByOtherController{"Ingresses by other controller"};
    Table<OnlyKey, ControllerStatus> controller{"controller"};

    Index<QString, ObjectRef> tenantObjects{"vclusters' objects by name"};
    Index<OnlyKey, Shared<IngressStatus>, ByKey> sortedIngresses{"sorted Ingresses"};
    Index<OnlyKey, Shared<Host>, ByName> sortedHosts{"sorted hosts"};
    Index<OnlyKey, Shared<SecretStatus>, ByKey> sortedSecrets{"sorted Secrets"};
    Index<OnlyKey, Shared<ResourceStatus>, ByKey> sortedResources{"sorted custom resources"};
    Index<OnlyKey, Shared<Transport>, ByKey> sortedTransports{"sorted transports"};

    bool operator==(const EngineTables &) const = default;
};

/// What one controller does with a State. A copy shares all its rows.
struct Analysis : Routing, SourceTables, EngineTables {
    ControllerSettings settings;
    Clock clock;
    QString foreignController;                  ///< Who really owns the class, where that is not this controller.
    Pointees<Shared<IngressStatus>> ingresses;  ///< By key.
    Pointees<Shared<ResourceStatus>> resources; ///< By kind and key.

    /// In that of the selected controller: those of the cluster's other controllers.
    QList<Ptr<Analysis>> others;

    std::optional<Readers> readers; ///< Nothing where reads were not recorded.
    qsizetype rowsComputed = 0;     ///< To get here from the analysis before.

    [[nodiscard]] const IngressStatus *ingress(const ObjectKey &key) const { return statuses.row(key).get(); }
    /// That of one of the other controllers, or null.
    [[nodiscard]] Ptr<Analysis> ofOther(const ObjectRef &workload) const;
    [[nodiscard]] const ResourceStatus *resource(const ObjectRef &ref) const { return resourceStatuses.row(ref).get(); }
    /// Of an Ingress or a custom resource. Null where there is none.
    [[nodiscard]] const SourceStatus *status(const ObjectRef &ref) const;
    /// The routes and arms that are served and pass to it, with their hosts.
    [[nodiscard]] QList<std::pair<const Host *, const Route *>> routesTo(const ObjectKey &service) const;
    /// The Transports that pass to it, and the locations that ask it who gets in.
    [[nodiscard]] QList<const Route *> otherRoutesTo(const ObjectKey &service) const;
    /// The first of those with this code, by subject.
    [[nodiscard]] std::optional<Finding> firstFinding(Code code) const;
    /// What may differ between the two, sorted.
    [[nodiscard]] QStringList hostsChangedSince(const Analysis &earlier) const;
    [[nodiscard]] QList<ObjectKey> ingressesChangedSince(const Analysis &earlier) const;
    /// Ingresses and custom resources.
    [[nodiscard]] QList<ObjectRef> sourcesChangedSince(const Analysis &earlier) const;
};

/// Whether an analysis can be the start of a later one, which takes time and memory.
enum class Reuse { Later, Never };

/// A pure function: it touches no network, disk or clock. It analyses the controller of these settings, and beside it
/// the cluster's others. `previous` only saves work, which then follows what has changed.
Analysis analyse(const State &state, const ControllerSettings &settings, const Clock &clock,
                 const Analysis *previous = nullptr, Reuse reuse = Reuse::Later);
/// The same without the others.
Analysis analyseAlone(const State &state, const ControllerSettings &settings, const Clock &clock,
                      const Analysis *previous = nullptr, Reuse reuse = Reuse::Later);

} // namespace gatehouse
