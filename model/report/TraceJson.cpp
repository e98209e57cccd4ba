#include "Json.h"
#include "JsonParts.h"
#include "Trace.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {
namespace {

QJsonValue bytesOrNull(const std::optional<QByteArray> &bytes)
{
    return bytes ? QString::fromUtf8(*bytes) : QJsonValue();
}

void addChoices(QJsonObject &json, const Trace &split)
{
    QStringList services;
    QJsonArray choices;
    for (const Trace &choice : split.alternatives) {
        QJsonObject item = toJson(choice);
        item["share"_L1] = choice.share;
        choices.append(item);
        if (choice.outcome == Trace::Outcome::Proxied || choice.outcome == Trace::Outcome::NoEndpoints)
            services.append(choice.service);
    }
    services.sort();
    services.removeDuplicates();
    json["choices"_L1] = choices;
    json["services"_L1] = QJsonArray::fromStringList(services);
}

QJsonObject caseJson(const Trace &each)
{
    QJsonObject json = toJson(each);
    json["if"_L1] = english(each.premise);
    return json;
}

} // namespace

QJsonObject toJson(const Trace &trace)
{
    const std::optional<ObjectRef> &owner = trace.owner;
    QJsonObject json{{u"outcome"_s, nameOf(trace.outcome)},
                     {u"status"_s, trace.status ? *trace.status : QJsonValue()},
                     {u"ingress"_s, owner && owner->kind == Kind::Ingress ? owner->key.toString() : QJsonValue()},
                     {u"owner"_s, owner ? owner->key.toString() : QJsonValue()},
                     {u"ownerKind"_s, owner ? nameOf(owner->kind) : QJsonValue()},
                     {u"service"_s, textOrNull(trace.service)},
                     {u"upstreamUri"_s, bytesOrNull(trace.upstreamUri)},
                     {u"redirect"_s, bytesOrNull(trace.redirect)},
                     {u"body"_s, bytesOrNull(trace.body)},
                     {u"badCertificate"_s, trace.hasBadCertificate},
                     {u"steps"_s, arrayOf(trace.steps, english)}};
    if (trace.outcome == Trace::Outcome::Split)
        addChoices(json, trace);
    else if (!trace.alternatives.empty())
        json["cases"_L1] = arrayOf(trace.alternatives, caseJson);
    return json;
}

} // namespace gatehouse
