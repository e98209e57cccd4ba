#include "Preview.h"

#include "DryRun.h"
#include "Forecast.h"
#include "FullText.h"
#include "KubectlApply.h"
#include "Manifest.h"
#include "Masking.h"
#include "NginxDiff.h"
#include "Object.h"
#include "ObjectDiff.h"
#include "Ownership.h"
#include "PreviewNotes.h"
#include "Provenance.h"
#include "Risks.h"
#include "State.h"
#include "TerraformChange.h"
#include "Writer.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

ObjectChange draftOf(const Manifest &manifest, const Change &change)
{
    const ObjectRef ref = manifest.object->ref();
    QJsonObject wanted = QJsonDocument::fromJson(manifest.json).object();
    wanted["apiVersion"_L1] = manifest.type.apiVersion;
    wanted["kind"_L1] = manifest.type.kind;
    wanted = withField(wanted, {u"metadata"_s, u"namespace"_s},
                       ref.key.namespaceName.isEmpty() ? QJsonValue::Undefined : QJsonValue(ref.key.namespaceName));
    ObjectChange draft{.ref = ref,
                       .apiVersion = manifest.type.apiVersion,
                       .wanted = withoutStoredIdentity(wanted),
                       .isReplaced = change.origin.replaced.contains(ref),
                       .isWhole = change.writesWhole || change.bases.contains(ref),
                       .base = change.bases.value(ref)};
    if (const QJsonObject record = change.lineage.provenance.value(ref); !record.isEmpty())
        draft.provenance = Provenance::fromRecord(record, draft.wanted);
    takeStoredVersion(draft, {});
    return draft;
}

QList<Unjudged> unjudgedIn(const Analysis &analysis, QList<Unjudged> candidates)
{
    candidates.removeIf([&](const Unjudged &object) {
        return object.onlyIn && std::ranges::none_of(analysis.settings.controllers, [&](const Controller &controller) {
                   return controller.workload.key.namespaceName == object.onlyIn;
               });
    });
    return candidates;
}

void addUnjudged(Preview &preview)
{
    for (const Unjudged &object : std::as_const(preview.unjudged))
        preview.impact.uncertainties.append(
            Phrase::tr("%1 is left out, and Gatehouse cannot tell what it does to routing.").arg(object.name));
    Risks risks;
    for (const UnreadPart &part : std::as_const(preview.origin.unread))
        risks.doubtHidden(part.describe());
    for (const Ptr<Secret> &secret :
         preview.origin.isTerraform ? preview.origin.expectedSecrets : QList<Ptr<Secret>>()) {
        if (const SecretStatus *status = preview.impact.after->secret(secret->key); status && status->isInUse())
            risks.doubt(Phrase::tr("The content of Secret %1 is known only after apply.").arg(secret->key.toString()));
    }
    preview.impact.uncertainties += risks.uncertainties();
}

Preview draftOf(const Session &session, const Change &change)
{
    Preview preview{.skipped = change.skipped,
                    .notes = change.lineage.notes,
                    .lineage = change.lineage,
                    .unjudged = unjudgedIn(*session.analysis(), change.unjudged),
                    .origin = change.origin};
    for (const Manifest &manifest : change.manifests)
        preview.objects.append(draftOf(manifest, change));
    for (const Deletion &deletion : change.deletions)
        preview.objects.append(
            {.ref = deletion.ref, .apiVersion = session.apiVersionOf(deletion.ref.kind), .cascade = deletion.cascade});
    // What Gatehouse itself may apply leaves those objects out, and so makes none of their Secrets.
    if (!session.isOffline() && change.origin.previewOnlyBecause.isEmpty())
        preview.origin.expectedSecrets.clear();
    if (!change.origin.previewOnlyBecause.isEmpty())
        preview.localBecause = change.origin.previewOnlyBecause;
    else if (session.isOffline())
        preview.localBecause = Phrase::tr("the state comes from files");
    else if (session.options().access == Access::Audit)
        preview.localBecause = Phrase::tr("audit mode sends no dry run");
    return preview;
}

