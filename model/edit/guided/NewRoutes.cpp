#include "Merge.h"
#include "Names.h"
#include "RouteEdits.h"
#include "Together.h"
#include "Tr.h"

namespace gatehouse {

// The guides "Expose a Service" and "Add a path".
namespace {

QString howItIsExposed(const Host &host, const QString &namespaceName)
{
    const QString owner = host.owner.toString();
    if (host.isMaster)
        return Tr::tr("%1 is this host's master, so the Service gets a minion.").arg(owner);
    if (host.owner.key.namespaceName == namespaceName)
        return Tr::tr("The path is added to %1.").arg(owner);
    return host.owner.kind == Kind::Ingress
               ? Tr::tr("%1 becomes a master and a minion, and the Service gets a minion of its own.").arg(owner)
               : Tr::tr("The Service gets a VirtualServerRoute, and %1 hands the path to it.").arg(owner);
}

void askToExpose(const Analysis &analysis, Interview &interview)
{
    const ObjectKey service = askForTarget(analysis, interview, Tr::tr("Service"));
    QStringList hosts;
    for (const Host *host : hostsTogether(analysis))
        hosts.append(host->name);
    hosts.removeAll(QString());
    hosts.removeDuplicates();
    interview.ask({.name = u"host"_s,
                   .type = GuideField::Type::Suggestion,
                   .label = Tr::tr("Host"),
                   .choices = hosts,
                   .hint = Tr::tr("One that is served, or a new one")});
    askForNewPath(interview, u"/"_s);
    const Host *host = hostIn(analysis, interview.answers());
    if (!host || host->isMaster || host->owner.key.namespaceName != service.namespaceName)
        askForName(analysis, interview, service);
    if (host) {
        interview.remark(howItIsExposed(*host, service.namespaceName));
        return;
    }
    QStringList kinds{nameOf(Kind::Ingress)};
    if (analysis.settings.takesCustomResources())
        kinds.append(nameOf(Kind::VirtualServer));
    interview.ask({.name = u"kind"_s, .type = GuideField::Type::Choice, .label = Tr::tr("Kind"), .choices = kinds});
    QStringList secrets;
    for (const Ptr<Secret> &secret : analysis.state.in<Secret>(service.namespaceName)) {
        if (secret->type == "kubernetes.io/tls"_L1)
            secrets.append(secret->key.name);
    }
    interview.ask({.name = u"tls"_s,
                   .type = GuideField::Type::Suggestion,
                   .label = Tr::tr("TLS Secret"),
                   .choices = secrets,
                   .hint = Tr::tr("Empty for plain HTTP")});
}

QJsonObject specWithRoute(Kind kind, const IngressPath &path, const Target &target)
{
    QJsonObject spec;
    const QJsonObject action{{u"pass"_s, upstreamFor(spec, target)}};
    spec.insert(routesFieldOf(kind), QJsonArray{QJsonObject{{u"path"_s, virtualPathOf(path)}, {u"action"_s, action}}});
    return spec;
}

Result<void> exposeOnNewHost(Edits &edits, const StringMap &answers, const ObjectKey &key, const IngressPath &path)
{
    const QString host = answers[u"host"_s].toLower();
    const QString secret = answers[u"tls"_s];
    if (!isDnsSubdomain(host.startsWith("*."_L1) ? host.mid(2) : host))
        return failure(Error::BadInput, Tr::tr("The host must be a DNS name, such as shop.example.com."));
    Ingress ingress = newIngress(edits.analysis(), key, host, path);
    if (answers[u"kind"_s] != nameOf(Kind::VirtualServer)) {
        if (!secret.isEmpty())
            ingress.tls = {{{host}, secret}};
        return edits.create(ingress);
    }
    QJsonObject spec = specWithRoute(Kind::VirtualServer, path, *targetIn(answers));
    spec.insert("host"_L1, host);
    spec.insert("ingressClassName"_L1, ingress.className.value_or(QString()));
    // An Ingress with TLS redirects by default, and a VirtualServer does not.
    if (!secret.isEmpty())
        spec.insert("tls"_L1, QJsonObject{{u"secret"_s, secret}, {u"redirect"_s, QJsonObject{{u"enable"_s, true}}}});
    return edits.create({Kind::VirtualServer, key}, spec);
}

Result<void> expose(Edits &edits, const StringMap &answers)
{
    const auto path = targetIn(answers).and_then([&](const Target &) { return newPathIn(answers); });
    if (!path)
        return failure(path);
    const Target target = *targetIn(answers);
    const ObjectKey key{target.service.namespaceName, answers[u"name"_s]};
    const Host *host = hostIn(edits.analysis(), answers);
    if (!host)
        return exposeOnNewHost(edits, answers, key, *path);
    if (host->isPassthrough)
        return failure(Error::BadInput,
                       Tr::tr("%1 passes TLS through, so it has no paths.").arg(host->owner.toString()));
    const auto isTaken = [&](const Route &route) {
        return route.path == path->path && !route.isDefaultBackend
               && (host->isMaster || (route.match == Match::Exact) == (path->type == PathType::Exact));
    };
    if (const auto taken = std::ranges::find_if(host->routes, isTaken); taken != host->routes.end())
        return failure(Error::BadInput,
                       Tr::tr("%1 has the path %2 already.").arg(taken->source.toString(), path->path));
    if (!host->isMaster && host->owner.key.namespaceName == key.namespaceName)
        return addPath(edits, host->owner, host->name, *path, target);
    if (host->owner.kind == Kind::VirtualServer)
        return delegate(edits, host->owner, key, specWithRoute(Kind::VirtualServerRoute, *path, target), {});
    if (const auto shared = host->isMaster ? ObjectKey() : edits.share(*host); !shared)
        return failure(shared);
    Ingress minion = newIngress(edits.analysis(), key, host->name, *path);
    minion.annotations.insert(mergeRoleAnnotation, u"minion"_s);
    return edits.create(minion);
}

void askToAddPath(const Analysis &analysis, Interview &interview)
{
    const SourceStatus *source = askForSource(analysis, interview, /*offersMasters=*/false);
    if (source && source->object->kind == Kind::Ingress) {
        QStringList hosts;
        for (const IngressRule &rule : static_cast<const Ingress &>(*source->object).rules)
            hosts.append(rule.host);
        interview.ask({.name = u"host"_s,
                       .type = GuideField::Type::Choice,
                       .label = Tr::tr("Host"),
                       .choices = hosts,
                       .followsEarlier = true});
    }
    askForNewPath(interview, {});
    askForTarget(analysis, interview, Tr::tr("Service"), source ? source->object->key.namespaceName : QString());
}

Result<void> addPathToSource(Edits &edits, const StringMap &answers)
{
    return sourceIn(answers).and_then([&](const ObjectRef &source) {
        return newPathIn(answers).and_then([&](const IngressPath &path) {
            return addPath(edits, source, answers[u"host"_s], path, *targetIn(answers));
        });
    });
}

} // namespace

Guide exposeGuide()
{
    return {u"expose"_s, Tr::tr("Expose a Service"), askToExpose, holdersIn, expose};
}

Guide addPathGuide()
{
    return {u"addPath"_s, Tr::tr("Add a path"), askToAddPath, sourceAloneIn, addPathToSource};
}

} // namespace gatehouse
