#include "LabelSelector.h"
#include "RolloutRun.h"
#include "Row.h"

namespace gatehouse {
namespace {

QString imagesLabel(const QList<Container> &containers)
{
    QStringList images;
    for (const Container &container : containers)
        images.append(container.image.section(u'/', -1));
    return images.join(u", "_s);
}

QString rolloutLabel(const State &state, const Workload &workload)
{
    const auto progress = progressOf(state, workload);
    if (!progress || !*progress)
        return progress ? workload.failure : progress.error().message;
    return (workload.annotations.contains(mark::driver) ? Tr::tr("Rollout: %1") : Tr::tr("Rollout stopped: %1"))
        .arg((*progress)->toString());
}

Row workloadPodRow(const Ptr<Pod> &pod)
{
    const bool isStarting = pod->trouble.isEmpty() || pod->trouble.startsWith("ContainerCreating"_L1);
    const Status status = pod->terminating                  ? Status::Inactive
                          : pod->ready                      ? Status::Ok
                          : isStarting && pod->ip.isEmpty() ? Status::Pending
                                                            : Status::Warning;
    const QString state = pod->terminating ? Tr::tr("terminating") : pod->ready ? Tr::tr("ready") : Tr::tr("not ready");
    return {.key = pod->key.name,
            .status = status,
            .cells = {pod->key.name, state, imagesLabel(pod->containers), pod->trouble},
            .explain = [pod] { return explainPod(*pod); },
            .keywords = pod->ip};
}

Explanation explainWorkload(const Analysis &analysis, const Workload &workload)
{
    Explanation why{workload.ref().toString()};
    why.say(Phrase::tr("%1 of %n wanted pod(s) Ready.", nullptr, workload.replicas)
                .arg(Phrase::number(workload.readyReplicas))
                .toString());
    why.say(rolloutLabel(analysis.state, workload));
    if (const Phrase hidden = hiddenBecause(analysis.state, Kind::Pod, workload.key.namespaceName); !hidden.isEmpty())
        why.say(Tr::tr("Its pods are not listed: %1.").arg(hidden.toString()));
    const QStringList routes = routesServedBy(analysis, workload);
    why.fact(Tr::tr("Selector"), selectorText(workload.selector))
        .fact(Tr::tr("Routes"), routes.isEmpty() ? Tr::tr("none") : Phrase::list(routes).toString());
    for (const Container &container : workload.containers)
        why.fact(container.name, container.image);
    return why;
}

Row workloadRow(const Ptr<Analysis> &analysis, const Ptr<Workload> &workload)
{
    const bool isRolling = workload->annotations.contains(mark::plan);
    Status status = workload->replicas == 0                         ? Status::Inactive
                    : workload->readyReplicas >= workload->replicas ? Status::Ok
                    : workload->readyReplicas > 0                   ? Status::Warning
                                                                    : Status::Error;
    if (isRolling)
        status = std::max(status, workload->annotations.contains(mark::driver) ? Status::Pending : Status::Warning);
    Row row{workload->ref().toString(),
            status,
            {infoOf(workload->kind).shortName + u' ' + workload->key.toString(),
             u"%1/%2"_s.arg(workload->readyReplicas).arg(workload->replicas), imagesLabel(workload->containers),
             rolloutLabel(analysis->state, *workload)},
            [analysis, workload] { return explainWorkload(*analysis, *workload); }};
    row.subject = workload->ref();
    for (const Ptr<Pod> &pod : podsOf(analysis->state, *workload))
        row.children.append(workloadPodRow(pod));
    return row;
}

} // namespace

QList<Row> workloadRows(const Report &report)
{
    QList<Row> rows;
    for (const Kind kind : {Kind::ReplicationController, Kind::Deployment}) {
        for (const auto &workload : report.analysis->state.all<Workload>(kind)) {
            if (report.scope.shows(workload->key.namespaceName))
                rows.append(workloadRow(report.analysis, workload));
        }
    }
    return problemsFirst(rows);
}

} // namespace gatehouse
