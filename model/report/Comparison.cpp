#include "Comparison.h"

#include "ObjectDiff.h"
#include "Redaction.h"
#include "Text.h"

namespace gatehouse {
namespace {

/// Those that people write and that decide routes. Pods and endpoints show through their effect.
QList<ObjectRef> comparedObjects(const Analysis &before, const Analysis &after)
{
    QSet<ObjectRef> refs;
    for (const Kind kind : {Kind::Ingress, Kind::IngressClass, Kind::Service, Kind::Secret, Kind::ConfigMap,
                            Kind::VirtualServer, Kind::TransportServer, Kind::Policy}) {
        for (const Ptr<Object> &object : before.state.all<Object>(kind) + after.state.all<Object>(kind)) {
            const ObjectKey &key = object->key;
            const bool matters = kind != Kind::Secret || before.secret(key) || after.secret(key);
            if (matters && !before.state.hidden(kind, key.namespaceName)
                && !after.state.hidden(kind, key.namespaceName))
                refs.insert(object->ref());
        }
    }
    QList<ObjectRef> sorted = refs.values();
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

Preview differenceOf(const Evidence &before, const Evidence &after)
{
    const Analysis &earlier = *before.analysis;
    Preview difference;
    difference.impact = impactOf(
        std::make_shared<const Analysis>(analyse(earlier.state, earlier.settings, after.analysis->clock, &earlier)),
        after.analysis);
    const Redaction redaction;
    for (const ObjectRef &ref : comparedObjects(earlier, *after.analysis)) {
        const QJsonObject was = contentOf(redaction.of(before.item(ref)));
        const QJsonObject is = contentOf(redaction.of(after.item(ref)));
        if (was == is)
            continue;
        ObjectChange &change = difference.objects.emplace_back(ObjectChange{ref});
        change.action = was.isEmpty()  ? ObjectChange::Action::Create
                        : is.isEmpty() ? ObjectChange::Action::Delete
                                       : ObjectChange::Action::Update;
        change.diff = objectDiff(was, is);
    }
    const auto addDoubts = [&](const Phrase &sentence, const State &state) {
        for (const BlindSpot &spot : state.blindSpots())
            difference.impact.uncertainties.append(sentence.arg(hiddenBecause(state, spot.kind)));
    };
    addDoubts(Phrase::tr("In the old state, %1."), earlier.state);
    addDoubts(Phrase::tr("In the new state, %1."), after.analysis->state);
    for (const auto &[name, value] : after.header.settings.asKeyValueRange()) {
        if (before.header.settings.value(name) != value)
            difference.notes.append(Phrase::tr("The controller's setting %1 was \"%2\" and is \"%3\".")
                                        .arg(name, before.header.settings.value(name), value));
    }
    if (!before.header.server.isEmpty() && !after.header.server.isEmpty()
        && before.header.server != after.header.server)
        difference.notes.append(Phrase::tr("The two states are of different servers."));
    return difference;
}

} // namespace

QStringList Comparison::describeSources() const
{
    return {Tr::tr("Old: %1").arg(describeSource(before)), Tr::tr("New: %1").arg(describeSource(after))};
}

void compareSources(const SessionOptions &before, const SessionOptions &after, QObject *owner,
                    const Callback<Comparison> &done, const std::function<void(Session &)> &prepare)
{
    const auto compare = [=](const Ptr<Evidence> &earlier, const Ptr<Evidence> &later) {
        return Comparison{ReportSource::of(earlier->header, before.files.paths),
                          ReportSource::of(later->header, after.files.paths), differenceOf(*earlier, *later)};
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
