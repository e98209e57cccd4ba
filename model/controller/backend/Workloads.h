#pragma once

#include "Phrase.h"
#include "Pod.h"
#include "Ptr.h"
#include "State.h"

#include <QDateTime>
#include <QHash>
#include <QList>
#include <QString>

#include <functional>
#include <utility>

namespace gatehouse {

/// The annotations and labels that a rollout keeps in the cluster.
namespace mark {
inline constexpr QLatin1StringView plan{"gatehouse/rollout-plan"};
inline constexpr QLatin1StringView driver{"gatehouse/rollout-driver"};
/// The driver's time of day, renewed every second.
inline constexpr QLatin1StringView heartbeat{"gatehouse/rollout-heartbeat"};
inline constexpr QLatin1StringView paused{"gatehouse/rollout-paused"};
/// The highest generation that the rollout's own writes account for.
inline constexpr QLatin1StringView generation{"gatehouse/rollout-generation"};
inline constexpr QLatin1StringView previousTemplate{"gatehouse/previous-template"};
/// On a new pod: the id of the plan that made it.
inline constexpr QLatin1StringView pod{"gatehouse/rollout"};
/// A label with the controller's UID, which holds old and new pods together while the selector changes.
inline constexpr QLatin1StringView bridge{"gatehouse/controller"};
inline constexpr QLatin1StringView deletionCost{"controller.kubernetes.io/pod-deletion-cost"};
inline constexpr QLatin1StringView lowestCost{"-2147483647"};
/// Of `kubectl rolling-update` and of the Terraform resource.
inline constexpr QLatin1StringView legacyLabel{"deployment"};
inline constexpr QLatin1StringView legacyReplicas{"kubectl.kubernetes.io/original-replicas"};
inline constexpr QLatin1StringView legacySource{"kubectl.kubernetes.io/update-source-id"};
} // namespace mark

/// Whether the pod is one of this workload's, and has not finished.
bool belongsTo(const Pod &pod, const Workload &workload);

/// Finds the pods of many workloads, going through each namespace once.
class WorkloadPods
{
public:
    explicit WorkloadPods(State state) : m_state(std::move(state)) {}

    /// By name, terminating ones included.
    QList<Ptr<Pod>> of(const Workload &workload);

private:
    State m_state;
    QHash<QString, QHash<QString, QList<Ptr<Pod>>>> m_byNamespace;
};

/// How a pod differs from the workload's template, or an empty phrase. It quotes no value of an environment,
/// and passes over what admission adds: sidecars, further variables, an image's digest.
Phrase differenceFromTemplate(const Pod &pod, const Workload &workload);

/// Why nobody drives the rollout that is stored on this controller, or an empty phrase. This compares two clocks,
/// so it is fit for a warning and never for taking a rollout over.
Phrase driverlessBecause(const Workload &controller, const std::function<bool(const QDateTime &)> &isPast);
Phrase driverlessBecause(const Workload &controller, const QDateTime &now);

} // namespace gatehouse
