#include "TerraformChange.h"

#include "Masking.h"

namespace gatehouse {
namespace {

void addReplacements(Preview &preview, const Overrides &overrides)
{
    QList<ObjectChange> deletions;
    QStringList names;
    for (const ObjectChange &change : std::as_const(preview.objects)) {
        if (!change.isReplaced || change.action != ObjectChange::Action::Update)
            continue;
        deletions.append({.ref = change.ref,
                          .apiVersion = change.apiVersion,
                          .action = ObjectChange::Action::Delete,
                          .current = change.current});
        names.append(change.ref.toString());
        preview.plan.gaps.append(
            (isWorkloadKind(change.ref.kind)
                 ? Phrase::tr("Terraform replaces %1: its pods are gone before the first new one starts.")
                 : Phrase::tr("Terraform replaces %1: it is deleted first, and is missing until it is created anew."))
                .arg(change.ref.toString()));
    }
    if (deletions.isEmpty())
        return;
    const Impact meanwhile = impactOf(deletions, preview.impact.before, overrides).value_or(Impact());
    const Phrase sentence = Phrase::tr("In the gap while Terraform replaces %1: %2");
    for (const Phrase &risk : meanwhile.disruptions)
        preview.impact.disruptions.append(sentence.arg(Phrase::list(names), risk));
    for (const Phrase &risk : meanwhile.uncertainties)
        preview.impact.uncertainties.append(sentence.arg(Phrase::list(names), risk));
}

} // namespace

void concludeAsTerraform(Preview &preview, const Overrides &overrides)
{
    addReplacements(preview, overrides);
    // Terraform chooses the order.
    preview.plan.stages.clear();
    const QStringList &sensitive = preview.origin.sensitiveTexts;
    for (ObjectChange &change : preview.objects)
        change.diff = without(sensitive, change.diff);
    preview.nginxDiff = without(sensitive, preview.nginxDiff);
}

} // namespace gatehouse
