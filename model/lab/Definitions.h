#pragma once

#include "Kind.h"

#include <QJsonObject>

namespace gatehouse {

/// A CustomResourceDefinition that admits any object of the kind, and keeps its status apart.
QJsonObject minimalDefinitionOf(Kind kind);

} // namespace gatehouse
