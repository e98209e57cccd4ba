#include "Analysis.h"
#include "Backend.h"
#include "Backends.h"
#include "Certificates.h"
#include "ControllerAdvice.h"
#include "Entries.h"
#include "Finding.h"
#include "Host.h"
#include "IngressRules.h"
#include "Object.h"
#include "Pointees.h"
#include "Reader.h"
#include "Reads.h"
#include "ResourceRules.h"
#include "Round.h"
#include "Rows.h"
#include "SecretStatus.h"
#include "SecretUsers.h"
#include "Settings.h"
#include "Shared.h"
#include "SourceTables.h"
#include "State.h"
#include "Table.h"
#include "WorkloadAdvice.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <memory>

namespace gatehouse {
namespace {

/// Beyond this, to mark each second that has passed would cost more than to start anew.
constexpr qint64 longestTimeStep = 100'000;

/// The keys that `keysOf(change)` names for the rows and objects that exist after a change.
template <typename Key, typename Changes, typename KeysOf>
QList<Key> keysFor(const Changes &changes, const KeysOf &keysOf)
{
    QList<Key> keys;
    for (const auto &change : changes) {
        if (change.after)
            keys += keysOf(change);
    }
    return keys;
}

template <typename Key, typename Value>
QList<Key> keysOf(const RowChanges<Key, Value> &changes)
{
    return keysFor<Key>(changes, [](const auto &change) { return change.key; });
}

QList<ObjectKey> keysOf(const QList<ObjectVersions> &objects)
{
    return keysFor<ObjectKey>(objects, [](const ObjectVersions &object) { return object.after->key; });
}

/// Files a row itself under one key.
template <typename Key, typename Value>
Entries<Key, Shared<Value>> entryIf(bool isWanted, const Key &key, const Shared<Value> &row)
{
    return isWanted ? Entries<Key, Shared<Value>>{{key, row}} : Entries<Key, Shared<Value>>();
}

/// Fills the tables of one controller's analysis in their order. A row that exists is computed again when something
/// that it has read has changed. One that may have to come into being is named by the changes before it.
class Update
{
public:
    Update(Analysis &analysis, const RuleContext &context)
        : m_tables(analysis), m_context(context), m_round(analysis.readers ? &*analysis.readers : nullptr)
    {}

    void run(const State &earlierState, const QDateTime &earlierTime)
    {
        markTimeSince(earlierTime);
        markBlindSpotsSince(earlierState);
        takeObjects(earlierState);
        checkIngresses();
        checkResources();
        holdContests();
        translateResources();
        translate();
        resolveBackends();
        resolveSecrets();
        loadFiles();
        completeGroups();
        completeTransports();
        judge();
        completeHosts();
        m_tables.rowsComputed = m_round.rowsComputed();
    }

private:
    /// `rule(key, reader)`, or `rule(key, analysis, reader)` for the engine's own.
    template <typename Key, typename Value, typename Rule>
    RowChanges<Key, Value> compute(Table<Key, Value> &table, const QList<Key> &wanted, Rule rule)
    {
        return m_round.run(table, wanted, [&](const Key &key, Reads &reads) {
            Reader read(m_context, m_tables, reads);
            if constexpr (std::is_invocable_v<Rule, Key, Reader &>)
                return rule(key, read);
            else
                return rule(key, m_tables, read);
        });
    }

    void markTimeSince(const QDateTime &earlier)
    {
        if (earlier == m_context.clock.now)
            return;
        const auto [first, last] = std::minmax({earlier.toSecsSinceEpoch(), m_context.clock.now.toSecsSinceEpoch()});
        for (qint64 second = first; second <= last; ++second)
            m_round.markChanged(inputs::epochSeconds(), second);
    }

