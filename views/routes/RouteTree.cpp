#include "RouteTree.h"

#include "CustomResource.h"
#include "Explanation.h"
#include "GitOpsOwner.h"
#include "Ingress.h"
#include "SecretStatus.h"
#include "Status.h"
#include "Together.h"
#include "Transport.h"
#include "Verdict.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

QList<std::optional<ObjectRef>> shownWorkloads(const Analysis &selected)
{
    QList<std::optional<ObjectRef>> workloads;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown)
        workloads.append(analysis->settings.workload());
    return workloads;
}

qint64 minuteOf(const Analysis &analysis)
{
    return analysis.clock.now.toSecsSinceEpoch() / 60;
}

} // namespace

QList<Row> RouteTree::rowsFor(const Report &report)
{
    const Ptr<Analysis> before = canFollow(report) ? m_make.analysis() : nullptr;
    if (!before) {
        m_hosts.clear();
        m_groups.clear();
        m_groupRows.reset();
        m_hasChanged = true;
    }
    m_scope = report.scope;
    m_make.setAnalysis(report.analysis);
    const QList<const Analysis *> shown = shownAnalyses(*report.analysis);
    Changes changes;
    if (before) {
        for (const Analysis *analysis : shown)
            collectChanges(analysisOf(*before, analysis->settings.workload()), *analysis, changes);
    } else {
        for (const Host *host : report.hosts)
            changes.hosts.insert(host->name);
        for (const SourceStatus *status : report.sources())
            changes.sources.insert(status->ref());
    }
    for (const QString &name : std::as_const(changes.hosts)) {
        for (const Analysis *analysis : shown)
            updateHost(report, *analysis, name, changes);
    }
    for (const ObjectRef &ref : std::as_const(changes.sources))
        updateLoneRow(report, ref);
    if (before && minuteOf(*before) != minuteOf(*report.analysis))
        updateExpiries(*report.analysis);
    if (std::exchange(m_hasChanged, false) || !m_groupRows)
        arrangeRows();
    return m_rows;
}

bool RouteTree::canFollow(const Report &report) const
{
    const Ptr<Analysis> before = m_make.analysis();
    return before && m_scope == report.scope && before->settings == report.analysis->settings
           && shownWorkloads(*before) == shownWorkloads(*report.analysis);
}

void RouteTree::collectChanges(const Analysis &before, const Analysis &after, Changes &changes)
{
    const QStringList hosts = after.hostsChangedSince(before);
    changes.hosts += QSet<QString>(hosts.begin(), hosts.end());
    const QList<ObjectRef> sources = after.sourcesChangedSince(before);
    for (const ObjectRef &ref : sources) {
        changes.sources.insert(ref);
        if (const ResourceStatus *status = after.resource(ref))
            changes.hosts.insert(status->checked->source->host);
        if (const IngressStatus *status = ref.kind == Kind::Ingress ? after.ingress(ref.key) : nullptr) {
            for (const IngressRule &rule : status->checked->source->rules)
                changes.hosts.insert(rule.host);
        }
    }
    for (const ObjectKey &key : after.transportRows.changedKeys(before.transportRows))
        changes.sources.insert({Kind::TransportServer, key});
    const QList<ObjectKey> secrets = after.secretStatuses.changedKeys(before.secretStatuses);
    for (const ObjectKey &key : secrets) {
        const SecretStatus *old = before.secret(key);
        const SecretStatus *now = after.secret(key);
        if (old && now && (old->secret != now->secret || old->findings != now->findings))
            changes.hosts += QSet<QString>(now->hosts.begin(), now->hosts.end());
    }
}

void RouteTree::updateHost(const Report &report, const Analysis &analysis, const QString &name, const Changes &changes)
{
    const HostKey key(name, analysis.settings.workload());
    const Host *host = analysis.host(name);
    if (!host || !report.scope.shows(*host)) {
        if (m_hosts.erase(key) > 0)
            m_hasChanged = true;
        return;
    }
    HostRows &rows = m_hosts[key];
    // A master may have thousands of minions, of which few have changed.
    QHash<const RouteGroup *, qsizetype> keptMinions;
    if (rows.host && rows.host->isMaster) {
        keptMinions.reserve(rows.host->groups.size());
        for (qsizetype at = 0; at < rows.host->groups.size(); ++at)
            keptMinions.insert(&rows.host->groups[at], at);
        for (const ObjectRef &changed : changes.sources)
            keptMinions.remove(analysis.groups.row({host->id(), changed}).get());
    }
    QList<Row> below;
    QList<qsizetype> starts{0};
    below.reserve(host->routes.size());
    for (const RouteGroup &group : host->groups) {
        if (const qsizetype at = keptMinions.value(&group, -1); at >= 0)
            std::copy(rows.row.children.cbegin() + rows.starts.at(at),
                      rows.row.children.cbegin() + rows.starts.at(at + 1), std::back_inserter(below));
        else
            below += m_make.groupRows(*host, group);
        starts.append(below.size());
    }
    for (const ObjectRef &loser : host->losers)
        below.append(m_make.loserRow(loser));
    Row row = RouteRows::summingUp(m_make.hostRow(*host), std::move(below));
    rows.host = analysis.servers.row(host->id());
    rows.starts = starts;
    if (row.looksLike(rows.row))
        return;
    rows.row = std::move(row);
    m_hasChanged = true;
}

