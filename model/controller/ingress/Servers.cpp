#include "AuthLocations.h"
#include "Certificates.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "HostAdvice.h"
#include "Ingress.h"
#include "IngressRules.h"
#include "IngressSteps.h"
#include "IngressTuning.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Reader.h"
#include "Remarks.h"
#include "Route.h"
#include "Secret.h"
#include "SecretCheck.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Tuning.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QList<int> portsIn(const Option &list)
{
    QList<int> numbers;
    for (const QString &item : list.value.split(u','))
        numbers.append(item.toInt());
    return numbers;
}

void placeListeners(ServerBlock &server, const Ingress &owner, Reader &read)
{
    QList<Location> locations;
    if (!server.isMaster)
        locations = read.row(read.tables.locations, {server.id(), server.owner})->locations;
    if (server.name.isEmpty()) {
        server.plainPorts = {read.globals.httpPort};
        server.tlsPorts = {read.globals.httpsPort};
        // A master's server is made before it has minions, so a minion's "/" does not displace this.
        const bool hasRoot = std::ranges::any_of(std::as_const(locations), [](const Location &location) {
            return location.path == u'/' && location.pathType != PathType::Exact;
        });
        server.hasFallbackReturn = !hasRoot && !owner.defaultBackend;
        return;
    }
    if (locations.isEmpty() || !std::ranges::all_of(std::as_const(locations), &Location::isGrpc))
        server.plainPorts = portsIn(server.get(Knob::PlainPorts));
    if (tlsEntryFor(owner, server.name))
        server.tlsPorts =
            read.globals.passesTlsThrough ? QList{read.globals.httpsPort} : portsIn(server.get(Knob::TlsPorts));
}

Tls resolveTls(const Ingress &owner, const QString &host, Remarks &remarks, Reader &read)
{
    const IngressTls *entry = tlsEntryFor(owner, host);
    if (!host.isEmpty() && !entry) {
        if (!owner.tls.isEmpty())
            remarks.report(Code::TlsHostUnlisted, owner.ref(), {host}).at(host);
        return {};
    }
    if (!host.isEmpty() && !entry->secretName.isEmpty())
        return useOwnCertificate(owner.ref(), host, {owner.key.namespaceName, entry->secretName}, remarks, read);
    const Tls tls =
        specialCertificate(host.isEmpty() ? defaultCertificateSetting : wildcardCertificateSetting, read).tls;
    if (tls.secret) {
        remarks.secretUses.append({.user = owner.ref(), .host = host, .secret = *tls.secret});
    } else if (!host.isEmpty()) {
        remarks.drawsWarning = true;
        remarks.report(Code::TlsSecretUnnamed, owner.ref(), {host}).at(host);
    }
    return tls;
}

QList<Location> helpersOfIngress(const ServerBlock &server, Reader &read)
{
    AuthLocations helpers(server, read);
    helpers.add(server.steps, server.owner);
    if (server.isMaster) {
        for (const Shared<LocationGroup> &minion : read.members(read.tables.groupsWithExternalAuth, server.id()))
            helpers.add(minion->locations.first().steps, minion->id.source);
    }
    return helpers.locations();
}

} // namespace

std::optional<TranslatedServer> translateServer(const ServerId &id, Reader &read)
{
    const Shared<HostClaims> &claims = read.row(read.tables.hostClaims, id.owner.key);
    if (!claims || !claims->held(id))
        return std::nullopt;
    const Ingress &owner = *read.row(read.tables.checked, id.owner.key)->source;
    const auto tuning =
        std::make_shared<const IngressTuning>(claims->annotations, std::nullopt, read.globals.config, read.release);
    TranslatedServer translated{.block = {id}};
    ServerBlock &server = translated.block;
    server.isMaster = claims->isMaster;
    server.tuning = Shared<Tuning>(tuning);
    placeListeners(server, owner, read);
    server.tls = resolveTls(owner, id.name, translated.remarks, read);
    server.steps = IngressSteps(*tuning, id.name, translated.remarks, read).ofServer(server);
    judgeCertificate(translated, read);
    adviseOnIngressHost(server, owner, translated.remarks, read);
    server.helpers = helpersOfIngress(server, read);
    return translated;
}

} // namespace gatehouse
