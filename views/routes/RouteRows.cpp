#include "RouteRows.h"

#include "Analysis.h"
#include "CheckedIngress.h"
#include "Explanation.h"
#include "Finding.h"
#include "Host.h"
#include "Impact.h"
#include "LabelSelector.h"
#include "Object.h"
#include "Phrase.h"
#include "RouteChanges.h"
#include "RouteExplanation.h"
#include "RouteHealth.h"
#include "Row.h"
#include "Status.h"
#include "Wording.h"

#include <QHash>
#include <QMutex>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

namespace gatehouse {
namespace {

QString verdictCell(const IngressStatus &status)
{
    const QString verdict = labelOf(status.verdict).toString();
    return status.uncertainBecause.isEmpty() ? verdict : Tr::tr("%1 (uncertain)").arg(verdict);
}

/// The analysis by which rows explain themselves. They may be older than it, so they look themselves up.
class LatestAnalysis
{
public:
    void set(Ptr<Analysis> analysis)
    {
        const QMutexLocker lock(&m_mutex);
        m_analysis.swap(analysis);
    }
    [[nodiscard]] Ptr<Analysis> get() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_analysis;
    }

private:
    mutable QMutex m_mutex;
    Ptr<Analysis> m_analysis;
};

/// What a host looked like in the analysis before.
struct EarlierHost {
    const Host &host;
    const Row &row;
    const RouteChanges &changes;
};

class RouteTree
{
public:
    RouteTree(Ptr<Analysis> analysis, std::shared_ptr<const LatestAnalysis> latest)
        : m_analysis(std::move(analysis)), m_latest(std::move(latest))
    {}

    [[nodiscard]] Row hostRow(const Host &host, const EarlierHost *earlier) const
    {
        const QString owner = host.options.own ? host.owner.key.toString() : host.owner.toString();
        Row row{u"host "_s + host.name,
                statusOf(*m_analysis, host),
                {hostLabel(host.name).toString(), owner, {}, {}, tlsLabel(*m_analysis, host)}};
        row.explain = [latest = m_latest, name = host.name] {
            const Ptr<Analysis> analysis = latest->get();
            return analysis->host(name) ? explainHost(*analysis, *analysis->host(name)) : Explanation();
        };
        row.keywords = host.tls.secret.value_or(ObjectKey()).toString();
        if (const SecretStatus *secret = host.tls.secret ? m_analysis->secret(*host.tls.secret) : nullptr;
            secret && secret->notAfter().isValid())
            row.times.insert(4, secret->notAfter());
        row.subject = host.owner;
        if (host.isMaster()) {
            row.children.append(masterRow(host, earlier));
        } else {
            row.children = routeRows(host, {host.routes.constData(), static_cast<size_t>(host.routes.size())});
        }
        for (const ObjectKey &loser : host.losers) {
            Row &lost =
                row.children.emplace_back(ingressRow(loser, {Tr::tr("whole host (lost)"),
                                                             loser.toString(),
                                                             {},
                                                             {},
                                                             Tr::tr("beaten by %1").arg(host.owner.key.toString())}));
            lost.status = Status::Warning;
            lost.subject.reset();
        }
        return row;
    }

    [[nodiscard]] Row unservedRow(const IngressStatus &status) const
    {
        const CheckedIngress &checked = *status.checked;
        const QList<Finding> findings = m_analysis->findingsAbout(checked.ref());
        const QString host = hostLabel(checked.firstHost()).toString();
        const QString reason = findings.isEmpty() ? status.note.toString() : entryOf(findings.first().code).name;
        Row row = ingressRow(checked.key(), {host, checked.key().toString(), verdictCell(status), {}, reason});
        row.status = findings.isEmpty() ? Status::Inactive : statusOf(findings);
        if (status.otherController)
            row.status = std::max(row.status, Status::Unknown);
        return row;
    }

private:
    static Explanation explainHost(const Analysis &analysis, const Host &host)
    {
        Explanation why{hostLabel(host.name).toString()};
        why.host = host.name;
        if (!host.options.own)
            return why
                .say(Tr::tr("%1 holds this host. Gatehouse does not model its routes.").arg(host.owner.toString()))
                .add(analysis.findingsOn(host));
        why.say(host.isMaster() ? Phrase::tr("The master %1 holds this host, and gets its paths from %n minion(s).",
                                             nullptr, host.minions.size())
                                      .arg(host.owner.key.toString())
                                      .toString()
                                : Tr::tr("Ingress %1 holds this host.").arg(host.owner.key.toString()));
        why.add(analysis.findingsOn(host));
        for (const Route &route : host.routes.mid(0, 200))
            why.add(analysis.findingsOn(host, route));
        if (!host.losers.isEmpty())
            why.say(
                Phrase::tr("%n more Ingress object(s) asked for it in vain.", nullptr, host.losers.size()).toString());
        why.fact(Tr::tr("TLS"), describeTls(host.tls).toString()).addVerdict(analysis, host.owner.key);
        if (host.tls.secret)
            why.link({Kind::Secret, *host.tls.secret});
        return why;
    }

