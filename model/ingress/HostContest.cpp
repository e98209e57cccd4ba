#include "Stages.h"

namespace gatehouse {
namespace {

using Holders = QHash<QString, Ptr<Object>>;

void claim(Holders &holders, const QString &host, const Ptr<Object> &claimant)
{
    Ptr<Object> &holder = holders[host];
    if (!holder || isSenior(*claimant, *holder))
        holder = claimant;
}

QList<Ptr<CustomServer>> competingServers(const Work &work)
{
    if (!work.rules.contestsHosts || !work.settings.isOn(u"enable-custom-resources"))
        return {};
    QList<Ptr<CustomServer>> servers = work.state.all<CustomServer>(Kind::VirtualServer);
    if (work.settings.isOn(u"enable-tls-passthrough"))
        servers += work.state.all<CustomServer>(Kind::TransportServer);
    servers.removeIf([&](const Ptr<CustomServer> &server) {
        const bool isOurs = server->className.isEmpty() || server->className == work.settings.ingressClass;
        return !isOurs || server->isInvalid || server->host.isEmpty() || !work.watches(server->key.namespaceName)
               || (server->kind == Kind::TransportServer && !server->isPassthrough);
    });
    return servers;
}

QList<Ptr<CheckedIngress>> competingIngresses(Work &work, const QList<Ptr<CustomServer>> &servers)
{
    const bool solversJoin = work.settings.isOn(u"enable-cert-manager");
    QList<Ptr<CheckedIngress>> contestants;
    for (IngressStatus &status : work.result.ingresses) {
        if (!status.isServed() || status.checked->role == Role::Minion)
            continue;
        const auto holdsItsHost = [&](const auto &server) {
            return server->kind == Kind::VirtualServer && server->host == status.checked->firstHost();
        };
        if (solversJoin && isSolver(*status.checked->source) && std::ranges::any_of(servers, holdsItsHost))
            status.note = Phrase::tr("As a cert-manager solver, it becomes a route of the VirtualServer of its host.");
        else
            contestants.append(status.checked);
    }
    return contestants;
}

void settleClaims(Work &work, const Ptr<CheckedIngress> &ingress, const Holders &holders,
                  QHash<QString, QList<ObjectKey>> &losers)
{
    ConfigFile file{u"%1-%2.conf"_s.arg(ingress->key().namespaceName, ingress->key().name), ingress};
    QStringList lost;
    for (const IngressRule &rule : ingress->source->rules) {
        if (!rule.hasHttp && !work.rules.servesRulesWithoutHttp && ingress->role != Role::Master)
            continue;
        if (work.rules.contestsHosts && holders[rule.host] != ingress->source)
            lost.append(rule.host);
        else
            file.servers.append({rule.host, ingress->ref(), {ingress, nullptr, work.result.config}});
    }
    for (const QString &host : std::as_const(lost)) {
        const Object &winner = *holders[host];
        losers[host].append(ingress->key());
        work.warn(ingress->key());
        work.report(Code::HostTaken, ingress->ref(),
                    {hostLabel(host), winner.ref().toString(), whySenior(winner, *ingress->source)})
            .at(host)
            .with(winner.ref())
            .as(file.servers.isEmpty() ? Severity::Error : Severity::Warning);
    }
    if (file.servers.isEmpty())
        work.status(ingress->key()).verdict = Verdict::Rejected;
    else
        work.result.files.append(std::move(file));
}

} // namespace

Phrase whySenior(const Object &winner, const Object &loser)
{
    if (!winner.created)
        return Phrase::tr("comes earlier in the input");
    if (winner.created != loser.created)
        return Phrase::tr("is older");
    return winner.uid != loser.uid ? Phrase::tr("was created in the same second with a greater uid")
                                   : Phrase::tr("is of the same age and is examined later");
}

void contestHosts(Work &work)
{
    const QList<Ptr<CustomServer>> servers = competingServers(work);
    const QList<Ptr<CheckedIngress>> ingresses = competingIngresses(work, servers);
    Holders holders;
    holders.reserve(ingresses.size());
    work.result.files.reserve(ingresses.size());
    for (const auto &server : servers)
        claim(holders, server->host, server);
    for (const auto &ingress : ingresses) {
        for (const IngressRule &rule : ingress->source->rules)
            claim(holders, rule.host, ingress->source);
    }

    QHash<QString, QList<ObjectKey>> losers;
    for (const auto &ingress : ingresses)
        settleClaims(work, ingress, holders, losers);
    if (!std::ranges::is_sorted(work.result.files, std::less(), &ConfigFile::name))
        std::ranges::stable_sort(work.result.files, std::less(), &ConfigFile::name);
    for (ConfigFile &file : work.result.files) {
        for (Host &server : file.servers)
            server.losers = losers.value(server.name);
    }
    for (const auto &server : servers) {
        if (holders[server->host] == server)
            work.result.hosts.append({.name = server->host,
                                      .owner = server->ref(),
                                      .tls = {TlsState::Unknown},
                                      .losers = losers.value(server->host)});
    }
}

} // namespace gatehouse
