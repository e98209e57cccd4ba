#include "RouteRows.h"

#include "Access.h"
#include "CheckedIngress.h"
#include "CustomResource.h"
#include "Explanation.h"
#include "Finding.h"
#include "Impact.h"
#include "Ingress.h"
#include "LabelSelector.h"
#include "OriginRows.h"
#include "Phrase.h"
#include "Problems.h"
#include "Route.h"
#include "RouteExplanation.h"
#include "SecretStatus.h"
#include "Status.h"
#include "Together.h"
#include "Wording.h"

#include <QMutex>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

constexpr int statusColumn = 1;
constexpr int tlsColumn = 2;

QString titleOfFirst(const QList<Finding> &findings)
{
    const auto gravest = std::ranges::max_element(findings, {}, &Finding::severity);
    return gravest == findings.end() ? QString() : titleOf(gravest->code);
}

Explanation explainHost(const Analysis &analysis, const Host &host)
{
    constexpr qsizetype mostFindings = 8;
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
    for (qsizetype at = 0; at < host.routes.size() && why.findings.size() < mostFindings; ++at)
        why.add(analysis.findingsOn(host, host.routes[at]));
    if (!host.losers.isEmpty())
        why.say(Phrase::tr("%n other object(s) claim it and do not get it.", nullptr, host.losers.size()).toString());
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
    if (ref.kind == Kind::Policy)
        why.facts += factsOfPolicy(*analysis.resource(ref)->checked->source);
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
                     .cells = {label, arm.health.reason.toString(), actionLabel(arm), readyLabel(arm)},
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

Row RouteRows::hostRow(const Host &host) const
{
    const Ptr<Analysis> selected = analysis();
    const Analysis &own = analysisOf(*selected, host);
    const QString controller = controllerLabel(*selected, host);
    const auto servesIt = [&host](const Analysis *each) { return each->host(host.name) != nullptr; };
    QString name = hostLabel(host.name).toString();
    if (std::ranges::count_if(shownAnalyses(*selected), servesIt) > 1)
        name += u" (%1)"_s.arg(controller);
    const QString problem = titleOfFirst(own.findingsOn(host));
    Row row{
        .key = u"host "_s + host.name + controller,
        .status = statusOf(own, host),
        .cells = {name, problem.isEmpty() ? host.health.reason.toString() : problem, {}, {}, sourceLabel(host.owner)},
        .subject = host.owner,
        .keywords = host.tls.secret.value_or(ObjectKey()).toString() + u' ' + controller,
        .isFolded = true};
    showTls(row, own, host);
    row.explain = [latest = m_latest, hostName = host.name, workload = host.controller, controller] {
        const Ptr<Analysis> now = latest->get();
        const Analysis &server = analysisOf(*now, workload);
        if (!server.host(hostName))
            return Explanation();
        const bool namesController = workload && !controller.isEmpty();
        return explainHost(server, *server.host(hostName))
            .fact(Tr::tr("Controller"), namesController ? workload->key.toString() : QString());
    };
    return withOrigins(std::move(row), own);
}

Row RouteRows::summingUp(Row host, QList<Row> below)
{
    const Row *gravest = nullptr;
    qsizetype problems = 0;
    for (const Row &row : std::as_const(below)) {
        if (row.status >= Status::Unknown && row.status > (gravest ? gravest->status : host.status))
            gravest = &row;
        problems += needsAttention(row.status) ? 1 : 0;
    }
    if (gravest) {
        const QString more =
            problems > 1 ? u"; "_s + Phrase::tr("%n other problem(s)", nullptr, problems - 1).toString() : QString();
        host.status = gravest->status;
        host.cells[statusColumn] = u"%1: %2"_s.arg(gravest->cells.at(statusColumn), gravest->cells.first()) + more;
    }
    host.children = std::move(below);
    return host;
}

void RouteRows::showTls(Row &row, const Analysis &analysis, const Host &host)
{
    if (const QString label = tlsLabel(analysis, host); row.cells.at(tlsColumn) != label)
        row.cells[tlsColumn] = label;
    const SecretStatus *secret = host.tls.secret ? analysis.secret(*host.tls.secret) : nullptr;
    if (secret && secret->notAfter().isValid() && row.times.isEmpty())
        row.times.insert(tlsColumn, secret->notAfter());
}

Row RouteRows::transportRow(const Transport &transport) const
{
    const Route &route = transport.route;
    const QList<Finding> findings = findingsTogether(*analysis(), transport.owner);
    const QString problem = findings.isEmpty() ? transport.health.reason.toString() : titleOfFirst(findings);
    const auto explain = [latest = m_latest, workload = transport.controller, key = transport.owner.key] {
        const Ptr<Analysis> now = latest->get();
        const Transport *same = analysisOf(*now, workload).transport(key);
        return same ? explainTransport(*now, *same) : Explanation();
    };
    return {
        .key = transport.owner.toString(),
        .status = statusOf(*analysis(), transport),
        .cells = {transport.label(), problem, actionLabel(route), readyLabel(route), transport.owner.key.toString()},
        .explain = explain,
        .subject = transport.owner,
        .addresses = route.endpoints};
}

Row RouteRows::loneRow(const SourceStatus &status) const
{
    const ObjectRef ref = status.ref();
    const QList<Finding> findings = findingsTogether(*analysis(), ref);
    const std::optional<QString> host = firstHostOf(*status.object);
    QString problem = findings.isEmpty() ? status.note.toString() : titleOfFirst(findings);
    if (!status.uncertainBecause.isEmpty())
        problem = Tr::tr("%1 (uncertain)").arg(problem.isEmpty() ? labelOf(status.verdict).toString() : problem);
    Row row = sourceRow(ref, {host ? hostLabel(*host).toString() : ref.key.toString(),
                              problem,
                              {},
                              {},
                              host ? sourceLabel(ref) : nameOf(ref.kind)});
    row.keywords = labelOf(status.verdict).toString();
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

QList<Row> RouteRows::groupRows(const Host &host, const RouteGroup &group) const
{
    const Ptr<Analysis> selected = analysis();
    const Analysis &own = analysisOf(*selected, host);
    const ObjectRef &source = group.id.source;
    QList<Row> rows = routeRows(own, host, group);
    for (const LostPath &lost : group.lost)
        rows.append(lostRow(host, source.key, lost));
    if (rows.isEmpty() && source != host.owner) {
        const QList<Finding> findings = own.findingsAbout(source);
        rows.append(sourceRow(source, {Tr::tr("(no path)"), titleOfFirst(findings), {}, {}, sourceLabel(source)}));
        rows.last().status = findings.isEmpty() ? Status::Inactive : statusOf(findings);
    }
    return rows;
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
        lost.winner == minion ? Tr::tr("listed twice") : Tr::tr("taken by %1").arg(lost.winner.toString());
    const Row row{
        .key = u"lost %1 %2"_s.arg(path, minion.toString()),
        .status = Status::Warning,
        .cells = {Tr::tr("%1 (lost)").arg(path), outcome, backendLabel(lost.path.backend), {}, minion.toString()},
        .explain = explain,
        .subject = ObjectRef{Kind::Ingress, minion}};
    return withOrigins(row, *analysis());
}

Row RouteRows::loserRow(const ObjectRef &loser) const
{
    const QString name = Tr::tr("%1 (lost)").arg(loser.key.toString());
    Row row = sourceRow(loser, {name, Tr::tr("also claims the host"), {}, {}, sourceLabel(loser)});
    row.status = Status::Warning;
    row.subject.reset();
    return row;
}

QList<Row> RouteRows::routeRows(const Analysis &analysis, const Host &host, const RouteGroup &group) const
{
    const QString labels = selectorText(analysis.state.find(group.id.source)->labels);
    const ObjectRef workload = host.controller.value_or(ObjectRef());
    // A minion has no row of its own, so what is wrong with all of it shows on each of its paths.
    QList<Finding> ofMinion =
        group.id.source == host.owner ? QList<Finding>() : analysis.findingsAbout(group.id.source);
    ofMinion.removeIf([](const Finding &finding) { return finding.path.has_value(); });
    QList<Row> rows;
    rows.reserve(group.routes.size());
    for (const Route &route : group.routes) {
        const QList<Finding> findings = analysis.findingsOn(host, route) + ofMinion;
        const QString reason = route.health.reason.toString();
        const Status status = std::max(statusOf(findings), statusOf(route.health));
        const bool reasonTells = !reason.isEmpty() && statusOf(route.health) == status;
        const auto explain = [latest = m_latest, name = host.name, workload, id = route.id()] {
            const Ptr<Analysis> now = latest->get();
            const Host *server = analysisOf(*now, workload).host(name);
            const Route *same = server ? server->route(id) : nullptr;
            return same ? explainRoute(*now, *server, *same) : Explanation();
        };
        const QString label = pathLabel(route);
        const QString problem = reasonTells ? reason : titleOfFirst(findings);
        const QString access = describeAccess(host, route).toString();
        rows.append({.key = label,
                     .status = status,
                     .cells = {label, problem.isEmpty() ? access : problem, actionLabel(route), readyLabel(route),
                               route.source.key.toString()},
                     .explain = explain,
                     .children = armRows(route, explain),
                     .subject = route.source,
                     .keywords = host.name + route.path + u' ' + labels + u' ' + access,
                     .addresses = route.endpoints});
    }
    return withOrigins(rows, analysis);
}

} // namespace gatehouse
