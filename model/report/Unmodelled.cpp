#include "Unmodelled.h"

#include "Ingress.h"
#include "Settings.h"
#include "SourceTables.h"
#include "State.h"
#include "Together.h"

#include <QMap>

namespace gatehouse {

QList<UnmodelledPart> unmodelledPartsOf(const Analysis &analysis)
{
    QMap<Kind, QStringList> namesByKind;
    for (const ResourceStatus &status : analysis.resources) {
        if (status.checked->source->isOutline)
            namesByKind[status.object->kind].append(status.object->key.toString());
    }
    QList<UnmodelledPart> parts;
    for (const auto &[kind, names] : namesByKind.asKeyValueRange())
        parts.append(
            {kind, names,
             Phrase::tr("the snapshot did not keep what %1 objects do (%2)").arg(nameOf(kind), Phrase::list(names))});
    if (!analysis.settings.isNarrowed)
        return parts;
    for (const Controller &other : analysis.settings.others()) {
        parts.append({other.workload.kind,
                      {other.workload.key.toString()},
                      Phrase::tr("what the controller %1 of the class %2 serves is not judged here")
                          .arg(other.workload.toString(), other.ingressClass())});
    }
    return parts;
}

} // namespace gatehouse
