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

#include "CustomResource.h"
#include "Ingress.h"
#include "OriginRows.h"
#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

constexpr int detailColumn = 4;

QString verdictCell(const SourceStatus &status)
{
    const QString verdict = labelOf(status.verdict).toString();
    return status.uncertainBecause.isEmpty() ? verdict : Tr::tr("%1 (uncertain)").arg(verdict);
}

Explanation explainHost(const Analysis &analysis, const Host &host)
{
    constexpr qsizetype mostRoutes = 200;
    Explanation why{.title = hostLabel(host.name).toString(), .host = host.name, .controller = host.controller};
    if (!host.isModelled) {
        why.say(Tr::tr("%1 holds this host. The snapshot did not keep its routes.").arg(host.owner.toString()));
        return why.add(analysis.findingsOn(host));
    }
    const QString owner = host.owner.key.toString();
    if (host.isMaster)
        why.say(Phrase::tr("The master %1 holds this host, and gets its paths from %n minion(s).", nullptr,
                           host.groups.size())
                    .arg(owner)
                    .toString());
    else
        why.say(Tr::tr("%1 holds this host.").arg(host.owner.toString()));
    why.add(analysis.findingsOn(host));
    for (qsizetype at = 0; at < std::min(host.routes.size(), mostRoutes); ++at)
        why.add(analysis.findingsOn(host, host.routes[at]));
    if (!host.losers.isEmpty())
        why.say(Phrase::tr("%n more object(s) asked for it and lost.", nullptr, host.losers.size()).toString());
    why.fact(Tr::tr("TLS"), host.isPassthrough ? tlsLabel(analysis, host) : describeTls(host.tls).toString())
        .addVerdict(analysis, host.owner);
    if (host.tls.secret)
        why.link({Kind::Secret, *host.tls.secret});
    return why;
}

/// Nothing for a Policy, the GlobalConfiguration, or a TransportServer that asks for none.
std::optional<QString> firstHostOf(const Object &source)
{
    if (source.kind == Kind::Ingress)
        return static_cast<const Ingress &>(source).rules.value(0).host;
    const QString &host = static_cast<const CustomResource &>(source).host;
    return host.isEmpty() ? std::nullopt : std::optional(host);
}

Explanation explainSource(const Analysis &selected, const ObjectRef &ref)
{
    constexpr qsizetype mostUsers = 20;
    const Analysis &analysis = takerOf(selected, ref);
    const SourceStatus *status = analysis.status(ref);
    if (!status)
        return {};
    const QList<Finding> findings = findingsTogether(selected, ref);
    Explanation why{
        .title = ref.toString(), .host = firstHostOf(*status->object), .controller = analysis.settings.workload()};
    why.say(findings.isEmpty() && status->note.isEmpty()
                ? Tr::tr("The controller accepts it, and Gatehouse has found nothing wrong.")
                : status->note.toString());
    why.add(findings);
    if (ref.kind == Kind::Ingress)
        why.fact(Tr::tr("Role"), labelOf(analysis.ingress(ref.key)->checked->role));
    for (const ObjectRef &user : analysis.referrers.members(ref).mid(0, mostUsers))
        why.link(user);
    return why.addVerdict(analysis, ref);
}

QList<Row> armRows(const Route &route, const std::function<Explanation()> &explain)
{
    QList<Row> rows;
    for (qsizetype at = 0; at < std::ssize(route.arms); ++at) {
        const Route &arm = route.arms[at];
        const QString label = armLabel(*route.dispatch, at);
        const Status status = route.dispatch->arms[at].weight == 0 ? Status::Inactive : statusOf(arm.health);
        rows.append({.key = QString::number(at),
                     .status = status,
                     .cells = {label, {}, actionLabel(arm), readyLabel(arm), arm.health.reason.toString()},
                     .explain = explain,
                     .addresses = arm.endpoints});
    }
    return rows;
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
    const QString owner = sourceLabel(host.owner);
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
        Row &master = row.children.emplace_back(memberRow(own, host.owner));
        master.children.reserve(host.groups.size());
        for (const RouteGroup &minion : host.groups) {
            const Row *kept = keptMinions.value(&minion);
            master.children.append(kept ? *kept : minionRow(own, host, minion));
        }
    } else {
        for (const RouteGroup &group : host.groups)
            row.children +=
                group.id.source == host.owner ? routeRows(own, host, group) : QList{minionRow(own, host, group)};
    }
    for (const ObjectRef &loser : host.losers)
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

