#include "Routes.h"

#include "Kind.h"
#include "Phrase.h"
#include "Shared.h"

namespace gatehouse {
namespace {

void placeEndpoints(Route &route, const Backend &used, const Release &release)
{
    route.usesClusterIp = route.asksForClusterIp && used.service && !used.isExternal;
    if (!route.usesClusterIp) {
        route.endpoints = used.servers;
        route.expectedFrom = used.expectedFrom;
        route.endpointsUnknownBecause = used.unknownBecause;
    } else if (!route.declared && release.has(Behaviour::NamesServiceForClusterIp)) {
        route.endpoints = {joinHostPort(
            u"%1.%2.svc.cluster.local"_s.arg(used.serviceKey.name, used.serviceKey.namespaceName), used.port.number)};
    } else if (used.service->clusterIp.isEmpty() && !used.service->externalName) {
        route.endpointsUnknownBecause = Phrase::tr("the Service gets its cluster IP only when it is created");
    } else {
        const int byName = used.servicePort ? used.servicePort->port : 0;
        route.endpoints = {joinHostPort(used.service->clusterIp, used.port.isNamed() ? byName : used.port.number)};
    }
}

void placeHealthCheck(Route &route, Reader &read)
{
    if (!read.settings.plus) {
        route.noHealthCheckBecause = Phrase::tr("the controller does not run NGINX Plus");
        return;
    }
    if (route.declared) {
        route.healthCheck = route.declared->healthCheck;
        if (!route.healthCheck)
            route.noHealthCheckBecause = Phrase::tr("its upstream has no healthCheck that is enabled");
        return;
    }
    if (!route.asksForHealthCheck) {
        route.noHealthCheckBecause = Phrase::tr("the Ingress does not set nginx.com/health-checks");
        return;
    }
    const QList<BackendKey> lenders = route.namesakes.isEmpty() ? QList{route.backendKey()} : route.namesakes;
    for (const BackendKey &key : lenders) {
        if (const Backend &lender = *read.row(read.tables.backends, key); lender.probeUnusableBecause.isEmpty())
            route.healthCheck = share(*lender.probe);
    }
    if (!route.healthCheck)
        route.noHealthCheckBecause = route.backend->probeUnusableBecause;
}

} // namespace

const Backend &backendInUse(const Location &location, Reader &read)
{
    return *read.row(read.tables.backends,
                     location.namesakes.isEmpty() ? location.backendKey() : location.namesakes.last());
}

Route routeOf(const Location &location, Reader &read)
{
    Route route{location};
    if (location.dispatch) {
        for (const Dispatch::Arm &arm : location.dispatch->arms)
            route.arms.push_back(routeOf(arm.location, read));
    }
    if (!location.proxies())
        return route;
    route.backend = read.row(read.tables.backends, location.backendKey());
    if (!location.declared || location.declared->isResolved)
        placeEndpoints(route, location.namesakes.isEmpty() ? *route.backend : backendInUse(location, read),
                       read.release);
    if (location.declared && location.declared->backup)
        route.backups = read.row(read.tables.backends, *location.declared->backup)->servers;
    placeHealthCheck(route, read);
    return route;
}

std::optional<Finding> adviseOnNamesakes(const QString &host, const Route &route, Reader &read)
{
    if (route.namesakes.isEmpty())
        return std::nullopt;
    const Backend &used = backendInUse(route, read);
    if (used.serviceKey == route.backend->serviceKey)
        return std::nullopt;
    const auto label = [](const Backend &backend) { return backend.serviceKey.name + u':' + backend.port.toString(); };
    return Finding(Code::BackendNameClash, route.source, {route.path, label(*route.backend), label(used)})
        .at(host, route.path)
        .with({Kind::Service, used.serviceKey});
}

} // namespace gatehouse
