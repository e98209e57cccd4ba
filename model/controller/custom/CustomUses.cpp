#include "CustomUses.h"

#include "Certificates.h"
#include "IngressRules.h"
#include "Phrase.h"
#include "Secret.h"
#include "SecretCheck.h"
#include "Shared.h"
#include "Verdict.h"

#include <QString>

#include <algorithm>

namespace gatehouse {
namespace {

bool isInForce(const CustomResource &resource, Reader &read);

std::optional<ObjectRef> holderOf(const QString &host, Reader &read)
{
    const Shared<HostContest> &contest = read.row(read.tables.contests, host);
    return contest ? contest->holder : std::nullopt;
}

bool isSelectedByLabel(const CustomServer &route, Reader &read)
{
    const auto holder = holderOf(route.host, read);
    return holder && holder->kind == Kind::VirtualServer
           && read.find<CustomServer>(holder->key, holder->kind)->selectsRoutes;
}

bool isNamedByOneInForce(const CustomResource &resource, Reader &read)
{
    return std::ranges::any_of(read.members(read.tables.referrers, resource.ref()), [&](const ObjectRef &user) {
        if (user.kind == Kind::Ingress)
            return isServed(verdictAfterContests(*read.row(read.tables.checked, user.key), read));
        const bool mayNameIt = user.kind != resource.kind && user.kind != Kind::Policy;
        return mayNameIt && isInForce(*read.find<CustomResource>(user.key, user.kind), read);
    });
}

bool isInForce(const CustomResource &resource, Reader &read)
{
    if (resource.kind == Kind::GlobalConfiguration || !isTaken(resource, read))
        return false;
    if (resource.kind == Kind::Policy)
        return isNamedByOneInForce(resource, read);
    const auto &server = static_cast<const CustomServer &>(resource);
    if (server.kind == Kind::VirtualServerRoute)
        return isSelectedByLabel(server, read) || isNamedByOneInForce(server, read);
    if (server.kind == Kind::TransportServer && !server.isPassthrough)
        return true;
    return holderOf(server.host, read) == server.ref();
}

void useOwnSecret(TranslatedServer &translated, const ObjectKey &key, Reader &read)
{
    ServerBlock &server = translated.block;
    server.tls.secret = key;
    translated.remarks.secretUses.append({server.owner, server.name, tlsSecretType, key});
    const SecretJudgement judgement = judgeSecret(key, tlsSecretType, read);
    if (!judgement.hiddenBecause.isEmpty())
        return;
    const Phrase consequence = Phrase::tr("every TLS handshake for the host %1 of VirtualServer %2 fails")
                                   .arg(server.name, server.owner.key.toString());
    auto finding = judgement.fault ? judgement.fault->toFinding(server.owner, key, consequence)
                                   : refusalAtHandshake(server.owner, key, consequence, read);
    if (!finding)
        return;
    translated.remarks.findings.append(finding->at(server.name).with({Kind::Secret, key}));
    server.tls.state = TlsState::HandshakeRejected;
}

} // namespace

bool isTaken(const CustomResource &resource, Reader &read)
{
    const bool hasOurClass = resource.className.isEmpty() || resource.className == read.settings.ingressClass;
    return read.settings.takesCustomResources() && hasOurClass && !resource.isInvalid
           && read.watches(resource.key.namespaceName);
}

std::optional<CustomUse> useOfCustomResource(const ObjectRef &ref, Reader &read)
{
    const auto resource = read.find<CustomResource>(ref.key, ref.kind);
    if (!resource)
        return std::nullopt;
    CustomUse use{resource, isInForce(*resource, read)};
    if (!use.isInForce)
        return use;
    for (const IngressBackend &upstream : resource->upstreams)
        use.backends.append({ObjectKey::parse(upstream.service, ref.key.namespaceName), upstream.port});
    return use;
}

std::optional<TranslatedServer> outlineServer(const ServerId &id, Reader &read)
{
    if (holderOf(id.name, read) != id.owner)
        return std::nullopt;
    const CustomServer &owner = *read.find<CustomServer>(id.owner.key, id.owner.kind);
    TranslatedServer translated{.block = {id}};
    Tls &tls = translated.block.tls;
    translated.block.isModelled = false;
    // Its listeners are not modelled, so even with a sound Secret its TLS stays unknown.
    tls.state = TlsState::Unknown;
    if (const auto wildcard = read.settings.objectKey(wildcardCertificateSetting);
        wildcard && owner.usesWildcardSecret) {
        tls.secret = wildcard;
        translated.remarks.secretUses.append({.user = id.owner, .host = id.name, .secret = *wildcard});
    }
    if (!owner.tlsSecret.isEmpty() && owner.kind == Kind::VirtualServer)
        useOwnSecret(translated, {owner.key.namespaceName, owner.tlsSecret}, read);
    const Ptr<Secret> secret = tls.secret ? read.find<Secret>(*tls.secret) : nullptr;
    if (secret && tls.state != TlsState::HandshakeRejected)
        translated.wrongCertificate = adviseOnNames(id, *secret);
    return translated;
}

} // namespace gatehouse
