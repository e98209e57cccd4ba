#include "Analysis.h"
#include "Annotations.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Settings.h"
#include "Stages.h"
#include "State.h"
#include "Vcluster.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

Role roleOf(const Ingress &ingress)
{
    const QString type = ingress.annotations.value(u"nginx.org/mergeable-ingress-type"_s);
    if (type == "master"_L1)
        return Role::Master;
    return type == "minion"_L1 ? Role::Minion : Role::Regular;
}

StringMap actingAnnotations(const CheckedIngress &checked, const Work &work)
{
    StringMap values;
    for (const auto &[name, written] : checked.source->annotations.asKeyValueRange()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (!spec || !isKnownTo(work.settings, *spec) || isDroppedFrom(checked.role, *spec))
            continue;
        if (const auto value = work.rules.readAnnotation(*spec, written, work.settings))
            values.insert(spec->name, *value);
    }
    return values;
}

Ptr<CheckedIngress> checkIngress(const Ptr<Ingress> &ingress, const Work &work)
{
    auto checked = std::make_shared<CheckedIngress>(CheckedIngress{.source = ingress,
                                                                   .role = roleOf(*ingress),
                                                                   .isFromVcluster = originOf(*ingress).has_value(),
                                                                   .host = ingress->rules.value(0).host,
                                                                   .className = work.rules.classOf(*ingress)});
    if (checked->role != Role::Minion)
        checked->fileName = u"%1-%2.conf"_s.arg(ingress->key.namespaceName, ingress->key.name);
    checked->hasOurClass = work.rules.takesClass(checked->className, work.settings);
    const QString annotated = ingress->annotations.value(Ingress::classAnnotation);
    const QString field = ingress->className.value_or(annotated);
    if (!annotated.isEmpty() && annotated != field && (checked->hasOurClass || field == work.settings.ingressClass))
        checked->findings.append(Finding(Code::ClassConflict, ingress->ref(), {annotated, field}));
    if (!checked->hasOurClass)
        return checked;

    const QList<Phrase> objections =
        work.rules.objections(withoutLaterAnnotations(*ingress, work.settings), checked->role, work.settings);
    checked->isValid = objections.isEmpty();
    for (const Phrase &objection : objections)
        checked->findings.append(Finding(Code::IngressInvalid, ingress->ref(), {objection}));
    checked->values = actingAnnotations(*checked, work);
    adviseOnAnnotations(*checked, work.settings, work.rules);
    adviseOnRelease(*checked, work.settings);
    return checked;
}

void explainOtherClass(Work &work, IngressStatus &status)
{
    const CheckedIngress &checked = *status.checked;
    const auto unserved = [&](const Phrase &reason) {
        work.report(Code::ClassUnserved, checked.ref(), {reason, work.settings.ingressClass});
    };
    if (checked.className.isEmpty()) {
        status.note = Phrase::tr("It has no class.");
        unserved(Phrase::tr("it has no class"));
        return;
    }
    if (const auto ingressClass = work.state.find<IngressClass>({{}, checked.className})) {
        status.note =
            Phrase::tr("Its class %1 belongs to the controller %2.").arg(checked.className, ingressClass->controller);
    } else {
        status.note = Phrase::tr("Its class is %1, not %2.").arg(checked.className, work.settings.ingressClass);
        if (checked.source->className == checked.className && work.state.hasAny(Kind::IngressClass))
            unserved(Phrase::tr("there is no IngressClass %1").arg(checked.className));
    }
}

/// Without its workload, the controller's class and flags are only assumed.
Phrase whySettingsAreUncertain(const Work &work)
{
    return work.settings.selected ? Phrase() : hiddenBecause(work.state, Kind::Deployment);
}

/// A rival or a master may be among those that cannot be seen.
Phrase whyUncertain(const Work &work)
{
    const auto hasCustomRivals = [&] {
        return work.rules.contestsHosts && work.settings.isOn(u"enable-custom-resources");
    };
    for (const Kind kind : {Kind::Ingress, Kind::Namespace, Kind::VirtualServer, Kind::TransportServer}) {
        if (hiddenBecause(work.state, kind).isEmpty() || (kind == Kind::VirtualServer && !hasCustomRivals()))
            continue;
        if (kind != Kind::TransportServer || (hasCustomRivals() && work.settings.isOn(u"enable-tls-passthrough")))
            return hiddenBecause(work.state, kind);
    }
    return whySettingsAreUncertain(work);
}

