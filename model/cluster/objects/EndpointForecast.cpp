#include "EndpointForecast.h"

#include "Kind.h"
#include "LabelSelector.h"
#include "Pod.h"
#include "Tr.h"

#include <QMap>
#include <QString>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

QList<int> targetPortsOf(const Pod &pod, const Service &service)
{
    QList<int> numbers;
    for (const ServicePort &port : service.ports) {
        if (const int number = pod.portNumber(port.target, port.protocol))
            numbers.append(number);
    }
    return numbers;
}

} // namespace

QList<Ptr<EndpointSlice>> forecastSlices(const State &state, const Service &service)
{
    QMap<QList<int>, QList<Endpoint>> byPorts;
    for (const auto &pod : state.in<Pod>(service.key.namespaceName)) {
        if (!pod->ip.isEmpty() && !pod->finished && selects(service.selector, pod->labels))
            byPorts[targetPortsOf(*pod, service)].append({pod->ip, pod->key.name, pod->ready && !pod->terminating});
    }
    QList<Ptr<EndpointSlice>> slices;
    for (const auto &[ports, endpoints] : byPorts.asKeyValueRange()) {
        auto slice = std::make_shared<EndpointSlice>();
        slice->kind = Kind::EndpointSlice;
        slice->key = {service.key.namespaceName,
                      u"%1-forecast-%2"_s.arg(service.key.name, QString::number(slices.size()))};
        slice->serviceName = service.key.name;
        slice->group = {ports, endpoints};
        slices.append(slice);
    }
    return slices;
}

State withEndpointsFollowing(const State &before, State after)
{
    for (const auto &service : after.all<Service>()) {
        const QString &namespaceName = service->key.namespaceName;
        const Ptr<Service> old = before.find<Service>(service->key);
        const bool isSame =
            old && (old == service || (old->selector == service->selector && old->ports == service->ports));
        if (isSame || service->selector.isEmpty() || service->externalName
            || std::ranges::all_of(after.in<Pod>(namespaceName), &QString::isEmpty, &Pod::ip))
            continue;
        for (const auto &slice : before.in<EndpointSlice>(namespaceName)) {
            if (slice->serviceName == service->key.name)
                after.remove(slice->ref());
        }
        for (const auto &slice : forecastSlices(after, *service))
            after.insert(slice);
    }
    return after;
}

} // namespace gatehouse
