#pragma once

#include "Object.h"
#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

// Who owns an object and its fields. All of this is pure.
namespace gatehouse {

namespace fieldManager {
inline constexpr QLatin1StringView own{"gatehouse"};
inline constexpr QLatin1StringView clientSide{"kubectl-client-side-apply"};
inline constexpr QLatin1StringView serverSide{"kubectl"};
} // namespace fieldManager

inline constexpr QLatin1StringView lastAppliedAnnotation{"kubectl.kubernetes.io/last-applied-configuration"};

/// "Helm", "Argo CD", "Flux" or "vcluster", by the marks that they leave. Empty for an object that none of them keeps.
QString gitOpsOwnerOf(const QJsonObject &object);
/// With its application or release, as "Argo CD Application shop".
QString gitOpsOwnerNameOf(const QJsonObject &object, const QString &fallback = {});

QJsonArray managedFieldsOf(const QJsonObject &object);
/// Whether an entry of the managed fields comes from a server-side apply by this manager.
bool isApplyBy(const QJsonValue &entry, QLatin1StringView manager);
/// Of two sets of fields, as managed fields spell them.
QJsonObject unionOfFields(QJsonObject one, const QJsonObject &other);

/// The tools that own a field of `stored` and no longer do in `written`, the API server's answer to a write. kubectl
/// and Gatehouse do not count: they put nothing back.
QStringList managersOverruled(const QJsonObject &stored, const QJsonObject &written);

/// Refuses a file that was saved from an earlier version of the stored object, as kubectl does.
[[nodiscard]] Result<void> checkNotOutdated(const ObjectRef &ref, const QJsonObject &file, const QJsonObject &stored);

/// `object` with the finalizers and owners of `source`.
QJsonObject withTiesOf(const QJsonObject &source, QJsonObject object);

/// Without the annotations that Kubernetes' own controllers keep up to date, such as a Deployment's revision.
QJsonObject withoutKubernetesNotes(const QJsonObject &object);
/// `object` with those annotations as `stored` has them.
QJsonObject withKubernetesNotesOf(const QJsonObject &stored, QJsonObject object);

} // namespace gatehouse