struct Circumstances {
    Phrase doubtOfAll;
    Phrase doubtOfServed;
    bool isWatched = false;
    QList<ControllerSettings> others;
};

std::optional<ObjectRef> otherControllerOf(const Ingress &ingress, const State &state, const Circumstances &given)
{
    for (const ControllerSettings &other : given.others) {
        const RuleSet &rules = rulesOf(other);
        if (rules.takesClass(rules.classOf(ingress), other) && other.watches(state, ingress.key.namespaceName))
            return other.selected->workload;
    }
    return std::nullopt;
}

void judge(Work &work, IngressStatus &status, const Circumstances &given)
{
    status.uncertainBecause = given.doubtOfAll;
    const CheckedIngress &checked = *status.checked;
    if (!given.isWatched || !checked.hasOurClass)
        status.otherController = otherControllerOf(*checked.source, work.state, given);
    if (status.otherController) {
        status.verdict = Verdict::Ignored;
        status.note = Phrase::tr("It is taken by %1, and is not judged here.").arg(status.otherController->toString());
        if (given.isWatched)
            work.result.findings += checked.findings;
        return;
    }
    if (!given.isWatched) {
        status.verdict = Verdict::Ignored;
        status.note = Phrase::tr("The controller does not watch the namespace %1.").arg(checked.key().namespaceName);
        return;
    }
    work.result.findings += checked.findings;
    if (!checked.hasOurClass) {
        status.verdict = Verdict::Ignored;
        explainOtherClass(work, status);
    } else if (!checked.isValid) {
        status.verdict = Verdict::Rejected;
    } else {
        status.verdict = checked.drawsWarning && work.rules.emitsWarnings ? Verdict::Warning : Verdict::Accepted;
        status.uncertainBecause = given.doubtOfServed;
    }
    if (!checked.uncertainBecause.isEmpty())
        status.uncertainBecause = checked.uncertainBecause;
}

} // namespace

QStringList servicesOf(const Ingress &ingress)
{
    QStringList services;
    if (ingress.defaultBackend)
        services.append(ingress.defaultBackend->service);
    for (const IngressRule &rule : ingress.rules) {
        for (const IngressPath &path : rule.paths)
            services.append(path.backend.service);
    }
    services.removeAll(QString());
    return services;
}

void selectIngresses(Work &work)
{
    QStringList namespaces = work.state.namespacesWith(Kind::Ingress);
    std::ranges::sort(namespaces, std::less(), [](const QString &name) { return ObjectKey{name}; });
    const QList<IngressStatus> earlier = work.previous ? work.previous->ingresses : QList<IngressStatus>();
    const QSet<QString> changed =
        work.state.namespacesChangedSince(work.previous ? work.previous->state : State(), Kind::Ingress);
    auto before = earlier.begin();
    const auto skipTo = [&](const ObjectKey &key) {
        while (before != earlier.end() && before->checked->key() < key)
            ++before;
    };
    Circumstances given{whySettingsAreUncertain(work), whyUncertain(work)};
    for (const Controller &other : work.settings.others())
        given.others.append(settingsOf(work.settings.controllers, other));
    const auto add = [&](const Ptr<CheckedIngress> &checked) {
        judge(work, work.result.ingresses.emplace_back(IngressStatus{checked}), given);
    };
    work.result.ingresses.reserve(earlier.size() + changed.size());
    for (const QString &name : std::as_const(namespaces)) {
        given.isWatched = work.watches(name);
        const State::Shard shard = work.state.shard(Kind::Ingress, name);
        if (!changed.contains(name)) {
            skipTo({name});
            for (qsizetype count = shard.size(); count > 0; --count)
                add((before++)->checked);
            continue;
        }
        for (const Ptr<Object> &ingress : shard) {
            const auto isNext = [&] { return before != earlier.end() && before->checked->source == ingress; };
            if (!isNext())
                skipTo(ingress->key);
            add(isNext() ? (before++)->checked : checkIngress(std::static_pointer_cast<const Ingress>(ingress), work));
        }
    }
}

} // namespace gatehouse
