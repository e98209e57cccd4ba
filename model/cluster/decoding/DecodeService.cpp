#include "DecodeKinds.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Service.h"
#include "Tr.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <string_view>

namespace gatehouse::decode {
namespace {

QList<int> portNumbers(const JsonNode &ports)
{
    return ports.map([](const JsonNode &port) { return port["port"].integer(); });
}

ServicePort servicePort(const JsonNode &node)
{
    ServicePort port{node["name"].string(), node["port"].integer(), portRef(node["targetPort"]),
                     node["protocol"].string(u"TCP"_s), node["appProtocol"].string()};
    if (port.target == PortRef{})
        port.target.number = port.port;
    return port;
}

} // namespace

void service(const JsonNode &root, Service &object)
{
    const JsonNode spec = root["spec"];
    object.selector = spec["selector"].stringMap();
    object.ports = spec["ports"].map(servicePort);
    object.clusterIp = spec["clusterIP"].string();
    object.externalAddresses = loadBalancerAddresses(root) + spec["externalIPs"].strings();
    object.lastChange = lastChange(root);
    const std::string_view type = spec["type"].bytes();
    object.isExposed = type == "LoadBalancer" || type == "NodePort" || !spec["externalIPs"].items().empty();
    if (type == "ExternalName")
        object.externalName = spec["externalName"].string();
    if (object.created)
        return;
    for (const JsonNode &port : spec["ports"].items()) {
        port.allowOnly({"name", "port", "targetPort", "protocol", "appProtocol", "nodePort"});
        const QString target = portRef(port["targetPort"]).name;
        if (!target.isEmpty() && std::ranges::none_of(target, [](QChar letter) { return letter.isLetter(); }))
            port["targetPort"].refuse(Tr::tr("in quotes it is a name, and a name needs a letter; remove the quotes"));
    }
}

void endpointSlice(const JsonNode &root, EndpointSlice &object)
{
    object.serviceName = object.labels.value(u"kubernetes.io/service-name"_s);
    object.group.ports = portNumbers(root["ports"]);
    for (const JsonNode &endpoint : root["endpoints"].items()) {
        const QString podName = endpoint["targetRef"]["name"].string();
        const JsonNode ready = endpoint["conditions"]["ready"];
        for (const QString &address : endpoint["addresses"].strings())
            object.group.endpoints.append({address, podName, ready.boolean(), static_cast<bool>(ready)});
    }
    // In this order, a backend can share the list.
    std::sort(object.group.endpoints.begin(), object.group.endpoints.end());
    object.group.endpoints.squeeze();
}

void endpoints(const JsonNode &root, Endpoints &object)
{
    object.subsets = root["subsets"].map([](const JsonNode &subset) {
        EndpointGroup group{portNumbers(subset["ports"])};
        const auto add = [&group](const JsonNode &addresses, bool ready) {
            for (const JsonNode &address : addresses.items())
                group.endpoints.append({address["ip"].string(), address["targetRef"]["name"].string(), ready});
        };
        add(subset["addresses"], true);
        add(subset["notReadyAddresses"], false);
        return group;
    });
}

} // namespace gatehouse::decode
