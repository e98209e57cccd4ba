#include "RolloutPlan.h"

#include "Writer.h"

#include <QJsonDocument>

namespace gatehouse {
namespace {

QString storedText(QJsonObject fields)
{
    fields["version"_L1] = RolloutPlan::formatVersion;
    return QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

Result<QJsonObject> storedFields(const Object &controller, QLatin1StringView annotation)
{
    const QJsonObject fields = QJsonDocument::fromJson(controller.annotations[annotation].toUtf8()).object();
    if (fields["version"_L1].toInt() != RolloutPlan::formatVersion) {
        return failure(Error::BadInput,
                       Tr::tr("The annotation %1 of %2 is damaged, or was written by a later release of Gatehouse.")
                           .arg(annotation, controller.ref().toString()));
    }
    return fields;
}

} // namespace

QString RolloutPlan::toText() const
{
    return storedText({{u"id"_s, id},
                       {u"replicas"_s, replicas},
                       {u"oldTemplate"_s, oldTemplate},
                       {u"newTemplate"_s, newTemplate},
                       {u"settleMs"_s, static_cast<qint64>(times.settle.count())},
                       {u"timeoutMs"_s, static_cast<qint64>(times.timeout.count())},
                       {u"direction"_s, direction == Direction::Forward ? u"forward"_s : u"back"_s},
                       {u"reason"_s, turnedBackBecause}});
}

Result<std::optional<RolloutPlan>> RolloutPlan::storedOn(const Object &controller)
{
    if (!controller.annotations.contains(mark::plan))
        return std::nullopt;
    return storedFields(controller, mark::plan).map([](const QJsonObject &fields) {
        return std::optional(RolloutPlan{fields["id"_L1].toString(),
                                         fields["replicas"_L1].toInt(),
                                         fields["oldTemplate"_L1].toObject(),
                                         fields["newTemplate"_L1].toObject(),
                                         {std::chrono::milliseconds(fields["settleMs"_L1].toInteger()),
                                          std::chrono::milliseconds(fields["timeoutMs"_L1].toInteger())},
                                         fields["direction"_L1] == "back"_L1 ? Direction::Back : Direction::Forward,
                                         fields["reason"_L1].toString()});
    });
}

QJsonObject RolloutPlan::workingTemplate() const
{
    return direction == Direction::Back ? oldTemplate
                                        : withField(newTemplate, {u"metadata"_s, u"annotations"_s, mark::pod}, id);
}

QString previousTemplateText(const QJsonObject &podTemplate)
{
    return storedText({{u"template"_s, podTemplate}});
}

Result<QJsonObject> previousTemplateOf(const Object &controller)
{
    if (!controller.annotations.contains(mark::previousTemplate))
        return failure(
            Error::Refused,
            Tr::tr("Gatehouse has never rolled %1, so there is nothing to undo.").arg(controller.ref().toString()));
    return storedFields(controller, mark::previousTemplate).map([](const QJsonObject &fields) {
        return fields["template"_L1].toObject();
    });
}

QList<Ptr<Pod>> podsOwnedBy(const Object &controller, QList<Ptr<Pod>> candidates)
{
    candidates.removeIf([&](const Ptr<Pod> &pod) {
        return pod->finished || pod->ownerUid.isEmpty() || pod->ownerUid != controller.uid;
    });
    std::ranges::sort(candidates, [](const auto &one, const auto &other) { return one->key < other->key; });
    return candidates;
}

} // namespace gatehouse
