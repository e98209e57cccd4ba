#pragma once

#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "Option.h"
#include "Reader.h"
#include "Remarks.h"
#include "Step.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// One list of Policies: a server's, or a route's.
struct PolicyList {
    ObjectRef user;   ///< Whose list it is.
    ObjectRef server; ///< The owner of the server.
    QString host;
    bool isOfServer = false;
    bool hasTls = false;
    std::optional<QString> path;         ///< Of the user's own route.
    QString locationsNamespace;          ///< Where that is not the user's.
    std::optional<ObjectKey> openIdUsed; ///< By an earlier list of the server.
    QList<ObjectKey> policies;
    QList<ObjectKey> mayBeFirewalls; ///< Those that an Ingress names in the annotation for NGINX Plus.
    Option origin;
};

/// Their steps. Where one cannot be applied, a PolicyFailure is the only one.
QList<Step> applyPolicies(const PolicyList &list, Remarks &remarks, Reader &read);

/// For a server that answers plain HTTP although it checks client certificates.
Finding bypassOf(const ClientCertificate &check, const ServerBlock &server);
/// The share of one among so many NGINXs.
QString scaledRate(const QString &rate, int replicas);

} // namespace gatehouse
