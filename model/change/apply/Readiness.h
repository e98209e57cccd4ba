#pragma once

#include "ObjectChange.h"

#include <QJsonObject>

#include <chrono>

namespace gatehouse {

/// Whether a write makes Kubernetes start or replace pods of a Deployment, StatefulSet or DaemonSet.
bool startsPods(const ObjectChange &change);

/// How far such a workload has come, by its status, as `kubectl rollout status` judges it. It is pure.
struct Readiness {
    enum class State {
        Ready,
        Unnoticed, ///< Kubernetes has not acted on the write.
        UnderWay,
        PastDeadline,
    };

    State state = State::Ready;
    int wanted = 0;
    int updated = 0;
    int available = 0;
    int old = 0;
    /// How long it may stand still by design: minReadySeconds, and the time that old pods get to end before new ones
    /// start.
    std::chrono::seconds pause{0};

    static Readiness of(const QJsonObject &workload);

    /// It grows as the rollout goes on.
    [[nodiscard]] int progress() const { return updated + available - old; }
};

} // namespace gatehouse
