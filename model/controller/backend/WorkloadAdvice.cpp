#include "WorkloadAdvice.h"

#include "Finding.h"
#include "Names.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "Remarks.h"
#include "Workloads.h"

#include <QDateTime>
#include <QList>
#include <QString>

namespace gatehouse {
namespace {

void adviseOnOutdatedPods(Remarks &remarks, const Workload &controller, const QList<Ptr<Pod>> &pods)
{
    Phrase example;
    qsizetype outdated = 0;
    for (const Ptr<Pod> &pod : pods) {
        const Phrase difference =
            pod->terminating || !belongsTo(*pod, controller) ? Phrase() : differenceFromTemplate(*pod, controller);
        if (!difference.isEmpty() && outdated++ == 0)
            example = Phrase::tr("in %1, %2").arg(pod->key.name, difference);
    }
    if (outdated > 0) {
        remarks.report(Code::PodsOutdated, controller.ref(),
                       {Phrase::tr("%1 (%n such pod(s) in all)", nullptr, outdated).arg(example)});
    }
}

// Both tools name the temporary controller after the original and the value of its label `deployment`: kubectl takes
// a hash for that, and Terraform a UUID. The controller that they leave when they do finish has the plain name.
void adviseOnLeftover(Remarks &remarks, const Workload &controller, Reader &read)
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
        read.exists(source)
            ? Phrase::tr(
                "Unless that update is still running, scale %1 to the count that is wanted, and delete %2 with its pods once those of %1 are Ready.")
            : Phrase::tr("%1 itself is gone. Create it again, and delete %2 with its pods once those of %1 are Ready.");
    remarks
        .report(Code::RolloutLeftover, controller.ref(),
                {source.key.toString(), isTerraform ? u"Terraform"_s : u"kubectl"_s,
                 fix.arg(source.key.toString(), controller.key.toString())})
        .with(source);
}

} // namespace

std::optional<QList<Finding>> adviseOnReplicationController(const ObjectKey &key, Reader &read)
{
    const auto controller = read.find<Workload>(key, Kind::ReplicationController);
    if (!controller)
        return std::nullopt;
    Remarks remarks;
    adviseOnLeftover(remarks, *controller, read);
    const auto isPast = [&read](const QDateTime &moment) { return read.isPast(moment); };
    if (!controller->annotations.contains(mark::plan))
        adviseOnOutdatedPods(remarks, *controller,
                             read.members(read.tables.podsByOwner, {key.namespaceName, controller->uid}));
    else if (const Phrase reason = driverlessBecause(*controller, isPast); !reason.isEmpty())
        remarks.report(Code::RolloutStopped, controller->ref(), {reason});
    return remarks.findings;
}

} // namespace gatehouse
