#include "VclusterRows.h"

#include "Analysis.h"
#include "CommandText.h"
#include "Drift.h"
#include "Explanation.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Kubeconfig.h"
#include "Phrase.h"
#include "State.h"
#include "Status.h"
#include "TenantChange.h"
#include "TenantReport.h"
#include "Tenants.h"
#include "Together.h"
#include "Vcluster.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

QString hostsLabel(const Ingress &ingress)
{
    QStringList hosts;
    for (const IngressRule &rule : ingress.rules)
        hosts.append(hostLabel(rule.host).toString());
    hosts.removeDuplicates();
    return Phrase::list(hosts).toString();
}

Explanation explainHostCopy(const Analysis &analysis, const Ingress &copy, const Origin &origin)
{
    const IngressStatus &status = *takerOf(analysis, copy.ref()).ingress(copy.key);
    Explanation why{.title = origin.toString(), .object = copy.ref()};
    why.say(status.note.toString()).add(findingsTogether(analysis, copy.ref()));
    if (!status.isInForce)
        why.say(Tr::tr("The tenant is not told of this: vcluster does not copy the controller's events back."));
    return why.fact(Tr::tr("On the host"), copy.key.toString()).addVerdict(analysis, copy.ref()).link(copy.ref());
}

Row hostCopyRow(const Ptr<Analysis> &analysis, const Ptr<Ingress> &copy, const Origin &origin)
{
    const IngressStatus &status = *takerOf(*analysis, copy->ref()).ingress(copy->key);
    const QList<Finding> findings = findingsTogether(*analysis, copy->ref());
    Row row{
        .key = origin.key.toString(),
        .status = findings.isEmpty() && !status.isServed() ? Status::Inactive : statusOf(findings),
        .cells = {origin.key.toString(), copy->key.toString(), labelOf(status.verdict).toString(), hostsLabel(*copy)},
        .explain = [=] { return explainHostCopy(*analysis, *copy, origin); },
        .subject = copy->ref()};
    for (const Contest &contest : contestsOf(*analysis, *copy)) {
        const QString sentence = contest.describe(analysis->state).toString();
        row.children.append({sentence,
                             contest.isWon ? Status::Note : Status::Warning,
                             {Tr::tr("contest"), contest.rival.key.toString(),
                              contest.isWon ? Tr::tr("won") : Tr::tr("lost"), sentence},
                             [=] {
                                 return Explanation{contest.place}
                                     .say(u"%1 %2."_s.arg(origin.toString(), sentence))
                                     .link(copy->ref())
                                     .link(contest.rival);
                             }});
    }
    return row;
}

void addDifferences(QMap<QString, Row> &rows, const IngressPair &pair)
{
    const QString name = pair.virtualKey.toString();
    if (!rows.contains(name))
        rows.insert(name, {name, Status::Ok, {name, Tr::tr("no copy")}, [name] { return Explanation{name}; }});
    Row &row = rows[name];
    if (pair.has(Difference::Kind::LeftOver))
        row.cells.first() = Tr::tr("%1 (gone)").arg(name);
    Explanation::Paragraph drift{
        pair.hasDrift() ? Tr::tr("Drift") : Tr::tr("No drift"), {}, pair.hasDrift() ? Status::Warning : Status::Ok};
    for (const Difference &each : pair.differences) {
        const QString sentence = each.describe().toString();
        drift.lines.append(sentence);
        if (each.field.isEmpty()) {
            row.cells = row.cells.first(2) << nameOf(each.kind) << sentence;
            row.status = std::max(row.status, Status::Warning);
            continue;
        }
        const QString inside = (each.flowsBack() ? each.found : each.wanted).value_or(u"–"_s);
        const QString onHost = (each.flowsBack() ? each.wanted : each.found).value_or(u"–"_s);
        row.children.append({nameOf(each.kind) + each.field,
                             each.flowsBack() ? Status::Note : Status::Warning,
                             {inside.simplified(), onHost.simplified(), nameOf(each.kind), each.field},
                             [name, sentence] { return Explanation{name}.say(sentence); }});
    }
    row.explain = [explain = row.explain, drift] {
        Explanation why = explain();
        why.paragraphs.prepend(drift);
        return why;
    };
}

