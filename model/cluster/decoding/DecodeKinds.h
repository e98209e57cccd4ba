#pragma once

#include "CertManager.h"
#include "CustomResource.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Object.h"
#include "Pod.h"
#include "Secret.h"
#include "Service.h"

#include <QStringList>

#include <memory>

// The decoder of each kind. They fill in what follows the metadata, with the API server's defaults.
namespace gatehouse::decode {

/// Metadata and all.
std::shared_ptr<Object> any(const JsonNode &root, Kind kind, const QString &apiVersion);

PortRef portRef(const JsonNode &node);
LastChange lastChange(const JsonNode &root);
QStringList loadBalancerAddresses(const JsonNode &root);

void ingress(const JsonNode &root, const QString &apiVersion, Ingress &object);
void ingressClass(const JsonNode &root, IngressClass &object);
void customResource(const JsonNode &root, CustomResource &object);
void managedCertificate(const JsonNode &root, ManagedCertificate &object);
void issuanceStep(const JsonNode &root, IssuanceStep &object);
void issuer(const JsonNode &root, Issuer &object);
void service(const JsonNode &root, Service &object);
void endpointSlice(const JsonNode &root, EndpointSlice &object);
void endpoints(const JsonNode &root, Endpoints &object);
void pod(const JsonNode &root, Pod &object);
void workload(const JsonNode &root, Workload &object);
void secret(const JsonNode &root, Secret &object);

} // namespace gatehouse::decode
