#include "KnownFields.h"

#include "CustomResource.h"
#include "IngressManifest.h"
#include "Pod.h"
#include "PodTemplate.h"
#include "Secret.h"
#include "Service.h"
#include "Tr.h"
#include "Wording.h"

#include <QJsonArray>

namespace gatehouse {
namespace {

QJsonValue portValue(const PortRef &port)
{
    return port.isNamed() ? QJsonValue(port.name) : QJsonValue(port.number);
}

QJsonObject serviceSpec(const Service &service)
{
    QJsonArray ports;
    for (const ServicePort &port : service.ports) {
        QJsonObject entry{
            {u"port"_s, port.port}, {u"targetPort"_s, portValue(port.target)}, {u"protocol"_s, port.protocol}};
        if (!port.name.isEmpty())
            entry.insert("name"_L1, port.name);
        ports.append(entry);
    }
    QJsonObject spec{{u"ports"_s, ports}, {u"selector"_s, jsonOf(service.selector)}};
    if (service.externalName)
        spec.insert("externalName"_L1, *service.externalName);
    return spec;
}

QJsonObject secretFacts(const Secret &secret)
{
    QJsonObject facts{{u"keys"_s, QJsonArray::fromStringList(secret.dataKeys)}};
    if (const Certificate *leaf = secret.pair ? secret.pair->leaf() : nullptr) {
        facts.insert("issuer"_L1, leaf->issuer);
        facts.insert("dnsNames"_L1, QJsonArray::fromStringList(leaf->dnsNames));
        facts.insert("notAfter"_L1, utcText(leaf->notAfter));
        facts.insert("fingerprint"_L1, leaf->fingerprint);
    }
    return facts;
}

QJsonObject containerFields(const Container &container)
{
    QJsonArray ports;
    for (const ContainerPort &port : container.ports)
        ports.append(QJsonObject{{u"name"_s, port.name}, {u"containerPort"_s, port.number}});
    QJsonObject fields{{u"name"_s, container.name}, {u"image"_s, container.image}, {u"ports"_s, ports}};
    if (container.readiness)
        fields.insert("readinessProbe"_L1, describeProbe(*container.readiness));
    return fields;
}

QJsonObject workloadSpec(const Workload &workload)
{
    QJsonArray containers;
    for (const Container &container : workload.containers)
        containers.append(containerFields(container));
    QJsonObject spec{
        {u"template"_s, QJsonObject{{u"metadata"_s, QJsonObject{{u"labels"_s, jsonOf(workload.podLabels)}}},
                                    {u"spec"_s, QJsonObject{{u"containers"_s, containers}}}}}};
    // That of a DaemonSet follows the nodes.
    if (workload.kind != Kind::DaemonSet)
        spec.insert("replicas"_L1, workload.replicas);
    return spec;
}

} // namespace

QJsonObject knownFieldsOf(const Object *object)
{
    if (!object)
        return {};
    if (object->kind == Kind::Ingress)
        return manifestOf(static_cast<const Ingress &>(*object));
    QJsonObject metadata{{u"name"_s, object->key.name}};
    if (!object->labels.isEmpty())
        metadata.insert("labels"_L1, jsonOf(object->labels));
    QJsonObject fields{{u"apiVersion"_s, infoOf(object->kind).apiVersions.first()},
                       {u"kind"_s, nameOf(object->kind)},
                       {u"metadata"_s, metadata}};
    if (isCustomKind(object->kind)) {
        fields.insert("spec"_L1, static_cast<const CustomResource &>(*object).spec);
    } else if (isWorkloadKind(object->kind)) {
        fields.insert("spec"_L1, workloadSpec(static_cast<const Workload &>(*object)));
    } else if (object->kind == Kind::Service) {
        fields.insert("spec"_L1, serviceSpec(static_cast<const Service &>(*object)));
    } else if (object->kind == Kind::ConfigMap) {
        fields.insert("data"_L1, jsonOf(static_cast<const ConfigMap &>(*object).data));
    } else if (object->kind == Kind::Secret) {
        fields.insert("type"_L1, static_cast<const Secret &>(*object).type);
        fields.insert("facts"_L1, secretFacts(static_cast<const Secret &>(*object)));
    } else if (object->kind == Kind::IngressClass) {
        const auto &ingressClass = static_cast<const IngressClass &>(*object);
        fields.insert("spec"_L1,
                      QJsonObject{{u"controller"_s, ingressClass.controller}, {u"default"_s, ingressClass.isDefault}});
    }
    return fields;
}

LastChange lastChangeOf(const Object &object)
{
    if (isCustomKind(object.kind))
        return static_cast<const CustomResource &>(object).lastChange;
    if (isWorkloadKind(object.kind))
        return static_cast<const Workload &>(object).lastChange;
    switch (object.kind) {
    case Kind::Ingress:
        return static_cast<const Ingress &>(object).lastChange;
    case Kind::Service:
        return static_cast<const Service &>(object).lastChange;
    case Kind::Secret:
        return static_cast<const Secret &>(object).lastChange;
    case Kind::ConfigMap:
        return static_cast<const ConfigMap &>(object).lastChange;
    default:
        return {};
    }
}

} // namespace gatehouse