    [[nodiscard]] Row ingressRow(const ObjectKey &key, const QStringList &cells) const
    {
        const ObjectRef ref{Kind::Ingress, key};
        const auto explain = [latest = m_latest, ref] {
            const Ptr<Analysis> analysis = latest->get();
            if (!analysis->ingress(ref.key))
                return Explanation();
            const IngressStatus &status = *analysis->ingress(ref.key);
            const QList<Finding> findings = analysis->findingsAbout(ref);
            Explanation why{ref.toString()};
            why.host = status.checked->firstHost();
            why.say(findings.isEmpty() && status.note.isEmpty()
                        ? Tr::tr("The controller accepts it, and Gatehouse has found nothing wrong.")
                        : status.note.toString());
            return why.add(findings).fact(Tr::tr("Role"), labelOf(status.checked->role)).addVerdict(*analysis, ref.key);
        };
        return {.key = ref.toString(), .cells = cells, .explain = explain, .subject = ref};
    }

    [[nodiscard]] Row memberRow(const CheckedIngress &member) const
    {
        const ObjectKey &key = member.key();
        return ingressRow(key, {labelOf(member.role), key.toString(), {}, {}, verdictCell(*m_analysis->ingress(key))});
    }

    [[nodiscard]] Row minionRow(const Host &host, const Minion &minion, std::span<const Route> routes) const
    {
        Row row = memberRow(*minion.ingress);
        row.status = statusOf(m_analysis->findingsAbout(minion.ingress->ref()));
        row.children = routeRows(host, routes);
        for (const LostPath &lost : minion.lost)
            row.children.append(lostRow(host, minion.ingress->key(), lost));
        return row;
    }

    [[nodiscard]] Row masterRow(const Host &host, const EarlierHost *earlier) const
    {
        QHash<const CheckedIngress *, qsizetype> places;
        QList<std::span<const Route>> routesBefore;
        if (earlier && earlier->changes.keepsSurroundings(earlier->host, host)) {
            routesBefore = earlier->host.routesByMinion();
            for (const Minion &minion : earlier->host.minions)
                places.insert(minion.ingress.get(), places.size());
        }
        Row master = memberRow(*host.options.own);
        const QList<std::span<const Route>> routes = host.routesByMinion();
        master.children.reserve(routes.size());
        for (qsizetype at = 0; at < routes.size(); ++at) {
            const Minion &minion = host.minions[at];
            const qsizetype was = places.value(minion.ingress.get(), -1);
            const bool isKept =
                earlier && was >= 0
                && earlier->changes.keepsMinion(earlier->host.minions[was], routesBefore.at(was), minion, routes[at]);
            master.children.append(isKept ? earlier->row.children.first().children[was]
                                          : minionRow(host, minion, routes[at]));
        }
        return master;
    }

    [[nodiscard]] Row lostRow(const Host &host, const ObjectKey &minion, const LostPath &lost) const
    {
        const QString path = lost.path.path.isEmpty() ? u"/"_s : lost.path.path;
        const auto explain = [latest = m_latest, minion, name = host.name, path] {
            const Ptr<Analysis> analysis = latest->get();
            if (!analysis->ingress(minion))
                return Explanation();
            QList<Finding> findings = analysis->findingsAbout({Kind::Ingress, minion});
            findings.removeIf([&](const Finding &finding) { return finding.path != path; });
            return Explanation{.title = name + path, .host = name}.add(findings).addVerdict(*analysis, minion);
        };
        const QString outcome =
            lost.winner == minion ? Tr::tr("listed twice") : Tr::tr("beaten by %1").arg(lost.winner.toString());
        return {u"lost "_s + path,
                Status::Warning,
                {Tr::tr("%1 (lost)").arg(path), minion.toString(), backendLabel(lost.path.backend), {}, outcome},
                explain};
    }

    /// Of all the routes that one Ingress has on the host.
    [[nodiscard]] QList<Row> routeRows(const Host &host, std::span<const Route> routes) const
    {
        QList<Row> rows;
        rows.reserve(std::ssize(routes));
        for (const Route &route : routes)
            rows.append(routeRow(host, route, rows.size()));
        return rows;
    }