QString syncCommand(const Vcluster &vcluster, const Pairing &pairing, const KubeconfigChoice &host)
{
    return commandText(u"drift --virtual-context %1 --vcluster %2 --host-namespace %3 --sync"_s.arg(
                           shellWord(pairing.context), shellWord(vcluster.name), shellWord(vcluster.hostNamespace)),
                       host);
}

/// None while the comparison is under way, or if it has failed.
QList<IngressPair> comparedPairs(const Pairing &pairing)
{
    return pairing.pairs && *pairing.pairs ? **pairing.pairs : QList<IngressPair>();
}

QString comparisonText(const Pairing &pairing)
{
    if (pairing.context.isEmpty())
        return Tr::tr("not paired");
    if (!pairing.pairs)
        return Tr::tr("Comparing with %1…").arg(pairing.context);
    if (!*pairing.pairs)
        return pairing.pairs->error().message;
    return driftSummary(**pairing.pairs);
}

Explanation explainTenant(const Tenant &tenant, const Pairing &pairing, const QString &comparison,
                          const KubeconfigChoice &host)
{
    const Vcluster &vcluster = tenant.vcluster;
    Explanation why{Tr::tr("vcluster %1").arg(vcluster.name)};
    if (pairing.context.isEmpty())
        why.say(Tr::tr(
            "Only the host's copies are shown. Pair the vcluster with a context of your kubeconfig to compare them with its own Ingresses."));
    else
        why.say(comparison);
    const auto differs = [](const IngressPair &pair) { return !pair.differences.isEmpty(); };
    if (std::ranges::any_of(comparedPairs(pairing), differs))
        why.say(Tr::tr("To fix it: %1").arg(syncCommand(vcluster, pairing, host)));
    return why.fact(Tr::tr("Namespace"), vcluster.hostNamespace)
        .fact(Tr::tr("Control plane"), labelOf(tenant.syncer).toString())
        .fact(Tr::tr("Version"), tenant.version.isEmpty() ? Tr::tr("unknown; the latest is assumed") : tenant.version)
        .fact(Tr::tr("Paired with"), pairing.context);
}

Row tenantRow(const Ptr<Analysis> &analysis, const Tenant &tenant, const Pairing &pairing, const KubeconfigChoice &host)
{
    QMap<QString, Row> ingresses;
    for (const Ptr<Ingress> &copy : tenant.ingresses) {
        const Origin origin = originOf(*copy).value_or(Origin());
        ingresses.insert(origin.key.toString(), hostCopyRow(analysis, copy, origin));
    }
    const bool isHidden = pairing.pairs && !*pairing.pairs;
    for (const IngressPair &pair : comparedPairs(pairing))
        addDifferences(ingresses, pair);
    const Phrase blind = hiddenBecause(analysis->state, Kind::Ingress, tenant.vcluster.hostNamespace);
    const QString comparison = comparisonText(pairing);
    return {.key = tenant.key().toString(),
            .status = isHidden || !blind.isEmpty() ? Status::Unknown : Status::Ok,
            .cells = {tenant.vcluster.name, tenant.vcluster.hostNamespace, labelOf(tenant.syncer).toString(),
                      blind.isEmpty() ? comparison : blind.toString()},
            .explain = [=] { return explainTenant(tenant, pairing, comparison, host); },
            .children = ingresses.values()};
}

} // namespace

QList<Row> pairedVclusterRows(const Report &report, const QMap<ObjectKey, Pairing> &pairings)
{
    const State &state = report.analysis->state;
    QList<Tenant> tenants = findTenants(state);
    for (const ObjectKey &key : pairings.keys()) {
        if (std::ranges::find(tenants, key, &Tenant::key) == tenants.end())
            tenants.append(tenantAt(state, key));
    }
    QList<Row> rows;
    for (const Tenant &tenant : std::as_const(tenants)) {
        if (report.scope.shows(tenant.vcluster.hostNamespace))
            rows.append(tenantRow(report.analysis, tenant, pairings.value(tenant.key()), report.source.choice));
    }
    return problemsFirst(rows);
}

QList<Row> vclusterRows(const Report &report)
{
    return pairedVclusterRows(report, {});
}

} // namespace gatehouse
