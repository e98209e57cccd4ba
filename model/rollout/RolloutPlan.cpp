#include "RolloutPlan.h"

#include "PodTemplate.h"
#include "Workloads.h"
#include "Writer.h"

#include <QJsonDocument>

#include <algorithm>

namespace gatehouse {
namespace {

QString storedText(QJsonObject fields)
{
    fields["version"_L1] = RolloutPlan::formatVersion;
    return QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

Result<QJsonObject> storedFields(const Object &controller, QLatin1StringView annotation, QLatin1StringView needed)
{
    const QJsonObject fields = QJsonDocument::fromJson(controller.annotations[annotation].toUtf8()).object();
    const int version = fields["version"_L1].toInt();
    if (version < 1 || version > RolloutPlan::formatVersion || !fields[needed].isObject()) {
        return failure(Error::BadInput,
                       Tr::tr("The annotation %1 of %2 is damaged, or was written by a later release of Gatehouse.")
                           .arg(annotation, controller.ref().toString()));
    }
    return fields;
}

QJsonObject withBridge(const QJsonObject &podTemplate, const QString &bridge)
{
    return bridge.isEmpty() ? podTemplate : withField(podTemplate, {u"metadata"_s, u"labels"_s, mark::bridge}, bridge);
}

} // namespace

std::chrono::milliseconds RolloutTimes::settleFor(const Workload &workload) const
{
    return std::max<std::chrono::milliseconds>(settle, std::chrono::seconds(workload.minReadySeconds));
}

QString secondsText(std::chrono::milliseconds time)
{
    return QString::number(static_cast<double>(time.count()) / 1000);
}

QString RolloutPlan::toText() const
{
    QJsonObject fields{{u"id"_s, id},
                       {u"replicas"_s, replicas},
                       {u"oldTemplate"_s, oldTemplate},
                       {u"newTemplate"_s, newTemplate},
                       {u"settleMs"_s, static_cast<qint64>(times.settle.count())},
                       {u"timeoutMs"_s, static_cast<qint64>(times.timeout.count())},
                       {u"direction"_s, isForward() ? u"forward"_s : u"back"_s},
                       {u"reason"_s, turnedBackBecause},
                       {u"bridge"_s, bridge},
                       {u"oldSelector"_s, jsonOf(oldSelector)},
                       {u"newSelector"_s, jsonOf(newSelector)},
                       {u"finalFields"_s, finalFields}};
    if (!finalFieldsBefore.isEmpty())
        fields.insert("finalFieldsBefore"_L1, jsonOf(finalFieldsBefore));
    return storedText(fields);
}

Result<std::optional<RolloutPlan>> RolloutPlan::storedOn(const Object &controller)
{
    if (!controller.annotations.contains(mark::plan))
        return std::nullopt;
    return storedFields(controller, mark::plan, "oldTemplate"_L1).map([](const QJsonObject &fields) {
        const RolloutTimes storedTimes{.settle = std::chrono::milliseconds(fields["settleMs"_L1].toInteger()),
                                       .timeout = std::chrono::milliseconds(fields["timeoutMs"_L1].toInteger())};
        const bool goesBack = fields["direction"_L1] == "back"_L1;
        return std::optional(RolloutPlan{.id = fields["id"_L1].toString(),
                                         .replicas = fields["replicas"_L1].toInt(),
                                         .oldTemplate = fields["oldTemplate"_L1].toObject(),
                                         .newTemplate = fields["newTemplate"_L1].toObject(),
                                         .times = storedTimes,
                                         .direction = goesBack ? Direction::Back : Direction::Forward,
                                         .turnedBackBecause = fields["reason"_L1].toString(),
                                         .bridge = fields["bridge"_L1].toString(),
                                         .oldSelector = stringMapOf(fields["oldSelector"_L1]),
                                         .newSelector = stringMapOf(fields["newSelector"_L1]),
                                         .finalFields = fields["finalFields"_L1].toObject(),
                                         .finalFieldsBefore = stringMapOf(fields["finalFieldsBefore"_L1])});
    });
}

QJsonObject RolloutPlan::workingTemplate() const
{
    return isForward() ? withField(withBridge(newTemplate, bridge), {u"metadata"_s, u"annotations"_s, mark::pod}, id)
                       : fallbackTemplate();
}

QJsonObject RolloutPlan::fallbackTemplate() const
{
    return withBridge(oldTemplate, bridge);
}

QString PreviousTemplate::toText() const
{
    return storedText({{u"template"_s, podTemplate}, {u"selector"_s, jsonOf(selector)}});
}

Result<PreviousTemplate> PreviousTemplate::storedOn(const Object &controller)
{
    if (!controller.annotations.contains(mark::previousTemplate))
        return failure(
            Error::Refused,
            Tr::tr("Gatehouse has never rolled %1, so there is nothing to undo.").arg(controller.ref().toString()));
    return storedFields(controller, mark::previousTemplate, "template"_L1).map([](const QJsonObject &fields) {
        return PreviousTemplate{fields["template"_L1].toObject(), stringMapOf(fields["selector"_L1])};
    });
}

} // namespace gatehouse
