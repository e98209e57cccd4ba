#include "PreviewNotes.h"

#include "Analysis.h"
#include "Annotations.h"
#include "CertManager.h"
#include "Change.h"
#include "Object.h"
#include "ObjectDiff.h"
#include "RolloutProposal.h"
#include "Secret.h"
#include "TenantChange.h"
#include "Undoability.h"
#include "Vcluster.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>
#include <QVariant>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

/// The controller's annotations that stay although the file leaves them out.
QStringList keptAnnotationsOf(const ObjectChange &change)
{
    const auto annotationsOf = [](const QJsonObject &object) {
        return contentOf(object).value("metadata"_L1)["annotations"_L1].toObject();
    };
    const QJsonObject wanted = annotationsOf(change.wanted);
    QStringList kept = annotationsOf(change.result).keys();
    kept.removeIf([&](const QString &name) { return !findAnnotation(name) || wanted.contains(name); });
    return kept;
}

QList<Phrase> notesOnDeletion(const ObjectChange &change)
{
    const QString subject = change.ref.toString();
    QList<Phrase> notes;
    const QStringList finalizers = change.current["metadata"_L1]["finalizers"_L1].toVariant().toStringList();
    if (!finalizers.isEmpty())
        notes << Phrase::tr("%1 stays in force until its finalizers are removed: %2.")
                     .arg(subject, Phrase::list(finalizers));
    if (change.cascade == Cascade::Orphan)
        notes << Phrase::tr("The pods of %1 keep running, and nothing replaces one that fails.").arg(subject);
    return notes;
}

QList<Phrase> notesOnWrite(const ObjectChange &change, const Preview &preview)
{
    const Lineage &lineage = preview.lineage;
    const QString subject = change.ref.toString();
    const bool isUpdate = change.action == Action::Update && !change.isReplaced;
    if (isUpdate && contentOf(change.current) == contentOf(change.result))
        return {Phrase::tr("%1 stays as it is. Only its record of what was applied last changes.").arg(subject)};

    QList<Phrase> notes;
    if (const Phrase note = oneWayNote(change); !note.isEmpty() && !preview.origin.isTerraform)
        notes << note;
    if (change.rollout)
        notes << change.rollout->steps();
    else if (change.ref.kind == Kind::ReplicationController && isUpdate && preview.origin.isTerraform)
        notes
            << Phrase::tr(
                   "The provider's update of %1 replaces no pod: those that run keep their old template. \"gatehouse rollout start\" replaces them.")
                   .arg(subject);
    else if (change.ref.kind == Kind::ReplicationController && isUpdate)
        notes << Phrase::tr("If the template of %1 changes, its pods are replaced one at a time.").arg(subject);
    if (change.ref.kind == Kind::Service && change.current["spec"_L1] != change.result["spec"_L1])
        notes << Phrase::tr("The endpoints of %1 are predicted from the pods that run now.").arg(subject);
    if (isSourceKind(change.ref.kind) && change.ref.kind != Kind::Policy && !isUpdate
        && (!lineage.undoes.isEmpty() || change.isReplaced))
        notes
            << Phrase::tr(
                   "%1 is created anew, so it is the newest and loses any host or path that an older object also claims.")
                   .arg(subject);
    return notes;
}

QList<Phrase> notesOnCertManager(const ObjectChange &change, const Analysis &before)
{
    const auto secret = change.ref.kind == Kind::Secret ? before.state.find<Secret>(change.ref.key) : nullptr;
    if (!secret || change.current["data"_L1] == change.result["data"_L1])
        return {};
    const QList<Ptr<ManagedCertificate>> &owners = before.certificatesBySecret.members(secret->key);
    const QString owner =
        owners.isEmpty() ? secret->annotations.value(certificateNameAnnotation) : owners.first()->key.name;
    if (owner.isEmpty())
        return {};
    return {
        Phrase::tr(
            "cert-manager issues %1 for Certificate %2, and will overwrite it. To make the change last, change or delete that Certificate first.")
            .arg(secret->ref().toString(), owner)};
}

bool isDisruptiveConcern(const Concern &concern)
{
    return concern.weight >= Concern::Weight::Disruptive;
}

} // namespace

QList<Phrase> notesOn(const ObjectChange &change, const Preview &preview)
{
    QList<Phrase> notes;
    if (const QStringList kept = keptAnnotationsOf(change); !kept.isEmpty()) {
        notes << Phrase::tr("%1 keeps %2, which the file leaves out, because the previous apply did not set it.")
                     .arg(change.ref.toString(), Phrase::list(kept));
    }
    if (change.action == Action::Delete)
        notes << notesOnDeletion(change);
    else if (change.action != Action::None)
        notes << notesOnWrite(change, preview);
    if (change.rollout) {
        for (const Concern &concern : change.rollout->concerns) {
            if (!isDisruptiveConcern(concern))
                notes << concern.text;
        }
    }
    if (change.action != Action::None)
        notes << notesOnCertManager(change, *preview.impact.before);
    return notes + tenantNotes(change, preview.impact);
}

QList<Phrase> rolloutDisruptionsOf(const ObjectChange &change)
{
    if (!change.rollout)
        return {};
    QList<Phrase> disruptions;
    for (const Concern &concern : change.rollout->concerns) {
        if (isDisruptiveConcern(concern))
            disruptions << concern.text;
    }
    return disruptions;
}

} // namespace gatehouse
