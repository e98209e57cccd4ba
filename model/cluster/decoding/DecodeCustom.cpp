#include "DecodeKinds.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Object.h"

#include <QString>

#include <string_view>
#include <utility>
#include <vector>

namespace gatehouse::decode {
namespace {

/// After a reload that failed the state is Invalid too, but the controller has taken the object and keeps its host.
bool isMarkedRejected(const JsonNode &status)
{
    const std::string_view reason = status["reason"].bytes();
    const bool hasFailedReload = reason == "AddedOrUpdatedWithError" || reason == "UpdatedWithError";
    return status["state"].bytes() == "Invalid" && !hasFailedReload;
}

void addReference(CustomResource &object, Kind kind, const QString &name)
{
    if (!name.isEmpty())
        object.references.append({kind, name});
}

void addUpstream(CustomResource &object, const QString &service, int port)
{
    if (!service.isEmpty())
        object.upstreams.append({service, {.number = port}});
}

void addPolicies(CustomResource &object, const JsonNode &policies)
{
    for (const JsonNode &policy : policies.items())
        addReference(object, Kind::Policy, ObjectKey{policy["namespace"].string(), policy["name"].string()}.toString());
}

void addRoutes(CustomServer &object, const JsonNode &routes)
{
    for (const JsonNode &route : routes.items()) {
        addPolicies(object, route["policies"]);
        addReference(object, Kind::VirtualServerRoute, route["route"].string());
        if (route["routeSelector"])
            object.selectsRoutes = true;
    }
}

} // namespace

void customServer(const JsonNode &root, CustomServer &object)
{
    const JsonNode spec = root["spec"];
    object.className = spec["ingressClassName"].string();
    object.isInvalid = isMarkedRejected(root["status"]);
    object.host = spec["host"].string();
    object.isPassthrough = spec["listener"]["name"].bytes() == "tls-passthrough";
    object.tlsSecret = spec["tls"]["secret"].string();
    object.usesWildcardSecret = object.kind == Kind::VirtualServer && spec["tls"] && object.tlsSecret.isEmpty();
    addReference(object, Kind::Secret, object.tlsSecret);
    addPolicies(object, spec["policies"]);
    addRoutes(object, spec["routes"]);
    addRoutes(object, spec["subroutes"]);
    for (const JsonNode &upstream : spec["upstreams"].items()) {
        addUpstream(object, upstream["service"].string(), upstream["port"].integer());
        addUpstream(object, upstream["backup"].string(), upstream["backupPort"].integer());
        if (upstream["subselector"])
            object.selectsPods = true;
    }
}

void policy(const JsonNode &root, Policy &object)
{
    const JsonNode spec = root["spec"];
    object.className = spec["ingressClassName"].string();
    object.isInvalid = isMarkedRejected(root["status"]);
    for (const auto &[type, fields] : spec.members()) {
        if (fields && type != "ingressClassName")
            object.types.append(toQString(type));
    }
    object.caSecret = spec["ingressMTLS"]["clientCertSecret"].string(spec["egressMTLS"]["trustedCertSecret"].string());
    object.tlsSecret = spec["egressMTLS"]["tlsSecret"].string();

    const std::initializer_list<std::pair<std::string_view, std::string_view>> secretFields{
        {"basicAuth", "secret"},
        {"apiKey", "clientSecret"},
        {"jwt", "secret"},
        {"jwt", "trustedCertSecret"},
        {"oidc", "clientSecret"},
        {"oidc", "trustedCertSecret"},
        {"externalAuth", "trustedCertSecret"},
        {"ingressMTLS", "clientCertSecret"},
        {"egressMTLS", "tlsSecret"},
        {"egressMTLS", "trustedCertSecret"}};
    for (const auto &[type, field] : secretFields)
        addReference(object, Kind::Secret, spec[type][field].string());

    const JsonNode external = spec["externalAuth"];
    const std::vector<JsonNode> ports = external["authServicePorts"].items();
    const int usualPort = external["sslEnabled"].boolean() ? 443 : 80;
    addUpstream(object, external["authServiceName"].string(), ports.empty() ? usualPort : ports.front().integer());
}

} // namespace gatehouse::decode