Row RouteRows::transportRow(const Transport &transport) const
{
    const Route &route = transport.route;
    const QList<Finding> findings = findingsTogether(*analysis(), transport.owner);
    const QString detail =
        findings.isEmpty() ? transport.health.reason.toString() : entryOf(findings.first().code).name;
    const auto explain = [latest = m_latest, workload = transport.controller, key = transport.owner.key] {
        const Ptr<Analysis> now = latest->get();
        const Transport *same = analysisOf(*now, workload).transport(key);
        return same ? explainTransport(*now, *same) : Explanation();
    };
    return {.key = transport.owner.toString(),
            .status = statusOf(*analysis(), transport),
            .cells = {transport.label(), transport.owner.key.toString(), actionLabel(route), readyLabel(route), detail},
            .explain = explain,
            .subject = transport.owner,
            .addresses = route.endpoints};
}

Row RouteRows::loneRow(const SourceStatus &status) const
{
    const ObjectRef ref = status.ref();
    const QList<Finding> findings = findingsTogether(*analysis(), ref);
    const std::optional<QString> host = firstHostOf(*status.object);
    const QString reason = findings.isEmpty() ? status.note.toString() : entryOf(findings.first().code).name;
    Row row = sourceRow(ref, {host ? hostLabel(*host).toString() : nameOf(ref.kind),
                              host ? sourceLabel(ref) : ref.key.toString(),
                              verdictCell(status),
                              {},
                              reason});
    row.status = findings.isEmpty() && !status.isInForce ? Status::Inactive : statusOf(findings);
    if (status.otherController || (status.isInForce && !status.uncertainBecause.isEmpty()))
        row.status = std::max(row.status, Status::Unknown);
    return row;
}

Row RouteRows::sourceRow(const ObjectRef &ref, const QStringList &cells) const
{
    const Row row{.key = ref.toString(),
                  .cells = cells,
                  .explain = [latest = m_latest, ref] { return explainSource(*latest->get(), ref); },
                  .subject = ref};
    return withOrigins(row, *analysis());
}

Row RouteRows::memberRow(const Analysis &analysis, const ObjectRef &ref) const
{
    const QString role =
        ref.kind == Kind::Ingress ? labelOf(analysis.ingress(ref.key)->checked->role) : nameOf(ref.kind);
    return sourceRow(ref, {role, ref.key.toString(), {}, {}, verdictCell(*analysis.status(ref))});
}

Row RouteRows::minionRow(const Analysis &analysis, const Host &host, const RouteGroup &minion) const
{
    const ObjectRef &source = minion.id.source;
    Row row = memberRow(analysis, source);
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
        return why.add(findings).addVerdict(server, {Kind::Ingress, minion});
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

Row RouteRows::loserRow(const Host &host, const ObjectRef &loser) const
{
    const QString outcome = Tr::tr("beaten by %1").arg(host.owner.key.toString());
    Row row = sourceRow(loser, {Tr::tr("whole host (lost)"), sourceLabel(loser), {}, {}, outcome});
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
        rows.append({.key = label,
                     .status = statusOf(analysis, host, route),
                     .cells = {label, route.source.key.toString(), actionLabel(route), readyLabel(route), detail},
                     .explain = explain,
                     .children = armRows(route, explain),
                     .keywords = host.name + route.path + u' ' + labels,
                     .addresses = route.endpoints});
    }
    return withOrigins(rows, analysis);
}

} // namespace gatehouse
