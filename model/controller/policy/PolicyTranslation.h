#pragma once

#include "Policies.h"
#include "Reader.h"
#include "SpecNode.h"
#include "Step.h"

#include <QList>
#include <QString>

namespace gatehouse {

// What one valid Policy becomes. `policy` is the part of its spec that has the name of its type.

/// For the types of which a list has only one.
Step stepOfPolicy(const QString &type, const SpecNode &policy, const PolicyList &list, Reader &read);
/// `siblings` are all the rate limits of its list.
RateLimit rateLimitOf(const SpecNode &policy, const QList<SpecNode> &siblings, const PolicyList &list, Reader &read);

} // namespace gatehouse
