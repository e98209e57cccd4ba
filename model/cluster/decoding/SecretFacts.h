#pragma once

#include "Secret.h"

#include <QJsonObject>
#include <QJsonValue>

namespace gatehouse {

/// What was worked out from a Secret's values, as a snapshot stores it in their place.
QJsonObject storedFacts(const Secret &secret);
void restoreFacts(Secret &secret, const QJsonValue &facts);

} // namespace gatehouse
