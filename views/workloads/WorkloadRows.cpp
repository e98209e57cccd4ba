#include "WorkloadRows.h"

#include "Analysis.h"
#include "Explanation.h"
#include "Finding.h"
#include "Host.h"
#include "Kind.h"
#include "LabelSelector.h"
#include "Phrase.h"
#include "Pod.h"
#include "Problems.h"
#include "Ptr.h"
#include "Result.h"
#include "RolloutChecks.h"
#include "RolloutPicture.h"
#include "RolloutProgress.h"
#include "RolloutReport.h"
#include "Route.h"
#include "RouteExplanation.h"
#include "Row.h"
#include "State.h"
#include "Status.h"
#include "Together.h"
#include "Wording.h"
#include "Workloads.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

using KnownProgress = Result<std::optional<RolloutProgress>>;

Row workloadPodRow(const Ptr<Pod> &pod, const Workload &workload, const std::optional<RolloutProgress> &progress)
{
    const Phrase difference =
        progress || workload.kind == Kind::Deployment ? Phrase() : differenceFromTemplate(*pod, workload);
    QStringList details{pod->trouble};
    if (progress)
        details.prepend(progress->newPodNames.contains(pod->key.name) ? Tr::tr("new") : Tr::tr("old"));
    else if (!difference.isEmpty())
        details.prepend(Tr::tr("differs from the template"));
    details.removeAll(QString());
    const QString state = pod->terminating ? Tr::tr("terminating") : pod->ready ? Tr::tr("ready") : Tr::tr("not ready");
    return {.key = pod->key.name,
            .status = statusOf(*pod),
            .cells = {pod->key.name, state, imagesLabel(pod->containers), details.join(u", "_s)},
            .explain =
                [pod, difference] {
                    return explainPod(*pod).say(
                        difference.isEmpty() ? QString()
                                             : Tr::tr("It differs from the template: %1.").arg(difference.toString()));
                },
            .subject = workload.ref(),
            .keywords = pod->ip};
}

Row servedRouteRow(const Ptr<Analysis> &analysis, const Workload &workload, const ServedRoute &served)
{
    const Route &route = *served.route;
    const auto explain = [analysis, served] {
        return Explanation{served.name}
            .fact(Tr::tr("Endpoints"), served.route->endpoints.join(u'\n'))
            .link({Kind::Service, served.route->backend->serviceKey});
    };
    const Host &host = *served.host;
    return {.key = u"route %1 %2"_s.arg(served.name, host.controller ? host.controller->toString() : QString()),
            .status = statusOf(analysisOf(*analysis, host), host, route),
            .cells = {served.name, readyLabel(route), {}, Phrase::list(route.endpoints).toString()},
            .explain = explain,
            .subject = workload.ref()};
}

Explanation explainWorkload(const Analysis &analysis, const Workload &workload, const KnownProgress &progress)
{
    Explanation why{workload.ref().toString()};
    why.say(progress ? statusText(workload, *progress) : progress.error().message).say(workload.failure);
    if (const Phrase hidden = hiddenBecause(analysis.state, Kind::Pod, workload.key.namespaceName); !hidden.isEmpty())
        why.say(Tr::tr("Its pods are not listed: %1.").arg(hidden.toString()));
    const QStringList routes = routesServedBy(analysis, workload);
    why.add(findingsTogether(analysis, workload.ref()))
        .fact(Tr::tr("Selector"), selectorText(workload.selector))
        .fact(Tr::tr("Routes"),
              routes.isEmpty() ? Tr::tr("none of this controller's Ingresses") : Phrase::list(routes).toString());
    for (const Container &container : workload.containers) {
        why.fact(container.name, container.image);
        why.fact(Tr::tr("Readiness"), container.readiness ? describeProbe(*container.readiness) : QString());
    }
    return why;
}

Row workloadRow(const Ptr<Analysis> &analysis, const Ptr<Workload> &workload, const QList<Ptr<Pod>> &pods)
{
    const KnownProgress known = progressOf(*workload, pods, analysis->clock.now);
    const std::optional<RolloutProgress> progress = known.value_or(std::nullopt);
    const QList<Finding> findings = findingsTogether(*analysis, workload->ref());
    Status status = workload->replicas == 0                         ? Status::Inactive
                    : workload->readyReplicas >= workload->replicas ? Status::Ok
                    : workload->readyReplicas > 0                   ? Status::Warning
                                                                    : Status::Error;
    // A manifest says nothing of what is ready.
    if (status == Status::Error && !workload->hasStatus && !workload->created)
        status = Status::Unknown;
    QString detail = !known               ? known.error().message
                     : findings.isEmpty() ? workload->failure
                                          : titleOf(findings.first().code);
    if (progress) {
        const bool moves = progress->stoppedBecause.isEmpty();
        status = std::max(status, moves ? Status::Pending : Status::Warning);
        detail = (moves                ? Tr::tr("Rolling: %1")
                  : progress->isPaused ? Tr::tr("Paused: %1")
                                       : Tr::tr("Stopped: %1"))
                     .arg(progress->toString());
    }
    Row row{workload->ref().toString(),
            findings.isEmpty() ? status : std::max(status, statusOf(findings)),
            {infoOf(workload->kind).shortName + u' ' + workload->key.toString(),
             u"%1/%2"_s.arg(workload->readyReplicas).arg(workload->replicas), imagesLabel(workload->containers),
             detail},
            [analysis, workload, known] { return explainWorkload(*analysis, *workload, known); }};
    row.subject = workload->ref();
    for (const Ptr<Pod> &pod : pods)
        row.children.append(workloadPodRow(pod, *workload, progress));
    if (!progress)
        return row;
    for (const ServedRoute &route : servedRoutes(*analysis, *workload))
        row.children.append(servedRouteRow(analysis, *workload, route));
    return row;
}

} // namespace

QList<Row> workloadRows(const Report &report)
{
    WorkloadPods pods(report.analysis->state);
    QList<Row> rows;
    for (const Kind kind : {Kind::ReplicationController, Kind::Deployment}) {
        for (const auto &workload : report.analysis->state.all<Workload>(kind)) {
            if (report.scope.shows(workload->key.namespaceName))
                rows.append(workloadRow(report.analysis, workload, pods.of(*workload)));
        }
    }
    return problemsFirst(rows);
}

} // namespace gatehouse
