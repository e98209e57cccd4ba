#include "EventMessage.h"

#include "Masking.h"
#include "Ptr.h"

#include <QStringList>

namespace gatehouse {

QString shownMessageOf(const Event &event, const State &state)
{
    const Ptr<Ingress> ingress = state.find<Ingress>(event.subject);
    return without(ingress ? credentialsIn(ingress->annotations) : QStringList(), event.message);
}

} // namespace gatehouse
