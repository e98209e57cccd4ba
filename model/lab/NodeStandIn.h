#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"
#include "Pod.h"
#include "Reflector.h"

#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QObject>
#include <QSet>
#include <QString>

#include <chrono>
#include <functional>

namespace gatehouse {

/// Plays scheduler and kubelet without running anything: it binds pods to one node, reports them Ready,
/// and lets deleted ones go. An image tagged `broken` is never pulled, `huge` fits on no node, `unready` runs and
/// is never Ready, and `flaky` is Ready for 1.5 s and then crashes for good. It lives on its client's thread.
class NodeStandIn : public QObject
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView nodeName{"lab-node"};

    explicit NodeStandIn(ApiClient &client) : m_client(client) {}

    void start();

    /// The status that a pod has once it has started. Its address leads nowhere.
    static QJsonObject startedStatus(const QList<Container> &containers, int podNumber);

private:
    void reconcile(const Ptr<Pod> &pod);
    void once(const Pod &pod, const QString &action, std::chrono::milliseconds delay,
              const std::function<void(const Callback<QJsonObject> &)> &act);

    ApiClient &m_client;
    Reflector *m_pods = nullptr;
    /// What is done or under way for each pod: the pod's uid, followed by the action's name.
    QHash<ObjectKey, QSet<QString>> m_actions;
    int m_started = 0;
};

} // namespace gatehouse
