#include "Upgrade.h"

#include "Tr.h"

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

Phrase whatItDoes(const Feature &feature, const QStringList &names)
{
    const Phrase list = Phrase::list(names);
    switch (feature.type) {
    case Feature::Type::Annotations:
        return Phrase::tr("the controller reads the annotation(s) %1", nullptr, names.size()).arg(list);
    case Feature::Type::Fields:
        return Phrase::tr("the controller reads the field(s) %1", nullptr, names.size()).arg(list);
    case Feature::Type::Flags:
        return Phrase::tr("there is the flag %1").arg(list);
    case Feature::Type::ConfigKeys:
        return Phrase::tr("the controller reads the ConfigMap key(s) %1", nullptr, names.size()).arg(list);
    default:
        return feature.what;
    }
}

bool holdsSameObjects(const State &one, const State &other)
{
    return std::ranges::all_of(allKinds(), [&](const KindInfo &info) { return one.sharesKindWith(other, info.kind); });
}

/// What the release alone does, where a change brings other edits with it.
Impact shareOfRelease(Impact impact, const Risks &risks)
{
    const Analysis &after = *impact.after;
    impact.disruptions = risks.disruptions();
    if (holdsSameObjects(impact.before->state, after.state))
        return impact;
    return judgedDifference(analysedAs(after, after.state, impact.before->settings.release), impact.after);
}

/// A cause that both lists have stands once, with its graver effect and the objects of both.
QList<UpgradeCause> joined(QList<UpgradeCause> causes, const QList<UpgradeCause> &others)
{
    for (const UpgradeCause &other : others) {
        const auto same = std::ranges::find(causes, other.message, &UpgradeCause::message);
        if (same == causes.end()) {
            causes.append(other);
            continue;
        }
        same->effect = std::min(same->effect, other.effect);
        for (const ObjectRef &object : other.objects) {
            if (!same->objects.contains(object))
                same->objects.append(object);
        }
    }
    return causes;
}

/// Unlike what no State ever shows, these are objects that an upgrade may break.
void doubtUnseenSources(const Analysis &after, Risks &risks)
{
    for (const Kind kind :
         after.settings.takesCustomResources() ? QList<Kind>(customKinds.begin(), customKinds.end()) : QList<Kind>())
        risks.doubtHidden(hiddenBecause(after.state, kind));
    for (const ResourceStatus &status : after.resources)
        risks.doubtHidden(status.checked->uncertainBecause);
}

} // namespace

Phrase describeStep(const ReleaseStep &step, const QStringList &names)
{
    if (step.what().type == Feature::Type::Flags && !step.isGained)
        return (step.isBackwards ? Phrase::tr("The flag %2 comes only with %1") : Phrase::tr("%1 removes the flag %2"))
            .arg(step.release(), Phrase::list(names));
    const Phrase onUpgrade = step.isGained ? Phrase::tr("From %1 on: %2") : Phrase::tr("Only before %1: %2");
    const Phrase onDowngrade = step.isGained ? Phrase::tr("Before %1: %2") : Phrase::tr("Only from %1 on: %2");
    return (step.isBackwards ? onDowngrade : onUpgrade).arg(step.release(), whatItDoes(step.what(), names));
}

Ptr<Analysis> analysedAs(const Analysis &model, const State &state, const Release &release)
{
    ControllerSettings settings = model.settings;
    settings.release = release;
    settings.releaseAssumedBecause = {};
    return std::make_shared<const Analysis>(analyseAlone(state, settings, model.clock, nullptr, Reuse::Never));
}

void judgeUpgrade(Impact &impact, Risks &risks)
{
    const ControllerSettings &before = impact.before->settings;
    const Analysis &after = *impact.after;
    const bool staysAssumed = before.releaseAssumedBecause.isEmpty() == after.settings.releaseAssumedBecause.isEmpty();
    if (before.release == after.settings.release && staysAssumed)
        return;
    if (before.release != after.settings.release)
        impact.notes.append(Phrase::tr("The controller goes from release %1 to %2.")
                                .arg(before.release.name(), after.settings.release.name()));
    impact.causes = joined(causesInController(after, before.release), causesInRouting(shareOfRelease(impact, risks)));
    std::ranges::stable_sort(impact.causes, {}, &UpgradeCause::effect);
    for (const UpgradeCause &cause : std::as_const(impact.causes)) {
        if (cause.effect != UpgradeCause::Effect::Differs)
            risks.disrupt(cause.message);
    }
    impact.checkFirst = checksBeforeUpgrade(after, before);
    doubtUnseenSources(after, risks);
}

Impact impactOfUpgrade(const Ptr<Analysis> &before, const Release &target)
{
    Impact impact = differenceBetween(before, analysedAs(*before, before->state, target));
    Risks risks;
    judgeForController(impact, {}, risks);
    judgeUpgrade(impact, risks);
    impact.disruptions = risks.disruptions();
    impact.uncertainties = risks.uncertainties();
    if (before->settings.release == target)
        impact.notes.append(Phrase::tr("The controller is judged as release %1 already.").arg(target.name()));
    return impact;
}

} // namespace gatehouse
