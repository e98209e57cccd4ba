#include "DecodeKinds.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Names.h"
#include "Object.h"

#include <QStringList>

#include <string_view>

namespace gatehouse::decode {
namespace {

/// Reads an Ingress of either generation. One that no API server has stored yet is also validated as
/// the server would, so that a typo is an error at its line and not a wrong verdict.
class IngressReader
{
public:
    IngressReader(const QString &apiVersion, const Ingress &object)
        : m_isV1(apiVersion.endsWith("/v1"_L1)), m_isStrict(!object.created)
    {}

    void read(const JsonNode &spec, Ingress &object) const
    {
        const std::string_view fallbackKey = m_isV1 ? "defaultBackend" : "backend";
        allowOnly(spec, {"ingressClassName", fallbackKey, "rules", "tls"});
        if (const JsonNode name = spec["ingressClassName"])
            object.className = name.string();
        if (const JsonNode fallback = spec[fallbackKey])
            object.defaultBackend = backend(fallback);
        object.rules = spec["rules"].map([this](const JsonNode &node) { return rule(node); });
        object.tls = spec["tls"].map([this](const JsonNode &node) {
            allowOnly(node, {"hosts", "secretName"});
            return IngressTls{node["hosts"].strings(), node["secretName"].string()};
        });
    }

private:
    void allowOnly(const JsonNode &node, std::initializer_list<std::string_view> keys) const
    {
        if (m_isStrict)
            node.allowOnly(keys);
    }

    [[nodiscard]] IngressBackend backend(const JsonNode &node) const
    {
        if (!m_isV1) {
            allowOnly(node, {"serviceName", "servicePort", "resource"});
            return {node["serviceName"].string(), portRef(node["servicePort"])};
        }
        const JsonNode service = node["service"];
        const JsonNode port = service["port"];
        allowOnly(node, {"service", "resource"});
        allowOnly(service, {"name", "port"});
        allowOnly(port, {"name", "number"});
        IngressBackend result{service["name"].string(), {port["number"].integer(), port["name"].string()}};
        if (!m_isStrict || node["resource"])
            return result;
        if (result.service.isEmpty())
            service.refuse(Tr::tr("a backend needs the name of a Service"));
        if (result.port.isNamed() == (result.port.number != 0))
            port.refuse(Tr::tr("a port needs a name or a number, and not both"));
        if (result.port.number < 0 || result.port.number > 65535)
            port["number"].refuse(Tr::tr("it must be between 1 and 65535"));
        return result;
    }

    [[nodiscard]] PathType pathType(const JsonNode &node) const
    {
        const std::string_view name = node.bytes();
        if (name == "Prefix")
            return PathType::Prefix;
        if (name == "Exact")
            return PathType::Exact;
        if (name != "ImplementationSpecific" && m_isStrict && (m_isV1 || node))
            node.refuse(Tr::tr("it must be Prefix, Exact or ImplementationSpecific"));
        return PathType::ImplementationSpecific;
    }

    [[nodiscard]] IngressPath path(const JsonNode &node) const
    {
        allowOnly(node, {"path", "pathType", "backend"});
        IngressPath result{node["path"].string(), pathType(node["pathType"]), backend(node["backend"])};
        const bool mayBeEmpty = result.type == PathType::ImplementationSpecific && result.path.isEmpty();
        if (m_isStrict && !mayBeEmpty && !result.path.startsWith(u'/'))
            node["path"].refuse(Tr::tr("it must start with a slash"));
        return result;
    }

    [[nodiscard]] IngressRule rule(const JsonNode &node) const
    {
        const JsonNode http = node["http"];
        allowOnly(node, {"host", "http"});
        allowOnly(http, {"paths"});
        const QString host = node["host"].string();
        if (m_isStrict && !host.isEmpty() && !isDnsSubdomain(host.startsWith("*."_L1) ? host.mid(2) : host))
            node["host"].refuse(Tr::tr("it must be a DNS name in lower case, without scheme, port or path"));
        static const WholePattern address(uR"((0*(25[0-5]|2[0-4]\d|1?\d?\d)(\.(?!$)|$)){4})"_s);
        if (m_isStrict && address.matches(host))
            node["host"].refuse(Tr::tr("it must be a DNS name, not an IP address"));
        return {host, static_cast<bool>(http), http["paths"].map([this](const JsonNode &item) { return path(item); })};
    }

    bool m_isV1;
    bool m_isStrict;
};

} // namespace

PortRef portRef(const JsonNode &node)
{
    return node.isString() ? PortRef{.name = node.string()} : PortRef{.number = node.integer()};
}

LastChange lastChange(const JsonNode &root)
{
    LastChange last;
    for (const JsonNode &entry : root["metadata"]["managedFields"].items()) {
        const qint64 time = entry["time"].time().value_or(0);
        if (entry["subresource"].bytes().empty() && time >= last.time)
            last = {entry["manager"].string(), time};
    }
    return last;
}

QStringList loadBalancerAddresses(const JsonNode &root)
{
    return root["status"]["loadBalancer"]["ingress"].map(
        [](const JsonNode &entry) { return entry["ip"].string(entry["hostname"].string()); });
}

void ingress(const JsonNode &root, const QString &apiVersion, Ingress &object)
{
    IngressReader(apiVersion, object).read(root["spec"], object);
    object.addresses = loadBalancerAddresses(root);
    object.lastChange = lastChange(root);
    if (!object.created)
        root.allowOnly({"apiVersion", "kind", "metadata", "spec", "status"});
}

void ingressClass(const JsonNode &root, IngressClass &object)
{
    object.controller = root["spec"]["controller"].string();
    object.isDefault = root["metadata"]["annotations"]["ingressclass.kubernetes.io/is-default-class"].bytes() == "true";
}

} // namespace gatehouse::decode
