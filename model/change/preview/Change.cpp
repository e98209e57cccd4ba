#include "Change.h"

#include "Decoder.h"
#include "ExpectedSecrets.h"
#include "Ingress.h"
#include "Makers.h"
#include "Names.h"
#include "OtherKinds.h"
#include "Terraform.h"
#include "WorkloadCheck.h"
#include "YamlWriter.h"

#include <QJsonDocument>
#include <QJsonValue>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

/// What others refer to is written first, and a master before its minions.
enum class WriteRank { Namespace, SecretOrService, Other, HostOwner, Minion };

WriteRank writeRankOf(const Manifest &manifest)
{
    const Object &object = *manifest.object;
    switch (object.kind) {
    case Kind::Namespace:
        return WriteRank::Namespace;
    case Kind::Secret:
    case Kind::Service:
        return WriteRank::SecretOrService;
    case Kind::Ingress: {
        const bool isMinion = object.annotations.value(u"nginx.org/mergeable-ingress-type"_s) == "minion"_L1;
        return isMinion ? WriteRank::Minion : WriteRank::HostOwner;
    }
    case Kind::VirtualServer:
    case Kind::TransportServer:
        return WriteRank::HostOwner;
    default:
        return WriteRank::Other;
    }
}

Result<ObjectRef> parseDeletion(const QString &text, const QString &defaultNamespace)
{
    const auto kind = kindCalled(text.section(u'/', 0, 0));
    const ObjectKey key = ObjectKey::parse(text.section(u'/', 1), defaultNamespace);
    if (!kind || isCertManagerKind(*kind) || !isDnsSubdomain(key.name) || !isDnsLabel(key.namespaceName))
        return failure(Error::BadInput,
                       Tr::tr("\"%1\" does not name an object to delete, as secret/cafe-tls does.").arg(text));
    return ObjectRef{*kind, infoOf(*kind).scope == Scope::Cluster ? ObjectKey{{}, key.name} : key};
}

void leaveOut(Change &change, const Manifest &manifest, const QString &defaultNamespace)
{
    const QJsonValue metadata = QJsonDocument::fromJson(manifest.json)["metadata"_L1];
    const QString name = manifest.type.kind + u' ' + metadata["name"_L1].toString();
    change.skipped.append(name);
    change.leftOut.append(manifest);
    switch (bearingOf(manifest.type)) {
    case Bearing::None:
        break;
    case Bearing::OnItsOwnPods:
        change.unjudged.append({name, metadata["namespace"_L1].toString(defaultNamespace)});
        break;
    case Bearing::Unknown:
        change.unjudged.append({name});
        break;
    }
}

Result<void> checkManifest(const Manifest &manifest)
{
    const Object &object = *manifest.object;
    // A name becomes part of a URL.
    const bool hasValidNamespace = object.key.namespaceName.isEmpty() || isDnsLabel(object.key.namespaceName);
    if (!isDnsSubdomain(object.key.name) || !hasValidNamespace) {
        return failure(
            Error::BadInput,
            Tr::tr("%1 has a name or namespace that is not a DNS name in lower case.").arg(object.ref().toString()));
    }
    const bool isNewController = object.kind == Kind::ReplicationController && !object.created;
    if (!isNewController)
        return {};
    const QList<DecodeError> faults = checkWorkload(QJsonDocument::fromJson(manifest.json).object());
    if (!faults.isEmpty())
        return failure(Error::BadInput, u"%1: %2."_s.arg(object.ref().toString(), faults.first().toString()));
    return {};
}

Result<void> addDeletion(Change &change, const ObjectRef &ref, std::optional<Cascade> cascade)
{
    if (ref.kind == Kind::ReplicationController && !cascade) {
        return failure(Error::BadInput, Tr::tr("Say what becomes of the pods of %1: --cascade background deletes "
                                               "them, and --cascade orphan keeps them.")
                                            .arg(ref.toString()));
    }
    const bool hasPods = ref.kind >= Kind::ReplicationController && ref.kind <= Kind::StatefulSet;
    if (std::ranges::find(change.deletions, ref, &Deletion::ref) == change.deletions.end())
        change.deletions.append({ref, hasPods ? cascade.value_or(Cascade::Background) : Cascade::Background});
    return {};
}

ChangeOrigin originOfInputs(const Intake &intake)
{
    ChangeOrigin origin{.unread = intake.unread};
    if (intake.charts > 0)
        origin.previewOnlyBecause = Phrase::tr("a chart is for Helm to install");
    else if (!intake.unread.isEmpty())
        origin.previewOnlyBecause = Phrase::tr("%1 is not read").arg(intake.unread.first().label());
    return origin;
}

