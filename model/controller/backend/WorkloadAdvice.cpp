#include "Finding.h"
#include "Names.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "Stages.h"
#include "Workloads.h"

#include <QList>
#include <QString>

namespace gatehouse {
namespace {

void adviseOnOutdatedPods(Work &work, const Workload &controller, const QList<Ptr<Pod>> &pods)
{
    Phrase example;
    qsizetype outdated = 0;
    for (const Ptr<Pod> &pod : pods) {
        const Phrase difference = pod->terminating ? Phrase() : differenceFromTemplate(*pod, controller);
        if (!difference.isEmpty() && outdated++ == 0)
            example = Phrase::tr("in %1, %2").arg(pod->key.name, difference);
    }
    if (outdated > 0) {
        work.report(Code::PodsOutdated, controller.ref(),
                    {Phrase::tr("%1 (%n such pod(s) in all)", nullptr, outdated).arg(example)});
    }
}

// Both tools name the temporary controller after the original and the value of its label `deployment`: kubectl takes
// a hash for that, and Terraform a UUID. The controller that they leave when they do finish has the plain name.
void adviseOnLeftover(Work &work, const Workload &controller)
{
    static const WholePattern hash(u"[0-9a-f]{32}"_s);
    static const WholePattern uuid(u"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"_s);
    const QString label = controller.podLabels.value(mark::legacyLabel);
    const bool isTerraform = uuid.matches(label);
    QString original = controller.annotations.value(mark::legacySource).section(u':', 0, 0);
    if (original.isEmpty() && (isTerraform || hash.matches(label)) && controller.key.name.endsWith(u'-' + label))
        original = controller.key.name.chopped(label.size() + 1);
    if (original.isEmpty() || original == controller.key.name)
        return;
    const ObjectRef source{Kind::ReplicationController, {controller.key.namespaceName, original}};
    const Phrase fix =
        work.state.find(source)
            ? Phrase::tr(
                "Unless that update is still running, scale %1 to the count that is wanted, and delete %2 with its pods once those of %1 are Ready.")
            : Phrase::tr("%1 itself is gone. Create it again, and delete %2 with its pods once those of %1 are Ready.");
    work.report(Code::RolloutLeftover, controller.ref(),
                {source.key.toString(), isTerraform ? u"Terraform"_s : u"kubectl"_s,
                 fix.arg(source.key.toString(), controller.key.toString())})
        .with(source);
}

} // namespace

void adviseOnWorkloads(Work &work)
{
    WorkloadPods pods(work.state);
    for (const auto &controller : work.state.all<Workload>(Kind::ReplicationController)) {
        adviseOnLeftover(work, *controller);
        if (!controller->annotations.contains(mark::plan))
            adviseOnOutdatedPods(work, *controller, pods.of(*controller));
        else if (const Phrase reason = driverlessBecause(*controller, work.result.clock.now); !reason.isEmpty())
            work.report(Code::RolloutStopped, controller->ref(), {reason});
    }
}

} // namespace gatehouse
