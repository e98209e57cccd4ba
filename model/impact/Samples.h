#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Route.h"
#include "Trace.h"

#include <QStringList>

namespace gatehouse {

/// Requests that stand for those of a route, on each port of its host. They are only traced, never sent.
QStringList sampleUrls(const Host &host, const Route &route);
/// The parts that those are made of: "https://name:8443", and paths that are not yet percent-encoded.
QStringList sampleOrigins(const ServerBlock &host);
QStringList samplePaths(const Route &route);
QStringList sampleUrls(const QStringList &origins, const QStringList &paths);
Trace traceUrl(const Analysis &analysis, const QString &url);
/// As a client would, it follows one redirect, such as the one that comes with TLS.
Trace traceFollowing(const Analysis &analysis, const QString &url);

} // namespace gatehouse
