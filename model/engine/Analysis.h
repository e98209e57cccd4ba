#pragma once

#include "Backend.h"
#include "CheckedIngress.h"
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
#include "Verdict.h"

#include <QStringList>

#include <optional>
#include <utility>

namespace gatehouse {

struct IngressStatus {
    Shared<CheckedIngress> checked;
    Verdict verdict = Verdict::Accepted;
    Phrase note;             ///< Why it is ignored, or otherwise without routes, where that is no finding.
    Phrase uncertainBecause; ///< Set where the verdict rests on a blind spot.
    Shared<Event> lastEvent; ///< The controller's own last word on it.
    bool eventDisagrees = false;
    /// It holds a served host or is a minion of one. An accepted Ingress may be neither.
    bool isInForce = false;
    QList<GroupId> groups; ///< What it gives the servers that are served.
    QList<Finding> findings;

    [[nodiscard]] bool isServed() const { return gatehouse::isServed(verdict); }
    bool operator==(const IngressStatus &) const = default;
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
    bool operator()(const Shared<CustomUse> &one, const Shared<CustomUse> &other) const
    {
        return ByRef()(one->resource, other->resource);
    }
};

/// The tables between the sources' and the routing model's, and the sorted lists that outputs go through.
struct EngineTables {
    Index<QString, ObjectRef> definersByVariable{"definers by variable"};
    Index<QString, Shared<LocationGroup>, ById> groupsByUpstream{"groups by upstream"};
    Index<QString, ObjectKey> ownersByFileName{"owners by file name"};
    Table<GroupId, GroupFaults> faults{"faults"};
    Index<ServerId, ObjectRef> faultySources{"faulty sources"};
    Index<ServerId, ObjectRef> sourcesWithPatterns{"sources with patterns"};
    Table<ServerId, QList<Finding>> shadows{"shadows"};
    Index<std::pair<QString, ObjectRef>, Shadow> shadowsBySource{"shadows by host and source"};
    Table<GroupId, RouteGroup> groups{"groups"};
    Index<ServerId, Shared<RouteGroup>, AsWritten> groupsByServer{"groups by server"};
    Table<ObjectKey, IngressStatus> statuses{"statuses"};
    Table<ObjectKey, QList<Finding>> replicationControllers{"ReplicationControllers"};
    Index<int, ObjectRef> subjectsByCode{"subjects by code"};
    Index<ObjectRef, ObjectKey> ingressesByOtherController{"Ingresses by other controller"};
    Table<OnlyKey, ControllerStatus> controller{"controller"};

    Index<QString, ObjectRef> tenantObjects{"vclusters' objects by name"};
    Index<OnlyKey, Shared<IngressStatus>, ByKey> sortedIngresses{"sorted Ingresses"};
    Index<OnlyKey, Shared<Host>, ByName> sortedHosts{"sorted hosts"};
    Index<OnlyKey, Shared<SecretStatus>, ByKey> sortedSecrets{"sorted Secrets"};
    Index<OnlyKey, Shared<CustomUse>, ByKey> sortedCustomUses{"sorted custom resources"};

    bool operator==(const EngineTables &) const = default;
};

/// What one controller does with a State. A copy shares all its rows.
struct Analysis : Routing, SourceTables, EngineTables {
    ControllerSettings settings;
    Clock clock;
    QString foreignController;                 ///< Who really owns the class, where that is not this controller.
    Pointees<Shared<IngressStatus>> ingresses; ///< By key.
    Pointees<Shared<CustomUse>> customUses;    ///< Those in force, by kind and key.

    /// In that of the selected controller: those of the cluster's other controllers.
    QList<Ptr<Analysis>> others;

    std::optional<Readers> readers; ///< Nothing where reads were not recorded.
    qsizetype rowsComputed = 0;     ///< To get here from the analysis before.

    [[nodiscard]] const IngressStatus *ingress(const ObjectKey &key) const { return statuses.row(key).get(); }
    /// That of one of the other controllers, or null.
    [[nodiscard]] Ptr<Analysis> ofOther(const ObjectRef &workload) const;
    /// Null unless it is in force.
    [[nodiscard]] const CustomUse *customUse(const ObjectRef &ref) const;
    [[nodiscard]] QList<Shared<Backend>> backendsOf(const CustomUse &use) const;
    /// Those that are served, with their hosts.
    [[nodiscard]] QList<std::pair<const Host *, const Route *>> routesTo(const ObjectKey &service) const;
    /// The first of those with this code, by subject.
    [[nodiscard]] std::optional<Finding> firstFinding(Code code) const;
    /// What may differ between the two, sorted.
    [[nodiscard]] QStringList hostsChangedSince(const Analysis &earlier) const;
    [[nodiscard]] QList<ObjectKey> ingressesChangedSince(const Analysis &earlier) const;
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
