#include "StandIns.h"

#include "LabelSelector.h"
#include "Pod.h"
#include "SourceTables.h"

#include <algorithm>

namespace gatehouse {
namespace {

bool willRunPods(const Workload &workload)
{
    if (workload.hasStatus)
        return workload.readyReplicas > 0;
    return workload.replicas > 0 || workload.kind == Kind::DaemonSet;
}

} // namespace

bool takeStandIns(Backend &backend, const StringMap &selector, Reader &read)
{
    if (selector.isEmpty() || std::ranges::any_of(std::as_const(backend.pods), &Pod::hasStatus))
        return false;
    for (const Ptr<Pod> &pod : std::as_const(backend.pods))
        backend.expectedFrom.append(pod->ref());
    QList<size_t> labels;
    for (const auto &[label, value] : selector.asKeyValueRange())
        labels.append(labelKey(backend.serviceKey.namespaceName, label, value));
    const auto &index = read.tables.workloadsByLabel;
    const size_t rarest =
        std::ranges::min(std::as_const(labels), {}, [&](size_t key) { return index.members(key).size(); });
    for (const Ptr<Workload> &workload : read.members(index, rarest)) {
        if (!selects(selector, workload->podLabels))
            continue;
        if (!willRunPods(*workload)) {
            backend.idleWorkload = workload->ref();
            continue;
        }
        backend.pods.append(workload->standIn);
        backend.expectedFrom.append(workload->ref());
    }
    return !backend.expectedFrom.isEmpty();
}

} // namespace gatehouse
