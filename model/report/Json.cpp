#include "Json.h"

#include "Analysis.h"
#include "Finding.h"
#include "Host.h"
#include "Impact.h"
#include "Ingress.h"
#include "KeyPair.h"
#include "LongJson.h"
#include "Masking.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Phrase.h"
#include "Plan.h"
#include "Pod.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "Shared.h"
#include "State.h"
#include "TenantReport.h"
#include "Unmodelled.h"
#include "Verdict.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QDateTime>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QString originName(Setting::Origin origin)
{
    switch (origin) {
    case Setting::Origin::Default:
        return u"default"_s;
    case Setting::Origin::Discovered:
        return u"discovered"_s;
    case Setting::Origin::Saved:
    case Setting::Origin::Flag:
        return u"flag"_s;
    }
    Q_UNREACHABLE();
}

QString actionName(ObjectChange::Action action)
{
    switch (action) {
    case ObjectChange::Action::Create:
        return u"create"_s;
    case ObjectChange::Action::Update:
        return u"update"_s;
    case ObjectChange::Action::Delete:
        return u"delete"_s;
    case ObjectChange::Action::None:
        return u"none"_s;
    }
    Q_UNREACHABLE();
}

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

template <typename Range, typename Function>
QJsonArray arrayOf(const Range &items, Function convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

QJsonValue healthCheckJson(const Shared<Probe> &probe)
{
    if (!probe)
        return {};
    return QJsonObject{{u"uri"_s, maskedUrl(probe->path)}, {u"scheme"_s, probe->scheme},
                       {u"interval"_s, probe->period},     {u"fails"_s, probe->failures},
                       {u"passes"_s, probe->successes},    {u"timeout"_s, probe->timeout}};
}

QJsonValue endpointsJson(const QStringList &endpoints)
{
    return QJsonArray::fromStringList(endpoints);
}

using EndpointsToJson = std::function<QJsonValue(const QStringList &)>;

QJsonValue routeJson(const Route *route, const EndpointsToJson &endpoints = endpointsJson)
{
    if (!route)
        return {};
    const bool isKnown = route->endpointsUnknownBecause.isEmpty();
    QJsonObject json{{u"path"_s, route->path},
                     {u"match"_s, nameOf(route->match)},
                     {u"ingress"_s, route->source.key.toString()},
                     {u"service"_s, route->target.service},
                     {u"port"_s, route->target.port.toString()},
                     {u"endpoints"_s, isKnown ? endpoints(route->endpoints) : QJsonValue()},
                     {u"healthCheck"_s, healthCheckJson(route->healthCheck)}};
    if (!isKnown)
        json["endpointsUnknownBecause"_L1] = english(route->endpointsUnknownBecause);
    if (!route->healthCheck)
        json["noHealthCheckBecause"_L1] = english(route->noHealthCheckBecause);
    return json;
}

QJsonValue ownerJson(const Host *host)
{
    if (!host)
        return {};
    const QJsonObject tls{{u"state"_s, nameOf(host->tls.state)},
                          {u"secret"_s, host->tls.secret ? host->tls.secret->toString() : QJsonValue()}};
    return QJsonObject{
        {u"owner"_s, host->owner.key.toString()}, {u"ownerKind"_s, nameOf(host->owner.kind)}, {u"tls"_s, tls}};
}

QJsonObject hostJson(const Host *host, const EndpointsToJson &endpoints)
{
    QJsonObject json = ownerJson(host).toObject();
    json["host"_L1] = host->name;
    json["controller"_L1] = host->controller ? host->controller->key.toString() : QJsonValue();
    json["routes"_L1] = arrayOf(host->routes, [&](const Route &route) { return routeJson(&route, endpoints); });
    return json;
}

QJsonObject ingressJson(const IngressStatus *status)
{
    QJsonObject json{{u"name"_s, status->checked->key().toString()},
                     {u"role"_s, nameOf(status->checked->role)},
                     {u"verdict"_s, nameOf(status->verdict)}};
    addOrigin(json, status->checked->source.get());
    if (status->checked->otherController)
        json["takenBy"_L1] = status->checked->otherController->key.toString();
    if (!status->note.isEmpty())
        json["note"_L1] = english(status->note);
    if (!status->uncertainBecause.isEmpty()) {
        json["uncertain"_L1] = true;
        json["uncertainBecause"_L1] = english(status->uncertainBecause);
    }
    if (const Ptr<Event> &event = status->lastEvent) {
        json["event"_L1] =
            QJsonObject{{u"reason"_s, event->reason},
                        {u"message"_s, event->message},
                        {u"agrees"_s, !status->eventDisagrees},
                        {u"time"_s, timeOrNull(QDateTime::fromSecsSinceEpoch(event->lastSeen, Qt::UTC))}};
    }
    return json;
}

QJsonObject certificateJson(const Certificate &certificate)
{
    return {{u"subject"_s, certificate.subject},
            {u"issuer"_s, certificate.issuer},
            {u"names"_s, QJsonArray::fromStringList(certificate.dnsNames)},
            {u"notBefore"_s, timeOrNull(certificate.notBefore)},
            {u"notAfter"_s, timeOrNull(certificate.notAfter)},
            {u"keyType"_s, certificate.keyType},
            {u"sha256"_s, certificate.fingerprint}};
}

QJsonObject refJson(const ObjectRef &ref)
{
    return {{u"kind"_s, nameOf(ref.kind)}, {u"name"_s, ref.key.toString()}};
}

QJsonObject secretJson(const Shared<SecretStatus> &status)
{
    QJsonArray users = arrayOf(status->usedBy, &ObjectKey::toString);
    for (const ObjectRef &user : status->otherUsers) {
        if (user.kind == Kind::VirtualServer || user.kind == Kind::TransportServer)
            users.append(user.key.toString());
    }
    const Certificate *leaf = status->certificate();
    QJsonObject json{{u"name"_s, status->key.toString()},
                     {u"type"_s, status->secret ? status->secret->type : QJsonValue()},
                     {u"valid"_s, status->valid ? *status->valid : QJsonValue()},
                     {u"notAfter"_s, timeOrNull(leaf ? leaf->notAfter : QDateTime())},
                     {u"usedBy"_s, users},
                     {u"otherUsers"_s, arrayOf(status->otherUsers, refJson)},
                     {u"certificates"_s, arrayOf(status->certificates(), certificateJson)}};
    json["hosts"_L1] = arrayOf(status->hosts, [leaf](const QString &host) {
        return QJsonObject{{u"host"_s, host},
                           {u"covered"_s, leaf && !host.isEmpty() ? leaf->covers(host) : QJsonValue()}};
    });
    addOrigin(json, status->secret.get());
    if (!status->invalidBecause.isEmpty())
        json["invalidBecause"_L1] = english(status->invalidBecause);
    return json;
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

QJsonArray settingsJson(const ControllerSettings &settings)
{
    return arrayOf(settings.values, [&](const Setting &setting) {
        return QJsonObject{{u"name"_s, setting.name},
                           {u"value"_s, setting.value},
                           {u"from"_s, originName(setting.origin)},
                           {u"source"_s, english(settings.describeOrigin(setting))}};
    });
}

QJsonArray controllersJson(const ControllerSettings &settings)
{
    return arrayOf(settings.controllers, [&](const Controller &controller) {
        return QJsonObject{{u"kind"_s, nameOf(controller.workload.kind)},
                           {u"name"_s, controller.workload.key.toString()},
                           {u"class"_s, controller.ingressClass()},
                           {u"version"_s, textOrNull(controller.version)},
                           {u"selected"_s, settings.selected == controller}};
    });
}

QJsonArray blindSpotsJson(const Analysis &analysis)
{
    QJsonArray spots;
    for (const BlindSpot &spot : analysis.state.blindSpots()) {
        QStringList visibleIn = spot.visibleIn.values();
        visibleIn.sort();
        spots.append(QJsonObject{{u"kind"_s, nameOf(spot.kind)},
                                 {u"namespace"_s, QJsonValue()},
                                 {u"reason"_s, nameOf(spot.reason)},
                                 {u"exceptIn"_s, QJsonArray::fromStringList(visibleIn)}});
    }
    for (const UnmodelledPart &part : unmodelledPartsOf(analysis)) {
        spots.append(QJsonObject{{u"kind"_s, nameOf(part.kind)},
                                 {u"namespace"_s, QJsonValue()},
                                 {u"reason"_s, notModelledReason},
                                 {u"exceptIn"_s, QJsonArray()},
                                 {u"names"_s, QJsonArray::fromStringList(part.names)}});
    }
    return spots;
}

QJsonObject routeChangeJson(const RouteChange &change)
{
    const QJsonObject sample{{u"url"_s, change.sampleUrl},
                             {u"before"_s, english(change.answerBefore)},
                             {u"after"_s, english(change.answerAfter)}};
    return {{u"host"_s, change.host},
            {u"path"_s, change.path},
            {u"controller"_s, change.controller ? change.controller->key.toString() : QJsonValue()},
            {u"change"_s, !change.before  ? u"added"_s
                          : !change.after ? u"removed"_s
                                          : u"changed"_s},
            {u"before"_s, routeJson(change.before)},
            {u"after"_s, routeJson(change.after)},
            {u"details"_s, arrayOf(change.details, english)},
            {u"sample"_s, sample}};
}

QJsonObject reportedFindingJson(const ReportedFinding &reported)
{
    QJsonObject json = findingJson(*reported.finding);
    if (!reported.acceptedBecause.isEmpty())
        json["accepted"_L1] = reported.acceptedBecause;
    return json;
}

QJsonObject jsonWithoutLongLists(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    const ReportSource &from = report.source;
    const QJsonObject source{{u"context"_s, textOrNull(from.context)},
                             {u"server"_s, textOrNull(from.server)},
                             {u"user"_s, textOrNull(from.user)},
                             {u"word"_s, textOrNull(from.word)},
                             {u"skipsVerification"_s, from.skipsVerification},
                             {u"files"_s, QJsonArray::fromStringList(from.files)},
                             {u"time"_s, timeOrNull(analysis.clock.now)}};
    return {{u"schema"_s, 1},
            {u"source"_s, source},
            {u"settings"_s, settingsJson(analysis.settings)},
            {u"controllers"_s, controllersJson(analysis.settings)},
            {u"hypothetical"_s, !analysis.foreignController.isEmpty()},
            {u"blindSpots"_s, blindSpotsJson(analysis)},
            {u"origins"_s, originsJson(report)}};
}

/// Many routes may share one long list of endpoints. Its text is made once, and kept by the address of its data.
using EndpointTexts = QHash<const QString *, QByteArray>;

QByteArray newLineInRoute()
{
    return '\n' + QByteArray(20, ' ');
}

EndpointTexts textsOfLongEndpointLists(const Report &report)
{
    constexpr qsizetype longList = 100;
    EndpointTexts texts;
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes) {
            if (route.endpoints.size() < longList || texts.contains(route.endpoints.constData()))
                continue;
            QByteArray text = QJsonDocument(endpointsJson(route.endpoints).toArray()).toJson().trimmed();
            texts.insert(route.endpoints.constData(), text.replace('\n', newLineInRoute()));
        }
    }
    return texts;
}

