#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"

#include <QMap>
#include <QObject>
#include <QString>

namespace gatehouse {

/// The version in which a server has each kind. A kind that it does not have is absent.
using ApiCatalog = QMap<Kind, QString>;

void discoverApis(ApiClient &client, QObject *owner, const Callback<ApiCatalog> &done);

/// The path of an object; without a name, of its collection; without a namespace, of all namespaces.
/// The version is the kind's preferred one unless given.
QString pathOf(const ObjectRef &ref, const QString &apiVersion = {});

} // namespace gatehouse
