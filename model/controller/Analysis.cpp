#include "RuleSet.h"
#include "Stages.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

template <typename T, typename Key, typename KeyOf>
const T *findSorted(const QList<T> &sorted, const Key &key, KeyOf keyOf)
{
    const auto found = std::lower_bound(sorted.begin(), sorted.end(), key,
                                        [&](const T &item, const Key &wanted) { return keyOf(item) < wanted; });
    return found != sorted.end() && keyOf(*found) == key ? &*found : nullptr;
}

/// Sorts by name, and keeps the order of equal names. The order of the previous analysis usually still holds.
void sortByName(QList<const Host *> &servers, Work &work)
{
    const auto byName = [&](qsizetype one, qsizetype other) {
        const int order = servers[one]->name.compare(servers[other]->name);
        return order != 0 ? order < 0 : one < other;
    };
    QList<qsizetype> &order = work.cache.hostOrder;
    if (work.previous && work.previous->cache->hostOrder.size() == servers.size()) {
        order = work.previous->cache->hostOrder;
    } else {
        order.resize(servers.size());
        std::iota(order.begin(), order.end(), 0);
    }
    if (!std::is_sorted(order.cbegin(), order.cend(), byName))
        std::sort(order.begin(), order.end(), byName);
    const QList<const Host *> unsorted = servers;
    std::transform(order.cbegin(), order.cend(), servers.begin(), [&](qsizetype at) { return unsorted[at]; });
}

/// Where two loaded files have a server of one name, NGINX uses the one that it reads first.
void publishHosts(Work &work)
{
    QList<const Host *> servers;
    for (const Host &host : std::as_const(work.result.hosts))
        servers.append(&host);
    for (const ConfigFile &file : std::as_const(work.result.files)) {
        for (qsizetype at = 0; file.fate == ConfigFile::Fate::Loaded && at < file.servers.size(); ++at)
            servers.append(&file.servers[at]);
    }
    sortByName(servers, work);
    QList<Host> served;
    served.reserve(servers.size());
    for (const Host *server : std::as_const(servers)) {
        if (served.isEmpty() || served.last().name != server->name) {
            served.append(*server);
        } else if (Host &first = served.last(); first.owner != server->owner) {
            first.losers.append(server->owner.key);
            work.report(Code::HostShadowed, server->owner, {server->name, first.owner.key.toString()})
                .at(server->name)
                .with(first.owner);
        }
    }
    work.result.hosts = std::move(served);
}

void findEarlierHosts(Work &work)
{
    work.earlierHosts.fill(nullptr, work.result.hosts.size());
    if (!work.previous)
        return;
    const QList<Host> &earlier = work.previous->hosts;
    auto before = earlier.begin();
    for (qsizetype at = 0; at < work.result.hosts.size(); ++at) {
        const QString &name = work.result.hosts.at(at).name;
        before = std::find_if(before, earlier.end(),
                              [&](const Host &host) { return host.name.isSharedWith(name) || host.name >= name; });
        if (before != earlier.end() && before->name == name)
            work.earlierHosts[at] = &*before++;
    }
}

void findEarlierFiles(Work &work)
{
    const QList<ConfigFile> &files = work.result.files;
    work.cache.files.resize(files.size());
    work.earlierFiles.fill(-1, files.size());
    if (!work.previous || work.previous->config != work.result.config)
        return;
    QHash<const CheckedIngress *, qsizetype> places;
    places.reserve(work.previous->files.size());
    for (const ConfigFile &file : work.previous->files)
        places.insert(file.owner.get(), places.size());
    for (qsizetype at = 0; at < files.size(); ++at) {
        const qsizetype place = places.value(files[at].owner.get(), -1);
        if (place >= 0
            && std::ranges::equal(files[at].servers, work.previous->files[place].servers, {}, &Host::name, &Host::name))
            work.earlierFiles[at] = place;
    }
}

Phrase unreadableAmong(const State &state, Kind kind, const QString &namespaceName)
{
    const QMap<ObjectRef, QString> &unreadable = state.unreadable();
    for (auto each = unreadable.keyBegin(); each != unreadable.keyEnd(); ++each) {
        if (each->kind == kind && (namespaceName.isEmpty() || each->key.namespaceName == namespaceName))
            return Phrase::tr("%1 cannot be read").arg(each->toString());
    }
    return {};
}

void indexFindings(Analysis &analysis)
{
    std::stable_sort(analysis.findings.begin(), analysis.findings.end(), [](const Finding &one, const Finding &other) {
        return std::tie(other.severity, one.subject, one.code) < std::tie(one.severity, other.subject, other.code);
    });
    analysis.findings.erase(std::unique(analysis.findings.begin(), analysis.findings.end()), analysis.findings.end());
    for (qsizetype at = 0; at < analysis.findings.size(); ++at)
        analysis.findingIndex[analysis.findings[at].subject].append(at);
}

} // namespace

Analysis analyse(const State &state, const ControllerSettings &settings, const Clock &clock, const Analysis *previous)
{
    if (previous && previous->state.unreadable() != state.unreadable())
        previous = nullptr;
    const auto isSameKind = [&](const KindInfo &info) { return state.sharesKindWith(previous->state, info.kind); };
    if (previous && previous->settings == settings && previous->clock.now == clock.now
        && previous->clock.expiringWithinSeconds == clock.expiringWithinSeconds
        && state.blindSpots() == previous->state.blindSpots() && std::ranges::all_of(allKinds(), isSameKind))
        return *previous;
    Analysis result{state, settings, clock};
    Work work{state, settings, rulesOf(settings), result};
    work.previous = previous && previous->settings == settings ? previous : nullptr;
    work.hasSameSecrets = work.previous && state.sharesKindWith(previous->state, Kind::Secret)
                          && state.blindSpots() == previous->state.blindSpots();

    readConfigMap(work);
    if (work.previous && work.previous->config->values == result.config->values)
        result.config = work.previous->config;
    selectIngresses(work);
    contestHosts(work);
    findEarlierFiles(work);
    mergeMinions(work);
    layOut(work);
    resolveSecrets(work);
    resolvePolicies(work);
    checkLoad(work);
    publishHosts(work);
    findEarlierHosts(work);
    adviseOnRoutes(work);
    adviseOnCertificates(work);
    adviseOnController(work);
    adviseOnWorkloads(work);
    findTenantNamespaces(work);
    adviseOnTenants(work);
    compareEvents(work);

    indexFindings(result);
    result.cache = std::make_shared<const AnalysisCache>(std::move(work.cache));
    return result;
}

