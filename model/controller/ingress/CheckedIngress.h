#pragma once

#include "Finding.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"

#include <QList>
#include <QString>

namespace gatehouse {

enum class Role { Regular, Master, Minion };

/// What follows from one Ingress and the settings alone. It is worked out once for each version of the Ingress.
struct CheckedIngress {
    Ptr<Ingress> source;
    Role role = Role::Regular;
    bool hasOurClass = false;
    bool isValid = false;
    bool drawsWarning = false;
    bool isFromVcluster = false;
    QList<Finding> findings;
    Phrase uncertainBecause; ///< The controller's release judges it by other rules than we have.
    QString host;            ///< That of its first rule, and so the only one of a master or minion.
    QString fileName;        ///< Of its configuration, unless it is a minion.
    QString className;
    StringMap values; ///< The annotations that act in its role, by their name in the table.

    [[nodiscard]] const ObjectKey &key() const { return source->key; }
    [[nodiscard]] ObjectRef ref() const { return source->ref(); }
    [[nodiscard]] const QString &firstHost() const { return host; }
};

} // namespace gatehouse
