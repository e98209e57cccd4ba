#include "RouteEdits.h"

#include "Together.h"
#include "Tr.h"
#include "Writer.h"

#include <algorithm>

namespace gatehouse {
namespace {

Result<void> addIngressPath(Edits &edits, const ObjectKey &key, const QString &host, const IngressPath &path)
{
    auto ingress = edits.ingress(key);
    if (!ingress)
        return failure(ingress);
    const auto rule = std::ranges::find(ingress->rules, host, &IngressRule::host);
    if (rule == ingress->rules.end())
        return failure(Error::BadInput, Tr::tr("Ingress %1 has no rule for the host %2.").arg(key.toString(), host));
    const auto isSame = [&path](const IngressPath &other) {
        return other.path == path.path && (other.type == PathType::Exact) == (path.type == PathType::Exact);
    };
    if (std::ranges::any_of(rule->paths, isSame))
        return failure(Error::BadInput,
                       Tr::tr("%1 has the path %2 already.").arg(ingress->ref().toString(), path.path));
    rule->paths.append(path);
    return edits.update(*ingress);
}

Result<void> appendRoute(QJsonObject &spec, const ObjectRef &source, const QJsonObject &route)
{
    QJsonArray routes = spec.value(routesFieldOf(source.kind)).toArray();
    const QString path = route["path"_L1].toString();
    if (std::any_of(routes.cbegin(), routes.cend(),
                    [&path](const QJsonValue &each) { return each["path"_L1] == path; }))
        return failure(Error::BadInput, Tr::tr("%1 has the path %2 already.").arg(source.toString(), path));
    spec.insert(routesFieldOf(source.kind), routes << route);
    return {};
}

} // namespace

Result<void> addPath(Edits &edits, const ObjectRef &source, const QString &host, const IngressPath &path,
                     const Target &target)
{
    if (target.service.namespaceName != source.key.namespaceName)
        return failure(Error::BadInput,
                       Tr::tr("The Service must be in the namespace %1. For one elsewhere, use \"Expose a Service\".")
                           .arg(source.key.namespaceName));
    if (source.kind == Kind::Ingress)
        return addIngressPath(edits, source.key, host, path);
    return edits.spec(source).and_then([&](QJsonObject spec) {
        const QJsonObject action{{u"pass"_s, upstreamFor(spec, target)}};
        return appendRoute(spec, source, {{u"path"_s, virtualPathOf(path)}, {u"action"_s, action}}).and_then([&] {
            return edits.update(source, spec);
        });
    });
}

Ingress newIngress(const Analysis &analysis, const ObjectKey &key, const QString &host, const IngressPath &path)
{
    Ingress ingress;
    ingress.key = key;
    ingress.className = answererOf(analysis, host).settings.ingressClass;
    ingress.rules = {{.host = host, .hasHttp = true, .paths = {path}}};
    return ingress;
}

QString routesFieldOf(Kind kind)
{
    return kind == Kind::VirtualServer ? u"routes"_s : u"subroutes"_s;
}

QString virtualPathOf(const IngressPath &path)
{
    return path.type == PathType::Exact ? u'=' + path.path : path.path;
}

qsizetype placeOfRoute(const QJsonArray &routes, const Route &route)
{
    static const QRegularExpression modifier(uR"(^(=|\^~|~\*?)? *)"_s);
    for (qsizetype at = 0; at < routes.size(); ++at) {
        const QString written = routes[at]["path"_L1].toString();
        const bool isSameText = written == route.path || QString(written).remove(modifier) == route.path;
        if (isSameText && written.startsWith(u'=') == (route.match == Match::Exact))
            return at;
    }
    return -1;
}

QJsonObject upstreamNamed(const QJsonObject &spec, const QString &name)
{
    const QJsonArray upstreams = spec["upstreams"_L1].toArray();
    for (const QJsonValue upstream : upstreams) {
        if (upstream["name"_L1] == name)
            return upstream.toObject();
    }
    return {};
}

QString upstreamFor(QJsonObject &spec, const Target &target, QJsonObject model)
{
    const QJsonArray upstreams = spec.value("upstreams"_L1).toArray();
    for (const QJsonValue upstream : upstreams) {
        if (upstream["service"_L1] == target.service.name && upstream["port"_L1] == target.port
            && upstream["subselector"_L1].isUndefined())
            return upstream["name"_L1].toString();
    }
    QString name = target.service.name;
    for (int number = 2; !upstreamNamed(spec, name).isEmpty(); ++number)
        name = target.service.name.left(58) + u'-' + QString::number(number);
    // These name the pods and Services of the other backend.
    for (const auto field : {"subselector"_L1, "backup"_L1, "backupPort"_L1})
        model.remove(field);
    model.insert("name"_L1, name);
    model.insert("service"_L1, target.service.name);
    model.insert("port"_L1, target.port);
    spec.insert("upstreams"_L1, QJsonArray(upstreams) << model);
    return name;
}

QString upstreamOfAction(const QJsonObject &action)
{
    return action["pass"_L1].toString(action["proxy"_L1]["upstream"_L1].toString());
}

QJsonObject withUpstream(const QJsonObject &action, const QString &name)
{
    return action.contains("proxy"_L1) ? withField(action, {u"proxy"_s, u"upstream"_s}, name)
                                       : QJsonObject{{u"pass"_s, name}};
}

Result<void> delegate(Edits &edits, const ObjectRef &server, const ObjectKey &key, QJsonObject spec,
                      const QJsonArray &policies)
{
    auto parent = edits.spec(server);
    if (!parent)
        return failure(parent);
    for (const auto field : {"host"_L1, "ingressClassName"_L1})
        spec.insert(field, parent->value(field));
    QJsonObject route{{u"path"_s, spec.value("subroutes"_L1)[0]["path"_L1]}, {u"route"_s, key.toString()}};
    if (!policies.isEmpty())
        route.insert("policies"_L1, policies);
    return appendRoute(*parent, server, route)
        .and_then([&] {
            return edits.create({Kind::VirtualServerRoute, key}, spec);
        })
        .and_then([&] { return edits.update(server, *parent); });
}

} // namespace gatehouse
