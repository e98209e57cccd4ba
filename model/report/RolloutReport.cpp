#include "RolloutReport.h"

#include "Finding.h"
#include "Phrase.h"
#include "PodTemplate.h"
#include "Text.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QStringList>

#include <utility>

namespace gatehouse {
namespace {

QString weightName(Concern::Weight weight)
{
    switch (weight) {
    case Concern::Weight::Note:
        return u"note"_s;
    case Concern::Weight::Warning:
        return u"warning"_s;
    case Concern::Weight::Disruptive:
        return u"disruptive"_s;
    case Concern::Weight::Blocking:
        return u"blocking"_s;
    }
    Q_UNREACHABLE();
}

QString outcomeName(RolloutOutcome::Kind kind)
{
    switch (kind) {
    case RolloutOutcome::Kind::Completed:
        return u"completed"_s;
    case RolloutOutcome::Kind::Aborted:
        return u"aborted"_s;
    case RolloutOutcome::Kind::RolledBack:
        return u"rolled-back"_s;
    case RolloutOutcome::Kind::NothingToDo:
        return u"nothing-done"_s;
    case RolloutOutcome::Kind::Refused:
        return u"refused"_s;
    case RolloutOutcome::Kind::Failed:
        return u"failed"_s;
    case RolloutOutcome::Kind::Interrupted:
        return u"interrupted"_s;
    case RolloutOutcome::Kind::Paused:
        return u"paused"_s;
    }
    Q_UNREACHABLE();
}

} // namespace

QList<PreviewSection> effectSections(const RolloutProposal &proposal)
{
    const auto concerns = [&](Concern::Weight weight) {
        QStringList lines;
        for (const Concern &each : proposal.concerns) {
            if (each.weight == weight)
                lines.append(each.text.toString());
        }
        return lines;
    };
    QStringList steps;
    for (const Phrase &step : proposal.steps())
        steps.append(step.toString());
    QStringList owners;
    for (const QString &owner : proposal.owners) {
        owners.append(Tr::tr("%1 belongs to %2, which may put it back as it was.")
                          .arg(proposal.controller->ref().toString(), owner));
    }
    QList<PreviewSection> sections{
        {Tr::tr("It cannot start"), concerns(Concern::Weight::Blocking), Severity::Error},
        {Tr::tr("Disruptive"), concerns(Concern::Weight::Disruptive), Severity::Error},
        {Tr::tr("Warnings"), concerns(Concern::Weight::Warning), Severity::Warning},
        {Tr::tr("Warnings from the API server"), proposal.warnings, Severity::Warning},
        {Tr::tr("Owned by another tool"), owners, Severity::Warning},
        {Tr::tr("Routes that these pods serve"),
         {proposal.routes.isEmpty() ? Tr::tr("None that is visible.") : Phrase::list(proposal.routes).toString()}},
        {Tr::tr("Steps"), steps},
        {Tr::tr("Notes"), concerns(Concern::Weight::Note)},
    };
    sections.removeIf([](const PreviewSection &section) { return section.lines.isEmpty(); });
    return sections;
}

QString diffText(const RolloutProposal &proposal)
{
    QString text;
    for (const FieldChange &change : proposal.changes()) {
        text += u"# "_s + change.path + u'\n';
        for (const auto &[sign, value] : {std::pair{u"- "_s, change.before}, {u"+ "_s, change.after}}) {
            if (!value.isEmpty())
                text += sign + QString(value).replace(u'\n', u'\n' + sign) + u'\n';
        }
    }
    return text;
}

QString toText(const RolloutProposal &proposal)
{
    QString text;
    for (const PreviewSection &section : effectSections(proposal))
        text += section.title + u"\n  "_s + section.lines.join(u"\n  "_s) + u"\n\n"_s;
    return text + diffText(proposal);
}

QString statusText(const Workload &workload, const std::optional<RolloutProgress> &progress)
{
    if (!progress)
        return Phrase::tr("No rollout of %1 is under way. %2 of %n wanted pod(s) Ready.", nullptr, workload.replicas)
            .arg(workload.key.toString(), Phrase::number(workload.readyReplicas))
            .toString();
    if (!progress->stoppedBecause.isEmpty())
        return Tr::tr("The rollout of %1 has stopped, because %2. %3.")
            .arg(workload.key.toString(), progress->stoppedBecause, progress->toString());
    const QString left = progress->timeLeftText();
    return Tr::tr("%1 is rolling. %2.")
        .arg(workload.key.toString(), progress->toString() + (left.isEmpty() ? left : u"; "_s + left));
}

QJsonObject toJson(const RolloutProposal &proposal)
{
    QJsonArray steps;
    QStringList sentences;
    for (const Phrase &step : proposal.steps())
        steps.append(sentences.emplace_back(step.toString(Language::English)));
    QJsonArray concerns;
    for (const Concern &each : proposal.concerns)
        concerns.append(QJsonObject{{u"weight"_s, weightName(each.weight)},
                                    {u"code"_s, each.code},
                                    {u"message"_s, each.text.toString(Language::English)}});
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : text; };
    QJsonArray changes;
    for (const FieldChange &change : proposal.changes())
        changes.append(QJsonObject{
            {u"field"_s, change.path}, {u"before"_s, orNull(change.before)}, {u"after"_s, orNull(change.after)}});
    QJsonObject json = toJson(proposal.controller->key, {RolloutOutcome::Kind::NothingToDo, sentences.join(u' ')});
    json.insert("replacesPods"_L1, proposal.replacesPods);
    json.insert("disruptive"_L1, proposal.isDisruptive());
    json.insert("routes"_L1, QJsonArray::fromStringList(proposal.routes));
    json.insert("warnings"_L1, QJsonArray::fromStringList(proposal.warnings));
    json.insert("owners"_L1, QJsonArray::fromStringList(proposal.owners));
    json.insert("steps"_L1, steps);
    json.insert("concerns"_L1, concerns);
    json.insert("changes"_L1, changes);
    return json;
}

QJsonObject toJson(const ObjectKey &workload, const RolloutOutcome &outcome)
{
    return {
        {u"name"_s, workload.toString()}, {u"outcome"_s, outcomeName(outcome.kind)}, {u"message"_s, outcome.message}};
}

QJsonObject toJson(const Workload &workload, const std::optional<RolloutProgress> &progress)
{
    return {{u"name"_s, workload.key.toString()},
            {u"kind"_s, nameOf(workload.kind)},
            {u"state"_s, !progress               ? u"idle"_s
                         : progress->isGoingBack ? u"going-back"_s
                                                 : u"rolling"_s},
            {u"paused"_s, progress && progress->isPaused},
            {u"stopped"_s, progress && !progress->stoppedBecause.isEmpty()},
            {u"wanted"_s, progress ? progress->wanted : workload.replicas},
            {u"ready"_s, progress ? progress->readyPods : workload.readyReplicas},
            {u"oldPods"_s, progress ? progress->oldPods : QJsonValue()},
            {u"newPods"_s, progress ? progress->newPods : QJsonValue()},
            {u"secondsLeft"_s,
             progress && progress->timeLeft ? static_cast<qint64>(progress->timeLeft->count()) : QJsonValue()}};
}

} // namespace gatehouse
