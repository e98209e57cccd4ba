#include "GitOpsOwner.h"

namespace gatehouse {

// Flux and Argo CD come before Helm, whose charts they install.
std::optional<GitOpsOwner> gitOpsOwnerBy(const StringMap &labels, const StringMap &annotations)
{
    if (labels.isEmpty() && annotations.isEmpty())
        return std::nullopt;
    const auto nameIn = [](const StringMap &marks, const QString &prefix) {
        return ObjectKey{marks.value(prefix + u"namespace"_s), marks.value(prefix + u"name"_s)}.toString();
    };
    if (labels.contains(u"helm.toolkit.fluxcd.io/name"_s))
        return GitOpsOwner{u"Flux"_s, u"HelmRelease"_s, nameIn(labels, u"helm.toolkit.fluxcd.io/"_s)};
    if (labels.contains(u"kustomize.toolkit.fluxcd.io/name"_s))
        return GitOpsOwner{u"Flux"_s, u"Kustomization"_s, nameIn(labels, u"kustomize.toolkit.fluxcd.io/"_s)};
    // "APPLICATION:GROUP/KIND:NAMESPACE/NAME". An application outside Argo CD's own namespace is "NAMESPACE_NAME".
    QString application = annotations.value(u"argocd.argoproj.io/tracking-id"_s).section(u':', 0, 0);
    if (application.isEmpty())
        application = labels.value(u"argocd.argoproj.io/instance"_s);
    if (!application.isEmpty())
        return GitOpsOwner{u"Argo CD"_s, u"Application"_s, application.replace(u'_', u'/')};
    if (annotations.contains(u"meta.helm.sh/release-name"_s))
        return GitOpsOwner{u"Helm"_s, u"release"_s, nameIn(annotations, u"meta.helm.sh/release-"_s)};
    return std::nullopt;
}

} // namespace gatehouse
