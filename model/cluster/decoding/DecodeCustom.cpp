#include "CertManager.h"
#include "CustomResource.h"
#include "DecodeKinds.h"
#include "JsonNode.h"
#include "Masking.h"

#include <QString>

namespace gatehouse::decode {
namespace {

JsonNode conditionOf(const JsonNode &status, std::string_view type)
{
    const JsonNode conditions = status["conditions"];
    for (const JsonNode &condition : conditions.items()) {
        if (condition["type"].bytes() == type)
            return condition;
    }
    return status["no such condition"];
}

QString messageIfFalse(const JsonNode &condition)
{
    return condition["status"].bytes() == "False" ? maskedMessage(condition["message"].string()) : QString();
}

} // namespace

void customResource(const JsonNode &root, CustomResource &object)
{
    const JsonNode spec = root["spec"];
    object.className = spec["ingressClassName"].string();
    object.host = spec["host"].string();
    object.spec = spec.toJson().toObject();
    object.lastChange = lastChange(root);

    const JsonNode status = root["status"];
    object.state = status["state"].string();
    object.reason = status["reason"].string();
    object.referencedBy = status["referencedBy"].string();
    object.addresses = status["externalEndpoints"].map(
        [](const JsonNode &endpoint) { return endpoint["ip"].string(endpoint["hostname"].string()); });
}

void managedCertificate(const JsonNode &root, ManagedCertificate &object)
{
    const JsonNode spec = root["spec"];
    object.secretName = spec["secretName"].string();
    object.issuer = spec["issuerRef"]["kind"].string(u"Issuer"_s) + u' ' + spec["issuerRef"]["name"].string();
    object.dnsNames = spec["dnsNames"].strings();

    const JsonNode status = root["status"];
    const JsonNode issuing = conditionOf(status, "Issuing");
    object.renewalTime = status["renewalTime"].time();
    object.failedAttempts = status["failedIssuanceAttempts"].integer();
    if (issuing["status"].bytes() == "True")
        object.issuingSince = issuing["lastTransitionTime"].time();
    object.trouble = messageIfFalse(issuing);
    if (object.trouble.isEmpty())
        object.trouble = messageIfFalse(conditionOf(status, "Ready"));
}

void issuer(const JsonNode &root, Issuer &object)
{
    for (const JsonNode &solver : root["spec"]["acme"]["solvers"].items()) {
        const JsonNode ingress = solver["http01"]["ingress"];
        const JsonNode annotations = ingress["ingressTemplate"]["metadata"]["annotations"];
        if (!ingress || !ingress["name"].bytes().empty()
            || annotations["nginx.org/mergeable-ingress-type"].bytes() == "minion") {
            object.ownIngressClasses.clear();
            return;
        }
        object.ownIngressClasses.append(ingress["ingressClassName"].string(ingress["class"].string()));
    }
}

void issuanceStep(const JsonNode &root, IssuanceStep &object)
{
    const JsonNode status = root["status"];
    if (object.kind == Kind::CertificateRequest) {
        object.trouble = messageIfFalse(conditionOf(status, "Ready"));
        return;
    }
    object.dnsName = root["spec"]["dnsName"].string();
    if (status["state"].bytes() != "valid")
        object.trouble = maskedMessage(status["reason"].string());
}

} // namespace gatehouse::decode
