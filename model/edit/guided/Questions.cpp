#include "Questions.h"

#include "Names.h"
#include "Together.h"
#include "Tr.h"

namespace gatehouse {
namespace {

using FieldType = GuideField::Type;

} // namespace

ObjectKey askForTarget(const Analysis &analysis, Interview &interview, const QString &label, const QString &onlyIn)
{
    QStringList services;
    for (const Ptr<Service> &service :
         onlyIn.isEmpty() ? analysis.state.all<Service>() : analysis.state.in<Service>(onlyIn))
        services.append(service->key.toString());
    const QString chosen = interview.ask({.name = u"service"_s,
                                          .type = FieldType::Suggestion,
                                          .label = label,
                                          .choices = services,
                                          .hint = Tr::tr("namespace/name")});
    QStringList ports;
    if (const auto service = analysis.state.find<Service>(ObjectKey::parse(chosen, onlyIn))) {
        for (const ServicePort &port : service->ports)
            ports.append(QString::number(port.port));
    }
    interview.ask({.name = u"port"_s,
                   .type = FieldType::Suggestion,
                   .label = Tr::tr("Port"),
                   .value = ports.value(0),
                   .choices = ports,
                   .followsEarlier = true});
    return ObjectKey::parse(chosen, onlyIn);
}

Result<Target> targetIn(const StringMap &answers)
{
    const Target target{ObjectKey::parse(answers[u"service"_s]), answers[u"port"_s].toInt()};
    if (!isDnsLabel(target.service.name) || !isDnsLabel(target.service.namespaceName))
        return failure(Error::BadInput, Tr::tr("Choose a Service, as namespace/name."));
    if (target.port < 1 || target.port > 65535)
        return failure(Error::BadInput, Tr::tr("The port must be a number from 1 to 65535."));
    return target;
}

const Host *hostIn(const Analysis &analysis, const StringMap &answers)
{
    const QString name = answers[u"host"_s].toLower();
    return name.isEmpty() ? nullptr : answererOf(analysis, name).host(name);
}

QString choiceFor(const Route &route)
{
    return route.match == Match::Exact ? u"= "_s + route.path : route.path;
}

const Route *askForRoute(const Analysis &analysis, Interview &interview)
{
    QStringList hosts;
    for (const Host *host : hostsTogether(analysis)) {
        if (!host->name.isEmpty() && !host->routes.isEmpty())
            hosts.append(host->name);
    }
    hosts.removeDuplicates();
    interview.ask({.name = u"host"_s, .type = FieldType::Suggestion, .label = Tr::tr("Host"), .choices = hosts});
    QStringList paths;
    if (const Host *host = hostIn(analysis, interview.answers())) {
        for (const Route &route : host->routes) {
            if (!route.isDefaultBackend)
                paths.append(choiceFor(route));
        }
    }
    interview.ask({.name = u"path"_s,
                   .type = FieldType::Choice,
                   .label = Tr::tr("Path"),
                   .choices = paths,
                   .followsEarlier = true});
    return routeIn(analysis, interview.answers()).value_or(nullptr);
}

Result<const Route *> routeIn(const Analysis &analysis, const StringMap &answers)
{
    if (const Host *host = hostIn(analysis, answers)) {
        for (const Route &route : host->routes) {
            if (!route.isDefaultBackend && choiceFor(route) == answers[u"path"_s])
                return &route;
        }
    }
    return failure(Error::BadInput, Tr::tr("Choose a host and a path that are served."));
}

QList<ObjectRef> holdersIn(const Analysis &analysis, const StringMap &answers)
{
    QList<ObjectRef> refs;
    if (const Host *host = hostIn(analysis, answers))
        refs.append(host->owner);
    if (const auto route = routeIn(analysis, answers); route && !refs.contains((*route)->source))
        refs.append((*route)->source);
    return refs;
}

const SourceStatus *askForSource(const Analysis &analysis, Interview &interview, bool offersMasters)
{
    QStringList sources;
    for (const IngressStatus *status : ingressesTogether(analysis)) {
        if (status->verdict != Verdict::Ignored && (offersMasters || status->checked->role != Role::Master))
            sources.append(status->ref().toString());
    }
    for (const ResourceStatus *status : resourcesTogether(analysis)) {
        const Kind kind = status->ref().kind;
        if (status->verdict != Verdict::Ignored && (kind == Kind::VirtualServer || kind == Kind::VirtualServerRoute))
            sources.append(status->ref().toString());
    }
    interview.ask({.name = u"source"_s,
                   .type = FieldType::Suggestion,
                   .label = Tr::tr("Object"),
                   .choices = sources,
                   .hint = Tr::tr("An Ingress, a VirtualServer or a VirtualServerRoute")});
    const auto ref = sourceIn(interview.answers());
    return ref ? takerOf(analysis, *ref).status(*ref) : nullptr;
}

Result<ObjectRef> sourceIn(const StringMap &answers)
{
    const QString text = answers[u"source"_s];
    const std::optional<Kind> kind = kindCalled(text.section(u' ', 0, 0));
    const ObjectKey key = ObjectKey::parse(text.section(u' ', 1));
    const bool hasRoutes = kind == Kind::Ingress || kind == Kind::VirtualServer || kind == Kind::VirtualServerRoute;
    if (!kind || !hasRoutes || !isDnsLabel(key.namespaceName) || !isDnsSubdomain(key.name))
        return failure(Error::BadInput, Tr::tr("Choose the object to change from the list."));
    return ObjectRef{*kind, key};
}

QList<ObjectRef> sourceAloneIn(const Analysis &, const StringMap &answers)
{
    const auto ref = sourceIn(answers);
    return ref ? QList{*ref} : QList<ObjectRef>();
}

void askForNewPath(Interview &interview, const QString &proposed)
{
    interview.ask({.name = u"newPath"_s, .label = Tr::tr("Path"), .value = proposed});
    interview.ask({.name = u"match"_s,
                   .type = FieldType::Choice,
                   .label = Tr::tr("Match"),
                   .choices = {u"Prefix"_s, u"Exact"_s}});
}

Result<IngressPath> newPathIn(const StringMap &answers)
{
    const QString path = answers[u"newPath"_s];
    if (!isUrlPath(path))
        return failure(Error::BadInput, Tr::tr("The path must begin with / and have no blanks, braces or semicolons."));
    return targetIn(answers).map([&](const Target &target) {
        return IngressPath{path, answers[u"match"_s] == "Exact"_L1 ? PathType::Exact : PathType::Prefix,
                           target.backend()};
    });
}

void askForName(const Analysis &analysis, Interview &interview, const ObjectKey &wanted)
{
    const auto isTaken = [&analysis](const ObjectKey &key) {
        return std::ranges::any_of(std::array{Kind::Ingress, Kind::VirtualServer, Kind::VirtualServerRoute},
                                   [&](Kind kind) {
                                       return analysis.state.find({kind, key}) != nullptr;
                                   });
    };
    ObjectKey key = wanted;
    for (int number = 2; isTaken(key); ++number)
        key.name = wanted.name + u'-' + QString::number(number);
    interview.ask({.name = u"name"_s, .label = Tr::tr("Name of the new object"), .value = key.name});
}

} // namespace gatehouse
