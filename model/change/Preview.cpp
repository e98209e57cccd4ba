#include "Preview.h"

#include "EndpointForecast.h"
#include "InTurn.h"
#include "ObjectDiff.h"

#include <QJsonDocument>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

Result<std::shared_ptr<Object>> decodeJson(Decoder &decoder, const ObjectChange &change, const QJsonObject &json)
{
    const auto object = decoder.object(QJsonDocument(json).toJson(QJsonDocument::Compact), change.ref.kind,
                                       json["apiVersion"_L1].toString(change.apiVersion));
    if (!object)
        return failure(Error::BadInput, u"%1: %2."_s.arg(change.ref.toString(), object.error().toString()));
    (*object)->key = change.ref.key;
    return *object;
}

Preview draftOf(const Session &session, const Change &change, Writer::Conflicts conflicts)
{
    Preview preview{.skipped = change.skipped, .conflicts = conflicts};
    for (const Manifest &manifest : change.manifests) {
        const ObjectRef ref = manifest.object->ref();
        QJsonObject wanted = QJsonDocument::fromJson(manifest.json).object();
        wanted["apiVersion"_L1] = manifest.type.apiVersion;
        wanted["kind"_L1] = manifest.type.kind;
        wanted = withField(wanted, {u"metadata"_s, u"namespace"_s},
                           ref.key.namespaceName.isEmpty() ? QJsonValue::Undefined : QJsonValue(ref.key.namespaceName));
        wanted = contentOf(wanted);
        preview.objects.append(
            {.ref = ref, .apiVersion = manifest.type.apiVersion, .wanted = wanted, .result = wanted});
    }
    for (const ObjectRef &ref : change.deletions)
        preview.objects.append({ref, session.apiVersionOf(ref.kind)});
    if (session.isOffline())
        preview.localBecause = Phrase::tr("the state comes from files");
    else if (session.options().access == Access::Audit)
        preview.localBecause = Phrase::tr("audit mode sends no dry run");
    return preview;
}

/// The State keeps only slim objects, so their full text is read from the files again.
void findInFiles(const FileSource &source, QList<ObjectChange> &objects)
{
    const auto take = [&](const Manifest &manifest) {
        for (ObjectChange &change : objects) {
            if (manifest.object && manifest.object->ref() == change.ref) {
                change.current = QJsonDocument::fromJson(manifest.json).object();
                change.current["kind"_L1] = manifest.type.kind;
                change.current["apiVersion"_L1] = manifest.type.apiVersion;
            }
        }
    };
    for (const QString &path : manifestFiles(source.paths).value_or(QStringList())) {
        if (const auto file = path == u'-' ? TextFile() : TextFile::read(path))
            std::ignore = readManifests(*file, source.defaultNamespace, take);
    }
}

void addNotes(Preview &preview, const ObjectChange &change)
{
    const auto annotationsOf = [](const QJsonObject &object) {
        return contentOf(object).value("metadata"_L1)["annotations"_L1].toObject();
    };
    QStringList kept;
    for (const QString &name : annotationsOf(change.result).keys()) {
        if (findAnnotation(name) && !annotationsOf(change.wanted).contains(name))
            kept.append(name);
    }
    if (!kept.isEmpty())
        preview.notes.append(Phrase::tr("%1 keeps %2, which the file leaves out, because another tool set it.")
                                 .arg(change.ref.toString(), Phrase::list(kept)));
    if (change.ref.kind == Kind::ReplicationController && change.action == Action::Update
        && change.current["spec"_L1]["template"_L1] != change.result["spec"_L1]["template"_L1])
        preview.notes.append(
            Phrase::tr("The new template of %1 restarts no pod; \"gatehouse rollout start\" replaces them.")
                .arg(change.ref.toString()));
    if (change.ref.kind == Kind::Service && change.action != Action::None && !change.result.isEmpty()
        && change.current["spec"_L1] != change.result["spec"_L1])
        preview.notes.append(
            Phrase::tr("The endpoints of %1 are worked out from the pods that run now.").arg(change.ref.toString()));
}

Result<Preview> concluded(Preview preview, const Ptr<Analysis> &base, const Overrides &overrides)
{
    for (ObjectChange &change : preview.objects) {
        const bool exists = !change.current.isEmpty() || base->state.find(change.ref);
        if (change.wanted.isEmpty() && !exists)
            return failure(Error::NotFound, Tr::tr("There is no %1 to delete.").arg(change.ref.toString()));
        change.diff = objectDiff(change.current, change.result);
        change.action = change.wanted.isEmpty()                                 ? Action::Delete
                        : !exists                                               ? Action::Create
                        : contentOf(change.current) == contentOf(change.result) ? Action::None
                                                                                : Action::Update;
        addNotes(preview, change);
    }
    return impactOf(preview.objects, base, overrides).map([&](const Impact &impact) {
        preview.impact = impact;
        return preview;
    });
}