/// State from files may be older than the change, so there it is only noted.
Result<void> checkVersions(Preview &preview, const Change &change, const Session &session)
{
    for (qsizetype at = 0; at < change.manifests.size(); ++at) {
        const ObjectChange &object = preview.objects[at];
        if (object.isWhole)
            continue;
        const QJsonObject file = QJsonDocument::fromJson(change.manifests[at].json).object();
        auto isCurrent = checkNotOutdated(object.ref, file, object.current);
        if (isCurrent)
            continue;
        if (!session.isOffline())
            return isCurrent;
        preview.notes.append(
            Phrase::tr(
                "%1 has another resourceVersion in the state than in this file. A cluster refuses an outdated file.")
                .arg(object.ref.toString()));
    }
    return {};
}

/// A write that changes no content still counts if it changes what the next apply would remove.
bool changesAnything(const ObjectChange &change)
{
    const bool isAppliedByServer = !change.isWhole && !managedFieldsOf(change.result).isEmpty();
    return contentOf(change.current) != contentOf(change.result)
           || (isAppliedByServer && !Provenance::of(change.current).isLike(Provenance::of(change.result)));
}

Result<void> chooseActions(Preview &preview, const State &state)
{
    // Terraform passes over what is gone already.
    preview.objects.removeIf([&](const ObjectChange &change) {
        return preview.origin.isTerraform && change.wanted.isEmpty() && change.current.isEmpty()
               && !state.find(change.ref)
               && hiddenBecause(state, change.ref.kind, change.ref.key.namespaceName).isEmpty();
    });
    const bool isLocal = !preview.localBecause.isEmpty();
    for (ObjectChange &change : preview.objects) {
        const bool exists = !change.current.isEmpty() || (isLocal && state.find(change.ref));
        const bool mayExistUnseen = isLocal && state.hidden(change.ref.kind, change.ref.key.namespaceName);
        if (change.wanted.isEmpty() && !exists && !mayExistUnseen)
            return failure(Error::NotFound, Tr::tr("There is no %1 to delete.").arg(change.ref.toString()));
        if (!change.wanted.isEmpty() && change.current.value("metadata"_L1)["deletionTimestamp"_L1].isString())
            return failure(
                Error::Refused,
                Tr::tr("%1 is being deleted and waits for its finalizers. It can be written again once it is gone.")
                    .arg(change.ref.toString()));
        if (change.wanted.isEmpty())
            change.action = Action::Delete;
        else if (!exists)
            change.action = Action::Create;
        else
            change.action = change.isReplaced || changesAnything(change) ? Action::Update : Action::None;
    }
    return {};
}

Result<Preview> concluded(Preview preview, const Ptr<Analysis> &base, const Overrides &overrides)
{
    const auto forecast = chooseActions(preview, base->state).and_then([&] {
        return Forecast::of(preview.objects, base, overrides, preview.origin);
    });
    if (!forecast)
        return failure(forecast);
    preview.impact = forecast->impact();
    addUnjudged(preview);
    for (ObjectChange &change : preview.objects) {
        const auto checked = preview.lineage.checked.constFind(change.ref);
        if (checked != preview.lineage.checked.cend() && *checked != contentOf(change.current))
            return failure(Error::Refused,
                           Tr::tr("%1 has changed just now. Nothing was written.").arg(change.ref.toString()));
        change.diff = objectDiff(change.current, change.result);
        change.owner = change.action == Action::None ? QString() : gitOpsOwnerOf(change.current);
        if (change.isWhole && change.owner == "vcluster"_L1) // It is the vcluster's own translation that is written.
            change.owner.clear();
        change.ownerName = change.owner.isEmpty() || change.owner == "vcluster"_L1
                               ? change.owner
                               : gitOpsOwnerNameOf(change.current, change.owner);
        preview.notes += notesOn(change, preview);
        preview.impact.disruptions += rolloutDisruptionsOf(change);
    }
    preview.plan = planOf(preview.objects, *forecast, preview.impact);
    preview.nginxDiff = nginxDiffOf(preview.impact, preview.plan);
    if (preview.origin.isTerraform)
        concludeAsTerraform(preview, overrides);
    return preview;
}

