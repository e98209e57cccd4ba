#include "Decoder.h"

#include "CertManager.h"
#include "CustomResource.h"
#include "DecodeKinds.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Masking.h"
#include "Pod.h"
#include "Secret.h"
#include "Service.h"
#include "YamlReader.h"

#include <string_view>

namespace gatehouse {
namespace {

/// Other tools copy whole objects into annotations, Secrets and environments included, so only an
/// Ingress keeps more than the few that we read.
bool keepsAnnotation(Kind kind, std::string_view key)
{
    if (kind == Kind::Ingress)
        return key != "kubectl.kubernetes.io/last-applied-configuration";
    return key.starts_with("gatehouse/") || key == "controller.kubernetes.io/pod-deletion-cost"
           || key == "kubectl.kubernetes.io/update-source-id" || key.starts_with("vcluster.loft.sh/object-")
           || key == "loft.sh/paused" || key == "deployment.kubernetes.io/revision"
           || key == certificateNameAnnotation.data() || key == solverIngressAnnotation.data()
           || key == "argocd.argoproj.io/tracking-id" || key.starts_with("meta.helm.sh/release-");
}

void decodeMetadata(const JsonNode &metadata, Object &object)
{
    object.key.name = metadata["name"].string();
    if (object.key.name.isEmpty())
        metadata["name"].refuse(Tr::tr("every object needs a name"));
    if (infoOf(object.kind).scope == Scope::Namespaced)
        object.key.namespaceName = metadata["namespace"].string();
    object.uid = metadata["uid"].string();
    object.resourceVersion = metadata["resourceVersion"].string();
    object.created = metadata["creationTimestamp"].time();
    object.terminating = static_cast<bool>(metadata["deletionTimestamp"]);
    object.labels = metadata["labels"].stringMap();
    for (const auto &[key, value] : metadata["annotations"].members()) {
        value.requireString();
        // In a manifest, null takes an annotation away.
        if (value && keepsAnnotation(object.kind, key))
            object.annotations.insert(toQString(key), toQString(value.bytes()));
    }
}

void decodeEvent(const JsonNode &root, Event &object)
{
    const JsonNode subject = root["involvedObject"];
    object.subjectKind = subject["kind"].string();
    object.subject = {subject["namespace"].string(), subject["name"].string()};
    object.subjectUid = subject["uid"].string();
    object.component = root["source"]["component"].string(root["reportingComponent"].string());
    object.type = root["type"].string();
    object.reason = root["reason"].string();
    object.message = maskedMessage(root["message"].string());
    object.lastSeen =
        root["lastTimestamp"].time().value_or(root["eventTime"].time().value_or(object.created.value_or(0)));
}

template <typename T, typename Function>
std::shared_ptr<Object> decodeAs(const JsonNode &root, Kind kind, Function decodeRest)
{
    auto object = std::make_shared<T>();
    object->kind = kind;
    decodeMetadata(root["metadata"], *object);
    decodeRest(root, *object);
    return object;
}

std::shared_ptr<Object> decodeAny(const JsonNode &root, Kind kind, const QString &apiVersion)
{
    switch (kind) {
    case Kind::Ingress:
        return decodeAs<Ingress>(root, kind,
                                 [&](const JsonNode &node, Ingress &to) { decode::ingress(node, apiVersion, to); });
    case Kind::IngressClass:
        return decodeAs<IngressClass>(root, kind, decode::ingressClass);
    case Kind::Service:
        return decodeAs<Service>(root, kind, decode::service);
    case Kind::EndpointSlice:
        return decodeAs<EndpointSlice>(root, kind, decode::endpointSlice);
    case Kind::Endpoints:
        return decodeAs<Endpoints>(root, kind, decode::endpoints);
    case Kind::Pod:
        return decodeAs<Pod>(root, kind, decode::pod);
    case Kind::Secret:
        return decodeAs<Secret>(root, kind, decode::secret);
    case Kind::ConfigMap:
        return decodeAs<ConfigMap>(root, kind, [](const JsonNode &node, ConfigMap &to) {
            to.data = node["data"].stringMap();
            to.lastChange = decode::lastChange(node);
        });
    case Kind::Event:
        return decodeAs<Event>(root, kind, decodeEvent);
    case Kind::ReplicationController:
    case Kind::Deployment:
    case Kind::DaemonSet:
    case Kind::StatefulSet:
        return decodeAs<Workload>(root, kind, decode::workload);
    case Kind::VirtualServer:
    case Kind::VirtualServerRoute:
    case Kind::TransportServer:
    case Kind::Policy:
    case Kind::GlobalConfiguration:
        return decodeAs<CustomResource>(root, kind, [&](const JsonNode &node, CustomResource &to) {
            decode::customResource(node, to);
            to.isAlpha = apiVersion.endsWith("/v1alpha1"_L1);
        });
    case Kind::Certificate:
        return decodeAs<ManagedCertificate>(root, kind, decode::managedCertificate);
    case Kind::CertificateRequest:
    case Kind::Challenge:
        return decodeAs<IssuanceStep>(root, kind, decode::issuanceStep);
    case Kind::Issuer:
    case Kind::ClusterIssuer:
        return decodeAs<Issuer>(root, kind, decode::issuer);
    case Kind::Namespace:
        break;
    }
    return decodeAs<Object>(root, kind, [](const JsonNode &, Object &) {});
}

WatchEvent decodeWatchEvent(const JsonNode &root, Kind kind, const QString &apiVersion)
{
    const std::string_view type = root["type"].bytes();
    const JsonNode object = root["object"];
    if (type == "ERROR")
        return {.type = WatchEvent::Type::Error,

                .errorMessage = object["message"].string()};
    const QString version = object["metadata"]["resourceVersion"].string();
    if (type == "BOOKMARK")
        return {.type = WatchEvent::Type::Bookmark, .resourceVersion = version};
    if (type != "ADDED" && type != "MODIFIED" && type != "DELETED")
        root["type"].refuse(Tr::tr("it is not a type of watch event"));
    return {type == "DELETED" ? WatchEvent::Type::Deleted : WatchEvent::Type::Changed,
            decodeAny(object, kind, apiVersion), version};
}

} // namespace

std::shared_ptr<Object> decode::any(const JsonNode &root, Kind kind, const QString &apiVersion)
{
    return decodeAny(root, kind, apiVersion);
}

struct Decoder::Parser {
    simdjson::dom::parser dom{maxObjectBytes};

