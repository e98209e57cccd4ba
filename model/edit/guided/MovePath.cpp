#include "Annotations.h"
#include "IngressManifest.h"
#include "Merge.h"
#include "RouteEdits.h"
#include "Tr.h"

#include <algorithm>

namespace gatehouse {

// The guide "Move a path to another team".
namespace {

void askToMove(const Analysis &analysis, Interview &interview)
{
    const Route *route = askForRoute(analysis, interview);
    const ObjectKey service = askForTarget(analysis, interview, Tr::tr("The other team's Service"));
    askForName(analysis, interview, service);
    if (!route)
        return;
    const QString from = route->source.toString();
    interview.remark(
        route->source.kind == Kind::Ingress
            ? Tr::tr(
                  "A new minion takes the path over from %1, with its annotations. Secrets and Policies that they name must exist in the new namespace.")
                  .arg(from)
            : Tr::tr("A new VirtualServerRoute takes the path over from %1, with its settings and Policies.")
                  .arg(from));
}

/// Those of the controller, with the lists of Services cut down to the one that moves, under its new name.
StringMap annotationsForMove(Ingress old, const IngressPath &moved, const QString &newService)
{
    old.rules = {{.paths = {moved}}};
    old.defaultBackend.reset();
    dropUnusedServices(old);
    const QRegularExpression name(
        uR"((^|,|serviceName=)\s*%1(?![-\w]))"_s.arg(QRegularExpression::escape(moved.backend.service)));
    StringMap annotations;
    for (const auto &[key, value] : old.annotations.asKeyValueRange()) {
        const AnnotationSpec *spec = findAnnotation(key);
        if (!spec)
            continue;
        const bool namesServices = spec->grammar == Grammar::Services || spec->grammar == Grammar::Rewrites
                                   || spec->grammar == Grammar::Sticky;
        annotations.insert(key, namesServices ? QString(value).replace(name, uR"(\1)"_s + newService) : value);
    }
    return annotations;
}

/// The oldest minion that wants a path gets it, and that would not be the new one.
Result<void> checkUncontested(const Host &host, const Route &route)
{
    for (const RouteGroup &minion : host.minions()) {
        const auto isThisPath = [&route](const LostPath &lost) { return lost.path.path == route.path; };
        if (minion.id.source != route.source && std::ranges::any_of(minion.lost, isThisPath))
            return failure(Error::Conflict, Tr::tr("%1 also wants %2, and would get it. Remove the path there first.")
                                                .arg(minion.id.source.toString(), route.path));
    }
    return {};
}

Result<void> moveIngressPath(Edits &edits, const Host &host, const Route &route, const ObjectKey &key,
                             const Target &target)
{
    if (const auto uncontested = checkUncontested(host, route); !uncontested)
        return uncontested;
    auto old = (host.isMaster ? route.source.key : edits.share(host)).and_then([&](const ObjectKey &minion) {
        return edits.ingress(minion);
    });
    if (!old)
        return failure(old);
    QList<IngressPath> &paths = old->rules.first().paths;
    const auto place = std::ranges::find_if(
        paths, [&](const IngressPath &path) { return (path.path.isEmpty() ? u"/"_s : path.path) == route.path; });
    if (place == paths.end())
        return failure(Error::Conflict, Tr::tr("%1 no longer has the path %2.").arg(old->ref().toString(), route.path));
    const IngressPath moved = *place;
    Ingress minion = newIngress(edits.analysis(), key, host.name, {moved.path, moved.type, target.backend()});
    minion.annotations = annotationsForMove(*old, moved, target.service.name);
    paths.erase(place);
    dropUnusedServices(*old);
    return edits.create(minion).and_then([&]() -> Result<void> {
        if (!paths.isEmpty())
            return edits.update(*old);
        edits.remove(old->ref());
        return {};
    });
}

/// So that they still mean the same from another namespace.
QJsonArray withNamespaces(QJsonArray policies, const QString &namespaceName)
{
    for (QJsonValueRef each : policies) {
        QJsonObject policy = each.toObject();
        policy.insert("namespace"_L1, policy.value("namespace"_L1).toString(namespaceName));
        each = policy;
    }
    return policies;
}

/// Takes the route out of the VirtualServer that hands a path to this VirtualServerRoute, where it has no other use.
/// Returns the Policies that it gave.
Result<QJsonArray> releaseFromParent(Edits &edits, const ObjectRef &server, const ObjectRef &child, bool isEmptyNow)
{
    auto spec = edits.spec(server);
    if (!spec)
        return failure(spec);
    QJsonArray routes = spec->value("routes"_L1).toArray();
    for (qsizetype at = 0; at < routes.size(); ++at) {
        const QJsonValue route = routes.at(at);
        if (ObjectKey::parse(route["route"_L1].toString(), server.key.namespaceName) != child.key)
            continue;
        if (isEmptyNow) {
            routes.removeAt(at);
            spec->insert("routes"_L1, routes);
            edits.remove(child);
        }
        return edits.update(server, *spec).map([&] { return route["policies"_L1].toArray(); });
    }
    return failure(Error::BadInput,
                   Tr::tr("%1 finds %2 by its labels, so edit them as YAML.").arg(server.toString(), child.toString()));
}

Result<void> moveVirtualRoute(Edits &edits, const Host &host, const Route &route, const ObjectKey &key,
                              const Target &target)
{
    auto old = edits.spec(route.source);
    if (!old)
        return failure(old);
    QJsonArray routes = old->value(routesFieldOf(route.source.kind)).toArray();
    const qsizetype place = placeOfRoute(routes, route);
    if (place < 0)
        return failure(Error::Conflict,
                       Tr::tr("%1 no longer has the path %2.").arg(route.source.toString(), route.path));
    QJsonObject moved = routes.takeAt(place).toObject();
    const QJsonObject action = moved.value("action"_L1).toObject();
    if (route.dispatch || upstreamOfAction(action).isEmpty())
        return failure(Error::BadInput,
                       Tr::tr("Only a path that goes to one Service can be moved here. Edit this one as YAML."));

    QJsonObject spec;
    moved.insert("action"_L1,
                 withUpstream(action, upstreamFor(spec, target, upstreamNamed(*old, upstreamOfAction(action)))));
    if (moved.contains("policies"_L1))
        moved.insert("policies"_L1,
                     withNamespaces(moved.value("policies"_L1).toArray(), route.source.key.namespaceName));
    spec.insert("subroutes"_L1, QJsonArray{moved});
    old->insert(routesFieldOf(route.source.kind), routes);
    return edits.update(route.source, *old)
        .and_then([&] {
            return route.source == host.owner ? QJsonArray()
                                              : releaseFromParent(edits, host.owner, route.source, routes.isEmpty());
        })
        .and_then([&](const QJsonArray &policies) { return delegate(edits, host.owner, key, spec, policies); });
}

Result<void> movePath(Edits &edits, const StringMap &answers)
{
    const auto route = routeIn(edits.analysis(), answers);
    const auto target = route.and_then([&](const Route *) { return targetIn(answers); });
    if (!target)
        return failure(target);
    const Host &host = *hostIn(edits.analysis(), answers);
    const ObjectKey key{target->service.namespaceName, answers[u"name"_s]};
    return host.owner.kind == Kind::Ingress ? moveIngressPath(edits, host, **route, key, *target)
                                            : moveVirtualRoute(edits, host, **route, key, *target);
}

} // namespace

Guide movePathGuide()
{
    return {u"movePath"_s, Tr::tr("Move a path to another team"), askToMove, holdersIn, movePath};
}

} // namespace gatehouse
