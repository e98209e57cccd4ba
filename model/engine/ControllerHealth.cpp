#include "ControllerHealth.h"

#include "ConfigKeys.h"
#include "Discovery.h"
#include "LabelSelector.h"
#include "Masking.h"
#include "Service.h"

#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

QStringList addressesOf(const Analysis &analysis, const Workload *workload)
{
    if (const QString fixed = analysis.globals.config->values.value(u"external-status-address"_s); !fixed.isEmpty())
        return {fixed};
    if (!workload)
        return {};
    QStringList addresses;
    for (const Ptr<Service> &service : analysis.state.in<Service>(workload->key.namespaceName)) {
        const bool selectsIt = !service->selector.isEmpty() && selects(service->selector, workload->podLabels);
        if (service->key.name == analysis.settings.selected->externalService || selectsIt)
            addresses += service->externalName ? QStringList{*service->externalName} : service->externalAddresses;
    }
    addresses.removeDuplicates();
    return addresses;
}

void takeConfigMap(ControllerHealth &health, const Analysis &analysis)
{
    const NginxConfig &config = *analysis.globals.config;
    health.configMap = config.source;
    const auto configMap = config.source ? analysis.state.find<ConfigMap>(*config.source) : nullptr;
    if (!configMap) {
        if (config.source)
            health.configUnknownBecause = hiddenBecause(analysis.state, Kind::ConfigMap, config.source->namespaceName);
        return;
    }
    for (const auto &[key, value] : configMap->data.asKeyValueRange()) {
        ControllerHealth::ConfigKey &next =
            health.configKeys.emplace_back(ControllerHealth::ConfigKey{key, maskedValue(key, value)});
        const auto idle = whyIdle(key, configMap->data, analysis.settings);
        next.acts = !idle && config.values.contains(key);
        if (!next.acts)
            next.remark = idle ? idle->because : Phrase::tr("its value is not valid");
        else if (reachesOnlyIngresses(key) && analysis.state.hasAny(Kind::VirtualServer))
            next.remark = Phrase::tr("it does not reach VirtualServers");
    }
}

} // namespace

qsizetype ControllerHealth::readyPods() const
{
    return std::ranges::count_if(pods, &Pod::ready);
}

qsizetype ControllerHealth::restarts() const
{
    qsizetype count = 0;
    for (const Ptr<Pod> &pod : pods)
        count += pod->restarts;
    return count;
}

Phrase ControllerHealth::ConfigKey::describe() const
{
    return acts ? remark : Phrase::tr("does nothing: %1").arg(remark);
}

Phrase ControllerHealth::describeReloads() const
{
    return reloadBlocker ? Phrase::tr("blocked by %1").arg(reloadBlocker->subject.toString())
                         : Phrase::tr("nothing is known to block them");
}

Phrase ControllerHealth::describePods() const
{
    if (!podsUnknownBecause.isEmpty())
        return Phrase::tr("not known: %1").arg(podsUnknownBecause);
    return Phrase::tr("%1, %2").arg(
        Phrase::tr("%1 of %n pod(s) ready", nullptr, pods.size()).arg(Phrase::number(readyPods())),
        Phrase::tr("%n restart(s)", nullptr, restarts()));
}

ControllerHealth healthOfController(const Analysis &analysis)
{
    ControllerHealth health{.reloadBlocker = analysis.firstFinding(Code::ReloadBlocked)};
    const std::optional<ObjectRef> ref = analysis.settings.workload();
    const auto workload = ref ? analysis.state.find<Workload>(ref->key, ref->kind) : nullptr;
    if (workload) {
        health.pods = podsSelectedBy(analysis.state, *workload);
        health.pods.removeIf([](const Ptr<Pod> &pod) { return pod->finished; });
        health.podsUnknownBecause = hiddenBecause(analysis.state, Kind::Pod, ref->key.namespaceName);
        if (health.pods.isEmpty() && !workload->hasStatus && health.podsUnknownBecause.isEmpty())
            health.podsUnknownBecause = Phrase::tr("the files hold none of its pods");
    } else {
        health.podsUnknownBecause = Phrase::tr("no controller was found");
    }
    health.addresses = addressesOf(analysis, workload.get());
    takeConfigMap(health, analysis);
    return health;
}

} // namespace gatehouse