    void markBlindSpotsSince(const State &earlier)
    {
        const QList<BlindSpot> before = earlier.blindSpots();
        const QList<BlindSpot> now = m_context.state.blindSpots();
        for (const BlindSpot &spot : before + now) {
            if (before.contains(spot) != now.contains(spot))
                m_round.markChanged(inputs::blindSpots(), static_cast<int>(spot.kind));
        }
        if (earlier.isLoading() != m_context.state.isLoading())
            m_round.markChanged(inputs::loading(), OnlyKey());
    }

    void takeObjects(const State &earlier)
    {
        for (const KindInfo &info : allKinds()) {
            const QList<ObjectVersions> changes = m_context.state.changesSince(earlier, info.kind);
            m_objects.insert(info.kind, changes);
            if (changes.isEmpty() || !m_tables.controller.row({}))
                continue;
            m_round.markChanged(inputs::kinds(), static_cast<int>(info.kind));
            for (const ObjectVersions &object : changes) {
                const ObjectRef ref = object.ref();
                m_round.markChanged(inputs::objects(), ref);
                m_round.markChanged(inputs::shards(), ObjectRef{ref.kind, {ref.key.namespaceName}});
            }
        }
        m_round.file(m_tables.slicesByService, m_objects[Kind::EndpointSlice], entries::sliceByService);
        m_round.file(m_tables.podsByLabel, m_objects[Kind::Pod], entries::podByLabel);
        m_round.file(m_tables.podsByOwner, m_objects[Kind::Pod], entries::podByOwner);
        if (m_context.state.isIntended()) {
            for (const Kind kind : workloadKinds)
                m_round.file(m_tables.workloadsByLabel, m_objects[kind], entries::workloadByLabel);
        }
        m_round.file(m_tables.eventsBySubject, m_objects[Kind::Event], entries::eventBySubject);
        m_secrets =
            m_round.file(m_tables.certificatesBySecret, m_objects[Kind::Certificate], entries::certificateBySecret);
        for (const Kind kind : {Kind::Ingress, Kind::Service, Kind::Secret, Kind::Pod})
            m_round.file(m_tables.tenantObjects, m_objects[kind], entries::tenantObject);
        for (const Kind kind : customKinds) {
            m_contestedHosts += m_round.file(m_tables.resourcesByHost, m_objects[kind], entries::resourceByHost);
            m_round.file(m_tables.referrers, m_objects[kind], entries::namedByCustomResource);
        }
    }

    void checkIngresses()
    {
        const auto checked = compute(m_tables.checked, keysOf(m_objects[Kind::Ingress]), checkIngress);
        m_ingresses = keysOf(checked);
        m_round.file(m_tables.referrers, checked, entries::namedByIngress);
        m_round.file(m_tables.minionsByHost, checked, entries::minionByHost);
        m_round.file(m_tables.minionsByPath, checked, entries::minionByPath);
        m_round.file(m_tables.ingressesByOtherController, checked, entries::ingressByOtherController);
        m_contestedHosts += m_round.file(m_tables.claimantsByHost, checked, entries::claimantByHost);
    }

    void checkResources()
    {
        for (const Kind kind : customKinds)
            m_resources += keysFor<ObjectRef>(m_objects[kind], std::mem_fn(&ObjectVersions::ref));
        const auto checked = compute(m_tables.checkedResources, m_resources, checkResource);
        m_resources = keysOf(checked);
        m_round.file(m_tables.routesByLabel, checked, entries::routeByLabel);
        // Any change of the listeners may give one to a TransportServer that had none.
        const auto isOfListeners = [](const auto &change) { return change.key.kind == Kind::GlobalConfiguration; };
        QStringList listeners = m_round.file(m_tables.transportsByListener, checked, entries::transportByListener);
        if (std::ranges::any_of(checked, isOfListeners))
            listeners = m_tables.transportsByListener.keys();
        for (const QString &listener : std::as_const(listeners)) {
            for (const Ptr<CustomResource> &server : m_tables.transportsByListener.members(listener))
                m_holders.append(server->ref());
        }
        m_holders += m_resources;
    }

