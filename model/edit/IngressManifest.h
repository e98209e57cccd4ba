#pragma once

#include "Ingress.h"

#include <QJsonObject>
#include <QString>

namespace gatehouse {

/// A manifest that reads back as this Ingress: its name, labels, annotations and spec. Empty `apiVersion`: today's.
QJsonObject manifestOf(const Ingress &ingress, const QString &apiVersion = {});

/// The same, with null for each annotation and each field of the spec that `stored` has and this one lacks. Applying it
/// removes those, whoever set them.
QJsonObject manifestReplacing(const Ingress &stored, const Ingress &ingress, const QString &apiVersion = {});

/// Takes the Services that the Ingress no longer has out of its annotations, where they would get it rejected.
void dropUnusedServices(Ingress &ingress);

} // namespace gatehouse
