#include "Analysis.h"
#include "ConfigFile.h"
#include "Finding.h"
#include "HiddenConfig.h"
#include "Host.h"
#include "Ingress.h"
#include "LoadCheck.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Route.h"
#include "Routes.h"
#include "Rows.h"
#include "Shared.h"
#include "SourceTables.h"

#include <QHash>
#include <QList>
#include <QString>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

std::optional<Phrase> checkRoute(const Route &route, const LoadContext &context, bool hasNewTuning = true)
{
    std::optional<Phrase> reason = hasNewTuning ? checkTuning(route, context) : std::nullopt;
    if (!reason)
        reason = checkLocation(route, context);
    if (!reason)
        reason = checkEndpoints(route, context);
    for (const Route &arm : route.arms) {
        if (!reason)
            reason = checkRoute(arm, context);
    }
    return reason;
}

/// One Ingress may use an upstream on several servers of one file.
bool areRivals(const GroupId &one, const GroupId &other)
{
    return one.source != other.source || one.server.owner != other.server.owner;
}

/// Decides what becomes of files. One may depend on older ones, whose upstream names it cannot have.
class FileLoader
{
public:
    FileLoader(const Analysis &tables, Reader &read) : m_tables(tables), m_read(read) {}

    ConfigFile load(const HostClaims &claims)
    {
        ConfigFile file{.name = claims.fileName, .owner = claims.annotations.source};
        for (const HostClaims::Held &server : claims.servers)
            file.servers.append(server.id);
        if (const ObjectKey last = writtenLast(file.name); last != file.owner.key) {
            file.fate = ConfigFile::Fate::Overwritten;
            file.findings.append(
                Finding(Code::FileNameClash, file.owner, {last.toString(), file.name}).with({Kind::Ingress, last}));
            return file;
        }
        for (qsizetype at = 0; at < file.servers.size() && !file.refusal; ++at)
            file.refusal = refusalOf(file.servers.at(at));
        if (!file.refusal)
            claimUpstreams(file);
        if (file.refusal)
            refuse(file);
        return file;
    }

    ConfigFile load(const ServerBlock &server)
    {
        const ObjectKey &key = server.owner.key;
        ConfigFile file{.name = u"vs_%1_%2.conf"_s.arg(key.namespaceName, key.name),
                        .owner = server.owner,
                        .servers = {server.id()},
                        .refusal = refusalOf(server.id())};
        if (file.refusal)
            refuse(file);
        return file;
    }

private:
    bool isOlder(const ObjectRef &one, const ObjectRef &other)
    {
        return isSenior(*m_read.find<Object>(one.key, one.kind), *m_read.find<Object>(other.key, other.kind));
    }

    ObjectKey writtenLast(const QString &fileName)
    {
        return std::ranges::max(m_read.members(m_tables.ownersByFileName, fileName),
                                [this](const ObjectKey &one, const ObjectKey &other) {
                                    return isOlder({Kind::Ingress, one}, {Kind::Ingress, other});
                                });
    }

    std::optional<Refusal> refusalOf(const ServerId &id)
    {
        const ServerBlock &server = m_read.row(m_tables.blocks, id)->block;
        if (const auto reason = checkServer(server, loadContextOf(m_tables, m_read)))
            return Refusal{id.owner, *reason};
        const QList<ObjectRef> &faulty = m_read.members(m_tables.faultySources, id);
        const QList<Shared<LocationGroup>> &groups = m_read.members(m_tables.locationsByServer, id);
        QHash<std::pair<bool, QStringView>, const Location *> taken;
        taken.reserve(groups.size());
        for (const Location &helper : server.helpers) {
            if (const auto reason = checkRoute(routeOf(helper, m_read), loadContextOf(m_tables, m_read)))
                return Refusal{helper.source, *reason};
            taken.insert({false, helper.location}, &helper);
        }
        for (const Shared<LocationGroup> &group : groups) {
            const bool isFaulty = std::ranges::binary_search(faulty, group->id.source, std::less());
            const GroupFaults faults = isFaulty ? *m_read.row(m_tables.faults, group->id) : GroupFaults();
            for (qsizetype at = 0; at < group->locations.size(); ++at) {
                const Location &location = group->locations[at];
                if (faults.reason && faults.location == at)
                    return Refusal{location.source, *faults.reason};
                if (location.isRegex())
                    continue;
                const Location *twin =
                    std::exchange(taken[{location.match == Match::Exact, location.location}], &location);
                const bool meetsFallback =
                    server.hasFallbackReturn && location.match == Match::Prefix && location.location == u'/';
                if (twin || meetsFallback)
                    return refusalOfTwins(id, location, twin);
            }
        }
        return std::nullopt;
    }

    Refusal refusalOfTwins(const ServerId &id, const Location &location, const Location *twin)
    {
        const Location &younger = twin && isOlder(location.source, twin->source) ? *twin : location;
        return {younger.source,
                Phrase::tr("the host %1 has the location %2 twice").arg(hostLabel(id.name), location.location)};
    }

    bool isLoaded(const ObjectRef &owner)
    {
        if (!m_loaded.contains(owner)) {
            const ConfigFile file = load(*m_read.row(m_tables.hostClaims, owner.key));
            m_loaded.insert(owner, file.fate == ConfigFile::Fate::Loaded);
        }
        return m_loaded[owner];
    }