const ConfigFile *Work::earlierFile(qsizetype at) const
{
    return earlierFiles[at] < 0 ? nullptr : &previous->files[earlierFiles[at]];
}

IngressStatus &Work::status(const ObjectKey &key)
{
    return result.ingresses[result.ingress(key) - result.ingresses.constData()];
}

Finding &Work::report(Code code, const ObjectRef &subject, std::vector<Phrase> arguments)
{
    return result.findings.emplace_back(code, subject, std::move(arguments));
}

void Work::warn(const ObjectKey &key)
{
    if (IngressStatus &each = status(key); rules.emitsWarnings && each.verdict == Verdict::Accepted)
        each.verdict = Verdict::Warning;
}

Phrase hiddenBecause(const State &state, Kind kind, const QString &namespaceName)
{
    const auto reason = state.hidden(kind, namespaceName);
    if (!reason)
        return unreadableAmong(state, kind, namespaceName);
    switch (*reason) {
    case BlindSpot::Reason::Loading:
        return Phrase::tr("%1 objects are still loading").arg(nameOf(kind));
    case BlindSpot::Reason::NotIncluded:
        return Phrase::tr("%1 objects are not included in the files").arg(nameOf(kind));
    case BlindSpot::Reason::NotServed:
        return Phrase::tr("this API server has no %1 objects").arg(nameOf(kind));
    case BlindSpot::Reason::Unavailable:
        return Phrase::tr("the API server does not answer for %1 objects").arg(nameOf(kind));
    case BlindSpot::Reason::Forbidden:
        break;
    }
    return namespaceName.isEmpty()
               ? Phrase::tr("some %1 objects are not visible to you").arg(nameOf(kind))
               : Phrase::tr("%1 objects in %2 are not visible to you").arg(nameOf(kind), namespaceName);
}

const IngressStatus *Analysis::ingress(const ObjectKey &key) const
{
    return findSorted(ingresses, key,
                      [](const IngressStatus &status) -> const ObjectKey & { return status.checked->key(); });
}

const Host *Analysis::host(const QString &name) const
{
    return findSorted(hosts, name, std::mem_fn(&Host::name));
}

const SecretStatus *Analysis::secret(const ObjectKey &key) const
{
    return findSorted(secrets, key, std::mem_fn(&SecretStatus::key));
}

bool Analysis::isInForce(const IngressStatus &status) const
{
    const CheckedIngress &checked = *status.checked;
    return status.isServed() && std::ranges::any_of(checked.source->rules, [&](const IngressRule &rule) {
               const Host *served = host(rule.host);
               return served && (checked.role == Role::Minion ? served->isMaster() : served->owner == checked.ref());
           });
}

QList<Finding> Analysis::findingsAbout(const ObjectRef &subject) const
{
    QList<Finding> found;
    for (const qsizetype at : findingIndex.value(subject))
        found.append(findings[at]);
    return found;
}

QList<Finding> Analysis::findingsOn(const Host &host, const Route &route) const
{
    QList<Finding> found = findingsAbout(route.options.own->ref());
    found.removeIf([&](const Finding &finding) { return finding.host != host.name || finding.path != route.path; });
    return found;
}

QList<Finding> Analysis::findingsOn(const Host &host) const
{
    QList<Finding> found = findingsAbout(host.owner);
    found.removeIf(
        [&](const Finding &finding) { return finding.path || finding.host.value_or(host.name) != host.name; });
    if (host.tls.secret)
        found += findingsAbout({Kind::Secret, *host.tls.secret});
    return found;
}

bool Analysis::hasCustomTemplate() const
{
    return config->hasCustomTemplate() || (settings.selected && settings.selected->hasCustomTemplate);
}

const Certificate *SecretStatus::certificate() const
{
    if (secret && secret->authority)
        return &*secret->authority;
    return secret && secret->pair ? secret->pair->leaf() : nullptr;
}

QList<Certificate> SecretStatus::certificates() const
{
    if (secret && secret->authority)
        return {*secret->authority};
    return secret && secret->pair ? secret->pair->chain : QList<Certificate>();
}

QDateTime SecretStatus::notAfter() const
{
    if (!certificate())
        return {};
    QDateTime first = certificate()->notAfter;
    for (const Certificate &each : certificates())
        first = std::min(first, each.notAfter);
    return first;
}

QString nameOf(Verdict verdict)
{
    static const QStringList names = u"accepted warning rejected orphan ignored failed"_s.split(u' ');
    return names[static_cast<int>(verdict)];
}

Phrase labelOf(Verdict verdict)
{
    static const QList<Phrase> labels{Phrase::tr("accepted"), Phrase::tr("warning"), Phrase::tr("rejected"),
                                      Phrase::tr("orphan"),   Phrase::tr("ignored"), Phrase::tr("failed")};
    return labels[static_cast<int>(verdict)];
}

QString utcText(const QDateTime &moment)
{
    return moment.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'");
}

} // namespace gatehouse
