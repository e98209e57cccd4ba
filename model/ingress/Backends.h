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
    /// Whether resolve() would give this backend of the previous analysis again.
    bool isCurrent(const Ptr<Backend> &earlier, const IngressBackend &target);

private:
    struct Index {
        QHash<QString, QList<EndpointGroup>> groupsByService;
        QHash<std::pair<QString, QString>, QList<Ptr<Pod>>> podsByLabel;
        QList<Ptr<Pod>> pods;
    };

    [[nodiscard]] Kind endpointKind() const;
    AnalysisCache::Backends &backendsIn(const QString &namespaceName);
    [[nodiscard]] Ptr<Backend> earlierIfSame(const Ptr<Backend> &backend, const std::pair<QString, QString> &key) const;
    const Index &indexOf(const QString &namespaceName);
    QList<Ptr<Pod>> podsOf(const Service &service);
    void findServers(Backend &backend);
    void findExternalServer(Backend &backend) const;
    bool findTargetPort(Backend &backend) const;
    void collectEndpoints(Backend &backend, const QList<EndpointGroup> &groups) const;
    void findProbe(Backend &backend) const;

    Work &m_work;
    QHash<QString, Index> m_indexes;
    QSet<QString> m_changed; ///< Of the namespaces that have been asked about.
    QString m_lastUnchanged;
};

} // namespace gatehouse
