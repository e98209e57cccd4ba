#pragma once

#include "Object.h"
#include "State.h"

#include <QList>

#include <memory>

namespace gatehouse {

/// Adds objects to a State as an API server would store them, in the order given. One that is
/// already there is updated and keeps its age; one without a creation time is younger than all others.
class StateBuilder
{
public:
    explicit StateBuilder(State base = {});

    void add(const std::shared_ptr<Object> &object);
    void remove(const ObjectRef &ref) { m_state.remove(ref); }
    /// The State, in which new Ingresses without a class have been given the default one.
    [[nodiscard]] State finish();

private:
    State m_state;
    qint64 m_order = 0;
    QList<ObjectKey> m_newIngresses;
};

} // namespace gatehouse
