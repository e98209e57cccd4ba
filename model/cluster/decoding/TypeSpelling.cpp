#include "TypeSpelling.h"

#include "Kind.h"
#include "Names.h"
#include "Tr.h"

#include <QMap>
#include <QStringList>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

/// All the kinds of the API groups that hold one of ours, and of Kubernetes' other groups that have no domain.
const QMap<QString, QStringList> &kindsByGroup()
{
    static const QMap<QString, QStringList> groups{
        {QString(), u"Binding ComponentStatus Config ConfigMap Endpoints Event LimitRange Namespace Node "
                    "PersistentVolume PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret "
                    "Service ServiceAccount Status"_s.split(u' ')},
        {u"apps"_s, u"ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet"_s.split(u' ')},
        {u"autoscaling"_s, u"HorizontalPodAutoscaler Scale"_s.split(u' ')},
        {u"batch"_s, u"CronJob Job"_s.split(u' ')},
        {u"discovery.k8s.io"_s, {u"EndpointSlice"_s}},
        {u"extensions"_s, u"DaemonSet Deployment Ingress NetworkPolicy PodSecurityPolicy ReplicaSet"_s.split(u' ')},
        {u"k8s.nginx.org"_s,
         u"GlobalConfiguration Policy TransportServer VirtualServer VirtualServerRoute"_s.split(u' ')},
        {u"networking.k8s.io"_s, u"ClusterCIDR IPAddress Ingress IngressClass NetworkPolicy ServiceCIDR"_s.split(u' ')},
        {u"policy"_s, u"Eviction PodDisruptionBudget PodSecurityPolicy"_s.split(u' ')},
    };
    return groups;
}

QString apiGroupOf(const QString &apiVersion)
{
    return apiVersion.contains(u'/') ? apiVersion.section(u'/', 0, 0) : QString();
}

/// Whether `part` is what is left of `whole` after some letters were left out.
bool isShortenedFrom(const QString &part, const QString &whole)
{
    qsizetype found = 0;
    for (const QChar letter : whole) {
        if (found < part.size() && part[found] == letter)
            ++found;
    }
    return found == part.size();
}

/// Whether a group cannot be another project's, as Knative's is with its own Service and Ingress.
bool isTypoFor(const QString &group, const KindInfo &info)
{
    static const QStringList namesakes{u"audit.k8s.io Policy"_s, u"events.k8s.io Event"_s};
    const QString right = apiGroupOf(info.apiVersions.first());
    if (namesakes.contains(group + u' ' + info.name))
        return false;
    if (!group.contains(u'.') || kindsByGroup().contains(group) || group.endsWith(".k8s.io"_L1))
        return true;
    const bool hasSameWords = group.startsWith(right.section(u'.', 0, 0) + u".kubernetes."_s)
                              || (right.contains("nginx"_L1) && group.contains("nginx"_L1));
    return hasSameWords || isShortenedFrom(group, right) || !closestSpelling(group, {right}).isEmpty();
}

const KindInfo *kindMeantBy(const QString &word)
{
    if (const auto called = kindCalled(word.trimmed()))
        return &infoOf(*called);
    QStringList names;
    std::ranges::transform(allKinds(), std::back_inserter(names), &KindInfo::name);
    const auto closest = kindCalled(closestSpelling(word, names));
    return closest ? &infoOf(*closest) : nullptr;
}

} // namespace

std::optional<DecodeError> faultOfType(const TypeMeta &type)
{
    static const WholePattern versioned(uR"(([a-z0-9][-.a-z0-9]*/)?v\d+((alpha|beta)\d+)?)"_s);
    const QString group = apiGroupOf(type.apiVersion);
    const QStringList kinds = kindsByGroup().value(group);
    const bool isListed = kinds.contains(type.kind) || type.kind == "List"_L1
                          || (type.kind.endsWith("List"_L1) && kinds.contains(type.kind.chopped(4)));
    const KindInfo *meant = kindMeantBy(type.kind);
    // cert-manager's objects only explain a Secret, so one that cannot be read is passed over.
    if (meant && isCertManagerKind(meant->kind))
        meant = nullptr;
    const bool isOurs = meant && meant->name == type.kind;
    if (isListed && !isOurs && versioned.matches(type.apiVersion))
        return std::nullopt;

    // Short names such as Job and Pod are close by chance, so in another group of Kubernetes only ours count.
    const bool mayBeOther = !isOurs && kinds.isEmpty() && (group.endsWith(".k8s.io"_L1) || !group.contains(u'.'));
    const bool isNearGroup = !closestSpelling(group, kindsByGroup().keys()).isEmpty();
    if (meant && (isOurs || !isListed) && isTypoFor(group, *meant) && (!mayBeOther || isNearGroup)) {
        return DecodeError{isOurs ? u"/apiVersion"_s : u"/kind"_s,
                           Tr::tr("Gatehouse reads no %1 of %2; write the kind %3 and the apiVersion %4")
                               .arg(type.kind, type.apiVersion, meant->name, meant->apiVersions.first())};
    }
    const QStringList nearKinds = kindsByGroup().value(closestSpelling(group, kindsByGroup().keys()));
    if (kinds.isEmpty() && !(isNearGroup && nearKinds.contains(type.kind)))
        return std::nullopt;
    return DecodeError{isListed || kinds.isEmpty() ? u"/apiVersion"_s : u"/kind"_s,
                       Tr::tr("there is no kind %1 in %2").arg(type.kind, type.apiVersion)};
}

} // namespace gatehouse