QByteArray hostText(const Host *host, const EndpointTexts &texts)
{
    QByteArrayList lists;
    const QByteArray outline = asListItem(hostJson(host, [&](const QStringList &endpoints) {
        if (!texts.contains(endpoints.constData()))
            return endpointsJson(endpoints);
        lists.append(texts[endpoints.constData()]);
        return QJsonValue(true);
    }));
    const QByteArray standIn = newLineInRoute() + "\"endpoints\": true";
    QByteArray text;
    qsizetype from = 0;
    for (const QByteArray &list : std::as_const(lists)) {
        const qsizetype end = outline.indexOf(standIn, from) + standIn.size();
        text += outline.sliced(from, end - from).chopped(qstrlen("true"));
        text += list;
        from = end;
    }
    text += outline.sliced(from);
    return text;
}

template <typename Item, typename Function>
LongList longListOf(const QList<Item> &items, Function convert)
{
    return {items.size(), [items, convert](qsizetype at) { return asListItem(convert(items[at])); }};
}

} // namespace

QJsonObject toJson(const Report &report)
{
    QJsonObject json = jsonWithoutLongLists(report);
    json["findings"_L1] = arrayOf(report.findings, reportedFindingJson);
    json["hosts"_L1] = arrayOf(report.hosts, [](const Host *host) { return hostJson(host, endpointsJson); });
    json["ingresses"_L1] = arrayOf(report.ingresses, ingressJson);
    json["secrets"_L1] = arrayOf(report.secrets.pointers(), secretJson);
    return json;
}

