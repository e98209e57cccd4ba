#pragma once

#include <QJsonObject>
#include <QString>

namespace gatehouse {

/// Whether objectOfProvider() knows this type of resource of Terraform's Kubernetes provider.
bool isProviderObject(const QString &type);

/// The object that the provider writes for a resource with these attributes. A string may stand in place of any value.
QJsonObject objectOfProvider(const QString &type, const QJsonObject &attributes);

/// Whether a plan calls this attribute or block unknown merely because it was left out, for the API server to fill in.
bool isFilledInByServer(const QString &attribute);

} // namespace gatehouse
