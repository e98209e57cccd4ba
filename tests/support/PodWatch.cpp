#include "PodWatch.h"

#include "Suite.h"

namespace gatehouse::test {

PodWatch::PodWatch(ApiClient &client, const QString &namespaceName, const QString &labelSelector)
    : m_pods(new Reflector(client, {.kind = Kind::Pod, .namespaceName = namespaceName, .labelSelector = labelSelector},
                           {.startsFromCache = false}, this))
{
    eventually([this] { return m_pods->isSynced(); });
    fewestReady = ready();
    const auto note = [this, before = m_pods->objects()] {
        fewestReady = std::min(fewestReady, ready());
        mostPods = std::max(mostPods, static_cast<int>(m_pods->objects().size()));
        for (const auto &pod : m_pods->objects()) {
            if (!before.contains(pod->key))
                created.insert(pod->key.name);
        }
    };
    connect(m_pods, &Reflector::changed, this, note);
    connect(m_pods, &Reflector::removed, this, note);
}

QList<Ptr<Pod>> PodWatch::living() const
{
    QList<Ptr<Pod>> pods;
    for (const auto &pod : m_pods->objects()) {
        if (!pod->terminating)
            pods.append(std::static_pointer_cast<const Pod>(pod));
    }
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
