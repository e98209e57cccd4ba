#include "ControllerPods.h"

#include "Discovery.h"
#include "Together.h"

#include <algorithm>

namespace gatehouse {

QList<ControllerPod> podsOfController(const Analysis &analysis)
{
    const std::optional<ObjectRef> ref = analysis.settings.workload();
    const auto workload = ref ? analysis.state.find<Workload>(ref->key, ref->kind) : nullptr;
    if (!workload)
        return {};
    const QString container = workload->containers.value(controllerContainerOf(*workload)).name;
    QList<ControllerPod> pods;
    for (const Ptr<Pod> &pod : podsSelectedBy(analysis.state, *workload)) {
        if (pod->running || pod->ready)
            pods.append({pod, container, &analysis});
    }
    std::ranges::sort(pods, std::less(), [](const ControllerPod &each) { return each.pod->key; });
    return pods;
}

Result<QList<ControllerPod>> controllerPodsIn(const Analysis &selected)
{
    QList<ControllerPod> pods;
    for (const Analysis *each : shownAnalyses(selected))
        pods += podsOfController(*each);
    if (!pods.isEmpty())
        return pods;
    const std::optional<ObjectRef> workload = selected.settings.workload();
    if (!workload)
        return failure(Error::NotFound, Tr::tr("No controller was found, so its pods are not known."));
    if (const Phrase hidden = hiddenBecause(selected.state, Kind::Pod, workload->key.namespaceName); !hidden.isEmpty())
        return failure(Error::Forbidden,
                       Tr::tr("The controller's pods are not known, because %1.").arg(hidden.toString()));
    return failure(Error::NotFound, Tr::tr("No pod of %1 is running.").arg(workload->toString()));
}

Result<void> checkObservable(const Session &session)
{
    if (session.isOffline())
        return failure(Error::BadInput, Tr::tr("Files have no pods to observe. This needs a cluster."));
    if (!session.requests() || !session.analysis())
        return failure(Error::Unreachable, Tr::tr("The cluster has not been read yet."));
    return {};
}

Result<void> checkMayAskPods(const Session &session)
{
    if (session.options().access == Access::Audit && !session.isOffline())
        return failure(Error::Forbidden, Tr::tr("Audit mode opens no tunnel to a pod."));
    return checkObservable(session);
}

} // namespace gatehouse
