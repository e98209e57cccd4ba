#pragma once

#include "Guide.h"

namespace gatehouse {

// The questions that several guides ask, and what their answers stand for.

/// One port of one Service.
struct Target {
    ObjectKey service;
    int port = 0;

    [[nodiscard]] IngressBackend backend() const { return {service.name, {port}}; }
};

/// "service" and "port". With a namespace, only its Services are offered.
ObjectKey askForTarget(const Analysis &analysis, Interview &interview, const QString &label,
                       const QString &onlyIn = {});
[[nodiscard]] Result<Target> targetIn(const StringMap &answers);

/// "host" and "path", among those that are served. Null where none is.
const Route *askForRoute(const Analysis &analysis, Interview &interview);
/// The answer that stands for it. A path may stand twice, as a prefix and exactly.
QString choiceFor(const Route &route);
const Host *hostIn(const Analysis &analysis, const StringMap &answers);
[[nodiscard]] Result<const Route *> routeIn(const Analysis &analysis, const StringMap &answers);
/// The host's owner, and the route's source.
QList<ObjectRef> holdersIn(const Analysis &analysis, const StringMap &answers);

/// "source": an Ingress, a VirtualServer or a VirtualServerRoute. Null where there is none.
const SourceStatus *askForSource(const Analysis &analysis, Interview &interview, bool offersMasters);
[[nodiscard]] Result<ObjectRef> sourceIn(const StringMap &answers);
QList<ObjectRef> sourceAloneIn(const Analysis &analysis, const StringMap &answers);

/// "newPath" and "match", for a path that is new.
void askForNewPath(Interview &interview, const QString &proposed);
[[nodiscard]] Result<IngressPath> newPathIn(const StringMap &answers);

/// "name", for a new object. It proposes one that is free.
void askForName(const Analysis &analysis, Interview &interview, const ObjectKey &wanted);

} // namespace gatehouse
