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
        all.append({entry.first.service, {entry.first.port, entry.first.subselector, user}});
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

Entries<size_t, Ptr<Workload>> workloadByLabel(const Ptr<Object> &object)
{
    const auto workload = std::static_pointer_cast<const Workload>(object);
    Entries<size_t, Ptr<Workload>> all;
    for (const auto &[label, value] : workload->podLabels.asKeyValueRange())
        all.append({labelKey(workload->key.namespaceName, label, value), workload});
    return all;
}

Entries<ObjectKey, Ptr<Pod>> podByOwner(const Ptr<Object> &object)
{
    const auto pod = std::static_pointer_cast<const Pod>(object);
    if (pod->ownerUid.isEmpty() || !pod->replicaSet.isEmpty())
        return {};
    return {{{pod->key.namespaceName, pod->ownerUid}, pod}};
}

Entries<ObjectRef, Ptr<Event>> eventBySubject(const Ptr<Object> &object)
{
    const auto event = std::static_pointer_cast<const Event>(object);
    if (!verdictToldBy(*event))
        return {};
    return {{*subjectOf(*event), event}};
}

Entries<QString, Ptr<CustomResource>> resourceByHost(const Ptr<Object> &object)
{
    const auto resource = std::static_pointer_cast<const CustomResource>(object);
    if (resource->host.isEmpty())
        return {};
    return {{resource->host, resource}};
}

Entries<ObjectRef, ObjectRef> namedByCustomResource(const Ptr<Object> &object)
{
    QList<ObjectRef> named = objectsNamedBy(static_cast<const CustomResource &>(*object));
    named.removeIf([](const ObjectRef &ref) { return ref.kind == Kind::Service; });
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
    return usesOf(backendKeysOf(group->locations), group->id.source);
}

Entries<ObjectKey, BackendUse> servicesOfStream(const Shared<TranslatedStream> &stream)
{
    return usesOf(backendKeysOf({stream->server.proxy}), stream->server.owner);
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
        for (const Location *end : location.ends())
            names += variablesDefinedBy(end->steps);
        if (location.isRegex())
            names += variablesDefinedBy(location.location);
    }
    return underEach(names, group->id.source);
}

Entries<QString, ObjectRef> variablesOfServer(const Shared<TranslatedServer> &server)
{
    return underEach(variablesDefinedBy(server->block.steps) + variablesDefinedBy(server->block.fileSnippet.value),
                     server->block.owner);
}

Entries<QString, Shared<LocationGroup>> groupByUpstream(const Shared<LocationGroup> &group)
{
    QStringList upstreams;
    // The names of other upstreams have underscores, and no two sources can share one.
    for (const Location &location : group->locations) {
        if (location.proxies() && !location.declared)
            upstreams.append(location.upstream);
    }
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

Entries<QString, ServerPlace> serverWithoutFile(const Shared<TranslatedServer> &server)
{
    if (server->block.isModelled && !server->block.isPassthrough)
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

Entries<int, ListenAddresses> boundAddressesOfHost(const Shared<Host> &host)
{
    Entries<int, ListenAddresses> all;
    for (const auto &[listener, place] : listenersOfHost(host)) {
        if (listener.addresses != ListenAddresses())
            all.append({listener.port, listener.addresses});
    }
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

Entries<ObjectKey, Ptr<ManagedCertificate>> certificateBySecret(const Ptr<Object> &object)
{
    const auto certificate = std::static_pointer_cast<const ManagedCertificate>(object);
    return {{{object->key.namespaceName, certificate->secretName}, certificate}};
}

Entries<size_t, Ptr<CustomResource>> routeByLabel(const Shared<CheckedResource> &checked)
{
    Entries<size_t, Ptr<CustomResource>> all;
    if (checked->source->kind != Kind::VirtualServerRoute || !checked->isValid())
        return all;
    for (const auto &[label, value] : checked->source->labels.asKeyValueRange())
        all.append({labelKey({}, label, value), checked->source});
    return all;
}

Entries<QString, Ptr<CustomResource>> transportByListener(const Shared<CheckedResource> &checked)
{
    if (checked->source->kind != Kind::TransportServer || !checked->isValid())
        return {};
    return {{listenerKey(*checked->source), checked->source}};
}

Entries<ServerId, Shared<LocationGroup>> groupWithExternalAuth(const Shared<LocationGroup> &group)
{
    const bool isMinion = group->id.server.owner.kind == Kind::Ingress && !group->locations.isEmpty();
    if (!isMinion || !firstStepOfKind<ExternalAuth>(group->locations.first().steps))
        return {};
    return {{group->id.server, group}};
}

Entries<ObjectKey, BackendUse> servicesOfServer(const Shared<TranslatedServer> &server)
{
    return usesOf(backendKeysOf(server->block.helpers), server->block.owner);
}

Entries<ObjectKey, ServerId> serverByHelperService(const Shared<TranslatedServer> &server)
{
    QList<ObjectKey> services;
    for (const Location &helper : server->block.helpers)
        services.append(helper.backendKey().service);
    return underEach(services, server->block.id());
}

Entries<int, ObjectKey> transportByPort(const Shared<Transport> &transport)
{
    if (transport->refusal || transport->protocol != StreamServer::Protocol::Tcp)
        return {};
    return {{transport->port, transport->owner.key}};
}

} // namespace entries

} // namespace gatehouse
