#pragma once

#include "Backends.h"
#include "Object.h"
#include "Stages.h"

#include <QHash>
#include <QList>

namespace gatehouse {

/// Finds the custom resources that are in force, and the endpoints behind their upstreams.
void findCustomUses(Work &work, BackendResolver &resolver);

/// For each Secret, the custom resources and other controllers' Ingresses that name it.
QHash<ObjectKey, QList<ObjectRef>> otherUsersOfSecrets(const Work &work);

} // namespace gatehouse
