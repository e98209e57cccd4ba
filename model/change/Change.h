#pragma once

#include "Manifest.h"

namespace gatehouse {

/// What an operator wants written and deleted.
struct Change {
    QList<Manifest> manifests; ///< In the order in which they would be written.
    QList<ObjectRef> deletions;
    QStringList skipped; ///< "Kind name" of the objects that Gatehouse does not handle.
};

/// A deletion is "KIND/NAME" or "KIND/NAMESPACE/NAME".
[[nodiscard]] Result<Change> readChange(const QList<TextFile> &files, const QStringList &deletions,
                                        const QString &defaultNamespace);

} // namespace gatehouse
