#include "StateBuilder.h"

#include "Ingress.h"

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// Of several default classes the API server takes the newest.
Ptr<IngressClass> defaultClassIn(const State &state)
{
    Ptr<IngressClass> chosen;
    for (const auto &candidate : state.all<IngressClass>()) {
        if (candidate->isDefault && (!chosen || isSenior(*chosen, *candidate)))
            chosen = candidate;
    }
    return chosen;
}

} // namespace

StateBuilder::StateBuilder(State base) : m_state(std::move(base))
{
    // Age matters only among these.
    for (const Kind kind : {Kind::Ingress, Kind::IngressClass, Kind::VirtualServer, Kind::TransportServer}) {
        for (const auto &object : m_state.all<Object>(kind))
            m_order = std::max(m_order, object->inputOrder);
    }
}

void StateBuilder::add(const std::shared_ptr<Object> &object)
{
    const Ptr<Object> existing = m_state.find(object->ref());
    if (existing && !object->created) {
        object->created = existing->created;
        object->uid = existing->uid;
    }
    object->inputOrder = existing ? existing->inputOrder : ++m_order;
    if (object->kind == Kind::Ingress && !object->created)
        m_newIngresses.append(object->key);
    m_state.insert(object);
}

State StateBuilder::finish()
{
    const Ptr<IngressClass> defaultClass = defaultClassIn(m_state);
    const QList<ObjectKey> newIngresses = std::exchange(m_newIngresses, {});
    for (const ObjectKey &key : newIngresses) {
        const Ptr<Ingress> ingress = m_state.find<Ingress>(key);
        if (!defaultClass || ingress->className || ingress->annotations.contains(Ingress::classAnnotation))
            continue;
        auto admitted = std::make_shared<Ingress>(*ingress);
        admitted->className = defaultClass->key.name;
        m_state.insert(admitted);
    }
    return m_state;
}

} // namespace gatehouse
