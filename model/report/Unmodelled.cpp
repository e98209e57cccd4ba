#include "Unmodelled.h"

#include "Ingress.h"
#include "Settings.h"
#include "SourceTables.h"
#include "State.h"
#include "Together.h"

#include <QMap>

namespace gatehouse {
namespace {

QStringList rejectedNamesOf(const State &state, Kind kind)
{
    QStringList names;
    if (kind == Kind::GlobalConfiguration) // It has no status.
        return names;
    for (const auto &resource : state.all<CustomResource>(kind)) {
        if (resource->isInvalid)
            names.append(resource->key.toString());
    }
    return names;
}

} // namespace

QList<UnmodelledPart> unmodelledPartsOf(const Analysis &analysis)
{
    QMap<Kind, QStringList> namesByKind;
    const QList<const Analysis *> shown = shownAnalyses(analysis);
    for (const Analysis *each : shown) {
        for (const CustomUse &use : each->customUses)
            namesByKind[use.resource->kind].append(use.resource->key.toString());
    }
    for (QStringList &names : namesByKind)
        names.removeDuplicates();

    QList<UnmodelledPart> parts;
    for (const auto &[kind, names] : namesByKind.asKeyValueRange()) {
        parts.append({kind, names,
                      Phrase::tr("what %1 objects do with a request is not modelled (%2)")
                          .arg(nameOf(kind), Phrase::list(names))});
    }
    for (const Kind kind : customKinds) {
        const QStringList names = rejectedNamesOf(analysis.state, kind);
        if (!names.isEmpty())
            parts.append({kind, names,
                          Phrase::tr("%1 objects that are invalid by their status are not judged (%2)")
                              .arg(nameOf(kind), Phrase::list(names))});
    }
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
