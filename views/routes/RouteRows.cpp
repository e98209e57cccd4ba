#include "RouteRows.h"

#include "CheckedIngress.h"
#include "Explanation.h"
#include "Finding.h"
#include "Impact.h"
#include "LabelSelector.h"
#include "Phrase.h"
#include "Route.h"
#include "RouteExplanation.h"
#include "SecretStatus.h"
#include "Status.h"
#include "Together.h"
#include "Wording.h"

#include <QMutex>

#include "OriginRows.h"
#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

constexpr int detailColumn = 4;

QString verdictCell(const IngressStatus &status)
{
    const QString verdict = labelOf(status.verdict).toString();
    return status.uncertainBecause.isEmpty() ? verdict : Tr::tr("%1 (uncertain)").arg(verdict);
}

Explanation explainHost(const Analysis &analysis, const Host &host)
{
    constexpr qsizetype mostRoutes = 200;
    Explanation why{.title = hostLabel(host.name).toString(), .host = host.name, .controller = host.controller};
    if (!host.isModelled) {
        why.say(Tr::tr("%1 holds this host. Gatehouse does not model its routes.").arg(host.owner.toString()));
        return why.add(analysis.findingsOn(host));
    }
    const QString owner = host.owner.key.toString();
    if (host.isMaster)
        why.say(Phrase::tr("The master %1 holds this host, and gets its paths from %n minion(s).", nullptr,
                           host.groups.size())
                    .arg(owner)
                    .toString());
    else
        why.say(Tr::tr("Ingress %1 holds this host.").arg(owner));
    why.add(analysis.findingsOn(host));
    for (qsizetype at = 0; at < std::min(host.routes.size(), mostRoutes); ++at)
        why.add(analysis.findingsOn(host, host.routes[at]));
    if (!host.losers.isEmpty())
        why.say(Phrase::tr("%n more Ingress object(s) asked for it and lost.", nullptr, host.losers.size()).toString());
    why.fact(Tr::tr("TLS"), describeTls(host.tls).toString()).addVerdict(analysis, host.owner.key);
    if (host.tls.secret)
        why.link({Kind::Secret, *host.tls.secret});
    return why;
}

Explanation explainIngress(const Analysis &selected, const ObjectKey &key)
{
    const Analysis &analysis = takerOf(selected, key);
    const IngressStatus *status = analysis.ingress(key);
    if (!status)
        return {};
    const ObjectRef ref = status->checked->ref();
    const QList<Finding> findings = findingsTogether(selected, ref);
    Explanation why{.title = ref.toString(), .host = status->checked->firstHost()};
    if (analysis.settings.selected)
        why.controller = analysis.settings.selected->workload;
    why.say(findings.isEmpty() && status->note.isEmpty()
                ? Tr::tr("The controller accepts it, and Gatehouse has found nothing wrong.")
                : status->note.toString());
    return why.add(findings).fact(Tr::tr("Role"), labelOf(status->checked->role)).addVerdict(analysis, key);
}

} // namespace

/// Rows are made on one thread and explained on another.
class RouteRows::Latest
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

RouteRows::RouteRows() : m_latest(std::make_shared<Latest>()) {}

Ptr<Analysis> RouteRows::analysis() const
{
    return m_latest->get();
}

void RouteRows::setAnalysis(const Ptr<Analysis> &selected)
{
    m_latest->set(selected);
}

Row RouteRows::hostRow(const Host &host, const QHash<const RouteGroup *, const Row *> &keptMinions) const
{
    const Ptr<Analysis> selected = analysis();
    const Analysis &own = analysisOf(*selected, host);
    const QString owner = host.isModelled ? host.owner.key.toString() : host.owner.toString();
    const QString controller = controllerLabel(*selected, host);
    Row row{.key = u"host "_s + host.name + controller,
            .status = statusOf(own, host),
            .cells = {hostLabel(host.name).toString(), owner, controller, {}, {}},
            .subject = host.owner,
            .keywords = host.tls.secret.value_or(ObjectKey()).toString()};
    showTls(row, own, host);
    row.explain = [latest = m_latest, name = host.name, workload = host.controller] {
        const Ptr<Analysis> now = latest->get();
        const Analysis &server = analysisOf(*now, workload);
        return server.host(name) ? explainHost(server, *server.host(name)) : Explanation();
    };
    if (host.isMaster) {
        Row &master = row.children.emplace_back(memberRow(own, host.owner.key));
        master.children.reserve(host.groups.size());
        for (const RouteGroup &minion : host.groups) {
            const Row *kept = keptMinions.value(&minion);
            master.children.append(kept ? *kept : minionRow(own, host, minion));
        }
    } else if (!host.groups.isEmpty()) {
        row.children = routeRows(own, host, host.groups.first());
    }
    for (const ObjectKey &loser : host.losers)
        row.children.append(loserRow(host, loser));
    return rolledUp(withOrigins(std::move(row), own));
}