/// Gives the plan's objects as manifests.
Result<TextFile> takePlan(Change &change, const TextFile &file)
{
    const auto plan = readTerraformPlan(file);
    if (!plan)
        return failure(plan);
    change.writesWhole = true;
    change.bases.insert(plan->bases);
    for (const ObjectRef &ref : plan->deleted)
        change.deletions.append({ref});
    ChangeOrigin &origin = change.origin;
    origin.previewOnlyBecause = Phrase::tr("a plan is for Terraform to apply");
    origin.isTerraform = true;
    origin.replaced += plan->replaced;
    origin.sensitiveTexts += plan->sensitiveTexts;
    origin.unread += plan->unread;
    origin.expectedSecrets += QList<Ptr<Secret>>(plan->secrets.begin(), plan->secrets.end());
    return plan->manifests;
}

QList<Ptr<Secret>> secretsMadeByLeftOut(const QList<Manifest> &leftOut, const QString &defaultNamespace)
{
    Made made;
    State known;
    for (const Manifest &manifest : leftOut) {
        if (manifest.object)
            known.insert(manifest.object);
        else
            made.take(manifest, {}, defaultNamespace);
    }
    made.secrets += secretsExpectedOfCertManager(known);
    return known.all<Secret>() + QList<Ptr<Secret>>(made.secrets.begin(), made.secrets.end());
}

} // namespace

bool isLeftOut(const Manifest &manifest)
{
    const Object *object = manifest.object.get();
    return !object || isCertManagerKind(object->kind)
           || (object->kind == Kind::Secret && static_cast<const Secret *>(object)->content != Secret::Content::Seen);
}

Result<Change> readChange(const QList<TextFile> &files, const QStringList &deletions, const QString &defaultNamespace,
                          std::optional<Cascade> cascade)
{
    return readChange(Inputs{files}, deletions, defaultNamespace, cascade);
}

Result<Change> readChange(const Inputs &inputs, const QStringList &deletions, const QString &defaultNamespace,
                          std::optional<Cascade> cascade)
{
    Change change{.origin = originOfInputs(inputs.intake)};
    QHash<ObjectRef, qsizetype> places;
    const auto take = [&](const Manifest &manifest) {
        if (isLeftOut(manifest)) {
            leaveOut(change, manifest, defaultNamespace);
            return;
        }
        // Applied in turn, the last version of an object would stand.
        const ObjectRef ref = manifest.object->ref();
        if (places.contains(ref)) {
            change.manifests[places[ref]] = manifest;
        } else {
            places.insert(ref, change.manifests.size());
            change.manifests.append(manifest);
        }
    };
    ManifestReader reader(defaultNamespace);
    for (const TextFile &file : inputs.files) {
        const auto manifests = isTerraformJson(file) ? takePlan(change, file) : file;
        if (const auto done = manifests.and_then([&](const TextFile &text) { return reader.read(text, take); }); !done)
            return failure(done);
    }
    change.origin.expectedSecrets += secretsMadeByLeftOut(change.leftOut, defaultNamespace);
    std::ranges::stable_sort(change.manifests, std::less(), writeRankOf);
    for (const Manifest &manifest : std::as_const(change.manifests)) {
        if (const auto checked = checkManifest(manifest); !checked)
            return failure(checked);
    }
    for (const QString &text : deletions) {
        const auto ref = parseDeletion(text, defaultNamespace);
        if (!ref)
            return failure(ref);
        if (places.contains(*ref))
            return failure(Error::BadInput, Tr::tr("%1 cannot be both applied and deleted.").arg(ref->toString()));
        if (const auto added = addDeletion(change, *ref, cascade); !added)
            return failure(added);
    }
    if (change.manifests.isEmpty() && change.deletions.isEmpty() && change.skipped.isEmpty()
        && change.origin.previewOnlyBecause.isEmpty())
        return failure(Error::BadInput, Tr::tr("The change holds no object."));
    return change;
}

Result<void> checkNamespaces(const Change &change, const QStringList &namespaces)
{
    QList<ObjectRef> refs;
    for (const Manifest &manifest : change.manifests)
        refs.append(manifest.object->ref());
    for (const Deletion &deletion : change.deletions)
        refs.append(deletion.ref);
    for (const ObjectRef &ref : std::as_const(refs)) {
        const QString &own = ref.key.namespaceName;
        if (!namespaces.isEmpty() && !own.isEmpty() && !namespaces.contains(own))
            return failure(Error::BadInput,
                           Tr::tr("%1 is not in the namespace that -n names (%2). Leave -n out, or correct it.")
                               .arg(ref.toString(), namespaces.join(u',')));
    }
    return {};
}

QString manifestText(const QList<QJsonObject> &objects)
{
    QStringList documents;
    std::ranges::transform(objects, std::back_inserter(documents), toYaml);
    return documents.join(u"---\n"_s);
}

} // namespace gatehouse
