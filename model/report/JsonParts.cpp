#include "JsonParts.h"

#include "Differences.h"
#include "Masking.h"
#include "Pod.h"
#include "Shared.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QSet>
#include <QString>
#include <QStringList>

namespace gatehouse {
namespace {

QJsonValue healthCheckJson(const Shared<Probe> &probe)
{
    if (!probe)
        return {};
    return QJsonObject{{u"uri"_s, maskedUrl(probe->path)}, {u"scheme"_s, probe->scheme},
                       {u"interval"_s, probe->period},     {u"fails"_s, probe->failures},
                       {u"passes"_s, probe->successes},    {u"timeout"_s, probe->timeout}};
}

QJsonObject tlsJson(const Tls &tls)
{
    return {{u"state"_s, nameOf(tls.state)}, {u"secret"_s, tls.secret ? tls.secret->toString() : QJsonValue()}};
}

QJsonObject backendJson(const Route &end, const EndpointsToJson &endpoints)
{
    const bool isKnown = end.unlistedBecause().isEmpty();
    QJsonObject json{{u"service"_s, end.target.service},
                     {u"port"_s, end.target.port.toString()},
                     {u"endpoints"_s, isKnown ? endpoints(end.endpoints) : QJsonValue()},
                     {u"healthCheck"_s, healthCheckJson(end.healthCheck)}};
    if (!isKnown)
        json["endpointsUnknownBecause"_L1] = english(end.unlistedBecause());
    if (!end.expectedFrom.isEmpty())
        json["expectedFrom"_L1] = arrayOf(end.expectedFrom, refJson);
    if (!end.healthCheck)
        json["noHealthCheckBecause"_L1] = english(end.noHealthCheckBecause);
    return json;
}

/// Each upstream once.
QJsonArray backendsJson(const Route &route)
{
    QJsonArray backends;
    QSet<QString> listed;
    for (const Route *end : route.proxyingEnds()) {
        if (listed.contains(end->upstream))
            continue;
        listed.insert(end->upstream);
        QJsonObject json = backendJson(*end, endpointsJson);
        json["upstream"_L1] = end->declared->name;
        json["namespace"_L1] = end->backend->serviceKey.namespaceName;
        backends.append(json);
    }
    return backends;
}

QJsonObject armJson(const Dispatch &dispatch, const Dispatch::Arm &arm)
{
    const Location &end = arm.location;
    return {{u"when"_s,
             dispatch.branches[arm.branch].isEmpty() ? QJsonValue() : english(dispatch.describeBranch(arm.branch))},
            {u"weight"_s, arm.weight},
            {u"upstream"_s, end.declared ? end.declared->name : QJsonValue()},
            {u"action"_s, english(describeAction(end))}};
}

} // namespace

QJsonValue english(const Phrase &phrase)
{
    return phrase.isEmpty() ? QJsonValue() : phrase.toString(Language::English);
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue timeOrNull(const QDateTime &moment)
{
    return textOrNull(moment.toUTC().toString(Qt::ISODate));
}

QJsonValue endpointsJson(const QStringList &endpoints)
{
    return QJsonArray::fromStringList(endpoints);
}

QJsonValue routeJson(const Route *route, const EndpointsToJson &endpoints)
{
    if (!route)
        return {};
    const bool isOfIngress = route->source.kind == Kind::Ingress;
    QJsonObject json = isOfIngress ? backendJson(*route, endpoints) : QJsonObject();
    json["path"_L1] = route->path;
    json["match"_L1] = nameOf(route->match);
    if (isOfIngress) {
        json["ingress"_L1] = route->source.key.toString();
        return json;
    }
    for (const auto field : {"ingress"_L1, "service"_L1, "port"_L1, "endpoints"_L1, "healthCheck"_L1})
        json[field] = QJsonValue();
    json["owner"_L1] = route->source.key.toString();
    json["ownerKind"_L1] = nameOf(route->source.kind);
    json["action"_L1] = english(describeAction(*route));
    json["backends"_L1] = backendsJson(*route);
    if (const Shared<Dispatch> &dispatch = route->dispatch)
        json["arms"_L1] = arrayOf(dispatch->arms, [&](const Dispatch::Arm &arm) { return armJson(*dispatch, arm); });
    return json;
}

QJsonValue ownerJson(const Host *host)
{
    if (!host)
        return {};
    return QJsonObject{{u"owner"_s, host->owner.key.toString()},
                       {u"ownerKind"_s, nameOf(host->owner.kind)},
                       {u"tls"_s, tlsJson(host->tls)}};
}

QJsonValue transportJson(const Transport *transport)
{
    if (!transport)
        return {};
    const bool isPassthrough = transport->protocol == StreamServer::Protocol::TlsPassthrough;
    return QJsonObject{{u"name"_s, transport->owner.key.toString()},
                       {u"controller"_s, transport->controller ? transport->controller->key.toString() : QJsonValue()},
                       {u"protocol"_s, nameOf(transport->protocol)},
                       {u"port"_s, isPassthrough ? QJsonValue() : transport->port},
                       {u"host"_s, transport->host},
                       {u"tls"_s, tlsJson(transport->tls)},
                       {u"backends"_s, backendsJson(transport->route)}};
}

QJsonObject refJson(const ObjectRef &ref)
{
    return {{u"kind"_s, nameOf(ref.kind)}, {u"name"_s, ref.key.toString()}};
}

QJsonObject findingJson(const Finding &finding)
{
    QJsonObject json{{u"code"_s, entryOf(finding.code).name},    {u"severity"_s, nameOf(finding.severity)},
                     {u"kind"_s, nameOf(finding.subject.kind)},  {u"name"_s, finding.subject.key.toString()},
                     {u"message"_s, english(finding.message())}, {u"fix"_s, english(finding.fix())}};
    if (finding.host)
        json["host"_L1] = *finding.host;
    if (finding.path)
        json["path"_L1] = *finding.path;
    json["related"_L1] = arrayOf(finding.related, refJson);
    return json;
}

} // namespace gatehouse