    void holdContests()
    {
        for (const auto &contest : compute(m_tables.contests, m_contestedHosts, contestHost)) {
            if (!contest.after || !contest.after->holder || contest.after->holder->kind == Kind::Ingress)
                continue;
            m_servers.append({contest.key, *contest.after->holder});
            m_holders.append(*contest.after->holder);
        }
        const auto hostClaims = compute(m_tables.hostClaims, m_ingresses, claimHosts);
        m_round.file(m_tables.mastersByHost, hostClaims, entries::masterByHost);
        m_round.file(m_tables.ownersByFileName, hostClaims, entries::ownerByFileName);
        for (const auto &claims : hostClaims) {
            if (claims.after)
                wantServersOf(*claims.after);
        }
        for (const auto &claims : compute(m_tables.pathClaims, m_ingresses, claimPaths)) {
            if (!claims.after)
                continue;
            for (const ServerId &master : claims.after->masters)
                m_groups.append({master, {Kind::Ingress, claims.key}});
        }
    }

    void wantServersOf(const HostClaims &claims)
    {
        m_files.append(claims.annotations.source);
        for (const HostClaims::Held &server : claims.servers) {
            m_servers.append(server.id);
            if (!claims.isMaster)
                m_groups.append({server.id, server.id.owner});
        }
    }

    void translateResources()
    {
        QList<ObjectKey> virtualServers;
        QList<ObjectKey> transportServers;
        for (const ObjectRef &holder : std::as_const(m_holders)) {
            if (holder.kind == Kind::VirtualServer)
                virtualServers.append(holder.key);
            else if (holder.kind == Kind::TransportServer)
                transportServers.append(holder.key);
        }
        m_streams = compute(m_tables.streams, transportServers, translateTransportServer);
        for (const auto &host : compute(m_tables.virtualHosts, virtualServers, translateVirtualServer)) {
            if (!host.after)
                continue;
            m_files.append(host.after->server.block.owner);
            for (const LocationGroup &group : host.after->groups)
                m_groups.append(group.id);
        }
    }

    void translate()
    {
        m_locations = compute(m_tables.locations, m_groups, [](const GroupId &id, Reader &read) {
            return id.server.owner.kind == Kind::Ingress ? translateLocations(id, read) : locationsOfResource(id, read);
        });
        m_groups = keysOf(m_locations);
        m_round.file(m_tables.locationsByServer, m_locations,
                     [](const auto &group) { return entryIf(true, group->id.server, group); });
        m_round.file(m_tables.groupsWithExternalAuth, m_locations, entries::groupWithExternalAuth);
        m_blocks = compute(m_tables.blocks, m_servers, [](const ServerId &id, Reader &read) {
            return id.owner.kind == Kind::Ingress ? translateServer(id, read) : serverOfResource(id, read);
        });
        m_servers = keysOf(m_blocks);
    }

    void resolveBackends()
    {
        m_round.file(m_tables.usesByService, m_locations, entries::servicesOfGroup);
        m_round.file(m_tables.usesByService, m_blocks, entries::servicesOfServer);
        m_round.file(m_tables.usesByService, m_streams, entries::servicesOfStream);
        m_round.file(m_tables.serversByHelperService, m_blocks, entries::serverByHelperService);
        QList<BackendKey> backends =
            keysFor<BackendKey>(m_locations, [](const auto &group) { return backendKeysOf(group.after->locations); });
        backends += keysFor<BackendKey>(m_blocks,
                                        [](const auto &server) { return backendKeysOf(server.after->block.helpers); });
        backends += keysFor<BackendKey>(m_streams,
                                        [](const auto &stream) { return backendKeysOf({stream.after->server.proxy}); });
        compute(m_tables.backends, backends, resolveBackend);
    }

