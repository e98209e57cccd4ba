#include "OtherKinds.h"

#include "Names.h"

namespace gatehouse {
namespace {

QString apiGroupOf(const QString &apiVersion)
{
    return apiVersion.section(u'/', 0, 0) == apiVersion ? QString() : apiVersion.section(u'/', 0, 0);
}

/// Another project's group is a domain of its own. Kubernetes' groups have no dot or end in k8s.io.
bool isSlipFor(const QString &apiVersion, const KindInfo &info)
{
    const QString group = apiGroupOf(apiVersion.toLower());
    if (!group.contains(u'.'))
        return true;
    return std::ranges::any_of(info.apiVersions, [&](const QString &known) {
        const QString knownGroup = apiGroupOf(known);
        const bool isSameProject = knownGroup.section(u'.', -2) == group.section(u'.', -2);
        return (isSameProject && info.kind != Kind::Policy) || !closestSpelling(group, {knownGroup}).isEmpty();
    });
}

} // namespace

Bearing bearingOf(const TypeMeta &type)
{
    static const QSet<QString> apart{u"CronJob.batch"_s,
                                     u"Job.batch"_s,
                                     u"HorizontalPodAutoscaler.autoscaling"_s,
                                     u"VerticalPodAutoscaler.autoscaling.k8s.io"_s,
                                     u"PodDisruptionBudget.policy"_s,
                                     u"PriorityClass.scheduling.k8s.io"_s,
                                     u"PersistentVolume."_s,
                                     u"PersistentVolumeClaim."_s,
                                     u"PodTemplate."_s,
                                     u"StorageClass.storage.k8s.io"_s,
                                     u"VolumeSnapshot.snapshot.storage.k8s.io"_s,
                                     u"VolumeSnapshotClass.snapshot.storage.k8s.io"_s,
                                     u"AlertmanagerConfig.monitoring.coreos.com"_s,
                                     u"PodMonitor.monitoring.coreos.com"_s,
                                     u"Probe.monitoring.coreos.com"_s,
                                     u"PrometheusRule.monitoring.coreos.com"_s,
                                     u"ServiceMonitor.monitoring.coreos.com"_s};
    static const QSet<QString> ofPods{u"LimitRange."_s, u"ResourceQuota."_s, u"ServiceAccount."_s,
                                      u"Role.rbac.authorization.k8s.io"_s, u"RoleBinding.rbac.authorization.k8s.io"_s};
    const QString name = type.kind + u'.' + apiGroupOf(type.apiVersion);
    if (apart.contains(name))
        return Bearing::None;
    return ofPods.contains(name) ? Bearing::OnItsOwnPods : Bearing::Unknown;
}

QString misspellingOf(const TypeMeta &type)
{
    if (kindOf(type.apiVersion, type.kind) || type.apiVersion == "events.k8s.io/v1"_L1)
        return {};
    const QString kind = type.kind.toLower();
    for (const KindInfo &info : allKinds()) {
        const bool isNamesake = kindCalled(kind) == info.kind;
        // Short names are too alike: a Job is no Pod.
        const bool isClose = kind.size() > 4 && !closestSpelling(kind, {info.name.toLower()}).isEmpty();
        if ((isNamesake && isSlipFor(type.apiVersion, info)) || (isClose && info.apiVersions.contains(type.apiVersion)))
            return info.apiVersions.first() + u' ' + info.name;
    }
    return {};
}

} // namespace gatehouse
