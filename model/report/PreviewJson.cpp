#include "Impact.h"
#include "Json.h"
#include "JsonParts.h"
#include "ObjectChange.h"
#include "Plan.h"
#include "Verdict.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>

#include <optional>

namespace gatehouse {
namespace {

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

QJsonObject transportChangeJson(const TransportChange &change)
{
    return {{u"name"_s, change.owner().key.toString()},
            {u"change"_s, !change.before  ? u"added"_s
                          : !change.after ? u"removed"_s
                                          : u"changed"_s},
            {u"before"_s, transportJson(change.before)},
            {u"after"_s, transportJson(change.after)},
            {u"details"_s, arrayOf(change.details, english)}};
}

QString effectName(UpgradeCause::Effect effect)
{
    switch (effect) {
    case UpgradeCause::Effect::Stops:
        return u"stops"_s;
    case UpgradeCause::Effect::Lost:
        return u"lost"_s;
    case UpgradeCause::Effect::Opens:
        return u"opens"_s;
    case UpgradeCause::Effect::Differs:
        return u"differs"_s;
    }
    Q_UNREACHABLE();
}

QJsonObject causeJson(const UpgradeCause &cause)
{
    return {{u"release"_s, cause.release},
            {u"effect"_s, effectName(cause.effect)},
            {u"message"_s, english(cause.message)},
            {u"fix"_s, english(cause.fix)},
            {u"objects"_s, arrayOf(cause.objects, [](const ObjectRef &ref) { return ref.toString(); })}};
}

} // namespace

QJsonObject toJson(const Preview &preview)
{
    const Impact &impact = preview.impact;
    const auto verdictJson = [](const std::optional<Verdict> &verdict) {
        return verdict ? nameOf(*verdict) : QJsonValue();
    };
    const QJsonArray verdicts = arrayOf(impact.verdicts, [&](const VerdictChange &change) {
        return QJsonObject{{u"name"_s, change.source.key.toString()},
                           {u"kind"_s, nameOf(change.source.kind)},
                           {u"before"_s, verdictJson(change.before)},
                           {u"after"_s, verdictJson(change.after)}};
    });
    const QJsonArray routes = arrayOf(impact.routes, [&](const RouteChange &change) {
        QJsonObject route = routeChangeJson(change);
        const std::optional<qint64> requests = preview.recentRequestsOf(change);
        route["recentRequests"_L1] = requests ? QJsonValue(*requests) : QJsonValue();
        return route;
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
                           {u"managedBy"_s, textOrNull(change.owner)},
                           {u"managedByName"_s, textOrNull(change.ownerName)}};
    });
    return {{u"schema"_s, 1},
            {u"routes"_s, routes},
            {u"trafficFrom"_s, timeOrNull(preview.traffic ? preview.traffic->from : QDateTime())},
            {u"verdicts"_s, verdicts},
            {u"hosts"_s, hosts},
            {u"transports"_s, arrayOf(impact.transports, transportChangeJson)},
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
            {u"causes"_s, arrayOf(impact.causes, causeJson)},
            {u"checkFirst"_s, arrayOf(impact.checkFirst, english)},
            {u"notes"_s, arrayOf(impact.notes + preview.notes, english)},
            {u"localBecause"_s, english(preview.localBecause)}};
}

} // namespace gatehouse