bool isInNewNamespace(const Preview &preview, const ObjectChange &change)
{
    return std::ranges::any_of(preview.objects, [&](const ObjectChange &other) {
        return other.ref == ObjectRef{Kind::Namespace, {{}, change.ref.key.namespaceName}} && other.current.isEmpty();
    });
}

void dryRun(const Writer &writer, const std::shared_ptr<Preview> &preview, qsizetype index, const Callback<void> &next)
{
    const ObjectChange &change = preview->objects[index];
    if (change.wanted.isEmpty() || !preview->localBecause.isEmpty() || isInNewNamespace(*preview, change)) {
        next({});
        return;
    }
    writer.apply(
        change.ref, change.wanted, Writer::Run::Dry, preview->conflicts, [=](const Result<QJsonObject> &reply) {
            const QString subject = preview->objects[index].ref.toString();
            if (reply)
                preview->objects[index].result = *reply;
            else if (reply.error().code == Error::Forbidden && reply.error().message.contains("cannot "_L1))
                preview->localBecause = Phrase::tr("you may not write %1").arg(subject);
            if (reply || !preview->localBecause.isEmpty())
                next({});
            else if (const QStringList managers = conflictingManagers(reply.error()); !managers.isEmpty())
                next(failure(Error::Conflict,
                             Tr::tr("The change would take fields of %1 away from %2, which may put them back. %3")
                                 .arg(subject, managers.join(u", "_s), reply.error().message)));
            else
                next(failure(reply.error().code == Error::Unreachable ? Error::Unreachable : Error::Invalid,
                             Tr::tr("%1 is refused. %2").arg(subject, reply.error().message)));
        });
}

} // namespace

Phrase ObjectChange::describe() const
{
    static const QList<Phrase> verbs{Phrase::tr("create %1"), Phrase::tr("update %1"), Phrase::tr("delete %1"),
                                     Phrase::tr("leave %1 as it is")};
    return verbs[static_cast<int>(action)].arg(ref.toString());
}

bool Preview::writesAnything() const
{
    return std::ranges::any_of(objects, [](const ObjectChange &change) { return change.action != Action::None; });
}

Result<Impact> impactOf(const QList<ObjectChange> &objects, const Ptr<Analysis> &base, const Overrides &overrides)
{
    Decoder decoder;
    State before = base->state;
    // A watch may lag behind what has just been read.
    for (const ObjectChange &change : objects) {
        const Ptr<Object> known = before.find(change.ref);
        const QString version = change.current["metadata"_L1]["resourceVersion"_L1].toString();
        if (version.isEmpty() || (known && known->resourceVersion == version))
            continue;
        if (const auto fresh = decodeJson(decoder, change, change.current))
            before.insert(*fresh);
    }
    StateBuilder builder(before);
    for (const ObjectChange &change : objects) {
        if (change.action == Action::Delete)
            builder.remove(change.ref);
        if (change.action == Action::Delete || change.action == Action::None)
            continue;
        const auto object = decodeJson(decoder, change, change.result);
        if (!object)
            return failure(object);
        // A dry run makes up a time and a uid for a new object. An old one gets its own back.
        (*object)->created.reset();
        (*object)->uid.clear();
        builder.add(*object);
    }
    const auto analysed = [&](const State &state) {
        return std::make_shared<const Analysis>(
            analyse(state, resolveSettings(state, overrides), base->clock, base.get()));
    };
    return impactOf(analysed(before), analysed(withEndpointsFollowing(before, builder.finish())));
}

void previewChange(const Session &session, const Change &change, Writer::Conflicts conflicts, QObject *owner,
                   const Callback<Preview> &done)
{
    const auto preview = std::make_shared<Preview>(draftOf(session, change, conflicts));
    const auto conclude = [=, &session](const Result<void> &fetched) {
        if (!fetched) {
            done(failure(fetched));
            return;
        }
        runInBackground(
            owner,
            [preview, files = session.options().files, base = session.analysis(), overrides = session.overrides()] {
                findInFiles(files, preview->objects);
                return concluded(*preview, base, overrides);
            },
            done);
    };
    if (session.isOffline()) {
        conclude({});
        return;
    }
    const Writer writer(session.requests()->client(), owner);
    const auto fetch = [=](qsizetype index, const Callback<void> &next) {
        writer.read(preview->objects[index].ref, preview->objects[index].apiVersion,
                    [=](const Result<QJsonObject> &current) {
                        preview->objects[index].current = current.value_or(QJsonObject());
                        if (!current && current.error().code == Error::Forbidden) {
                            preview->localBecause =
                                Phrase::tr("%1 is not visible to you").arg(preview->objects[index].ref.toString());
                            next({});
                        } else {
                            current ? dryRun(writer, preview, index, next) : next(failure(current));
                        }
                    });
    };
    inTurn(preview->objects.size(), fetch, conclude);
}

} // namespace gatehouse
