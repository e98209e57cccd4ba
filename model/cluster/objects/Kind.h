#pragma once

#include <QList>
#include <QStringList>

#include <array>
#include <optional>

namespace gatehouse {

/// The kinds of object that Gatehouse reads.
enum class Kind {
    Ingress,
    IngressClass,
    Service,
    EndpointSlice,
    Endpoints,
    Pod,
    Secret,
    ConfigMap,
    Event,
    ReplicationController,
    Deployment,
    DaemonSet,
    StatefulSet,
    Namespace,
    VirtualServer,
    TransportServer,
    Policy,
    VirtualServerRoute,
    GlobalConfiguration,
    Certificate,
    CertificateRequest,
    Challenge,
    Issuer,
    ClusterIssuer,
};
inline constexpr int kindCount = static_cast<int>(Kind::ClusterIssuer) + 1;

/// The controller's own kinds, which a cluster may lack.
inline constexpr std::array customKinds{Kind::VirtualServer, Kind::TransportServer, Kind::Policy,
                                        Kind::VirtualServerRoute, Kind::GlobalConfiguration};
inline constexpr std::array workloadKinds{Kind::Deployment, Kind::DaemonSet, Kind::StatefulSet,
                                          Kind::ReplicationController};
bool isCustomKind(Kind kind);
/// Whether the controller gives it a verdict.
inline bool isSourceKind(Kind kind)
{
    return kind == Kind::Ingress || isCustomKind(kind);
}
/// These only explain a Secret. They are read where that is allowed, hide nothing where it is not, and are never
/// written.
bool isCertManagerKind(Kind kind);
bool isWorkloadKind(Kind kind);

enum class Scope { Namespaced, Cluster };

struct KindInfo {
    Kind kind;
    QString name;
    QString plural;
    QString shortName;
    QStringList apiVersions; ///< Those we can decode, the preferred one first.
    Scope scope = Scope::Namespaced;
};

const QList<KindInfo> &allKinds();
const KindInfo &infoOf(Kind kind);
inline const QString &nameOf(Kind kind)
{
    return infoOf(kind).name;
}

/// Nothing for a kind that we do not read, and for a namesake in another API group.
std::optional<Kind> kindOf(QStringView apiVersion, QStringView name);
/// A kind as it is typed on a command line: singular, plural or short, in any case.
std::optional<Kind> kindCalled(QStringView word);

} // namespace gatehouse