    void resolveSecrets()
    {
        const auto usesOf = [](const auto &row) { return entries::secretsUsedIn(row->remarks); };
        QList<ObjectKey> secrets = m_secrets + keysOf(m_objects[Kind::Secret]);
        secrets += m_round.file(m_tables.usesBySecret, m_streams, usesOf);
        secrets += m_round.file(m_tables.usesBySecret, m_blocks, usesOf);
        secrets += m_round.file(m_tables.usesBySecret, m_locations, usesOf);
        for (const QStringView setting : {defaultCertificateSetting, wildcardCertificateSetting}) {
            if (const auto key = m_context.settings.objectKey(setting))
                secrets.append(*key);
        }
        const auto statuses = compute(m_tables.secretStatuses, secrets, statusOfSecret);
        m_round.file(m_tables.sortedSecrets, statuses,
                     [](const auto &status) { return entryIf(true, OnlyKey(), status); });
        takeFindings(statuses, std::mem_fn(&SecretStatus::findings));
    }

    void loadFiles()
    {
        m_round.file(m_tables.definersByVariable, m_locations, entries::variablesOfGroup);
        m_round.file(m_tables.definersByVariable, m_blocks, entries::variablesOfServer);
        m_round.file(m_tables.groupsByUpstream, m_locations, entries::groupByUpstream);
        m_round.file(m_tables.faultySources, compute(m_tables.faults, m_groups, checkGroup), entries::faultySource);
        m_round.file(m_tables.loadedByName, compute(m_tables.files, m_files, loadFile), entries::loadedServers);
        m_round.file(m_tables.loadedByName, m_blocks, entries::serverWithoutFile);
    }

    void completeGroups()
    {
        const QList<ServerId> servers =
            m_round.file(m_tables.sourcesWithPatterns, m_locations, entries::sourceWithPatterns);
        m_round.file(m_tables.shadowsBySource, compute(m_tables.shadows, servers, findShadows),
                     entries::shadowBySource);
        m_round.file(m_tables.groupsByServer, compute(m_tables.groups, m_groups, completeGroup),
                     [](const auto &group) { return entryIf(true, group->id.server, group); });
    }

    void completeTransports()
    {
        const auto transports = compute(m_tables.transportRows, keysOf(m_streams), completeTransport);
        m_round.file(m_tables.transportsByPort, transports, entries::transportByPort);
        m_round.file(m_tables.sortedTransports, transports,
                     [](const auto &transport) { return entryIf(!transport->refusal, OnlyKey(), transport); });
    }

    template <typename Changes, typename FindingsOf>
    void takeFindings(const Changes &changes, const FindingsOf &findingsOf)
    {
        m_round.file(m_tables.subjectsByCode, changes,
                     [&](const auto &row) { return entries::subjectByCode(findingsOf(*row)); });
        m_subjects += keysFor<ObjectRef>(changes, [&](const auto &change) {
            const QList<Finding> &findings = findingsOf(*change.after);
            return findings.isEmpty() ? QList<ObjectRef>() : QList{findings.first().subject};
        });
    }

    void judge()
    {
        const auto statuses = compute(m_tables.statuses, m_ingresses, judgeIngress);
        m_round.file(m_tables.sortedIngresses, statuses,
                     [](const auto &status) { return entryIf(true, OnlyKey(), status); });
        takeFindings(statuses, std::mem_fn(&IngressStatus::findings));
        const auto resources = compute(m_tables.resourceStatuses, m_resources, judgeResource);
        m_round.file(m_tables.sortedResources, resources,
                     [](const auto &status) { return entryIf(true, OnlyKey(), status); });
        takeFindings(resources, std::mem_fn(&ResourceStatus::findings));
        takeFindings(compute(m_tables.replicationControllers, keysOf(m_objects[Kind::ReplicationController]),
                             adviseOnReplicationController),
                     std::identity());
        for (const auto &status : compute(m_tables.controller, {OnlyKey()}, judgeController)) {
            for (const Finding &finding : status.after->findings)
                m_subjects.append(finding.subject);
        }
        compute(m_tables.findingsBySubject, m_subjects, gatherFindings);
    }

