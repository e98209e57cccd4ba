#include "Forecast.h"

#include "EndpointForecast.h"
#include "StateFiles.h"
#include "Workloads.h"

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

bool isWorkload(Kind kind)
{
    return kind == Kind::ReplicationController || kind == Kind::Deployment || kind == Kind::DaemonSet
           || kind == Kind::StatefulSet;
}

/// The pods that go with a write: a deleted one, and those of a workload that is deleted or scaled to nothing.
QList<Ptr<Pod>> podsLostBy(const State &state, const ObjectChange &change, const Ptr<Object> &result)
{
    const Ptr<Object> old = state.find(change.ref);
    if (old && change.ref.kind == Kind::Pod && change.action == Action::Delete)
        return {std::static_pointer_cast<const Pod>(old)};
    if (!old || !isWorkload(change.ref.kind))
        return {};
    const bool losesAll = change.action == Action::Delete ? change.cascade == Cascade::Background
                                                          : result && change.ref.kind != Kind::DaemonSet
                                                                && static_cast<const Workload &>(*result).replicas == 0;
    return losesAll ? WorkloadPods(state).of(static_cast<const Workload &>(*old)) : QList<Ptr<Pod>>();
}

void removePods(State &state, const QString &namespaceName, const QList<Ptr<Pod>> &pods)
{
    QSet<QString> names;
    for (const Ptr<Pod> &pod : pods) {
        names.insert(pod->key.name);
        state.remove(pod->ref());
    }
    const auto isGone = [&](const Endpoint &endpoint) { return names.contains(endpoint.podName); };
    for (const auto &slice : pods.isEmpty() ? QList<Ptr<EndpointSlice>>() : state.in<EndpointSlice>(namespaceName)) {
        auto thinner = std::make_shared<EndpointSlice>(*slice);
        if (thinner->group.endpoints.removeIf(isGone) > 0)
            state.insert(thinner);
    }
    for (const auto &endpoints : pods.isEmpty() ? QList<Ptr<Endpoints>>() : state.in<Endpoints>(namespaceName)) {
        auto thinner = std::make_shared<Endpoints>(*endpoints);
        for (EndpointGroup &subset : thinner->subsets)
            subset.endpoints.removeIf(isGone);
        state.insert(thinner);
    }
}

void removeNamespace(State &state, const QString &name)
{
    for (const KindInfo &info : allKinds()) {
        for (const Ptr<Object> &object :
             info.scope == Scope::Namespaced ? state.shard(info.kind, name) : State::Shard())
            state.remove(object->ref());
    }
}

Ptr<Analysis> analysedLike(const Analysis &base, const State &state, const Overrides &overrides)
{
    ControllerSettings settings = resolveSettings(state, overrides);
    // Once the controller is gone, no other one with default settings takes its place.
    if (base.settings.selected && !settings.selected) {
        const QList<Controller> remaining = settings.controllers;
        settings = base.settings;
        settings.controllers = remaining;
        settings.selected.reset();
        for (Setting &setting : settings.values)
            setting.origin = setting.origin == Setting::Origin::Discovered ? Setting::Origin::Default : setting.origin;
    }
    return std::make_shared<const Analysis>(analyse(state, settings, base.clock, &base));
}

} // namespace

Result<Forecast> Forecast::of(const QList<ObjectChange> &objects, const Ptr<Analysis> &base, const Overrides &overrides)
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
    forecast.m_before = hasLagged ? analysedLike(*base, state, overrides) : base;
    return forecast;
}

Ptr<Analysis> Forecast::after(const QList<qsizetype> &written) const
{
    Decoder decoder;
    StateBuilder builder(m_before->state);
    for (const qsizetype index : written) {
        if (m_objects[index].action == Action::Delete)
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
    State state = builder.finish();
    for (const qsizetype index : written) {
        const ObjectChange &change = m_objects[index];
        removePods(state, change.ref.key.namespaceName, podsLostBy(m_before->state, change, m_results[index]));
        if (change.action == Action::Delete && change.ref.kind == Kind::Namespace)
            removeNamespace(state, change.ref.key.name);
    }
    return analysedLike(*m_before, withEndpointsFollowing(m_before->state, state), m_overrides);
}

Ptr<Analysis> Forecast::afterAll() const
{
    QList<qsizetype> all(m_objects.size());
    std::iota(all.begin(), all.end(), 0);
    return after(all);
}

} // namespace gatehouse
