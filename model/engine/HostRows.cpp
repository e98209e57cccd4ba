#include "Analysis.h"
#include "Finding.h"
#include "Globals.h"
#include "Health.h"
#include "Host.h"
#include "LoadCheck.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Route.h"
#include "Routes.h"
#include "Routing.h"
#include "Rows.h"
#include "Settings.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Step.h"
#include "Transport.h"

#include <QHash>
#include <QList>
#include <QString>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

using Level = Health::Level;

Level levelOf(const Finding &finding)
{
    switch (finding.severity) {
    case Severity::Error:
        return Level::Error;
    case Severity::Warning:
        return Level::Warning;
    case Severity::Note:
        break;
    }
    return Level::Ok;
}

bool hasUnmodelledSnippet(const QList<Step> &steps)
{
    const auto isModelled = [](const SnippetDirective &directive) {
        return directive.words.first() == "return"_L1 || cannotChangeTheAnswer(directive);
    };
    return std::ranges::any_of(stepsOfKind<Snippet>(steps), [&](const Snippet *snippet) {
        const auto directives = parseSnippet(snippet->text.value);
        return !directives || !std::ranges::all_of(*directives, isModelled);
    });
}

bool servesPlainHttp(const ServerBlock &server)
{
    const auto leadsToTls = [](const RedirectIf *redirect) { return redirect->when == RedirectIf::When::PlainHttp; };
    return !server.plainPorts.isEmpty() && std::ranges::none_of(stepsOfKind<RedirectIf>(server.steps), leadsToTls);
}

/// What stops a request before it reaches any path of the server.
Health healthOfEntrance(const ServerBlock &server, const ControllerSettings &settings)
{
    if (settings.isDown())
        return {Level::Error, Phrase::tr("no controller is ready")};
    if (server.hasRefusedCertificate)
        return {servesPlainHttp(server) ? Level::Warning : Level::Error, Phrase::tr("clients refuse the certificate")};
    // A server without a name has TLS only by the default certificate, which nobody asked for.
    const bool wantsTls = !server.name.isEmpty() || server.tls.secret;
    if (server.tls.state != TlsState::HandshakeRejected || !wantsTls)
        return {};
    if (servesPlainHttp(server) || server.name.isEmpty())
        return {Level::Warning, Phrase::tr("not reachable by HTTPS")};
    return {Level::Error, Phrase::tr("not reachable")};
}

Phrase whyUnknown(const ServerBlock &server, const Route &route, const Globals &globals)
{
    if (!route.endpointsUnknownBecause.isEmpty())
        return route.endpointsUnknownBecause;
    if (server.tls.state == TlsState::Unknown)
        return Phrase::tr("TLS not known");
    if (const auto *doubt = stepInForce<Doubt>(server, &route))
        return doubt->because;
    if (hasUnmodelledSnippet(server.steps) || hasUnmodelledSnippet(route.steps))
        return Phrase::tr("depends on a snippet");
    return globals.hasCustomTemplate ? Phrase::tr("depends on a custom template") : Phrase();
}

/// Nothing where the route has no external check.
std::optional<Route> authCheckFor(const ServerBlock &server, const Route &route, Reader &read)
{
    const ExternalAuth *check = authRequestOf(server, &route).external;
    if (!check)
        return std::nullopt;
    return routeOf(*std::ranges::find(server.helpers, check->location(), &Location::location), read);
}

Health healthOf(const ServerBlock &server, const Route &route, Reader &read)
{
    const std::optional<Route> authCheck = authCheckFor(server, route, read);
    if (stepInForce<PolicyFailure>(server, &route) || (authCheck && authCheck->lacksEndpoints()))
        return {Level::Error, Phrase::tr("answers 500")};
    if (route.lacksEndpoints())
        return {Level::Error, Phrase::tr("answers 502")};
    if (Health entrance = healthOfEntrance(server, read.settings); entrance.level != Level::Ok)
        return entrance;
    Phrase doubt = whyUnknown(server, route, read.globals);
    if (doubt.isEmpty() && authCheck)
        doubt = authCheck->endpointsUnknownBecause;

    return {doubt.isEmpty() ? Level::Ok : Level::Unknown, doubt};
}

/// A dispatcher is as healthy as the worst of the arms that get requests.
void judgeHealth(Route &route, const ServerBlock &server, Reader &read)
{
    if (!route.dispatch) {
        route.health = healthOf(server, route, read);
        return;
    }
    for (Route &arm : route.arms)
        arm.health = healthOf(server, arm, read);
    const QList<const Route *> ends = route.reachableEnds();
    const auto levelOfEnd = [](const Route *end) { return end->health.level; };
    route.health = std::ranges::max(ends, {}, levelOfEnd)->health;
    if (route.health.level == Level::Error && std::ranges::min(ends, {}, levelOfEnd)->health.level != Level::Error)
        route.health.reason = Phrase::tr("in part, %1").arg(route.health.reason);
}

/// A route is no healthier than the findings on its path.
void weighFindings(QList<Route> &routes, const QList<Finding> &findings)
{
    if (findings.isEmpty())
        return;
    QHash<QString, Level> levels;
    for (const Finding &finding : findings) {
        if (finding.path)
            levels[*finding.path] = std::max(levels[*finding.path], levelOf(finding));
    }
    for (Route &route : routes)
        route.health.level = std::max(route.health.level, levels.value(route.path));
}

