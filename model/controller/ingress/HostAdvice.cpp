#include "HostAdvice.h"

#include "CertManager.h"
#include "CheckedIngress.h"
#include "ExpectedSecrets.h"
#include "IngressRules.h"
#include "SourceTables.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// Null unless cert-manager issues the Secret and would ask with a solver Ingress of its own.
Ptr<Issuer> issuerWithOwnIngress(const Ingress &owner, const ObjectKey &secret, Reader &read)
{
    QString kind = nameOf(owner.annotations.contains(issuerAnnotation) ? Kind::Issuer : Kind::ClusterIssuer);
    QString name = owner.annotations.value(issuerAnnotation, owner.annotations.value(clusterIssuerAnnotation));
    if (!name.isEmpty()) {
        if (owner.annotations.value(u"acme.cert-manager.io/http01-edit-in-place"_s) == "true"_L1)
            return nullptr;
        kind = owner.annotations.value(u"cert-manager.io/issuer-kind"_s, kind);
    } else if (const auto certificate = read.members(read.tables.certificatesBySecret, secret).value(0)) {
        if (certificate->annotations.contains(solverIngressAnnotation))
            return nullptr;
        kind = certificate->issuer.section(u' ', 0, 0);
        name = certificate->issuer.section(u' ', 1);
    }
    if (name.isEmpty())
        return nullptr;
    if (kind == nameOf(Kind::ClusterIssuer))
        return read.find<Issuer>({{}, name}, Kind::ClusterIssuer);
    return kind == nameOf(Kind::Issuer) ? read.find<Issuer>({secret.namespaceName, name}, Kind::Issuer) : nullptr;
}

void adviseOnComingSolver(const ServerBlock &server, const Ingress &owner, Remarks &remarks, Reader &read)
{
    const IngressTls *entry = tlsEntryFor(owner, server.name);
    if (!entry || entry->secretName.isEmpty() || !read.release.has(Behaviour::ContestsHosts))
        return;
    const Ptr<Issuer> issuer = issuerWithOwnIngress(owner, {owner.key.namespaceName, entry->secretName}, read);
    const auto isOurs = [&](const QString &name) { return name == read.settings.ingressClass; };
    if (!issuer || issuer->ownIngressClasses.isEmpty() || !std::ranges::all_of(issuer->ownIngressClasses, isOurs))
        return;
    const Phrase cause =
        Phrase::tr("%1 gives each solver an Ingress of its own, which loses the host to this older one")
            .arg(issuer->ref().toString());
    remarks.report(Code::ChallengeBlocked, owner.ref(), {server.name, cause, wayOutForSolver(owner.ref(), read)})
        .at(server.name)
        .as(Severity::Warning);
}

} // namespace

void adviseOnIngressHost(const ServerBlock &server, const Ingress &owner, Remarks &remarks, Reader &read)
{
    if (server.plainPorts.isEmpty() && server.tlsPorts.isEmpty()) {
        const QString service =
            read.row(read.tables.locations, {server.id(), server.owner})->locations.first().target.service;
        remarks
            .report(Code::GrpcUnusable, owner.ref(),
                    {service, Phrase::tr("a host with only gRPC paths listens only for TLS, and this one has none")})
            .at(server.name)
            .fixedBy(Phrase::tr("List the host %1 under spec.tls, with a Secret.").arg(server.name));
    }
    adviseOnComingSolver(server, owner, remarks, read);
}

} // namespace gatehouse
