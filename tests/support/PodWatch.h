#pragma once

#include "ApiClient.h"
#include "Object.h"
#include "Pod.h"
#include "Reflector.h"

#include <QHash>
#include <QObject>
#include <QSet>
#include <QStringList>

namespace gatehouse::test {

/// Judges a rollout from outside: it sees every change of the pods with some labels, in order.
class PodWatch : public QObject
{
public:
    /// It has listed the pods when it returns. With an owner's UID, it passes over the pods of any other, and orphans.
    PodWatch(ApiClient &client, const QString &namespaceName, const QString &labelSelector, QString ownerUid = {});

    /// Forgets what it has seen so far.
    void startOver();

    [[nodiscard]] int ready() const;
    /// Of the pods that are not terminating, sorted.
    [[nodiscard]] QStringList images() const;
    [[nodiscard]] QStringList names() const;

    int fewestReady = 0;
    int mostPods = 0; ///< Terminating ones included.
    QSet<QString> created;

private:
    [[nodiscard]] QList<Ptr<Pod>> living() const;

    [[nodiscard]] QList<Ptr<Pod>> all() const;
    void note();

    Reflector *m_pods;
    QString m_ownerUid;
    QHash<ObjectKey, Ptr<Object>> m_before;
};

} // namespace gatehouse::test