void writeJson(const Report &report, const std::function<void(const QByteArray &)> &write)
{
    const EndpointTexts endpoints = textsOfLongEndpointLists(report);
    const LongList hosts{report.hosts.size(), [&](qsizetype at) { return hostText(report.hosts[at], endpoints); }};
    const QMap<QString, LongList> lists{{u"findings"_s, longListOf(report.findings, reportedFindingJson)},
                                        {u"hosts"_s, hosts},
                                        {u"ingresses"_s, longListOf(report.ingresses, ingressJson)},
                                        {u"secrets"_s, longListOf(report.secrets.pointers(), secretJson)}};
    writeLongJson(jsonWithoutLongLists(report), lists, write);
}

QJsonObject toJson(const Preview &preview)
{
    const Impact &impact = preview.impact;
    const auto verdictJson = [](const std::optional<Verdict> &verdict) {
        return verdict ? nameOf(*verdict) : QJsonValue();
    };
    const QJsonArray verdicts = arrayOf(impact.verdicts, [&](const VerdictChange &change) {
        return QJsonObject{{u"name"_s, change.ingress.toString()},
                           {u"before"_s, verdictJson(change.before)},
                           {u"after"_s, verdictJson(change.after)}};
    });
    const QJsonArray hosts = arrayOf(impact.hosts, [](const HostChange &change) {
        return QJsonObject{
            {u"host"_s, change.host}, {u"before"_s, ownerJson(change.before)}, {u"after"_s, ownerJson(change.after)}};
    });
    const QJsonArray stages = arrayOf(preview.plan.stages, [&](const Stage &stage) {
        const auto nameAt = [&](qsizetype index) { return preview.objects[index].ref.toString(); };
        return QJsonObject{{u"hosts"_s, QJsonArray::fromStringList(stage.hosts)},
                           {u"objects"_s, arrayOf(stage.objects, nameAt)}};
    });
    const QJsonArray objects = arrayOf(preview.objects, [](const ObjectChange &change) {
        return QJsonObject{{u"kind"_s, nameOf(change.ref.kind)},
                           {u"name"_s, change.ref.key.toString()},
                           {u"action"_s, actionName(change.action)},
                           {u"diff"_s, change.diff},
                           {u"warnings"_s, QJsonArray::fromStringList(change.warnings)},
                           {u"conflicts"_s, QJsonArray::fromStringList(change.overruled)},
                           {u"managedBy"_s, textOrNull(change.owner)}};
    });
    return {{u"schema"_s, 1},
            {u"routes"_s, arrayOf(impact.routes, routeChangeJson)},
            {u"verdicts"_s, verdicts},
            {u"hosts"_s, hosts},
            {u"findings"_s, QJsonObject{{u"added"_s, arrayOf(impact.addedFindings, findingJson)},
                                        {u"resolved"_s, arrayOf(impact.resolvedFindings, findingJson)}}},
            {u"disruptive"_s, !impact.disruptions.isEmpty()},
            {u"disruptions"_s, arrayOf(impact.disruptions, english)},
            {u"uncertain"_s, !impact.uncertainties.isEmpty()},
            {u"uncertainties"_s, arrayOf(impact.uncertainties, english)},
            {u"objects"_s, objects},
            {u"stages"_s, stages},
            {u"gaps"_s, arrayOf(preview.plan.gaps, english)},
            {u"nginxDiff"_s, preview.nginxDiff},
            {u"skipped"_s, QJsonArray::fromStringList(preview.skipped)},
            {u"notes"_s, arrayOf(preview.notes, english)},
            {u"localBecause"_s, english(preview.localBecause)}};
}

QJsonObject toJson(const Trace &trace)
{
    const auto bytesOrNull = [](const std::optional<QByteArray> &bytes) {
        return bytes ? QString::fromUtf8(*bytes) : QJsonValue();
    };
    return {{u"outcome"_s, nameOf(trace.outcome)},
            {u"status"_s, trace.status ? *trace.status : QJsonValue()},
            {u"ingress"_s, trace.ingress ? trace.ingress->toString() : QJsonValue()},
            {u"service"_s, textOrNull(trace.service)},
            {u"upstreamUri"_s, bytesOrNull(trace.upstreamUri)},
            {u"redirect"_s, bytesOrNull(trace.redirect)},
            {u"badCertificate"_s, trace.hasBadCertificate},
            {u"steps"_s, arrayOf(trace.steps, english)}};
}

} // namespace gatehouse