    template <typename Function>
    auto read(QByteArrayView json, Function decodeRoot) -> Decoded<std::invoke_result_t<Function, JsonNode>>
    {
        simdjson::dom::element root;
        if (const auto error = dom.parse(json.data(), static_cast<size_t>(json.size())).get(root)) {
            return tl::unexpected(DecodeError{{},
                                              error == simdjson::CAPACITY
                                                  ? Tr::tr("the object is larger than %1 MiB").arg(maxObjectBytes >> 20)
                                                  : Tr::tr("it is not valid JSON in UTF-8")});
        }
        DecodeError error;
        for (const auto pointers : {JsonNode::Pointers::Skip, JsonNode::Pointers::Keep}) {
            try {
                return decodeRoot(JsonNode(root, pointers));
            } catch (const JsonMismatch &mismatch) {
                error = {mismatch.pointer, mismatch.problem};
            }
        }
        return tl::unexpected(error);
    }
};

QString DecodeError::toString() const
{
    QString field;
    for (QString step : pointer.split(u'/', Qt::SkipEmptyParts)) {
        bool isIndex = false;
        step.toUInt(&isIndex);
        step.replace("~1"_L1, "/"_L1).replace("~0"_L1, "~"_L1);
        if (isIndex || step.contains(u'.') || step.contains(u'/'))
            field += u'[' + step + u']';
        else
            field += field.isEmpty() ? step : u'.' + step;
    }
    return field.isEmpty() ? problem : field + u": "_s + problem;
}

Decoder::Decoder() : m_parser(std::make_unique<Parser>()) {}

Decoder::~Decoder() = default;

Decoded<TypeMeta> Decoder::typeOf(QByteArrayView json)
{
    return m_parser->read(json, [](const JsonNode &root) {
        return TypeMeta{root["apiVersion"].string(), root["kind"].string()};
    });
}

Decoded<std::shared_ptr<Object>> Decoder::object(QByteArrayView json, Kind kind, const QString &apiVersion)
{
    return m_parser->read(json, [&](const JsonNode &root) { return decodeAny(root, kind, apiVersion); });
}

Decoded<WatchEvent> Decoder::watchEvent(QByteArrayView json, Kind kind, const QString &apiVersion)
{
    return m_parser->read(json, [&](const JsonNode &root) { return decodeWatchEvent(root, kind, apiVersion); });
}

} // namespace gatehouse
