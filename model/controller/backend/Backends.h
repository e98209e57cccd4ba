#pragma once

#include "Host.h"
#include "Ingress.h"
#include "Kind.h"
#include "Pod.h"
#include "Ptr.h"
#include "Service.h"
#include "Stages.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>

#include <optional>
#include <span>
#include <utility>

namespace gatehouse {

/// Finds the endpoints and the readiness probe behind a Service port, once for each port, and takes
/// them from the previous analysis for a namespace in which nothing that matters has changed.
class BackendResolver
{
public:
    explicit BackendResolver(Work &work);

    Ptr<Backend> resolve(const QString &namespaceName, const IngressBackend &target);
    /// Whether resolve() would give these routes of the previous analysis their backends again.
    bool areCurrent(const QString &namespaceName, std::span<const Route> earlier);

private:
    struct Index {
        QHash<QString, QList<EndpointGroup>> groupsByService;
        QList<QList<Ptr<Pod>>> replicas; ///< Runs of pods that have the same labels, by name.
        QHash<std::pair<QStringView, QStringView>, QList<qsizetype>> replicasByLabel;
    };

    [[nodiscard]] Kind endpointKind() const;
    const Index &indexOf(const QString &namespaceName);
    QList<Ptr<Pod>> podsOf(const Service &service);
    void findServers(Backend &backend, const Backend *earlier);
    void findExternalServer(Backend &backend) const;
    bool findTargetPort(Backend &backend) const;
    void collectEndpoints(Backend &backend) const;
    void findProbe(Backend &backend) const;

    Work &m_work;
    QHash<QString, Index> m_indexes;
    std::optional<QSet<QString>> m_changed; ///< The namespaces whose backends may differ. Nothing: all of them.
};

} // namespace gatehouse
