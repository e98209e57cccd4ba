#include "Json.h"

#include "Analysis.h"
#include "ControllerHealth.h"
#include "Finding.h"
#include "GitOpsOwner.h"
#include "Host.h"
#include "Ingress.h"
#include "JsonParts.h"
#include "KeyPair.h"
#include "LongJson.h"
#include "Masking.h"
#include "Object.h"
#include "Phrase.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "Shared.h"
#include "State.h"
#include "TenantReport.h"
#include "Together.h"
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

QJsonObject hostJson(const Host *host, const EndpointsToJson &endpoints)
{
    QJsonObject json = ownerJson(host).toObject();
    json["host"_L1] = host->name;
    json["controller"_L1] = host->controller ? host->controller->key.toString() : QJsonValue();
    json["routes"_L1] = arrayOf(host->routes, [&](const Route &route) { return routeJson(&route, endpoints); });
    return json;
}

QJsonObject sourceJson(const SourceStatus *status)
{
    QJsonObject json{{u"name"_s, status->object->key.toString()}, {u"verdict"_s, nameOf(status->verdict)}};
    addOrigin(json, status->object.get());
    if (const auto owner = gitOpsOwnerBy(*status->object))
        json["managedBy"_L1] = owner->toString();
    if (status->otherController)
        json["takenBy"_L1] = status->otherController->key.toString();
    if (!status->note.isEmpty())
        json["note"_L1] = english(status->note);
    if (!status->uncertainBecause.isEmpty()) {
        json["uncertain"_L1] = true;
        json["uncertainBecause"_L1] = english(status->uncertainBecause);
    }
    if (const Ptr<Event> &event = status->lastEvent) {
        json["event"_L1] = QJsonObject{{u"reason"_s, event->reason},
                                       {u"message"_s, event->message},
                                       {u"agrees"_s, !status->eventDisagrees},
                                       {u"time"_s, timeOrNull(QDateTime::fromSecsSinceEpoch(event->lastSeen).toUTC())}};
    }
    return json;
}

QJsonObject ingressJson(const IngressStatus *status)
{
    QJsonObject json = sourceJson(status);
    json["role"_L1] = nameOf(status->checked->role);
    return json;
}

QJsonObject resourceJson(const ResourceStatus *status)
{
    QStringList messages;
    for (const Finding &finding : status->findings)
        messages.append(finding.message().toString(Language::English));
    QJsonObject json = sourceJson(status);
    json["kind"_L1] = nameOf(status->object->kind);
    json["state"_L1] = textOrNull(status->state);
    json["reason"_L1] = textOrNull(status->reason);
    json["message"_L1] = status->note.isEmpty() ? textOrNull(messages.join(u' ')) : english(status->note);
    return json;
}

QJsonObject managedCertificateJson(const ManagedCertificate &certificate)
{
    const std::optional<qint64> &renewal = certificate.renewalTime;
    return {{u"name"_s, certificate.key.toString()},
            {u"issuer"_s, certificate.issuer},
            {u"renewalTime"_s, timeOrNull(renewal ? QDateTime::fromSecsSinceEpoch(*renewal).toUTC() : QDateTime())}};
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
    if (status->secret && status->secret->content != Secret::Content::Seen)
        json["unknownBecause"_L1] = english(status->secret->unknownBecause());
    if (status->managedBy)
        json["certManager"_L1] = managedCertificateJson(*status->managedBy);
    if (!status->invalidBecause.isEmpty())
        json["invalidBecause"_L1] = english(status->invalidBecause);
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

QJsonObject rulesJson(const ControllerSettings &settings)
{
    return {{u"release"_s, settings.release.name()}, {u"assumedBecause"_s, english(settings.releaseAssumedBecause)}};
}

QJsonObject healthJson(const ControllerHealth &health)
{
    const auto keyJson = [](const ControllerHealth::ConfigKey &each) {
        return QJsonObject{{u"key"_s, each.key},
                           {u"value"_s, each.value},
                           {u"acts"_s, each.acts},
                           {u"remark"_s, english(each.remark)}};
    };
    const bool knowsPods = health.podsUnknownBecause.isEmpty();
    return {
        {u"pods"_s, knowsPods ? health.pods.size() : QJsonValue()},
        {u"readyPods"_s, knowsPods ? health.readyPods() : QJsonValue()},
        {u"restarts"_s, knowsPods ? health.restarts() : QJsonValue()},
        {u"addresses"_s, QJsonArray::fromStringList(health.addresses)},
        {u"configMap"_s, health.configMap ? health.configMap->toString() : QJsonValue()},
        {u"configKeys"_s, health.configUnknownBecause.isEmpty() ? arrayOf(health.configKeys, keyJson) : QJsonValue()},
        {u"reloadsBlocked"_s, health.reloadBlocker.has_value()}};
}

QJsonArray controllersJson(const Analysis &selected)
{
    return arrayOf(selected.settings.controllers, [&](const Controller &controller) {
        return QJsonObject{{u"kind"_s, nameOf(controller.workload.kind)},
                           {u"name"_s, controller.workload.key.toString()},
                           {u"class"_s, controller.ingressClass()},
                           {u"version"_s, textOrNull(controller.version)},
                           {u"rules"_s, rulesJson(analysisOf(selected, controller.workload).settings)},
                           {u"selected"_s, selected.settings.selected == controller},
                           {u"health"_s, healthJson(healthOfController(analysisOf(selected, controller.workload)))}};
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
    for (const UnreadPart &part : analysis.state.unread()) {
        spots.append(QJsonObject{{u"kind"_s, part.kind},
                                 {u"namespace"_s, textOrNull(part.namespaceName)},
                                 {u"reason"_s, nameOf(part.reason)},
                                 {u"exceptIn"_s, QJsonArray()},
                                 {u"names"_s, QJsonArray{part.name}},
                                 {u"file"_s, part.file},
                                 {u"message"_s, english(part.describe())}});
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
                             {u"builds"_s, QJsonArray::fromStringList(from.builds)},
                             {u"passedOver"_s, QJsonArray::fromStringList(from.passedOver)},
                             {u"time"_s, timeOrNull(analysis.clock.now)}};
    return {{u"schema"_s, 1},
            {u"source"_s, source},
            {u"settings"_s, settingsJson(analysis.settings)},
            {u"rules"_s, rulesJson(analysis.settings)},
            {u"controllers"_s, controllersJson(analysis)},
            {u"hypothetical"_s, !analysis.foreignController.isEmpty()},
            {u"blindSpots"_s, blindSpotsJson(analysis)},
            {u"origins"_s, originsJson(report)},
            {u"transports"_s, arrayOf(report.transports, transportJson)}};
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
    json["resources"_L1] = arrayOf(report.resources, resourceJson);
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
                                        {u"resources"_s, longListOf(report.resources, resourceJson)},
                                        {u"secrets"_s, longListOf(report.secrets.pointers(), secretJson)}};
    writeLongJson(jsonWithoutLongLists(report), lists, write);
}

} // namespace gatehouse
