#include "Comparison.h"

#include "Analysis.h"
#include "Decoder.h"
#include "Evidence.h"
#include "Masking.h"
#include "Object.h"
#include "ObjectChange.h"
#include "ObjectDiff.h"
#include "ObjectEdit.h"
#include "Ownership.h"
#include "Phrase.h"
#include "Risks.h"
#include "Snapshot.h"
#include "SourceTables.h"
#include "State.h"
#include "Text.h"
#include "Together.h"
#include "TwoClusters.h"
#include "UnmodelledDifference.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

/// Those that people write and that decide routes. Pods and endpoints show through their effect.
QList<ObjectRef> comparedObjects(const Analysis &before, const Analysis &after)
{
    QSet<ObjectRef> refs;
    for (const Kind kind :
         {Kind::Ingress, Kind::IngressClass, Kind::Service, Kind::Secret, Kind::ConfigMap, Kind::VirtualServer,
          Kind::VirtualServerRoute, Kind::TransportServer, Kind::Policy, Kind::GlobalConfiguration}) {
        for (const Ptr<Object> &object : before.state.all<Object>(kind) + after.state.all<Object>(kind)) {
            const ObjectKey &key = object->key;
            const bool matters = kind != Kind::Secret || before.secret(key) || after.secret(key);
            if (matters && !before.state.hidden(kind, key.namespaceName)
                && !after.state.hidden(kind, key.namespaceName))
                refs.insert(object->ref());
        }
    }
    // In manifests, workloads stand in for their pods.
    for (const Kind kind : before.state.isIntended() && after.state.isIntended()
                               ? QList<Kind>(workloadKinds.begin(), workloadKinds.end())
                               : QList<Kind>()) {
        for (const Ptr<Object> &object : before.state.all<Object>(kind) + after.state.all<Object>(kind)) {
            if (!object->created)
                refs.insert(object->ref());
        }
    }
    QList<ObjectRef> sorted = refs.values();
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

/// The state with stand-ins for its credentials, as a snapshot has it.
State withStandInsThroughout(const Evidence &evidence)
{
    State state = evidence.analysis->state;
    Decoder decoder;
    for (const ObjectRef &ref : evidence.keptFields.keys()) {
        // A workload's arguments say whether it is the controller, and a Secret has only facts.
        const bool isWorkload = isWorkloadKind(ref.kind);
        const QJsonObject item = isWorkload || ref.kind == Kind::Secret ? QJsonObject() : evidence.item(ref);
        const QJsonObject kept = withStandIns(item);
        if (kept == item)
            continue;
        if (const auto object =
                decoder.object(QJsonDocument(kept).toJson(), ref.kind, item["apiVersion"_L1].toString())) {
            (*object)->inputOrder = state.find(ref)->inputOrder;
            state.insert(*object);
        }
    }
    return state;
}

/// An object that the other side has, but does not read, is neither added nor removed. It is left out on both.
State withoutWhatIsUnreadIn(const State &other, State state)
{
    QList<UnreadPart> parts = state.unread();
    for (const UnreadPart &part : other.unread()) {
        const std::optional<Kind> kind = kindCalled(part.kind);
        const ObjectRef ref{kind.value_or(Kind::Ingress), ObjectKey::parse(part.name)};
        if (kind && state.find(ref)) {
            state.remove(ref);
            parts.append(part);
        }
    }
    if (parts.size() > state.unread().size())
        state.setUnread(parts);
    return state;
}

/// What is not read may differ whenever any file does, and cannot where none does.
void judgeUnreadParts(Impact &impact, const Evidence &before, const Evidence &after)
{
    const State &earlier = before.analysis->state;
    const State &later = after.analysis->state;
    if (earlier.isIntended() && later.isIntended() && before.hashOfFiles == after.hashOfFiles
        && later.blindSpots().isEmpty() && impact.isEmpty()) {
        impact.uncertainties.clear();
        return;
    }
    const auto keyOf = [](const UnreadPart &part) { return std::pair(part.kind, part.digest); };
    Risks risks;
    for (const auto &[own, other] : {std::pair(&later, &earlier), std::pair(&earlier, &later)}) {
        QSet<std::pair<QString, QByteArray>> others;
        for (const UnreadPart &part : other->unread())
            others.insert(keyOf(part));
        for (const UnreadPart &part : own->unread()) {
            if (part.reason == UnreadPart::Reason::BuildFailed)
                risks.doubtHidden(part.describe());
            else if (!others.contains(keyOf(part)))
                risks.doubt(Phrase::tr("%1 differs, and is not read.").arg(part.label()));
        }
    }
    impact.uncertainties = risks.uncertainties() + impact.uncertainties;
}

enum class Sides { TwoMoments, TwoClusters };

Preview differenceOf(const Evidence &before, const Evidence &after, Sides sides)
{
    // Beside a snapshot's stand-in, every credential would seem to have changed.
    const bool hasSnapshot = !before.header.sha256.isEmpty() || !after.header.sha256.isEmpty();
    const auto analysisOf = [&](const Evidence &side, const Evidence &other) {
        const Analysis &own = *side.analysis;
        const State state =
            withoutWhatIsUnreadIn(other.analysis->state, hasSnapshot ? withStandInsThroughout(side) : own.state);
        return std::make_shared<const Analysis>(analyse(state, own.settings, after.analysis->clock, &own));
    };
    const auto itemOf = [&](const Evidence &side, const ObjectRef &ref) {
        QJsonObject item = side.item(ref);
        item.remove(wholeSpecMark);
        const QJsonObject content = contentOf(hasSnapshot ? withStandIns(item) : item);
        return sides == Sides::TwoClusters ? withoutOwnFields(content, ref.kind) : content;
    };
    const Ptr<Analysis> earlier = analysisOf(before, after);
    const Ptr<Analysis> later = analysisOf(after, before);
    Preview difference;
    QList<ObjectEdit> edits;
    QStringList uncompared;
    for (const ObjectRef &ref : comparedObjects(*earlier, *later)) {
        if (sides == Sides::TwoClusters && !bearsOnRouting(ref, *earlier, *later))
            continue;
        const QJsonObject was = itemOf(before, ref);
        const QJsonObject is = itemOf(after, ref);
        if (hasSnapshot && holdsCredentials(was) && holdsCredentials(is))
            uncompared.append(ref.toString());
        if (was == is)
            continue;
        ObjectChange &change = difference.objects.emplace_back(ObjectChange{ref});
        change.action = was.isEmpty()  ? ObjectChange::Action::Create
                        : is.isEmpty() ? ObjectChange::Action::Delete
                                       : ObjectChange::Action::Update;
        change.diff = objectDiff(was, is);
        change.ownerName = gitOpsOwnerNameOf(is.isEmpty() ? was : is);
        edits.append({ref, was, is});
    }
    difference.impact = impactOf(earlier, later, edits);
    QStringList outlines;
    for (const Evidence *side : {&before, &after}) {
        for (const ResourceStatus &status : side->analysis->resources) {
            if (status.checked->source->isOutline)
                outlines.append(status.ref().toString());
        }
    }
    outlines.removeDuplicates();
    if (!outlines.isEmpty())
        difference.impact.uncertainties.append(
            Phrase::tr("A snapshot did not keep what these do, so that was not compared: %1.")
                .arg(Phrase::list(outlines)));
    if (!uncompared.isEmpty())
        difference.notes.append(Phrase::tr("A snapshot holds no credentials, so those of %1 were not compared.")
                                    .arg(Phrase::list(uncompared)));
    const auto addDoubts = [&](const Phrase &sentence, const State &state) {
        for (const BlindSpot &spot : state.blindSpots())
            difference.impact.uncertainties.append(sentence.arg(hiddenBecause(state, spot.kind)));
    };
    addDoubts(Phrase::tr("In the old state, %1."), earlier->state);
    addDoubts(Phrase::tr("In the new state, %1."), after.analysis->state);
    judgeUnreadParts(difference.impact, before, after);
    judgeUnmodelledDifference(difference, before, after);
    for (const auto &[name, value] : after.header.settings.asKeyValueRange()) {
        if (before.header.settings.value(name) != value)
            difference.notes.append(Phrase::tr("The controller's setting %1 was \"%2\" and is \"%3\".")
                                        .arg(name, before.header.settings.value(name), value));
    }
    if (sides == Sides::TwoClusters) {
        dropCommonEffects(difference.impact);
        difference.notes.append(Phrase::tr(
            "These are two clusters. Left out: addresses, pods, the content of Secrets, labels, deployment tools' annotations, and Services and Secrets that no route uses."));
    }
    return difference;
}

} // namespace

