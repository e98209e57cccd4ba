#include "Analysis.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Stages.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// Who holds each host. It borrows the names and the objects from the State.
class Holders
{
public:
    explicit Holders(qsizetype expected) { m_holders.reserve(expected); }

    void claim(const QString &host, const Object &claimant)
    {
        const Object *&holder = m_holders[host];
        if (holder)
            m_claimants << holder << &claimant;
        if (!holder || isSenior(claimant, *holder))
            holder = &claimant;
    }
    [[nodiscard]] bool hasRivals(const Object &claimant) const { return m_claimants.contains(&claimant); }
    [[nodiscard]] const Object *of(const QString &host) const { return m_holders.value(host); }

private:
    QHash<QStringView, const Object *> m_holders;
    QSet<const Object *> m_claimants; ///< Of hosts that were claimed more than once.
};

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

QList<const IngressStatus *> competingIngresses(Work &work, const QList<Ptr<CustomServer>> &servers)
{
    const bool solversJoin = work.settings.isOn(u"enable-cert-manager");
    QList<const IngressStatus *> contestants;
    for (IngressStatus &status : work.result.ingresses) {
        if (!status.isServed() || status.checked->role == Role::Minion)
            continue;
        const auto holdsItsHost = [&](const auto &server) {
            return server->kind == Kind::VirtualServer && server->host == status.checked->firstHost();
        };
        if (solversJoin && isSolver(*status.checked->source) && std::ranges::any_of(servers, holdsItsHost))
            status.note = Phrase::tr("As a cert-manager solver, it becomes a route of the VirtualServer of its host.");
        else
            contestants.append(&status);
    }
    return contestants;
}

void settleClaims(Work &work, const Ptr<CheckedIngress> &ingress, const Holders &holders,
                  QHash<QString, QList<ObjectKey>> &losers)
{
    ConfigFile file{ingress->fileName, ingress};
    const bool mayLose = work.rules.contestsHosts && holders.hasRivals(*ingress->source);
    file.servers.reserve(ingress->source->rules.size());
    QStringList lost;
    for (const IngressRule &rule : ingress->source->rules) {
        if (!rule.hasHttp && !work.rules.servesRulesWithoutHttp && ingress->role != Role::Master)
            continue;
        if (mayLose && holders.of(rule.host) != ingress->source.get())
            lost.append(rule.host);
        else
            file.servers.append({rule.host, ingress->ref(), {ingress, nullptr, work.result.config}});
    }
    for (const QString &host : std::as_const(lost)) {
        const Object &winner = *holders.of(host);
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
    const QList<const IngressStatus *> ingresses = competingIngresses(work, servers);
    Holders holders(ingresses.size());
    work.result.files.reserve(ingresses.size());
    for (const auto &server : servers)
        holders.claim(server->host, *server);
    for (const IngressStatus *status : ingresses) {
        for (const IngressRule &rule : status->checked->source->rules)
            holders.claim(rule.host, *status->checked->source);
    }

    QHash<QString, QList<ObjectKey>> losers;
    for (const IngressStatus *status : ingresses)
        settleClaims(work, status->checked, holders, losers);
    if (!std::ranges::is_sorted(work.result.files, std::less(), &ConfigFile::name))
        std::ranges::stable_sort(work.result.files, std::less(), &ConfigFile::name);
    for (ConfigFile &file : work.result.files) {
        if (!holders.hasRivals(*file.owner->source))
            continue;
        for (Host &server : file.servers)
            server.losers = losers.value(server.name);
    }
    for (const auto &server : servers) {
        if (holders.of(server->host) == server.get())
            work.result.hosts.append({.name = server->host,
                                      .owner = server->ref(),
                                      .tls = {TlsState::Unknown},
                                      .losers = losers.value(server->host)});
    }
}

} // namespace gatehouse
