#pragma once

#include "Pod.h"
#include "Reflector.h"

namespace gatehouse::test {

/// Judges a rollout from outside: it sees every change of the pods with some labels, in order.
class PodWatch : public QObject
{
public:
    /// It has listed the pods when it returns.
    PodWatch(ApiClient &client, const QString &namespaceName, const QString &labelSelector);

    [[nodiscard]] int ready() const;
    /// Of the pods that are not terminating, sorted.
    [[nodiscard]] QStringList images() const;
    [[nodiscard]] QStringList names() const;

    int fewestReady = 0;
    int mostPods = 0; ///< Terminating ones included.
    QSet<QString> created;

private:
    [[nodiscard]] QList<Ptr<Pod>> living() const;

    Reflector *m_pods;
};

} // namespace gatehouse::test
