#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Result.h"
#include "Settings.h"

#include <QHash>
#include <QJsonObject>
#include <QStringList>

namespace gatehouse {

inline constexpr QLatin1StringView mergeRoleAnnotation{"nginx.org/mergeable-ingress-type"};

/// A master and minions in place of the Ingresses that contest a host.
struct MergeProposal {
    QString host;
    QList<QJsonObject> manifests;
    QHash<ObjectRef, QJsonObject> bases; ///< As Change::bases.
    QList<Phrase> notes;
    QList<Phrase> lostProtections; ///< Annotations of ingress-nginx that kept requests out, and have no equivalent.
    QStringList servedPaths;       ///< By a preview of the manifests,
    QList<Phrase> unservedPaths;   ///< and why any other is not.

    /// The manifests, with all of the above as comments on top.
    [[nodiscard]] QString toYaml() const;
};

/// Whether Ingresses contest it. A cert-manager solver does not count, because it is made anew for each challenge.
bool canBeMerged(const Analysis &analysis, const Host &host);

/// It is pure.
[[nodiscard]] Result<MergeProposal> proposeMerge(const Ptr<Analysis> &analysis, const Overrides &overrides,
                                                 const QString &host, const QString &apiVersion = {});

} // namespace gatehouse