void previewNow(const Session &session, const Change &change, QObject *owner, const Callback<Preview> &done)
{
    const auto preview = std::make_shared<Preview>(draftOf(session, change));
    const auto conclude = [=, &session](const Result<void> &fetched) {
        const Result<void> checked = checkVersions(*preview, change, session).and_then([&] { return fetched; });
        if (!checked) {
            done(failure(checked));
            return;
        }
        const auto work = [preview, base = session.analysis(), overrides = session.overrides()] {
            return concluded(*preview, base, overrides);
        };
        runInBackground(owner, work, done);
    };
    if (!session.isOffline()) {
        consultServer(session, preview, change.times, owner, conclude);
        return;
    }
    QList<ObjectRef> refs;
    std::ranges::transform(preview->objects, std::back_inserter(refs), &ObjectChange::ref);
    readFullText(session, refs, owner, [=](const Result<QList<QJsonObject>> &found) {
        if (found) {
            for (qsizetype at = 0; at < found->size(); ++at)
                takeStoredVersion(preview->objects[at], found->at(at));
        }
        conclude({});
    });
}

void sketchNow(const Session &session, const Change &change, QObject *owner, const Callback<Preview> &done)
{
    Preview draft = draftOf(session, change);
    draft.localBecause = Phrase::tr("you are still typing");
    const auto work = [draft, base = session.analysis(), overrides = session.overrides()] {
        Preview sketch = draft;
        return chooseActions(sketch, base->state)
            .and_then([&] { return impactOf(sketch.objects, base, overrides); })
            .map([&](const Impact &impact) {
                sketch.impact = impact;
                sketch.localBecause = {};
                addUnjudged(sketch);
                return sketch;
            });
    };
    runInBackground(owner, work, done);
}

} // namespace

Phrase ObjectChange::describe() const
{
    const QString subject = ref.toString();
    switch (action) {
    case Action::Create:
        return Phrase::tr("create %1").arg(subject);
    case Action::Update:
        return Phrase::tr("update %1").arg(subject);
    case Action::Delete:
        return Phrase::tr("delete %1").arg(subject);
    case Action::None:
        break;
    }
    return Phrase::tr("leave %1 as it is").arg(subject);
}

std::optional<qint64> Preview::recentRequestsOf(const RouteChange &change) const
{
    if (!traffic || !change.isHarmful || !change.before)
        return std::nullopt;
    return traffic->routes.value({change.host, change.before->path, change.before->source}).requests.sum().total();
}

bool Preview::writesAnything() const
{
    return std::ranges::any_of(objects, [](const ObjectChange &change) { return change.action != Action::None; });
}

QStringList Preview::overrulings() const
{
    QStringList sentences;
    for (const ObjectChange &change : objects) {
        if (!change.overruled.isEmpty() && change.action != Action::None)
            sentences.append(Tr::tr("The change would take fields of %1 away from %2, which may put them back.")
                                 .arg(change.ref.toString(), change.overruled.join(u", "_s)));
    }
    return sentences;
}

Result<void> Preview::checkJudged() const
{
    if (objects.isEmpty() && unjudged.size() == skipped.size() && !(origin.isTerraform && skipped.isEmpty()))
        return failure(Error::BadInput, Tr::tr("Nothing was judged, because all of the change is left out: %1.")
                                            .arg(Phrase::list(skipped).toString()));
    return {};
}

QString Preview::asFile(Access access) const
{
    const auto isWithheld = [access](const ObjectChange &change) {
        if (change.ref.kind == Kind::Secret)
            return true;
        return access == Access::Audit && isWorkloadKind(change.ref.kind) && holdsCredentials(change.current);
    };
    QString comments;
    QList<QJsonObject> kept;
    for (const ObjectChange &change : objects) {
        if (change.action == Action::Delete)
            comments += u"# "_s + change.describe().toString() + u'\n';
        else if (isWithheld(change))
            comments +=
                u"# "_s + Tr::tr("%1 is left out, because it holds secret values.").arg(change.ref.toString()) + u'\n';
        else
            kept.append(contentOf(change.wanted));
    }
    return comments + manifestText(kept);
}

Result<Impact> impactOf(const QList<ObjectChange> &objects, const Ptr<Analysis> &base, const Overrides &overrides)
{
    return Forecast::of(objects, base, overrides).map(&Forecast::impact);
}

void previewChange(const Session &session, const Change &change, QObject *owner, const Callback<Preview> &done)
{
    session.afterReading(owner, [=, &session] { previewNow(session, change, owner, done); });
}

void sketchChange(const Session &session, const Change &change, QObject *owner, const Callback<Preview> &done)
{
    session.afterReading(owner, [=, &session] { sketchNow(session, change, owner, done); });
}

} // namespace gatehouse
