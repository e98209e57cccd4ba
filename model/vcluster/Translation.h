#pragma once

#include "Manifest.h"
#include "Result.h"
#include "Vcluster.h"

#include <QJsonObject>
#include <QString>

namespace gatehouse {

/// A virtual object as the host gets it. It must have its type and its namespace. An Ingress is translated in full;
/// of a Service, the selector and addresses too; of any other kind, the metadata alone.
QJsonObject translated(const QJsonObject &virtualObject, const Vcluster &vcluster);
/// The same for an object of a file, of a kind that Gatehouse reads.
[[nodiscard]] Result<Manifest> translated(const Manifest &manifest, const Vcluster &vcluster);

/// The name that an annotation of a virtual Ingress has on the host.
QString hostAnnotationName(const QString &name, const QString &virtualNamespace, const Vcluster &vcluster);
/// Whether its value is JSON that vcluster writes anew, in an order that varies.
bool isAlbAction(const QString &annotation);

/// With the type and the namespace that its file may have left out.
QJsonObject objectOf(const Manifest &manifest);
/// An object with its type and namespace, as a file would give it.
[[nodiscard]] Result<Manifest> manifestFrom(const QJsonObject &object);

} // namespace gatehouse