    void completeHosts()
    {
        const auto hosts = compute(m_tables.servers, m_servers, completeHost);
        m_round.file(m_tables.loadedByListener, hosts, entries::listenersOfHost);
        m_round.file(m_tables.boundAddressesByPort, hosts, entries::boundAddressesOfHost);
        m_round.file(m_tables.sortedHosts, hosts,
                     [](const auto &host) { return entryIf(host->isServed, OnlyKey(), host); });
    }

    Analysis &m_tables;
    const RuleContext &m_context;
    Round m_round;
    QMap<Kind, QList<ObjectVersions>> m_objects;
    RowChanges<GroupId, LocationGroup> m_locations;
    RowChanges<ServerId, TranslatedServer> m_blocks;
    RowChanges<ObjectKey, TranslatedStream> m_streams;
    // The keys of rows that may have to come into being.
    QList<ObjectKey> m_ingresses;
    QList<ObjectRef> m_resources;
    QList<ObjectRef> m_holders; ///< Of a host or a listener.
    QList<ObjectKey> m_secrets;
    QStringList m_contestedHosts;
    QList<ObjectRef> m_files;
    QList<ServerId> m_servers;
    QList<GroupId> m_groups;
    QList<ObjectRef> m_subjects;
};

bool canBeUpdated(const Analysis &previous, const RuleContext &context)
{
    return previous.readers && previous.settings == context.settings && previous.globals == context.globals
           && previous.state.unreadable() == context.state.unreadable()
           && previous.state.unread() == context.state.unread()
           && previous.state.isIntended() == context.state.isIntended()
           && previous.clock.expiringWithinSeconds == context.clock.expiringWithinSeconds
           && std::abs(previous.clock.now.secsTo(context.clock.now)) < longestTimeStep;
}

void publish(Analysis &analysis)
{
    const ControllerStatus &controller = *analysis.controller.row({});
    analysis.defaultTls = controller.defaultTls;
    analysis.foreignController = controller.foreignController;
    analysis.hosts = Pointees(analysis.sortedHosts.members());
    analysis.secrets = Pointees(analysis.sortedSecrets.members());
    analysis.ingresses = Pointees(analysis.sortedIngresses.members());
    analysis.resources = Pointees(analysis.sortedResources.members());
    analysis.transports = Pointees(analysis.sortedTransports.members());
    analysis.listenersUnknownBecause = controller.listenersUnknownBecause;
}

} // namespace

Analysis analyseAlone(const State &state, const ControllerSettings &settings, const Clock &clock,
                      const Analysis *previous, Reuse reuse)
{
    RuleContext context{.state = state, .settings = settings, .globals = globalsOf(state, settings), .clock = clock};
    for (const Controller &other : settings.others())
        context.otherControllers.append(settingsOf(settings.controllers, other));
    Analysis analysis;
    if (previous && canBeUpdated(*previous, context)) {
        analysis = *previous;
        analysis.others.clear();
        context.globals = previous->globals;
    } else {
        analysis.settings = settings;
        analysis.globals = context.globals;
        analysis.clock = clock;
        if (reuse == Reuse::Later)
            analysis.readers.emplace();
    }
    Update(analysis, context).run(analysis.state, analysis.clock.now);
    analysis.state = state;
    analysis.clock = clock;
    publish(analysis);
    return analysis;
}

Analysis analyse(const State &state, const ControllerSettings &settings, const Clock &clock, const Analysis *previous,
                 Reuse reuse)
{
    Analysis analysis = analyseAlone(state, settings, clock, previous, reuse);
    for (const Controller &other : settings.others()) {
        const Ptr<Analysis> earlier = previous ? previous->ofOther(other.workload) : nullptr;
        analysis.others.append(std::make_shared<const Analysis>(
            analyseAlone(state, settingsOf(settings.controllers, other), clock, earlier.get(), reuse)));
    }
    return analysis;
}

} // namespace gatehouse
