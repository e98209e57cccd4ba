#pragma once

#include "Stages.h"

namespace gatehouse {

/// Finds the endpoints and the readiness probe behind a Service port, once for each port, and takes
/// them from the previous analysis for a namespace in which nothing that matters has changed.
class BackendResolver
{
public:
    explicit BackendResolver(Work &work) : m_work(work) {}

    Ptr<Backend> resolve(const QString &namespaceName, const IngressBackend &target);

private:
    struct Index {
        QHash<QString, QList<EndpointGroup>> groupsByService;
        QHash<std::pair<QString, QString>, QList<Ptr<Pod>>> podsByLabel;
        QList<Ptr<Pod>> pods;
    };

    [[nodiscard]] Kind endpointKind() const;
    AnalysisCache::Backends &backendsIn(const QString &namespaceName);
    const Index &indexOf(const QString &namespaceName);
    QList<Ptr<Pod>> podsOf(const Service &service);
    void findServers(Backend &backend);
    void findExternalServer(Backend &backend) const;
    bool findTargetPort(Backend &backend) const;
    void collectEndpoints(Backend &backend, const QList<EndpointGroup> &groups) const;
    void findProbe(Backend &backend) const;

    Work &m_work;
    QHash<QString, Index> m_indexes;
};

} // namespace gatehouse