    [[nodiscard]] Row routeRow(const Host &host, const Route &route, qsizetype place) const
    {
        const QList<Finding> findings = m_analysis->findingsOn(host, route);
        QString detail = healthOf(*m_analysis, host, route).reason.toString();
        if (detail.isEmpty())
            detail = findings.isEmpty() ? checkLabel(route) : entryOf(findings.first().code).name;
        const auto explain = [latest = m_latest, name = host.name, ingress = route.ingress(), path = route.path,
                              place] {
            const Ptr<Analysis> analysis = latest->get();
            const Host *now = analysis->host(name);
            if (!now)
                return Explanation();
            const qsizetype at = std::ranges::find(now->routes, ingress, &Route::ingress) - now->routes.begin() + place;
            const bool isThere = at < now->routes.size() && now->routes[at].path == path;
            return isThere ? explainRoute(*analysis, *now, now->routes[at]) : Explanation();
        };
        const QString label = pathLabel(route);
        return {.key = label,
                .status = statusOf(*m_analysis, host, route),
                .cells = {label, route.ingress().toString(), backendLabel(route.target), readyLabel(route), detail},
                .explain = explain,
                .keywords = (QStringList{host.name + route.path, selectorText(route.options.own->source->labels)}
                             + route.endpoints.mid(0, 50))
                                .join(u' ')};
    }

    Ptr<Analysis> m_analysis;
    std::shared_ptr<const LatestAnalysis> m_latest;
};

struct RouteMemory {
    std::shared_ptr<LatestAnalysis> latest = std::make_shared<LatestAnalysis>();
    QList<std::pair<const Host *, Row>> hosts; ///< Of that analysis, by name.
};

QList<Row> hostRows(const Report &report, const RouteTree &tree, RouteMemory &memory)
{
    const Analysis &analysis = *report.analysis;
    const Ptr<Analysis> before = memory.latest->get();
    const RouteChanges changes(before ? *before : analysis, analysis);
    const auto minuteOf = [](const Analysis &each) { return each.clock.now.toSecsSinceEpoch() / 60; };
    const bool hasSameExpiries =
        before && minuteOf(*before) == minuteOf(analysis) && before->state.sharesKindWith(analysis.state, Kind::Secret);
    const auto hasSameExpiry = [&](const Host &host, const Row &row) {
        const ObjectRef secret{Kind::Secret, host.tls.secret.value_or(ObjectKey())};
        return before->state.find(secret) == analysis.state.find(secret)
               && row.cells.contains(tlsLabel(analysis, host));
    };
    auto earlier = std::exchange(memory.hosts, {});
    auto old = earlier.begin();
    QList<Row> rows;
    rows.reserve(report.hosts.size() + 2);
    memory.hosts.reserve(report.hosts.size());
    for (const Host *host : report.hosts) {
        const auto isNamesake = [&] { return old != earlier.end() && old->first->name == host->name; };
        while (old != earlier.end() && !isNamesake() && old->first->name < host->name)
            ++old;
        if (!isNamesake()) {
            rows.append(problemsFirst({tree.hostRow(*host, nullptr)}).first());
        } else if (auto &[was, row] = *old++;
                   changes.keepsHost(*was, *host) && (hasSameExpiries || hasSameExpiry(*host, row))) {
            rows.append(std::move(row));
        } else {
            const EarlierHost known{*was, row, changes};
            rows.append(problemsFirst({tree.hostRow(*host, &known)}).first());
        }
        memory.hosts.append({host, rows.last()});
    }
    memory.latest->set(report.analysis);
    return rows;
}

QList<Row> rememberedRouteRows(const Report &report, RouteMemory &memory)
{
    const RouteTree tree(report.analysis, memory.latest);
    QList<Row> rows = hostRows(report, tree, memory);
    Row unserved{u"unserved"_s};
    Row ignored{u"ignored"_s, Status::Inactive};
    QSet<const CheckedIngress *> shown;
    shown.reserve(report.ingresses.size());
    for (const Host *host : report.hosts) {
        shown.insert(host->options.own.get());
        for (const Minion &minion : host->minions)
            shown.insert(minion.ingress.get());
    }
    for (const IngressStatus *status : report.ingresses) {
        if (!(status->isServed() && shown.contains(status->checked.get())) && !report.analysis->isInForce(*status))
            (status->verdict == Verdict::Ignored ? ignored : unserved).children.append(tree.unservedRow(*status));
    }
    const auto addGroup = [&](Row &group, const QString &title, const QString &meaning) {
        group.cells = {u"%1 (%2)"_s.arg(title, QString::number(group.children.size()))};
        group.explain = [=] { return Explanation{title}.say(meaning); };
        if (!group.children.isEmpty())
            rows.append(group);
    };
    addGroup(unserved, Tr::tr("Not served"),
             Tr::tr("These Ingresses are this controller's, but no request reaches them. Select one to see why."));
    addGroup(ignored, Tr::tr("Ignored"),
             Tr::tr("These Ingresses have another class, or lie in a namespace that the controller does not watch."));
    return problemsFirst(std::move(rows));
}

} // namespace

QList<Row> routeRows(const Report &report)
{
    return rememberingRouteRows()(report);
}

std::function<QList<Row>(const Report &)> rememberingRouteRows()
{
    return [memory = std::make_shared<RouteMemory>()](const Report &report) {
        return rememberedRouteRows(report, *memory);
    };
}

} // namespace gatehouse
