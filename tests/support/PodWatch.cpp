#include "PodWatch.h"

#include "Suite.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

namespace gatehouse::test {

PodWatch::PodWatch(ApiClient &client, const QString &namespaceName, const QString &labelSelector, QString ownerUid)
    : m_pods(new Reflector(client, {.kind = Kind::Pod, .namespaceName = namespaceName, .labelSelector = labelSelector},
                           {.startsFromCache = false, .longestBackoff = std::chrono::milliseconds(250)}, this)),
      m_ownerUid(std::move(ownerUid))
{
    eventually([this] { return m_pods->isSynced(); });
    startOver();
    connect(m_pods, &Reflector::changed, this, &PodWatch::note);
    connect(m_pods, &Reflector::removed, this, &PodWatch::note);
}

void PodWatch::startOver()
{
    m_before = m_pods->objects();
    fewestReady = ready();
    mostPods = 0;
    created.clear();
}

void PodWatch::note()
{
    fewestReady = std::min(fewestReady, ready());
    mostPods = std::max(mostPods, static_cast<int>(all().size()));
    for (const auto &pod : all()) {
        if (!m_before.contains(pod->key))
            created.insert(pod->key.name);
    }
}

QList<Ptr<Pod>> PodWatch::all() const
{
    QList<Ptr<Pod>> pods;
    for (const auto &object : m_pods->objects()) {
        if (const auto pod = std::static_pointer_cast<const Pod>(object);
            m_ownerUid.isEmpty() || pod->ownerUid == m_ownerUid)
            pods.append(pod);
    }
    return pods;
}

QList<Ptr<Pod>> PodWatch::living() const
{
    QList<Ptr<Pod>> pods = all();
    pods.removeIf([](const Ptr<Pod> &pod) { return pod->terminating; });
    return pods;
}

int PodWatch::ready() const
{
    return static_cast<int>(std::ranges::count_if(living(), &Pod::ready));
}

QStringList PodWatch::images() const
{
    QStringList images;
    for (const auto &pod : living())
        images.append(pod->containers.first().image);
    images.sort();
    return images;
}

QStringList PodWatch::names() const
{
    QStringList names;
    for (const auto &pod : living())
        names.append(pod->key.name);
    names.sort();
    return names;
}

} // namespace gatehouse::test
