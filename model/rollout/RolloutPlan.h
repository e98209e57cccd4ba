#pragma once

#include "Pod.h"
#include "Result.h"

#include <QJsonObject>

#include <chrono>

namespace gatehouse {

/// The annotations that a rollout keeps in the cluster.
namespace mark {
inline constexpr QLatin1StringView plan{"gatehouse/rollout-plan"};
inline constexpr QLatin1StringView driver{"gatehouse/rollout-driver"};
inline constexpr QLatin1StringView heartbeat{"gatehouse/rollout-heartbeat"};
/// The highest generation that the rollout's own writes account for.
inline constexpr QLatin1StringView generation{"gatehouse/rollout-generation"};
inline constexpr QLatin1StringView previousTemplate{"gatehouse/previous-template"};
/// On a new pod: the id of the plan that made it.
inline constexpr QLatin1StringView pod{"gatehouse/rollout"};
inline constexpr QLatin1StringView deletionCost{"controller.kubernetes.io/pod-deletion-cost"};
inline constexpr QLatin1StringView lowestCost{"-2147483647"};
} // namespace mark

struct RolloutTimes {
    std::chrono::milliseconds settle = std::chrono::seconds(30);
    std::chrono::milliseconds timeout = std::chrono::minutes(2);

    bool operator==(const RolloutTimes &) const = default;
};

/// All that any workstation needs to carry a rollout on. It is stored on the ReplicationController.
struct RolloutPlan {
    static constexpr int formatVersion = 1;

    enum class Direction { Forward, Back };

    QString id;
    int replicas = 0;
    QJsonObject oldTemplate;
    QJsonObject newTemplate;
    RolloutTimes times;
    Direction direction = Direction::Forward;
    QString turnedBackBecause;

    [[nodiscard]] QString toText() const;
    /// Nothing where no rollout is under way.
    [[nodiscard]] static Result<std::optional<RolloutPlan>> storedOn(const Object &controller);

    /// The template of the pods that are wanted now. Going forward, it marks them as this plan's.
    [[nodiscard]] QJsonObject workingTemplate() const;
    [[nodiscard]] bool made(const Pod &pod) const { return pod.annotations.value(mark::pod) == id; }
    [[nodiscard]] bool wants(const Pod &pod) const { return made(pod) == (direction == Direction::Forward); }

    bool operator==(const RolloutPlan &) const = default;
};

/// The annotation that keeps a template for `undo`, and the template in it.
QString previousTemplateText(const QJsonObject &podTemplate);
[[nodiscard]] Result<QJsonObject> previousTemplateOf(const Object &controller);

/// Its pods, terminating ones included, by name.
QList<Ptr<Pod>> podsOwnedBy(const Object &controller, QList<Ptr<Pod>> candidates);

} // namespace gatehouse
