#pragma once

#include "Ingress.h"
#include "State.h"

#include <QString>

namespace gatehouse {

/// An Event's message without the credentials of its subject, which the controller quotes when it rejects them.
QString shownMessageOf(const Event &event, const State &state);

} // namespace gatehouse
