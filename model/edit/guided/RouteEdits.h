#pragma once

#include "Questions.h"

#include <QJsonArray>

namespace gatehouse {

// The steps that guides are made of, on Ingresses and on the specs of VirtualServers and their routes.

/// Adds the path to the source's own. The Service must be in its namespace.
[[nodiscard]] Result<void> addPath(Edits &edits, const ObjectRef &source, const QString &host, const IngressPath &path,
                                   const Target &target);

/// An Ingress with one path, of the class of the controller that serves the host.
Ingress newIngress(const Analysis &analysis, const ObjectKey &key, const QString &host, const IngressPath &path);

/// The name of the list that has its routes.
QString routesFieldOf(Kind kind);
/// As a VirtualServer writes it.
QString virtualPathOf(const IngressPath &path);
/// Its place in that list, or -1.
qsizetype placeOfRoute(const QJsonArray &routes, const Route &route);

/// The name of an upstream of the spec that leads to the target. Where it has none, one is added, as a copy of `model`.
QString upstreamFor(QJsonObject &spec, const Target &target, QJsonObject model = {});
QJsonObject upstreamNamed(const QJsonObject &spec, const QString &name);

/// Empty for an action that answers by itself.
QString upstreamOfAction(const QJsonObject &action);
QJsonObject withUpstream(const QJsonObject &action, const QString &name);

/// Creates a VirtualServerRoute with this one subroute, and has the VirtualServer hand its path to that.
/// `policies` are those that the path should keep from the VirtualServer.
[[nodiscard]] Result<void> delegate(Edits &edits, const ObjectRef &server, const ObjectKey &key, QJsonObject spec,
                                    const QJsonArray &policies);

} // namespace gatehouse
