#include "Sharing.h"

#include "Pod.h"

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

template <typename T>
void shareIfEqual(T &fresh, const T &similar)
{
    if (fresh == similar)
        fresh = similar;
}

// The structured bindings stop compiling when a struct gains a field that is not compared here.

bool areSamePorts(const ContainerPort &one, const ContainerPort &other)
{
    const auto &[name, number, protocol] = one;
    return name == other.name && number == other.number && protocol == other.protocol;
}

bool areSameContainers(const Container &one, const Container &other)
{
    const auto &[name, image, ports, readiness, environment, command] = one;
    return name == other.name && image == other.image && std::ranges::equal(ports, other.ports, areSamePorts)
           && readiness == other.readiness && environment == other.environment && command == other.command;
}

} // namespace

void shareEqualParts(Object &fresh, const Object &similar)
{
    shareIfEqual(fresh.key.namespaceName, similar.key.namespaceName);
    shareIfEqual(fresh.key.name, similar.key.name);
    shareIfEqual(fresh.uid, similar.uid);
    shareIfEqual(fresh.labels, similar.labels);
    shareIfEqual(fresh.annotations, similar.annotations);
    if (fresh.kind != Kind::Pod || similar.kind != Kind::Pod)
        return;
    auto &pod = static_cast<Pod &>(fresh);
    const auto &other = static_cast<const Pod &>(similar);
    shareIfEqual(pod.ownerUid, other.ownerUid);
    shareIfEqual(pod.replicaSet, other.replicaSet);
    if (std::ranges::equal(std::as_const(pod.containers), other.containers, areSameContainers))
        pod.containers = other.containers;
}

} // namespace gatehouse
