#pragma once

#include "Object.h"
#include "Pod.h"
#include "Result.h"
#include "Workloads.h"

#include <QJsonObject>
#include <QString>

#include <chrono>
#include <optional>

namespace gatehouse {

struct RolloutTimes {
    std::chrono::milliseconds settle = std::chrono::seconds(30);
    std::chrono::milliseconds timeout = std::chrono::minutes(2);

    /// The workload's own minReadySeconds counts where it is longer.
    [[nodiscard]] std::chrono::milliseconds settleFor(const Workload &workload) const;
    bool operator==(const RolloutTimes &) const = default;
};

/// "1.5", for a sentence that goes on with "s".
QString secondsText(std::chrono::milliseconds time);

/// All that any workstation needs to carry a rollout on. It is stored on the ReplicationController.
struct RolloutPlan {
    static constexpr int formatVersion = 2;

    enum class Direction { Forward, Back };

    QString id;
    int replicas = 0;
    QJsonObject oldTemplate;
    QJsonObject newTemplate;
    RolloutTimes times;
    Direction direction = Direction::Forward;
    QString turnedBackBecause;
    /// The value of the label mark::bridge, and the two selectors. All are empty unless the selector changes.
    QString bridge;
    StringMap oldSelector;
    StringMap newSelector;
    /// What else changes, by JSON pointer, once every pod is new. Null removes a field.
    QJsonObject finalFields;
    /// A fingerprint of what each of those was when the plan was made.
    StringMap finalFieldsBefore;

    [[nodiscard]] QString toText() const;
    /// Nothing where no rollout is under way.
    [[nodiscard]] static Result<std::optional<RolloutPlan>> storedOn(const Object &controller);

    [[nodiscard]] bool isForward() const { return direction == Direction::Forward; }
    /// The template of the pods that are wanted now. Going forward, it marks them as this plan's.
    [[nodiscard]] QJsonObject workingTemplate() const;
    /// The old template, as the controller may have it while the rollout lasts.
    [[nodiscard]] QJsonObject fallbackTemplate() const;
    [[nodiscard]] bool made(const Pod &pod) const { return pod.annotations.value(mark::pod) == id; }
    [[nodiscard]] bool wants(const Pod &pod) const
    {
        return isForward() ? made(pod) : !isOwnMark(pod.annotations.value(mark::pod));
    }
    /// The id gets a new suffix whenever somebody else's edit is carried over into the new template.
    [[nodiscard]] QString firstId() const { return id.section(u'+', 0, 0); }
    /// Whether a pod or template with this mark::pod is of this rollout, under any of its ids.
    [[nodiscard]] bool isOwnMark(const QString &value) const { return value.section(u'+', 0, 0) == firstId(); }

    bool operator==(const RolloutPlan &) const = default;
};

/// What `undo` goes back to.
struct PreviousTemplate {
    QJsonObject podTemplate;
    StringMap selector; ///< Empty where the rollout did not change it.

    [[nodiscard]] QString toText() const;
    [[nodiscard]] static Result<PreviousTemplate> storedOn(const Object &controller);
};

} // namespace gatehouse
