#pragma once

#include "Finding.h"
#include "Object.h"
#include "Reader.h"

#include <QList>

#include <optional>

namespace gatehouse {

/// Nothing for a ReplicationController that does not exist.
std::optional<QList<Finding>> adviseOnReplicationController(const ObjectKey &key, Reader &read);

} // namespace gatehouse