Health healthOf(const ServerBlock &server, const Analysis &tables, Reader &read)
{
    if (read.settings.isDown())
        return healthOfEntrance(server, read.settings);
    if (const auto &transport =
            server.isPassthrough ? read.row(tables.transportRows, server.owner.key) : Shared<Transport>())
        return transport->health;
    const bool isKnown = server.isModelled && server.tls.state != TlsState::Unknown && !read.globals.hasCustomTemplate
                         && !firstStepOfKind<Doubt>(server.steps);
    Health health{isKnown ? Level::Ok : Level::Unknown};
    if (!server.isModelled)
        health.reason = Phrase::tr("the snapshot kept none of its routes");
    QList<ObjectRef> subjects{server.owner};
    if (server.tls.secret)
        subjects.append({Kind::Secret, *server.tls.secret});
    for (const ObjectRef &subject : std::as_const(subjects)) {
        const Shared<QList<Finding>> &findings = read.row(tables.findingsBySubject, subject);
        if (!findings)
            continue;
        for (const Finding &finding : *findings) {
            if (concernsWholeServer(finding, server))
                health.level = std::max(health.level, levelOf(finding));
        }
    }
    return health;
}

} // namespace

std::optional<QList<Finding>> findShadows(const ServerId &id, const Analysis &tables, Reader &read)
{
    if (read.members(tables.sourcesWithPatterns, id).isEmpty())
        return std::nullopt;
    if (!isServed(id, tables, read))
        return QList<Finding>();
    QList<const Location *> locations;
    for (const Shared<LocationGroup> &group : read.members(tables.locationsByServer, id)) {
        for (const Location &location : group->locations)
            locations.append(&location);
    }
    std::stable_partition(locations.begin(), locations.end(),
                          [](const Location *each) { return each->dispatch != nullptr; });
    return adviseOnShadows(id.name, locations);
}

std::optional<RouteGroup> completeGroup(const GroupId &id, const Analysis &tables, Reader &read)
{
    const Shared<LocationGroup> &written = read.row(tables.locations, id);
    if (!written)
        return std::nullopt;
    const ServerBlock &server = read.row(tables.blocks, id.server)->block;
    const bool isInUse = isServed(id.server, tables, read);
    RouteGroup group{
        .id = id, .orderedByAgeOf = written->orderedByAgeOf, .place = written->place, .lost = written->lost};
    group.routes.reserve(written->locations.size());
    for (const Location &location : written->locations) {
        Route &route = group.routes.emplace_back(routeOf(location, read));
        judgeHealth(route, server, read);
        if (const auto clash = adviseOnNamesakes(server.name, route, read))
            group.findings.append(*clash);
        if (isInUse)
            group.findings += adviseOnRoute(server.name, route);
    }
    if (!isInUse)
        return group;
    for (const Shadow &shadow : read.members(tables.shadowsBySource, {server.name, id.source}))
        group.findings.append(shadow.finding);
    weighFindings(group.routes, group.findings);
    if (id.server.owner.kind != Kind::Ingress)
        weighFindings(group.routes, written->remarks.findings);
    if (!group.lost.isEmpty())
        weighFindings(group.routes, read.row(tables.pathClaims, id.source.key)->remarks.findings);
    return group;
}

std::optional<Host> completeHost(const ServerId &id, const Analysis &tables, Reader &read)
{
    const Shared<TranslatedServer> &server = read.row(tables.blocks, id);
    if (!server)
        return std::nullopt;
    Host host{server->block};
    host.setGroups(read.members(tables.groupsByServer, id));
    for (const Location &helper : host.helpers)
        host.helperRoutes.append(routeOf(helper, read));
    host.controller = read.settings.workload();
    host.losers = read.row(tables.contests, id.name)->losers;
    host.isServed = isServed(id, tables, read);
    for (const ServerPlace &place : read.members(tables.loadedByName, id.name)) {
        if (place.server == id)
            host.place = place;
        else if (host.isServed && place.server.owner != id.owner)
            host.losers.append(place.server.owner);
    }
    host.health = healthOf(server->block, tables, read);
    return host;
}

std::optional<Transport> completeTransport(const ObjectKey &key, const Analysis &tables, Reader &read)
{
    const Shared<TranslatedStream> &stream = read.row(tables.streams, key);
    if (!stream)
        return std::nullopt;
    Transport transport{stream->server};
    Route &route = transport.route = routeOf(transport.proxy, read);
    transport.controller = read.settings.workload();
    transport.refusal = checkStream(transport, route, loadContextOf(tables, read));
    if (transport.refusal)
        transport.findings = {refusalFinding({transport.owner, *transport.refusal}, read.settings)};
    else
        transport.findings = adviseOnStream(transport, route);

    Health &health = transport.health;
    Phrase doubt = route.endpointsUnknownBecause;
    for (const Phrase &more :
         {stream->remarks.uncertainBecause, read.row(tables.checkedResources, transport.owner)->uncertainBecause})
        doubt = doubt.isEmpty() ? more : doubt;
    if (const auto *unknown = firstStepOfKind<Doubt>(route.steps))
        doubt = unknown->because;
    if (transport.serverSnippet.setBy && doubt.isEmpty())
        doubt = Phrase::tr("depends on a snippet");
    if (read.settings.isDown())
        health = {Level::Error, Phrase::tr("no controller is ready")};
    else if (route.lacksEndpoints())
        health = {Level::Error, Phrase::tr("closes every connection")};
    else if (!doubt.isEmpty())
        health = {Level::Unknown, doubt};
    for (const Finding &finding : stream->remarks.findings + transport.findings)
        health.level = std::max(health.level, levelOf(finding));
    route.health = health;
    return transport;
}

} // namespace gatehouse
