#include "Change.h"

#include "Names.h"

#include <QJsonDocument>

namespace gatehouse {
namespace {

/// What others refer to is written first, and a master before its minions.
int writeRank(const Manifest &manifest)
{
    const Object &object = *manifest.object;
    if (object.kind != Kind::Ingress)
        return object.kind == Kind::Namespace ? 0 : 1;
    return object.annotations.value(u"nginx.org/mergeable-ingress-type"_s) == "minion"_L1 ? 3 : 2;
}

Result<ObjectRef> parseDeletion(const QString &text, const QString &defaultNamespace)
{
    const auto kind = kindCalled(text.section(u'/', 0, 0));
    const ObjectKey key = ObjectKey::parse(text.section(u'/', 1), defaultNamespace);
    if (!kind || !isDnsSubdomain(key.name) || !isDnsLabel(key.namespaceName))
        return failure(Error::BadInput,
                       Tr::tr("\"%1\" does not name an object to delete, as secret/cafe-tls does.").arg(text));
    // What goes with these is more than a preview could show.
    if (*kind == Kind::Namespace || *kind == Kind::ReplicationController || *kind == Kind::Deployment
        || *kind == Kind::DaemonSet || *kind == Kind::StatefulSet)
        return failure(Error::BadInput, Tr::tr("Gatehouse does not delete a %1.").arg(nameOf(*kind)));
    return ObjectRef{*kind, infoOf(*kind).scope == Scope::Cluster ? ObjectKey{{}, key.name} : key};
}

} // namespace

Result<Change> readChange(const QList<TextFile> &files, const QStringList &deletions, const QString &defaultNamespace)
{
    Change change;
    const auto take = [&](const Manifest &manifest) {
        if (!manifest.object) {
            change.skipped.append(manifest.type.kind + u' '
                                  + QJsonDocument::fromJson(manifest.json)["metadata"_L1]["name"_L1].toString());
            return;
        }
        // Applied in turn, the last version of an object would stand.
        change.manifests.removeIf(
            [&](const Manifest &earlier) { return earlier.object->ref() == manifest.object->ref(); });
        change.manifests.append(manifest);
    };
    for (const TextFile &file : files) {
        if (const auto done = readManifests(file, defaultNamespace, take); !done)
            return failure(done);
    }
    std::ranges::stable_sort(change.manifests, std::less(), writeRank);
    for (const Manifest &manifest : std::as_const(change.manifests)) {
        // A name becomes part of a URL.
        const ObjectKey &key = manifest.object->key;
        if (!isDnsSubdomain(key.name) || !(key.namespaceName.isEmpty() || isDnsLabel(key.namespaceName)))
            return failure(Error::BadInput, Tr::tr("%1 has a name or namespace that is not a DNS name in lower case.")
                                                .arg(manifest.object->ref().toString()));
    }
    for (const QString &text : deletions) {
        const auto ref = parseDeletion(text, defaultNamespace);
        if (!ref)
            return failure(ref);
        if (std::ranges::any_of(change.manifests,
                                [&](const Manifest &manifest) { return manifest.object->ref() == *ref; }))
            return failure(Error::BadInput, Tr::tr("%1 cannot be both applied and deleted.").arg(ref->toString()));
        if (!change.deletions.contains(*ref))
            change.deletions.append(*ref);
    }
    if (change.manifests.isEmpty() && change.deletions.isEmpty() && change.skipped.isEmpty())
        return failure(Error::BadInput, Tr::tr("The change holds no object."));
    return change;
}

} // namespace gatehouse
