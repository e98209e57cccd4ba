#include "Kind.h"

#include "Tr.h"

#include <algorithm>

namespace gatehouse {

const QList<KindInfo> &allKinds()
{
    static const QStringList core{u"v1"_s};
    static const QStringList apps{u"apps/v1"_s};
    static const QStringList networking{u"networking.k8s.io/v1"_s, u"networking.k8s.io/v1beta1"_s};
    static const QStringList ingresses{networking[0], u"extensions/v1beta1"_s, networking[1]};
    static const QStringList nginx{u"k8s.nginx.org/v1"_s, u"k8s.nginx.org/v1alpha1"_s};
    static const QList<KindInfo> kinds{
        {Kind::Ingress, u"Ingress"_s, u"ingresses"_s, u"ing"_s, ingresses},
        {Kind::IngressClass, u"IngressClass"_s, u"ingressclasses"_s, {}, networking, Scope::Cluster},
        {Kind::Service, u"Service"_s, u"services"_s, u"svc"_s, core},
        {Kind::EndpointSlice, u"EndpointSlice"_s, u"endpointslices"_s, {}, {u"discovery.k8s.io/v1"_s}},
        {Kind::Endpoints, u"Endpoints"_s, u"endpoints"_s, u"ep"_s, core},
        {Kind::Pod, u"Pod"_s, u"pods"_s, u"po"_s, core},
        {Kind::Secret, u"Secret"_s, u"secrets"_s, {}, core},
        {Kind::ConfigMap, u"ConfigMap"_s, u"configmaps"_s, u"cm"_s, core},
        {Kind::Event, u"Event"_s, u"events"_s, u"ev"_s, core},
        {Kind::ReplicationController, u"ReplicationController"_s, u"replicationcontrollers"_s, u"rc"_s, core},
        {Kind::Deployment, u"Deployment"_s, u"deployments"_s, u"deploy"_s, apps + QStringList{ingresses[1]}},
        {Kind::DaemonSet, u"DaemonSet"_s, u"daemonsets"_s, u"ds"_s, apps + QStringList{ingresses[1]}},
        {Kind::StatefulSet, u"StatefulSet"_s, u"statefulsets"_s, u"sts"_s, apps},
        {Kind::Namespace, u"Namespace"_s, u"namespaces"_s, u"ns"_s, core, Scope::Cluster},
        {Kind::VirtualServer, u"VirtualServer"_s, u"virtualservers"_s, u"vs"_s, nginx},
        {Kind::TransportServer, u"TransportServer"_s, u"transportservers"_s, u"ts"_s, nginx},
        {Kind::Policy, u"Policy"_s, u"policies"_s, u"pol"_s, nginx},
        {Kind::VirtualServerRoute, u"VirtualServerRoute"_s, u"virtualserverroutes"_s, u"vsr"_s, nginx},
        {Kind::GlobalConfiguration, u"GlobalConfiguration"_s, u"globalconfigurations"_s, u"gc"_s, nginx},
        {Kind::Certificate, u"Certificate"_s, u"certificates"_s, {}, {u"cert-manager.io/v1"_s}},
        {Kind::CertificateRequest, u"CertificateRequest"_s, u"certificaterequests"_s, {}, {u"cert-manager.io/v1"_s}},
        {Kind::Challenge, u"Challenge"_s, u"challenges"_s, {}, {u"acme.cert-manager.io/v1"_s}},
        {Kind::Issuer, u"Issuer"_s, u"issuers"_s, {}, {u"cert-manager.io/v1"_s}},
        {Kind::ClusterIssuer, u"ClusterIssuer"_s, u"clusterissuers"_s, {}, {u"cert-manager.io/v1"_s}, Scope::Cluster},
    };
    return kinds;
}

bool isCustomKind(Kind kind)
{
    return std::ranges::find(customKinds, kind) != customKinds.end();
}

bool isCertManagerKind(Kind kind)
{
    return kind == Kind::Certificate || kind == Kind::CertificateRequest || kind == Kind::Challenge
           || kind == Kind::Issuer || kind == Kind::ClusterIssuer;
}

bool isWorkloadKind(Kind kind)
{
    return std::ranges::find(workloadKinds, kind) != workloadKinds.end();
}

const KindInfo &infoOf(Kind kind)
{
    return allKinds()[static_cast<int>(kind)];
}

std::optional<Kind> kindOf(QStringView apiVersion, QStringView name)
{
    for (const KindInfo &info : allKinds()) {
        if (info.name == name && info.apiVersions.contains(apiVersion))
            return info.kind;
    }
    return std::nullopt;
}

std::optional<Kind> kindCalled(QStringView word)
{
    const QString lower = word.toString().toLower();
    for (const KindInfo &info : allKinds()) {
        if (!lower.isEmpty() && (lower == info.name.toLower() || lower == info.plural || lower == info.shortName))
            return info.kind;
    }
    return std::nullopt;
}

} // namespace gatehouse
