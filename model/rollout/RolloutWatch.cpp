#include "RolloutWatch.h"

#include "LabelSelector.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {

using namespace std::chrono_literals;

RolloutWatch::RolloutWatch(ApiClient &client, Ptr<Workload> workload, const StringMap &selector,
                           const RolloutTimes &times, QObject *parent)
    : QObject(parent), m_workload(std::move(workload)), m_settle(times.settleFor(*m_workload)),
      m_contactTimeout(std::max<std::chrono::milliseconds>(times.timeout, 1min))
{
    const ObjectKey &key = m_workload->key;
    const Reflector::Tuning tuning{.startsFromCache = false, .longestBackoff = 1s};
    m_workloads = new Reflector(
        client,
        {.kind = m_workload->kind, .namespaceName = key.namespaceName, .fieldSelector = u"metadata.name="_s + key.name},
        tuning, this);
    m_pods = new Reflector(
        client, {.kind = Kind::Pod, .namespaceName = key.namespaceName, .labelSelector = selectorText(selector)},
        tuning, this);
    connect(m_workloads, &Reflector::changed, this, [this](const Ptr<Object> &object) {
        if (object->uid == m_workload->uid)
            take(std::static_pointer_cast<const Workload>(object));
        else
            emit vanished();
    });
    connect(m_workloads, &Reflector::removed, this, &RolloutWatch::vanished);
    connect(m_pods, &Reflector::changed, this,
            [this](const Ptr<Object> &object) { notePod(static_cast<const Pod &>(*object)); });
    connect(m_pods, &Reflector::changed, this, &RolloutWatch::tickSoon);
    connect(m_pods, &Reflector::removed, this, &RolloutWatch::tickSoon);
    connect(&m_tickTimer, &QTimer::timeout, this, &RolloutWatch::tick);
    m_clock.start();
    tickSoon();
}

void RolloutWatch::take(const Ptr<Workload> &workload)
{
    if (workload->resourceVersion.toULongLong() >= m_workload->resourceVersion.toULongLong())
        m_workload = workload;
    tickSoon();
}

bool RolloutWatch::hasLostContact() const
{
    return m_clock.elapsed() - m_lastContact > m_contactTimeout.count();
}

void RolloutWatch::tick()
{
    m_tickTimer.start(100ms);
    if (isSynced()) {
        m_lastContact = m_clock.elapsed();
    } else {
        noteProgress();
        for (PodHistory &history : m_history) {
            if (history.readySince && !history.hasSettled)
                history.readySince = m_lastProgress;
        }
    }
    emit ticked();
}

void RolloutWatch::notePod(const Pod &pod)
{
    PodHistory &history = m_history[pod.uid];
    if (history.readySince && (!pod.ready || pod.restarts > history.restarts)) {
        if (!history.hasSettled && !pod.terminating)
            history.failed = true;
        history.readySince.reset();
    }
    if (pod.ready && !history.readySince)
        history.readySince = m_clock.elapsed();
    history.restarts = pod.restarts;
}

QList<Ptr<Pod>> RolloutWatch::pods() const
{
    QList<Ptr<Pod>> owned;
    for (const Ptr<Object> &object : m_pods->objects()) {
        if (const auto pod = std::static_pointer_cast<const Pod>(object); belongsTo(*pod, *m_workload))
            owned.append(pod);
    }
    std::ranges::sort(owned, [](const auto &one, const auto &other) { return one->key < other->key; });
    return owned;
}

QList<ObservedPod> RolloutWatch::observe()
{
    const qint64 now = m_clock.elapsed();
    QList<ObservedPod> observed;
    for (const Ptr<Pod> &pod : pods()) {
        PodHistory &history = m_history[pod->uid];
        const std::chrono::milliseconds readyFor(now - history.readySince.value_or(now));
        if (history.readySince && readyFor >= m_settle)
            history.hasSettled = true;
        observed.append({.pod = pod, .readyFor = readyFor, .failedWhileSettling = history.failed});
    }
    return observed;
}

} // namespace gatehouse
