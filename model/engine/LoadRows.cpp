#include "Analysis.h"
#include "ConfigFile.h"
#include "Finding.h"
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

LoadContext loadContextOf(const Analysis &tables, Reader &read)
{
    const auto isDefined = [&tables, &read](const QString &name) {
        for (const auto &[key, value] : read.globals.config->values.asKeyValueRange()) {
            const bool isText = key.endsWith("-snippets"_L1) || key.endsWith("-template"_L1);
            if (isText && variablesDefinedBy(value).contains(name))
                return true;
        }
        return !read.members(tables.definersByVariable, name).isEmpty();
    };
    return {read.globals, isDefined};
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

private:
    bool isOlder(const ObjectKey &one, const ObjectKey &other)
    {
        return isSenior(*m_read.find<Ingress>(one), *m_read.find<Ingress>(other));
    }

    ObjectKey writtenLast(const QString &fileName)
    {
        return std::ranges::max(m_read.members(m_tables.ownersByFileName, fileName),
                                [this](const ObjectKey &one, const ObjectKey &other) { return isOlder(one, other); });
    }

    std::optional<Refusal> refusalOf(const ServerId &id)
    {
        const ServerBlock &server = m_read.row(m_tables.blocks, id)->block;
        if (const auto reason = checkServer(server, loadContextOf(m_tables, m_read)))
            return Refusal{id.owner, *reason};
        const QList<ObjectRef> &faulty = m_read.members(m_tables.faultySources, id);
        const QList<Shared<LocationGroup>> &groups = m_read.members(m_tables.locationsByServer, id);
        QHash<std::pair<int, QStringView>, const Location *> taken;
        taken.reserve(groups.size());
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
                    std::exchange(taken[{static_cast<int>(location.match), location.location}], &location);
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
        const Location &younger = twin && isOlder(location.source.key, twin->source.key) ? *twin : location;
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
            if (rivalOwner != owner && isOlder(rivalOwner.key, owner.key) && isLoaded(rivalOwner))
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
        const Refusal &refusal = *file.refusal;
        file.fate = ConfigFile::Fate::Refused;
        if (m_read.settings.isOn(u"enable-config-safety"))
            file.findings.append(Finding(Code::ConfigRefused, refusal.culprit,
                                         {Phrase::tr("NGINX refuses its configuration: %1").arg(refusal.reason)}));
        else
            file.findings.append(Finding(Code::ReloadBlocked, refusal.culprit, {refusal.reason}));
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
        std::optional<Phrase> reason = at == 0 ? checkTuning(location, context) : std::nullopt;
        if (!reason)
            reason = checkLocation(location, context);
        if (!reason)
            reason = checkEndpoints(location, routeOf(location, read).endpoints);
        if (reason)
            return GroupFaults{.group = share(id), .reason = reason, .location = at};
        if (std::ranges::any_of(read.members(tables.groupsByUpstream, location.upstream), isRival))
            faults.group = share(id);
    }
    return faults;
}

std::optional<ConfigFile> loadFile(const ObjectRef &owner, const Analysis &tables, Reader &read)
{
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

} // namespace gatehouse
