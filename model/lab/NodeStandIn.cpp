#include "NodeStandIn.h"

#include "ApiCatalog.h"
#include "Writer.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonValue>
#include <QTimer>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

bool hasImageTagged(const QList<Container> &containers, QLatin1StringView tag)
{
    return std::ranges::any_of(containers,
                               [&](const Container &container) { return container.image.section(u':', -1) == tag; });
}

/// With no reason to wait, the containers run and are Ready.
QJsonObject containerStatus(const QList<Container> &containers, const QString &waitingReason, int restarts = 0)
{
    const bool isReady = waitingReason.isEmpty();
    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    const QJsonObject state{{u"running"_s, isReady ? QJsonObject{{u"startedAt"_s, now}} : QJsonValue()},
                            {u"waiting"_s, isReady ? QJsonValue() : QJsonObject{{u"reason"_s, waitingReason}}}};
    QJsonArray statuses;
    for (const Container &container : containers) {
        statuses.append(QJsonObject{{u"name"_s, container.name},
                                    {u"image"_s, container.image},
                                    {u"imageID"_s, QString()},
                                    {u"ready"_s, isReady},
                                    {u"restartCount"_s, restarts},
                                    {u"state"_s, state}});
    }
    const QJsonObject condition{
        {u"type"_s, u"Ready"_s}, {u"status"_s, isReady ? u"True"_s : u"False"_s}, {u"lastTransitionTime"_s, now}};
    return {{u"phase"_s, isReady || restarts > 0 ? u"Running"_s : u"Pending"_s},
            {u"conditions"_s, QJsonArray{condition}},
            {u"containerStatuses"_s, statuses}};
}

} // namespace

QJsonObject NodeStandIn::startedStatus(const QList<Container> &containers, int podNumber)
{
    const QString address = u"10.244.%1.%2"_s.arg(podNumber / 240 % 256).arg(podNumber % 240 + 10);
    QJsonObject status =
        containerStatus(containers, hasImageTagged(containers, "broken"_L1) ? u"ImagePullBackOff"_s : QString());
    if (hasImageTagged(containers, "unready"_L1))
        status["conditions"_L1] = QJsonArray{QJsonObject{{u"type"_s, u"Ready"_s}, {u"status"_s, u"False"_s}}};
    status["podIP"_L1] = address;
    status["podIPs"_L1] = QJsonArray{QJsonObject{{u"ip"_s, address}}};
    return status;
}

void NodeStandIn::start()
{
    // The EndpointSlice controller leaves out pods whose node does not exist.
    Writer(m_client, this)
        .create(u"/api/v1/nodes"_s, {{u"metadata"_s, QJsonObject{{u"name"_s, nodeName}}}},
                [this](const Result<QJsonObject> &) {
                    m_pods = new Reflector(m_client, {.kind = Kind::Pod}, {.longestBackoff = 1s}, this);
                    connect(m_pods, &Reflector::changed, this,
                            [this](const Ptr<Object> &pod) { reconcile(std::static_pointer_cast<const Pod>(pod)); });
                    connect(m_pods, &Reflector::removed, this,
                            [this](const ObjectRef &ref) { m_actions.remove(ref.key); });
                });
}

void NodeStandIn::reconcile(const Ptr<Pod> &pod)
{
    const Writer writer(m_client, this);
    const QString path = pathOf(pod->ref());
    const auto report = [=](const QJsonObject &status, const Callback<QJsonObject> &done) {
        writer.mergePatch(path + u"/status"_s,
                          {{u"metadata"_s, QJsonObject{{u"uid"_s, pod->uid}}}, {u"status"_s, status}}, done);
    };
    if (pod->terminating) {
        once(*pod, u"stop"_s, 300ms, [=](const auto &done) {
            writer.remove(path, {{u"gracePeriodSeconds"_s, 0}, {u"preconditions"_s, QJsonObject{{u"uid"_s, pod->uid}}}},
                          done);
        });
    } else if (pod->node.isEmpty() && hasImageTagged(pod->containers, "huge"_L1)) {
        const QJsonObject condition{{u"type"_s, u"PodScheduled"_s},
                                    {u"status"_s, u"False"_s},
                                    {u"reason"_s, u"Unschedulable"_s},
                                    {u"message"_s, u"0/1 nodes are available: 1 Insufficient memory."_s}};
        once(*pod, u"refuse"_s, 0ms, [=](const auto &done) {
            report({{u"conditions"_s, QJsonArray{condition}}}, done);
        });
    } else if (pod->node.isEmpty()) {
        once(*pod, u"bind"_s, 0ms, [=](const auto &done) {
            writer.create(path + u"/binding"_s,
                          {{u"metadata"_s, QJsonObject{{u"name"_s, pod->key.name}}},
                           {u"target"_s, QJsonObject{{u"name"_s, nodeName}}}},
                          done);
        });
    } else if (pod->ip.isEmpty()) {
        once(*pod, u"start"_s, 300ms,
             [=, this](const auto &done) { report(startedStatus(pod->containers, m_started++), done); });
    } else if (pod->ready && hasImageTagged(pod->containers, "flaky"_L1)) {
        once(*pod, u"crash"_s, 1500ms,
             [=](const auto &done) { report(containerStatus(pod->containers, u"CrashLoopBackOff"_s, 1), done); });
    }
}

void NodeStandIn::once(const Pod &pod, const QString &action, std::chrono::milliseconds delay,
                       const std::function<void(const Callback<QJsonObject> &)> &act)
{
    const QString entry = pod.uid + action;
    if (m_actions[pod.key].contains(entry))
        return;
    m_actions[pod.key].insert(entry);
    const auto tryAgain = [this, key = pod.key, entry] {
        const Ptr<Object> latest = m_pods->objects().value(key);
        if (!latest)
            return;
        const bool wasPending = m_actions[key].remove(entry);
        if (wasPending)
            reconcile(std::static_pointer_cast<const Pod>(latest));
    };
    QTimer::singleShot(delay, this, [=, this] {
        act([=, this](const Result<QJsonObject> &reply) {
            if (!reply)
                QTimer::singleShot(500ms, this, tryAgain);
        });
    });
}

} // namespace gatehouse
