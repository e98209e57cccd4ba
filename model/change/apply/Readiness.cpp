#include "Readiness.h"

#include "Kind.h"
#include "State.h"
#include "Tr.h"

#include <QJsonArray>
#include <QJsonValue>

#include <algorithm>

namespace gatehouse {
namespace {

bool isPastItsDeadline(const QJsonValue &status)
{
    return std::ranges::any_of(status["conditions"_L1].toArray(), [](const QJsonValue &condition) {
        return condition["reason"_L1] == "ProgressDeadlineExceeded"_L1;
    });
}

std::chrono::seconds pauseOf(const QJsonObject &workload)
{
    const QJsonValue spec = workload["spec"_L1];
    const bool endsOldPodsFirst =
        workload["kind"_L1] != "Deployment"_L1 || spec["strategy"_L1]["type"_L1] == "Recreate"_L1;
    const int grace = spec["template"_L1]["spec"_L1]["terminationGracePeriodSeconds"_L1].toInt();
    return std::chrono::seconds(spec["minReadySeconds"_L1].toInteger() + (endsOldPodsFirst ? grace : 0));
}

} // namespace

bool startsPods(const ObjectChange &change)
{
    const Kind kind = change.ref.kind;
    const bool isWorkload = kind == Kind::Deployment || kind == Kind::StatefulSet || kind == Kind::DaemonSet;
    const QJsonValue spec = change.result["spec"_L1];
    return isWorkload && spec.isObject() && spec != change.current["spec"_L1] && !spec["paused"_L1].toBool();
}

Readiness Readiness::of(const QJsonObject &workload)
{
    const QJsonValue spec = workload["spec"_L1];
    const QJsonValue status = workload["status"_L1];
    Readiness readiness{.pause = pauseOf(workload)};
    if (workload["kind"_L1] == "DaemonSet"_L1) {
        readiness.wanted = status["desiredNumberScheduled"_L1].toInt();
        readiness.updated = status["updatedNumberScheduled"_L1].toInt();
        readiness.available = status["numberAvailable"_L1].toInt();
        readiness.old = status["currentNumberScheduled"_L1].toInt() - readiness.updated;
    } else {
        readiness.wanted = spec["replicas"_L1].toInt();
        readiness.updated = status["updatedReplicas"_L1].toInt();
        // Before Kubernetes 1.22, a StatefulSet counts only the pods that are ready.
        const int ready = workload["kind"_L1] == "StatefulSet"_L1 ? status["readyReplicas"_L1].toInt() : 0;
        readiness.available = status["availableReplicas"_L1].toInt(ready);
        readiness.old = status["replicas"_L1].toInt() - readiness.updated;
    }
    const QJsonValue strategy = spec["updateStrategy"_L1];
    const int staying =
        strategy["type"_L1] == "OnDelete"_L1 ? readiness.wanted : strategy["rollingUpdate"_L1]["partition"_L1].toInt();
    const bool isReplaced = readiness.old <= staying && readiness.updated >= readiness.wanted - staying;
    if (status["observedGeneration"_L1].toInteger() < workload["metadata"_L1]["generation"_L1].toInteger())
        readiness.state = State::Unnoticed;
    else if (isReplaced && readiness.available >= readiness.wanted)
        readiness.state = State::Ready;
    else
        readiness.state = isPastItsDeadline(status) ? State::PastDeadline : State::UnderWay;
    return readiness;
}

} // namespace gatehouse
