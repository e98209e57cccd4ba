#pragma once

#include "Ingress.h"

#include <QJsonObject>

namespace gatehouse {

/// What the State keeps of an object that people write, in the shape of its manifest. A Secret has only its public
/// facts. It is empty for null.
QJsonObject knownFieldsOf(const Object *object);

/// Empty for a kind that keeps none.
LastChange lastChangeOf(const Object &object);

} // namespace gatehouse