    /// Who has defined an upstream before this group gets to it: in an older file, or further up in the same.
    std::optional<ObjectRef> earlierDefinerOf(const QString &upstream, const Shared<LocationGroup> &group)
    {
        const ObjectRef &owner = group->id.server.owner;
        std::optional<ObjectRef> inSameFile;
        for (const Shared<LocationGroup> &rival : m_read.members(m_tables.groupsByUpstream, upstream)) {
            const ObjectRef &rivalOwner = rival->id.server.owner;
            if (rivalOwner != owner && isOlder(rivalOwner, owner) && isLoaded(rivalOwner))
                return rival->id.source;
            if (rivalOwner == owner && areRivals(rival->id, group->id) && AsWritten()(rival, group))
                inSameFile = rival->id.source;
        }
        return inSameFile;
    }

    QList<Shared<LocationGroup>> groupsWithRivals(const ConfigFile &file)
    {
        QList<Shared<LocationGroup>> groups;
        for (const ServerId &server : file.servers) {
            for (const ObjectRef &source : m_read.members(m_tables.faultySources, server))
                groups.append(m_read.row(m_tables.locations, {server, source}));
        }
        std::stable_sort(groups.begin(), groups.end(), AsWritten());
        return groups;
    }

    void claimUpstreams(ConfigFile &file)
    {
        const QList<Shared<LocationGroup>> groups = groupsWithRivals(file);
        for (const Shared<LocationGroup> &group : groups) {
            for (const Location &location : group->locations) {
                const auto rival = earlierDefinerOf(location.upstream, group);
                if (!rival)
                    continue;
                // Two masters of one host both write the upstreams of every minion.
                const ObjectRef &culprit = rival == location.source ? file.owner : location.source;
                file.findings.append(
                    Finding(Code::UpstreamNameClash, culprit, {rival->key.toString(), location.upstream}).with(*rival));
                file.refusal = {culprit, Phrase::tr("the upstream %1 is defined twice").arg(location.upstream)};
                return;
            }
        }
    }

    void refuse(ConfigFile &file) const
    {
        file.fate = ConfigFile::Fate::Refused;
        file.findings.append(refusalFinding(*file.refusal, m_read.settings));
    }

    const Analysis &m_tables;
    Reader &m_read;
    QHash<ObjectRef, bool> m_loaded;
};

} // namespace

std::optional<GroupFaults> checkGroup(const GroupId &id, const Analysis &tables, Reader &read)
{
    const Shared<LocationGroup> &group = read.row(tables.locations, id);
    if (!group)
        return std::nullopt;
    const LoadContext context = loadContextOf(tables, read);
    const auto isRival = [&](const Shared<LocationGroup> &other) { return areRivals(other->id, id); };
    GroupFaults faults;
    for (qsizetype at = 0; at < group->locations.size(); ++at) {
        const Location &location = group->locations[at];
        // The locations of an Ingress share their tuning.
        const bool hasNewTuning = at == 0 || location.tuning.get() != group->locations[at - 1].tuning.get();
        const auto reason = checkRoute(routeOf(location, read), context, hasNewTuning);
        if (reason)
            return GroupFaults{.group = share(id), .reason = reason, .location = at};
        if (std::ranges::any_of(read.members(tables.groupsByUpstream, location.upstream), isRival))
            faults.group = share(id);
    }
    return faults;
}

std::optional<ConfigFile> loadFile(const ObjectRef &owner, const Analysis &tables, Reader &read)
{
    if (owner.kind == Kind::VirtualServer) {
        const Shared<VirtualHost> &host = read.row(tables.virtualHosts, owner.key);
        return host ? std::optional(FileLoader(tables, read).load(host->server.block)) : std::nullopt;
    }
    const Shared<HostClaims> &claims = read.row(tables.hostClaims, owner.key);
    if (!claims || claims->servers.isEmpty())
        return std::nullopt;
    return FileLoader(tables, read).load(*claims);
}

bool isServed(const ServerId &id, const Analysis &tables, Reader &read)
{
    const QList<ServerPlace> &loaded = read.members(tables.loadedByName, id.name);
    return !loaded.isEmpty() && loaded.first().server == id;
}

Finding refusalFinding(const Refusal &refusal, const ControllerSettings &settings)
{
    if (settings.isOn(u"enable-config-safety"))
        return {Code::ConfigRefused,
                refusal.culprit,
                {Phrase::tr("NGINX refuses its configuration: %1").arg(refusal.reason)}};
    return {Code::ReloadBlocked, refusal.culprit, {refusal.reason}};
}

LoadContext loadContextOf(const Analysis &tables, Reader &read)
{
    const auto isDefined = [&tables, &read](const QString &name) {
        for (const auto &[key, value] : read.globals.config->values.asKeyValueRange()) {
            const bool isText = key.endsWith("-snippets"_L1) || key.endsWith("-template"_L1);
            if (isText && variablesDefinedBy(value).contains(name))
                return true;
        }
        return !read.members(tables.definersByVariable, name).isEmpty() || !configHiddenBecause(read).isEmpty();
    };
    const auto mayServe = [&tables, &read](const BackendKey &key) {
        return read.row(tables.backends, key)->mayServe();
    };
    return {read.globals, isDefined, mayServe};
}

} // namespace gatehouse
