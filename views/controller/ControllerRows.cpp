#include "ControllerRows.h"

#include "Analysis.h"
#include "ControllerHealth.h"
#include "Explanation.h"
#include "Finding.h"
#include "Kind.h"
#include "Phrase.h"
#include "Pod.h"
#include "Problems.h"
#include "RouteExplanation.h"
#include "Row.h"
#include "Settings.h"
#include "Status.h"
#include "Together.h"
#include "Tr.h"
#include "Wording.h"

#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

Row plainRow(Status status, const QStringList &cells, const QString &meaning)
{
    return {cells.first(), status, cells, [=] { return Explanation{cells.first()}.say(meaning); }};
}

Row controllersGroup(const Analysis &analysis)
{
    const ControllerSettings &settings = analysis.settings;
    const QList<const Analysis *> shown = shownAnalyses(analysis);
    Row group = plainRow(
        settings.selected ? Status::Ok : Status::Note,
        {Tr::tr("Controllers"), settings.selected ? QString() : Tr::tr("none found")},
        settings.selected
            ? Tr::tr("The settings below are those of this one: %1.").arg(describeController(settings))
            : Tr::tr(
                "No workload that is visible runs the NGINX Ingress Controller for this class, so its settings are assumed."));
    for (const Controller &controller : settings.controllers) {
        const bool isShown =
            std::ranges::any_of(shown, [&](const Analysis *each) { return each->settings.selected == controller; });
        const QString release =
            controller.version.isEmpty() ? Tr::tr("release not known") : Tr::tr("release %1").arg(controller.version);
        const Status ifUp = isShown ? Status::Ok : Status::Unknown;
        group.children.append(
            plainRow(controller.isDown ? Status::Error : ifUp,
                     {controller.workload.toString(), Tr::tr("class %1, %2").arg(controller.ingressClass(), release),
                      isShown ? Tr::tr("shown") : QString()},
                     isShown ? Tr::tr("This controller's routes are shown.")
                             : Tr::tr("To see this controller's routes, choose it under Edit settings.")));
    }
    return group;
}

Row podsRow(const ControllerHealth &health, const Controller &controller)
{
    Status status = health.readyPods() == health.pods.size() ? Status::Ok : Status::Warning;
    if (!health.podsUnknownBecause.isEmpty() || health.pods.isEmpty())
        status = Status::Unknown;
    Row row = plainRow(controller.isDown ? Status::Error : status, {Tr::tr("Pods"), health.describePods().toString()},
                       Tr::tr("Each ready pod runs an NGINX of its own."));
    for (const Ptr<Pod> &pod : health.pods) {
        const QString restarts = Phrase::tr("%n restart(s)", nullptr, pod->restarts).toString();
        row.children.append({pod->key.name,
                             pod->ready ? Status::Ok : Status::Warning,
                             {pod->key.name, pod->ready ? Tr::tr("ready") : Tr::tr("not ready"),
                              (restarts + u' ' + pod->trouble).trimmed()},
                             [pod] { return explainPod(*pod); }});
    }
    return row;
}

Row healthGroup(const ControllerHealth &health, const Controller &controller)
{
    Row group = plainRow(Status::Ok, {Tr::tr("Health"), controller.workload.toString()},
                         Tr::tr("How the controller itself is doing."));
    const bool hasAddress = !health.addresses.isEmpty();
    group.children = {
        podsRow(health, controller),
        plainRow(hasAddress ? Status::Ok : Status::Inactive,
                 {Tr::tr("Reached at"), hasAddress ? health.addresses.join(u", "_s) : Tr::tr("not known")},
                 Tr::tr("Where clients reach it, as its Services and its ConfigMap say.")),
        plainRow(health.reloadBlocker ? Status::Error : Status::Ok,
                 {Tr::tr("Reloads"), health.describeReloads().toString()},
                 health.reloadBlocker ? health.reloadBlocker->message().toString()
                                      : Tr::tr("One file that NGINX refuses would stop every later change."))};
    return group;
}

Row configGroup(const ControllerHealth &health)
{
    const ObjectRef ref{Kind::ConfigMap, *health.configMap};
    const QString meaning = Tr::tr("The keys of the controller's ConfigMap, and what each does.");
    Row group{u"config"_s,
              health.configUnknownBecause.isEmpty() ? Status::Ok : Status::Unknown,
              {nameOf(ref.kind), ref.key.toString(), health.configUnknownBecause.toString()}};
    const auto explain = [ref](const QString &title, const QString &text) {
        return [=] { return Explanation{.title = title, .object = ref}.say(text); };
    };
    group.explain = explain(ref.toString(), meaning);
    for (const ControllerHealth::ConfigKey &each : health.configKeys) {
        const QString remark = each.describe().toString();
        group.children.append({each.key,
                               each.acts ? Status::Ok : Status::Inactive,
                               {each.key, each.value, remark},
                               explain(each.key, (each.value + u"\n\n"_s + remark).trimmed())});
    }
    return group;
}

Row settingsGroup(const ControllerSettings &settings)
{
    Row group = plainRow(Status::Ok, {Tr::tr("Settings")},
                         Tr::tr("A flag on the command line beats a saved setting, which beats what was discovered."));
    for (const Setting &setting : settings.values) {
        const Status status = setting.origin == Setting::Origin::Default ? Status::Inactive : Status::Ok;
        group.children.append(plainRow(status,
                                       {setting.name, setting.value, settings.describeOrigin(setting).toString()},
                                       findSetting(setting.name)->help.toString()));
    }
    return group;
}

} // namespace

QList<Row> controllerRows(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    QList<Row> rows;
    const QList<const Finding *> findings = findingsTogether(analysis);
    for (const Finding *each : findings) {
        const Finding &finding = *each;
        const bool hasOwnRow =
            (isSourceKind(finding.subject.kind) && finding.subject.kind != Kind::GlobalConfiguration)
            || finding.subject.kind == Kind::ReplicationController
            || (finding.subject.kind == Kind::Secret && secretTogether(analysis, finding.subject.key));
        const QString &code = entryOf(finding.code).name;
        if (!hasOwnRow || finding.code == Code::ReloadBlocked || finding.code == Code::ControllerOlder
            || finding.code == Code::SettingUnresolved)
            rows.append({code + finding.subject.toString(),
                         statusOf(finding.severity),
                         {titleOf(finding.code), finding.subject.toString()},
                         [finding] { return Explanation{finding.subject.toString()}.add({finding}); }});
    }
    for (const QString &clause : describeBlindSpots(analysis))
        rows.append(
            plainRow(Status::Unknown, {Tr::tr("Blind spot"), clause},
                     Tr::tr("%1. Whatever depends on them is shown as not known, and never as missing.").arg(clause)));
    rows << controllersGroup(analysis);
    for (const Analysis *each : shownAnalyses(analysis)) {
        const ControllerHealth health = healthOfController(*each);
        if (each->settings.selected)
            rows << healthGroup(health, *each->settings.selected);
        if (health.configMap)
            rows << configGroup(health);
    }
    return problemsFirst(rows << settingsGroup(analysis.settings));
}

} // namespace gatehouse
