#include "OtherKinds.h"

#include "Tr.h"

#include <QSet>
#include <QString>

namespace gatehouse {

Bearing bearingOf(const TypeMeta &type)
{
    static const QSet<QString> unrelated{u"CronJob.batch"_s,
                                         u"Job.batch"_s,
                                         u"Lease.coordination.k8s.io"_s,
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
    const QString group = type.apiVersion.contains(u'/') ? type.apiVersion.section(u'/', 0, 0) : QString();
    const QString name = type.kind + u'.' + group;
    if (unrelated.contains(name))
        return Bearing::None;
    return ofPods.contains(name) ? Bearing::OnItsOwnPods : Bearing::Unknown;
}

} // namespace gatehouse
