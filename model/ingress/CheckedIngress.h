#pragma once

#include "Finding.h"
#include "Ingress.h"

namespace gatehouse {

enum class Role { Regular, Master, Minion };

/// What follows from one Ingress and the settings alone. It is worked out once for each version of the Ingress.
struct CheckedIngress {
    Ptr<Ingress> source;
    Role role = Role::Regular;
    QString className;
    bool hasOurClass = false;
    bool isValid = false;
    bool drawsWarning = false;
    StringMap values; ///< The annotations that act in its role, by their name in the table.
    QList<Finding> findings;

    [[nodiscard]] const ObjectKey &key() const { return source->key; }
    [[nodiscard]] ObjectRef ref() const { return source->ref(); }
    /// The one host of a master or minion.
    [[nodiscard]] QString firstHost() const { return source->rules.isEmpty() ? QString() : source->rules.first().host; }
};

} // namespace gatehouse
