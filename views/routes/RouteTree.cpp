#include "RouteTree.h"

#include "Explanation.h"
#include "Ingress.h"
#include "SecretStatus.h"
#include "Status.h"
#include "Together.h"
#include "Verdict.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

std::optional<ObjectRef> workloadOf(const Analysis &analysis)
{
    return analysis.settings.selected ? std::optional(analysis.settings.selected->workload) : std::nullopt;
}

QList<std::optional<ObjectRef>> shownWorkloads(const Analysis &selected)
{
    QList<std::optional<ObjectRef>> workloads;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown)
        workloads.append(workloadOf(*analysis));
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
        m_unserved.clear();
        m_ignored.clear();
        m_hasChanged = true;
    }
    m_scope = report.scope;
    m_make.setAnalysis(report.analysis);
    const QList<const Analysis *> shown = shownAnalyses(*report.analysis);
    Changes changes;
    if (before) {
        for (const Analysis *analysis : shown)
            collectChanges(analysisOf(*before, workloadOf(*analysis)), *analysis, changes);
    } else {
        for (const Host *host : report.hosts)
            changes.hosts.insert(host->name);
        for (const IngressStatus *status : report.ingresses)
            changes.ingresses.insert(status->checked->key());
    }
    for (const QString &name : std::as_const(changes.hosts)) {
        for (const Analysis *analysis : shown)
            updateHost(report, *analysis, name, changes);
    }
    for (const ObjectKey &key : std::as_const(changes.ingresses))
        updateUnserved(report, key);
    if (before && minuteOf(*before) != minuteOf(*report.analysis))
        updateExpiries(*report.analysis);
    if (std::exchange(m_hasChanged, false))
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
    const QList<ObjectKey> ingresses = after.ingressesChangedSince(before);
    for (const ObjectKey &key : ingresses) {
        changes.ingresses.insert(key);
        if (const IngressStatus *status = after.ingress(key)) {
            for (const IngressRule &rule : status->checked->source->rules)
                changes.hosts.insert(rule.host);
        }
    }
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
    const HostKey key(name, workloadOf(analysis));
    const Host *host = analysis.host(name);
    if (!host || !report.scope.shows(*host)) {
        if (m_hosts.erase(key) > 0)
            m_hasChanged = true;
        return;
    }
    HostRows &rows = m_hosts[key];
    // A master may have thousands of minions, of which few have changed.
    QHash<const RouteGroup *, const Row *> keptMinions;
    if (rows.host && rows.host->isMaster) {
        const QList<Row> &minionRows = std::as_const(rows.row.children).first().children;
        keptMinions.reserve(minionRows.size());
        for (qsizetype at = 0; at < minionRows.size(); ++at)
            keptMinions.insert(&rows.host->groups[at], &minionRows[at]);
        for (const ObjectKey &changed : changes.ingresses)
            keptMinions.remove(analysis.groups.row({host->id(), {Kind::Ingress, changed}}).get());
    }
    Row row = m_make.hostRow(*host, keptMinions);
    rows.host = analysis.servers.row(host->id());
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

void RouteTree::updateUnserved(const Report &report, const ObjectKey &key)
{
    if (m_unserved.erase(key) + m_ignored.erase(key) > 0)
        m_hasChanged = true;
    const IngressStatus *status = takerOf(*report.analysis, key).ingress(key);
    if (!status || status->isInForce || !report.scope.shows(*status))
        return;
    std::map<ObjectKey, Row> &rows = status->verdict == Verdict::Ignored ? m_ignored : m_unserved;
    rows.emplace(key, m_make.unservedRow(*status));
    m_hasChanged = true;
}

QList<Row> RouteTree::groupRows() const
{
    QList<Row> rows;
    const auto addGroup = [&rows](Row group, const std::map<ObjectKey, Row> &members, const QString &title,
                                  const QString &meaning) {
        for (const auto &[key, member] : members)
            group.children.append(member);
        group.cells = {u"%1 (%2)"_s.arg(title, QString::number(group.children.size()))};
        group.explain = [title, meaning] { return Explanation{title}.say(meaning); };
        if (!group.children.isEmpty())
            rows.append(rolledUp(group));
    };
    addGroup({u"unserved"_s}, m_unserved, Tr::tr("Not served"),
             Tr::tr("These Ingresses are this controller's, but no request reaches them. Select one to see why."));
    addGroup({u"ignored"_s, Status::Inactive}, m_ignored, Tr::tr("Ignored"),
             Tr::tr("These Ingresses have another class, or lie in a namespace that the controller does not watch."));
    return rows;
}

void RouteTree::arrangeRows()
{
    const QList<Row> groups = groupRows();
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

} // namespace gatehouse
