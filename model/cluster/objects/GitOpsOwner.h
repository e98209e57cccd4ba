#pragma once

#include "Object.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// The application or release that an object comes from.
struct GitOpsOwner {
    QString tool; ///< "Argo CD", "Flux" or "Helm".
    QString kind; ///< "Application", "HelmRelease", "Kustomization" or "release".
    QString name;

    /// "Flux HelmRelease shop/front".
    [[nodiscard]] QString toString() const { return tool + u' ' + kind + u' ' + name; }
};

/// By the marks that those tools leave.
std::optional<GitOpsOwner> gitOpsOwnerBy(const StringMap &labels, const StringMap &annotations);

inline std::optional<GitOpsOwner> gitOpsOwnerBy(const Object &object)
{
    return gitOpsOwnerBy(object.labels, object.annotations);
}

} // namespace gatehouse
