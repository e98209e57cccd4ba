#include "Forecast.h"

#include "Decoder.h"
#include "EndpointForecast.h"
#include "ExpectedSecrets.h"
#include "Intentions.h"
#include "ObjectEdit.h"
#include "Phrase.h"
#include "PodForecast.h"
#include "Risks.h"
#include "State.h"
#include "StateBuilder.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QString>

#include <memory>
#include <numeric>
#include <optional>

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

void removeNamespace(State &state, const QString &name)
{
    for (const KindInfo &info : allKinds()) {
        for (const Ptr<Object> &object :
             info.scope == Scope::Namespaced ? state.shard(info.kind, name) : State::Shard())
            state.remove(object->ref());
    }
}

void addExpectations(State &state, const ChangeOrigin &origin)
{
    state.setUnread(state.unread() + origin.unread);
    for (const Ptr<Secret> &secret : origin.expectedSecrets) {
        if (!state.find(secret->ref()))
            state.insert(secret);
    }
    if (!state.isIntended() && origin.previewOnlyBecause.isEmpty())
        return;
    for (const auto &secret : secretsExpectedOfCertManager(state))
        state.insert(secret);
}

Ptr<Analysis> analysedLike(const Analysis &base, const State &state, const Overrides &overrides)
{
    const ControllerSettings settings = settingsCarriedTo(state, base.settings, overrides);
    return std::make_shared<const Analysis>(analyse(state, settings, base.clock, &base));
}

} // namespace

Result<Forecast> Forecast::of(const QList<ObjectChange> &objects, const Ptr<Analysis> &base, const Overrides &overrides,
                              const ChangeOrigin &origin)
{
    Decoder decoder;
    Forecast forecast;
    State state = base->state;
    bool hasLagged = false;
    for (const ObjectChange &change : objects) {
        // A watch may lag behind what has just been read.
        const Ptr<Object> known = state.find(change.ref);
        const QString version = change.current["metadata"_L1]["resourceVersion"_L1].toString();
        if (!version.isEmpty() && (!known || known->resourceVersion != version)) {
            if (const auto fresh = decodeJson(decoder, change, change.current))
                state.insert(*fresh);
            hasLagged = true;
        }
        const bool isWritten = change.action == Action::Create || change.action == Action::Update;
        const auto result = isWritten ? decodeJson(decoder, change, change.result) : nullptr;
        if (!result)
            return failure(result);
        forecast.m_results.append(*result);
    }
    forecast.m_objects = objects;
    forecast.m_overrides = overrides;
    forecast.m_origin = origin;
    forecast.m_before = hasLagged ? analysedLike(*base, state, overrides) : base;
    return forecast;
}

Ptr<Analysis> Forecast::after(const QList<qsizetype> &written) const
{
    Decoder decoder;
    StateBuilder builder(m_before->state);
    for (const qsizetype index : written) {
        if (m_objects[index].action == Action::Delete || m_objects[index].isReplaced)
            builder.remove(m_objects[index].ref);
        if (!m_results[index])
            continue;
        // Decoded again, because the builder stamps it. A dry run makes up a time and a uid for a new object,
        // and an old one gets its own back.
        const std::shared_ptr<Object> object = decodeJson(decoder, m_objects[index], m_objects[index].result).value();
        object->created.reset();
        object->uid.clear();
        builder.add(object);
    }
    State state = withEndpointsFollowing(m_before->state, builder.finish());
    for (const qsizetype index : written) {
        const ObjectChange &change = m_objects[index];
        forecastPods(m_before->state, state, change.ref, change.cascade);
        if (change.action == Action::Delete && change.ref.kind == Kind::Namespace)
            removeNamespace(state, change.ref.key.name);
    }
    addExpectations(state, m_origin);
    return analysedLike(*m_before, state, m_overrides);
}

Ptr<Analysis> Forecast::afterAll() const
{
    QList<qsizetype> all(m_objects.size());
    std::iota(all.begin(), all.end(), 0);
    return after(all);
}

Impact Forecast::impact() const
{
    QList<ObjectEdit> edits;
    for (const ObjectChange &change : m_objects) {
        if (change.action != Action::None)
            edits.append({change.ref, change.current, change.action == Action::Delete ? QJsonObject() : change.result});
    }
    Impact impact = impactOf(m_before, afterAll(), edits);
    const std::optional<State> intended = impact.isRisky() ? std::nullopt : asIntended(m_before->state);
    if (!intended)
        return impact;
    Forecast assumed = *this;
    assumed.m_before = analysedLike(*m_before, *intended, m_overrides);
    const Impact ifRunning = impactOf(assumed.m_before, assumed.afterAll(), edits);
    // A kind that is hidden only by assumption would cast doubt on every new route.
    Risks assumedAway;
    for (const BlindSpot &spot : intended->blindSpots())
        assumedAway.doubtHidden(hiddenBecause(*intended, spot.kind));
    for (const Phrase &risk : ifRunning.disruptions + ifRunning.uncertainties) {
        if (!assumedAway.uncertainties().contains(risk))
            impact.uncertainties.append(Phrase::tr("If what the files describe is running: %1").arg(risk));
    }
    return impact;
}

} // namespace gatehouse
