#include "Entries.h"

#include "Backend.h"
#include "Listeners.h"
#include "LoadCheck.h"
#include "Route.h"
#include "Vcluster.h"
#include "Verdict.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

bool isValidMinion(const CheckedIngress &checked)
{
    return checked.role == Role::Minion && isServed(checked.verdict);
}

/// Each key once, with the same member.
template <typename Key, typename Member>
Entries<Key, Member> underEach(QList<Key> keys, const Member &member)
{
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    Entries<Key, Member> all;
    all.reserve(keys.size());
    for (const Key &key : std::as_const(keys))
        all.append({key, member});
    return all;
}

Entries<ObjectKey, BackendUse> usesOf(const QList<BackendKey> &backends, const ObjectRef &user)
{
    Entries<ObjectKey, BackendUse> all;
    const auto distinct = underEach(backends, user);
    for (const auto &entry : distinct)
        all.append({entry.first.service, {entry.first.port, user}});
    return all;
}

} // namespace

namespace entries {

Entries<ObjectKey, Ptr<EndpointSlice>> sliceByService(const Ptr<Object> &slice)
{
    const auto typed = std::static_pointer_cast<const EndpointSlice>(slice);
    return {{{slice->key.namespaceName, typed->serviceName}, typed}};
}

Entries<size_t, Ptr<Pod>> podByLabel(const Ptr<Object> &pod)
{
    Entries<size_t, Ptr<Pod>> all;
    all.reserve(pod->labels.size());
    for (const auto &[label, value] : pod->labels.asKeyValueRange())
        all.append({labelKey(pod->key.namespaceName, label, value), std::static_pointer_cast<const Pod>(pod)});
    return all;
}

Entries<ObjectKey, Ptr<Pod>> podByOwner(const Ptr<Object> &object)
{
    const auto pod = std::static_pointer_cast<const Pod>(object);
    if (pod->ownerUid.isEmpty() || !pod->replicaSet.isEmpty())
        return {};
    return {{{pod->key.namespaceName, pod->ownerUid}, pod}};
}

Entries<ObjectKey, Ptr<Event>> eventBySubject(const Ptr<Object> &object)
{
    const auto event = std::static_pointer_cast<const Event>(object);
    if (!verdictToldBy(*event))
        return {};
    return {{event->subject, event}};
}

Entries<QString, Ptr<CustomServer>> customServerByHost(const Ptr<Object> &object)
{
    if (object->kind != Kind::VirtualServer && object->kind != Kind::TransportServer)
        return {};
    const auto server = std::static_pointer_cast<const CustomServer>(object);
    if (server->host.isEmpty())
        return {};
    return {{server->host, server}};
}

Entries<ObjectRef, ObjectRef> namedByCustomResource(const Ptr<Object> &object)
{
    QList<ObjectRef> named;
    for (const Reference &reference : static_cast<const CustomResource &>(*object).references)
        named.append(reference.from(*object));
    return underEach(named, object->ref());
}

Entries<QString, ObjectRef> tenantObject(const Ptr<Object> &object)
{
    if (!originOf(*object))
        return {};
    return {{object->key.name, object->ref()}};
}

Entries<ObjectRef, ObjectRef> namedByIngress(const Shared<CheckedIngress> &checked)
{
    const bool isIgnored = checked->verdict == Verdict::Ignored;
    if (!isIgnored && !checked->values.contains(u"policies"_s) && !checked->values.contains(u"nginx.com/policies"_s))
        return {};
    QList<ObjectRef> named = objectsNamedBy(*checked->source);
    named.removeIf([&](const ObjectRef &ref) { return ref.kind != (isIgnored ? Kind::Secret : Kind::Policy); });
    return underEach(named, checked->ref());
}

Entries<QString, ObjectKey> minionByHost(const Shared<CheckedIngress> &checked)
{
    if (!isValidMinion(*checked))
        return {};
    return {{checked->firstHost(), checked->key()}};
}

Entries<QString, ObjectKey> claimantByHost(const Shared<CheckedIngress> &checked)
{
    if (isValidMinion(*checked))
        return {};
    QStringList hosts{checked->firstHost()};
    for (const IngressRule &rule : checked->source->rules)
        hosts.append(rule.host);
    return underEach(hosts, checked->key());
}

Entries<std::pair<QString, QString>, Ptr<Ingress>> minionByPath(const Shared<CheckedIngress> &checked)
{
    if (!isValidMinion(*checked))
        return {};
    const IngressRule &rule = checked->source->rules.first();
    QList<std::pair<QString, QString>> places;
    for (const IngressPath &path : rule.paths)
        places.append({rule.host, path.path});
    return underEach(places, checked->source);
}

Entries<ObjectRef, ObjectKey> ingressByOtherController(const Shared<CheckedIngress> &checked)
{
    if (!checked->otherController)
        return {};
    return {{*checked->otherController, checked->key()}};
}

Entries<QString, ServerId> masterByHost(const Shared<HostClaims> &claims)
{
    if (!claims->isMaster || claims->servers.isEmpty())
        return {};
    const ServerId &server = claims->servers.first().id;
    return {{server.name, server}};
}

Entries<QString, ObjectKey> ownerByFileName(const Shared<HostClaims> &claims)
{
    if (claims->servers.isEmpty())
        return {};
    return {{claims->fileName, claims->annotations.source.key}};
}

Entries<ObjectKey, BackendUse> servicesOfGroup(const Shared<LocationGroup> &group)
{
    return usesOf(group->backendKeys(), group->id.source);
}

Entries<ObjectKey, BackendUse> servicesOfCustomResource(const Shared<CustomUse> &use)
{
    return usesOf(use->backends, use->resource->ref());
}

Entries<ObjectKey, SecretUse> secretsUsedIn(const Remarks &remarks)
{
    Entries<ObjectKey, SecretUse> all;
    for (const SecretUse &use : remarks.secretUses)
        all.append({use.secret, use});
    return all;
}

Entries<QString, ObjectRef> variablesOfGroup(const Shared<LocationGroup> &group)
{
    QStringList names;
    for (const Location &location : group->locations) {
        names += variablesDefinedBy(location.steps);
        if (location.isRegex())
            names += variablesDefinedBy(location.location);
    }
    return underEach(names, group->id.source);
}

Entries<QString, ObjectRef> variablesOfServer(const Shared<TranslatedServer> &server)
{
    return underEach(variablesDefinedBy(server->block.steps), server->block.owner);
}

Entries<QString, Shared<LocationGroup>> groupByUpstream(const Shared<LocationGroup> &group)
{
    QStringList upstreams;
    for (const Location &location : group->locations)
        upstreams.append(location.upstream);
    return underEach(upstreams, group);
}

Entries<ServerId, ObjectRef> sourceWithPatterns(const Shared<LocationGroup> &group)
{
    if (std::ranges::none_of(group->locations, &Location::isRegex))
        return {};
    return {{group->id.server, group->id.source}};
}

Entries<ServerId, ObjectRef> faultySource(const Shared<GroupFaults> &faults)
{
    if (!faults->group)
        return {};
    return {{faults->group->server, faults->group->source}};
}

Entries<QString, ServerPlace> loadedServers(const Shared<ConfigFile> &file)
{
    Entries<QString, ServerPlace> all;
    if (file->fate != ConfigFile::Fate::Loaded)
        return all;
    for (const ServerId &server : file->servers)
        all.append({server.name, {file->name, all.size(), server}});
    return all;
}

Entries<QString, ServerPlace> outlinedServer(const Shared<TranslatedServer> &server)
{
    if (server->block.isModelled)
        return {};
    return {{server->block.name, {.server = server->block.id()}}};
}

Entries<Listener, ServerPlace> listenersOfHost(const Shared<Host> &host)
{
    Entries<Listener, ServerPlace> all;
    if (!host->place)
        return all;
    const QList<Listener> listeners = listenersOf(*host);
    for (const Listener &listener : listeners)
        all.append({listener, *host->place});
    return all;
}

Entries<std::pair<QString, ObjectRef>, Shadow> shadowBySource(const Shared<QList<Finding>> &findings)
{
    Entries<std::pair<QString, ObjectRef>, Shadow> all;
    QHash<ObjectRef, qsizetype> counts;
    for (const Finding &finding : *findings)
        all.append({{finding.host.value_or(QString()), finding.subject}, {counts[finding.subject]++, finding}});
    return all;
}

Entries<int, ObjectRef> subjectByCode(const QList<Finding> &findings)
{
    Entries<int, ObjectRef> all;
    for (const Finding &finding : findings)
        all.append({static_cast<int>(finding.code), finding.subject});
    return all;
}

} // namespace entries

} // namespace gatehouse