void RouteTree::updateExpiries(const Analysis &selected)
{
    for (auto &[key, rows] : m_hosts)
        RouteRows::showTls(rows.row, analysisOf(selected, *rows.host), *rows.host);
    m_hasChanged = true;
}

void RouteTree::updateLoneRow(const Report &report, const ObjectRef &ref)
{
    for (auto &[group, rows] : m_groups) {
        if (rows.erase(ref) > 0)
            m_groupRows.reset();
    }
    const Analysis &taker = takerOf(*report.analysis, ref);
    const SourceStatus *status = taker.status(ref);
    const bool isShown = status
                         && (ref.kind == Kind::Ingress ? report.scope.shows(*taker.ingress(ref.key))
                                                       : report.scope.shows(*taker.resource(ref)));
    if (!isShown)
        return;
    const Transport *transport = ref.kind == Kind::TransportServer ? taker.transport(ref.key) : nullptr;
    if (transport)
        m_groups[Group::Transports].emplace(ref, m_make.transportRow(*transport));
    else if (!status->isInForce)
        m_groups[status->verdict == Verdict::Ignored ? Group::Ignored : Group::Unserved].emplace(
            ref, m_make.loneRow(*status));
    else if (ref.kind == Kind::Policy || ref.kind == Kind::GlobalConfiguration)
        m_groups[Group::Policies].emplace(ref, m_make.loneRow(*status));
    else
        return;
    m_groupRows.reset();
}

QList<Row> RouteTree::groupRows() const
{
    QList<Row> rows;
    const auto addGroup = [&](Row group, Group which, const QString &title, const QString &meaning) {
        if (!m_groups.contains(which))
            return;
        for (const auto &[ref, member] : m_groups.at(which))
            group.children.append(member);
        group.cells = {u"%1 (%2)"_s.arg(title, QString::number(group.children.size()))};
        group.explain = [title, meaning] { return Explanation{title}.say(meaning); };
        if (!group.children.isEmpty())
            rows.append(rolledUp(group));
    };
    addGroup({u"transports"_s}, Group::Transports, Tr::tr("TCP, UDP and passthrough"),
             Tr::tr("NGINX passes these connections on without reading any request."));
    addGroup({u"policies"_s}, Group::Policies, Tr::tr("Policies and listeners"),
             Tr::tr("These are valid. Select one to see who uses it."));
    addGroup({u"unserved"_s}, Group::Unserved, Tr::tr("Not served"),
             Tr::tr("These objects are this controller's, but no request reaches them. Select one to see why."));
    addGroup({u"ignored"_s, Status::Inactive}, Group::Ignored, Tr::tr("Ignored"),
             Tr::tr("These objects have another class, or lie in a namespace that the controller does not watch."));
    return rows;
}

void RouteTree::arrangeRows()
{
    if (!m_groupRows)
        m_groupRows = groupRows();
    const QList<Row> &groups = *m_groupRows;
    std::vector<std::pair<Status, const Row *>> order;
    order.reserve(m_hosts.size() + groups.size());
    for (const auto &[key, host] : m_hosts)
        order.emplace_back(urgencyOf(host.row), &host.row);
    for (const Row &group : groups)
        order.emplace_back(urgencyOf(group), &group);
    std::ranges::stable_sort(order, std::greater(), &std::pair<Status, const Row *>::first);

    m_rows.swap(m_earlierRows);
    m_rows.resize(std::ssize(order));
    for (qsizetype at = 0; at < m_rows.size(); ++at) {
        if (const Row &row = *order[at].second; !m_rows.at(at).isSharedWith(row))
            m_rows[at] = row;
    }
}

QList<Row> RouteTree::rowsGroupedBy(Grouping grouping) const
{
    if (grouping == Grouping::Host)
        return m_rows;
    const Ptr<Analysis> analysis = m_make.analysis();
    const auto nameFor = [&](const ObjectRef &source) {
        if (grouping == Grouping::Namespace)
            return source.key.namespaceName;
        const Ptr<Object> object = analysis->state.find(source);
        const std::optional<GitOpsOwner> owner = object ? gitOpsOwnerBy(*object) : std::nullopt;
        return owner ? owner->toString() : source.toString();
    };
    std::map<QString, QList<Row>> members;
    for (const auto &[key, rows] : m_hosts) {
        std::map<QString, QList<Row>> shares{{nameFor(rows.host->owner), {}}};
        for (const Row &row : rows.row.children)
            shares[nameFor(row.subject.value_or(rows.host->owner))].append(row);
        const Row host = m_make.hostRow(*rows.host);
        for (const auto &[name, below] : shares)
            members[name].append(RouteRows::summingUp(host, below));
    }
    for (const auto &[group, rows] : m_groups) {
        for (const auto &[ref, row] : rows)
            members[nameFor(ref)].append(row);
    }
    QList<Row> groups;
    for (const auto &[name, rows] : members) {
        const qsizetype problems = std::ranges::count_if(rows, needsAttention, &Row::status);
        const QString summary = problems > 0 ? Phrase::tr("%n problem(s)", nullptr, problems).toString() : QString();
        groups.append({.key = name,
                       .cells = {name, summary},
                       .explain = [title = name] { return Explanation{title}; },
                       .children = problemsFirst(rows)});
    }
    return problemsFirst(groups);
}

} // namespace gatehouse