void RouteRows::showTls(Row &row, const Analysis &analysis, const Host &host)
{
    if (const QString label = tlsLabel(analysis, host); row.cells.at(detailColumn) != label)
        row.cells[detailColumn] = label;
    const SecretStatus *secret = host.tls.secret ? analysis.secret(*host.tls.secret) : nullptr;
    if (secret && secret->notAfter().isValid() && row.times.isEmpty())
        row.times.insert(detailColumn, secret->notAfter());
}

Row RouteRows::unservedRow(const IngressStatus &status) const
{
    const CheckedIngress &checked = *status.checked;
    const QList<Finding> findings = findingsTogether(*analysis(), checked.ref());
    const QString host = hostLabel(checked.firstHost()).toString();
    const QString reason = findings.isEmpty() ? status.note.toString() : entryOf(findings.first().code).name;
    Row row = ingressRow(checked.key(), {host, checked.key().toString(), verdictCell(status), {}, reason});
    row.status = findings.isEmpty() ? Status::Inactive : statusOf(findings);
    if (checked.otherController)
        row.status = std::max(row.status, Status::Unknown);
    return row;
}

Row RouteRows::ingressRow(const ObjectKey &key, const QStringList &cells) const
{
    const ObjectRef ref{Kind::Ingress, key};
    const Row row{.key = ref.toString(),
                  .cells = cells,
                  .explain = [latest = m_latest, key] { return explainIngress(*latest->get(), key); },
                  .subject = ref};
    return withOrigins(row, *analysis());
}

Row RouteRows::memberRow(const Analysis &analysis, const ObjectKey &key) const
{
    const IngressStatus &status = *analysis.ingress(key);
    return ingressRow(key, {labelOf(status.checked->role), key.toString(), {}, {}, verdictCell(status)});
}

Row RouteRows::minionRow(const Analysis &analysis, const Host &host, const RouteGroup &minion) const
{
    const ObjectRef &source = minion.id.source;
    Row row = memberRow(analysis, source.key);
    row.status = statusOf(analysis.findingsAbout(source));
    row.children = routeRows(analysis, host, minion);
    for (const LostPath &lost : minion.lost)
        row.children.append(lostRow(host, source.key, lost));
    return rolledUp(std::move(row));
}

Row RouteRows::lostRow(const Host &host, const ObjectKey &minion, const LostPath &lost) const
{
    const QString path = spellingOf(lost.path);
    const ObjectRef workload = host.controller.value_or(ObjectRef());
    const auto explain = [latest = m_latest, minion, name = host.name, workload, path] {
        const Ptr<Analysis> now = latest->get();
        const Analysis &server = analysisOf(*now, workload);
        if (!server.ingress(minion))
            return Explanation();
        QList<Finding> findings = server.findingsAbout({Kind::Ingress, minion});
        findings.removeIf([&](const Finding &finding) { return finding.path != path; });
        Explanation why{.title = name + path, .host = name, .controller = workload};
        return why.add(findings).addVerdict(server, minion);
    };
    const QString outcome =
        lost.winner == minion ? Tr::tr("listed twice") : Tr::tr("beaten by %1").arg(lost.winner.toString());
    const Row row{
        .key = u"lost "_s + path,
        .status = Status::Warning,
        .cells = {Tr::tr("%1 (lost)").arg(path), minion.toString(), backendLabel(lost.path.backend), {}, outcome},
        .explain = explain};
    return withOrigins(row, *analysis());
}

Row RouteRows::loserRow(const Host &host, const ObjectKey &loser) const
{
    const QString outcome = Tr::tr("beaten by %1").arg(host.owner.key.toString());
    Row row = ingressRow(loser, {Tr::tr("whole host (lost)"), loser.toString(), {}, {}, outcome});
    row.status = Status::Warning;
    row.subject.reset();
    return row;
}

QList<Row> RouteRows::routeRows(const Analysis &analysis, const Host &host, const RouteGroup &group) const
{
    const QString labels = selectorText(analysis.state.find(group.id.source)->labels);
    const ObjectRef workload = host.controller.value_or(ObjectRef());
    QList<Row> rows;
    rows.reserve(group.routes.size());
    for (const Route &route : group.routes) {
        const QList<Finding> findings = analysis.findingsOn(host, route);
        QString detail = route.health.reason.toString();
        if (detail.isEmpty())
            detail = findings.isEmpty() ? checkLabel(route) : entryOf(findings.first().code).name;
        const auto explain = [latest = m_latest, name = host.name, workload, id = route.id()] {
            const Ptr<Analysis> now = latest->get();
            const Host *server = analysisOf(*now, workload).host(name);
            const Route *same = server ? server->route(id) : nullptr;
            return same ? explainRoute(*now, *server, *same) : Explanation();
        };
        const QString label = pathLabel(route);
        rows.append(
            {.key = label,
             .status = statusOf(analysis, host, route),
             .cells = {label, route.source.key.toString(), backendLabel(route.target), readyLabel(route), detail},
             .explain = explain,
             .keywords = host.name + route.path + u' ' + labels,
             .addresses = route.endpoints});
    }
    return withOrigins(rows, analysis);
}

} // namespace gatehouse
