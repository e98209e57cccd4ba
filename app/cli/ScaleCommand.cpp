#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Invocation.h"
#include "Object.h"
#include "Phrase.h"
#include "Result.h"
#include "WorkloadUpdate.h"

#include <QList>

namespace gatehouse {
namespace {

void runScale(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    const auto workload = workloadNamed(line.operands().join(u' '));
    bool isNumber = false;
    const int replicas = line.value(u"replicas").toInt(&isNumber);
    if (Invocation::failed(workload))
        return;
    if (!isNumber || replicas < 0) {
        Invocation::fail(
            {Error::BadInput, Tr::tr("\"gatehouse scale\" needs --replicas with a whole number, 0 or more.")});
        return;
    }
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, workload, replicas] {
        const ObjectKey key{invocation.session().defaultNamespace(), workload->key.name};
        updateWorkload(invocation, {.workload = {workload->kind, key}, .replicas = replicas});
    });
}

} // namespace

Command scaleCommand()
{
    return {u"scale"_s,
            u"rc/NAME|deploy/NAME"_s,
            Phrase::tr("Preview a new replica count, ask, and set it."),
            u"gatehouse scale rc/coffee -n coffee --replicas 5"_s,
            QList<Flag>{{{u"replicas"_s}, u"N"_s, Phrase::tr("How many pods are wanted.")}} << updateFlags(),
            runScale};
}

} // namespace gatehouse
