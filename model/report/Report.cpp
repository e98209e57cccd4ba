#include "Report.h"

#include "Ingress.h"
#include "Object.h"
#include "Together.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

bool isInScope(const Finding &finding, const Analysis &analysis, const ReportScope &scope)
{
    const ObjectKey &key = finding.subject.key;
    // What concerns the controller as a whole concerns every namespace and host.
    if (finding.code == Code::ReloadBlocked || scope == ReportScope())
        return true;
    if (finding.subject.kind == Kind::Ingress && !analysis.ingress(key))
        return scope.shows(key.namespaceName);
    if (finding.subject.kind == Kind::Ingress)
        return scope.shows(*analysis.ingress(key)) && (!scope.host || finding.host.value_or(*scope.host) == scope.host);
    if (finding.subject.kind == Kind::GlobalConfiguration)
        return true;
    if (const ResourceStatus *resource = analysis.resource(finding.subject))
        return scope.shows(*resource) && (!scope.host || finding.host.value_or(*scope.host) == scope.host);
    const Ptr<SecretStatus> secret =
        finding.subject.kind == Kind::Secret ? secretTogether(analysis, key) : Shared<SecretStatus>();
    return !secret || !secret->specialRoles.isEmpty() || scope.shows(*secret);
}

template <typename Pointer>
QList<Pointer> shownOf(QList<Pointer> items, const ReportScope &scope)
{
    if (scope != ReportScope())
        items.removeIf([&scope](const Pointer &item) { return !scope.shows(*item); });
    return items;
}

} // namespace

ReportSource ReportSource::of(const Session &session)
{
    ReportSource source = of(session.origin(), session.options().files.paths);
    source.cluster = session.cluster();
    source.choice = session.options().cluster;
    source.builds = session.intake().builds;
    source.passedOver = session.intake().passedOver;
    return source;
}

ReportSource ReportSource::of(const SnapshotHeader &origin, const QStringList &paths)
{
    return {origin.context,
            origin.server,
            origin.user,
            origin.files,
            origin.skipsVerification,
            origin.word,
            origin.identity,
            origin.sha256.isEmpty() ? QString() : paths.value(0),
            origin.time,
            origin.sha256};
}

bool ReportScope::shows(const Host &server) const
{
    const auto isShown = [this](const RouteGroup &group) { return shows(group.id.source.key.namespaceName); };
    return host.value_or(server.name) == server.name
           && (shows(server.owner.key.namespaceName) || std::ranges::any_of(server.groups, isShown));
}

bool ReportScope::shows(const IngressStatus &status) const
{
    const auto &rules = status.checked->source->rules;
    return shows(status.checked->key().namespaceName)
           && (!host || std::ranges::find(rules, *host, &IngressRule::host) != rules.end());
}

bool ReportScope::shows(const ResourceStatus &status) const
{
    const CustomResource &resource = *status.checked->source;
    return shows(resource.key.namespaceName) && host.value_or(resource.host) == resource.host;
}

bool ReportScope::shows(const Transport &transport) const
{
    return shows(transport.owner.key.namespaceName) && host.value_or(transport.host) == transport.host;
}

bool ReportScope::shows(const SecretStatus &status) const
{
    return shows(status.key.namespaceName) && (!host || status.hosts.contains(*host));
}

Report::Report(Ptr<Analysis> of, ReportSource from, ReportScope within, const QList<Acceptance> &acceptances)
    : analysis(std::move(of)), source(std::move(from)), scope(std::move(within)),
      ingresses(shownOf(ingressesTogether(*analysis), scope)), hosts(shownOf(hostsTogether(*analysis), scope)),
      resources(shownOf(resourcesTogether(*analysis), scope)),
      transports(shownOf(transportsTogether(*analysis), scope)), secrets(shownOf(secretsTogether(*analysis), scope)),
      unusedAcceptances(acceptances)
{
    for (const Finding &finding : Pointees(findingsTogether(*analysis))) {
        const auto covers = [&](const Acceptance &acceptance) { return acceptance.covers(finding); };
        const auto accepted = std::ranges::find_if(acceptances, covers);
        unusedAcceptances.removeIf(covers);
        if (isInScope(finding, *analysis, scope))
            findings.append({&finding, accepted == acceptances.end() ? QString() : accepted->reason});
    }
}

QList<const SourceStatus *> Report::sources() const
{
    QList<const SourceStatus *> all(ingresses.begin(), ingresses.end());
    std::ranges::copy(resources, std::back_inserter(all));
    return all;
}

bool Report::reaches(Severity severity) const
{
    return std::ranges::any_of(findings, [&](const ReportedFinding &each) {
        return each.acceptedBecause.isEmpty() && each.finding->severity >= severity;
    });
}

} // namespace gatehouse