QStringList Comparison::describeSources() const
{
    return {Tr::tr("Old: %1").arg(describeSource(before)), Tr::tr("New: %1").arg(describeSource(after))};
}

SessionOptions sideNamed(const QString &name, SessionOptions common)
{
    constexpr QLatin1StringView prefix{"context:"};
    const bool isContext = name.startsWith(prefix) && name.size() > prefix.size() && !QFileInfo::exists(name);
    common.files.paths = isContext ? QStringList() : QStringList{name};
    if (isContext)
        common.cluster.context = name.mid(prefix.size());
    return common;
}

void compareSources(const SessionOptions &before, const SessionOptions &after, const DomainMap &domains, QObject *owner,
                    const Callback<Comparison> &done, const std::function<void(Session &)> &prepare)
{
    const auto compare = [=](const Ptr<Evidence> &earlier, const Ptr<Evidence> &later) {
        const bool areTwoServers = !earlier->header.server.isEmpty() && !later->header.server.isEmpty()
                                   && earlier->header.server != later->header.server;
        const Sides sides = areTwoServers || !domains.isEmpty() ? Sides::TwoClusters : Sides::TwoMoments;
        return Comparison{
            ReportSource::of(earlier->header, before.files.paths), ReportSource::of(later->header, after.files.paths),
            differenceOf(domains.isEmpty() ? *earlier : withDomainsMapped(*earlier, domains), *later, sides),
            later->texts};
    };
    const auto withEarlier = [=](const Result<Ptr<Evidence>> &earlier) {
        const auto withLater = [=](const Result<Ptr<Evidence>> &later) {
            later ? runInBackground(
                owner, [=] { return compare(*earlier, *later); }, done)
                  : done(failure(later));
        };
        earlier ? gatherEvidence(after, owner, withLater, prepare) : done(failure(earlier));
    };
    gatherEvidence(before, owner, withEarlier, prepare);
}

} // namespace gatehouse
