#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Pod.h"
#include "RolloutProposal.h"
#include "Route.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// What affects an update but is not part of a State. Each is the API server's answer, or nothing where it was refused.
struct Surroundings {
    std::optional<QJsonObject> autoscalers;
    std::optional<QJsonObject> quotas;
    std::optional<QJsonObject> version;
    bool isUnvalidated = false; ///< There was no dry run.
};

/// A pure function. The most serious come first.
QList<Concern> concernsAbout(const RolloutProposal &proposal, const Analysis &analysis,
                             const Surroundings &surroundings);
/// Its part about Services, routes and health checks.
QList<Concern> trafficConcerns(const RolloutProposal &proposal, const Analysis &analysis);

struct ServedRoute {
    QString name; ///< "host/path".
    const Host *host = nullptr;
    const Route *route = nullptr;
};

/// The routes of all controllers whose Service selects this workload's pods.
QList<ServedRoute> servedRoutes(const Analysis &analysis, const Workload &workload);
QStringList routesServedBy(const Analysis &analysis, const Workload &workload);

} // namespace gatehouse
