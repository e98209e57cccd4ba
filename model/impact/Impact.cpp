#include "Impact.h"

#include "CheckedIngress.h"
#include "Differences.h"
#include "FindingSet.h"
#include "Grammar.h"
#include "LabelSelector.h"
#include "Masking.h"
#include "Pod.h"
#include "Risks.h"
#include "Service.h"
#include "Settings.h"
#include "State.h"
#include "Together.h"
#include "Upgrade.h"

#include <QMultiHash>
#include <QSet>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <memory>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

/// The routes of a host, but for those of the groups that it shares with its other version.
QList<const Route *> routesThatMayDiffer(const Host *host, const Host *other)
{
    if (!host)
        return {};
    if (!other || actsDifferently(*host, *other))
        return host->routes.pointers();
    QSet<const RouteGroup *> shared;
    shared.reserve(other->groups.size());
    for (const RouteGroup &group : other->groups)
        shared.insert(&group);
    QList<const Route *> routes;
    for (const RouteGroup &group : host->groups) {
        if (shared.contains(&group))
            continue;
        for (const Route &route : group.routes)
            routes.append(&route);
    }
    return routes;
}

/// Takes the old route that this one is a version of out of `unpaired`.
const Route *takePartner(QMultiHash<QString, const Route *> &unpaired, const Route &route, std::optional<Match> match)
{
    const QList<const Route *> candidates = unpaired.values(route.path);
    for (const Route *old : candidates) {
        if (old->match == match.value_or(old->match)) {
            unpaired.remove(route.path, old);
            return old;
        }
    }
    return nullptr;
}

/// The regular expressions that NGINX now tries before one that used to come first.
QSet<const Route *> overtakersIn(const Host &before, const Host &after)
{
    QHash<std::pair<int, QString>, qsizetype> oldPlaces;
    for (const Route &route : before.routes) {
        if (route.isRegex())
            oldPlaces.insert({static_cast<int>(route.match), route.location}, oldPlaces.size());
    }
    QSet<const Route *> overtakers;
    qsizetype earliest = oldPlaces.size();
    for (qsizetype at = oldPlaces.isEmpty() ? -1 : after.routes.size() - 1; at >= 0; --at) {
        const Route &route = after.routes[at];
        const auto place = oldPlaces.constFind({static_cast<int>(route.match), route.location});
        if (place == oldPlaces.cend())
            continue;
        if (*place > earliest)
            overtakers.insert(&route);
        earliest = std::min(earliest, *place);
    }
    return overtakers;
}

void compareRoutes(Impact &impact, const QString &name, const Host *before, const Host *after)
{
    const QList<const Route *> oldRoutes = routesThatMayDiffer(before, after);
    const QList<const Route *> newRoutes = routesThatMayDiffer(after, before);
    QMultiHash<QString, const Route *> unpaired;
    for (const Route *old : oldRoutes)
        unpaired.insert(old->path, old);
    // A path may stand twice, as a prefix and exactly, so routes of the same match are paired first.
    const QSet<const Route *> overtakers = before && after ? overtakersIn(*before, *after) : QSet<const Route *>();
    QList<RouteChange> changes;
    for (const Route *route : newRoutes)
        changes.append({name, route->path, takePartner(unpaired, *route, route->match), route});
    for (RouteChange &change : changes) {
        if (!change.before)
            change.before = takePartner(unpaired, *change.after, std::nullopt);
        if (change.before)
            change.details = differences({*before, *change.before}, {*after, *change.after});
        change.isTriedEarlier = overtakers.contains(change.after);
        if (change.isTriedEarlier)
            change.details.append(Phrase::tr("it is tried before a regular expression that used to come first"));
        if (!change.before || !change.details.isEmpty() || !haveSameEndpoints(*change.before, *change.after))
            impact.routes.append(change);
    }
    for (const Route *old : oldRoutes) {
        if (unpaired.contains(old->path, old))
            impact.routes.append({name, old->path, old, nullptr});
    }
}

void compareHosts(Impact &impact)
{
    const QStringList names = impact.after->hostsChangedSince(*impact.before);
    for (const QString &name : names) {
        const Host *before = impact.before->host(name);
        const Host *after = impact.after->host(name);
        if (!before && !after)
            continue;
        if (!before || !after || before->owner != after->owner || before->tls != after->tls)
            impact.hosts.append({name, before, after});
        compareRoutes(impact, name, before, after);
    }
}

void compareTransports(Impact &impact)
{
    QList<ObjectKey> keys = impact.after->transportRows.changedKeys(impact.before->transportRows);
    std::sort(keys.begin(), keys.end());
    for (const ObjectKey &key : std::as_const(keys)) {
        TransportChange change{impact.before->transport(key), impact.after->transport(key)};
        if (change.before && change.after) {
            change.details = differences(*change.before, *change.after);
            if (change.details.isEmpty() && haveSameEndpoints(change.before->route, change.after->route))
                continue;
        }
        if (change.before || change.after)
            impact.transports.append(change);
    }
}

void compareVerdicts(Impact &impact)
{
    const QList<ObjectRef> sources = impact.after->sourcesChangedSince(*impact.before);
    for (const ObjectRef &source : sources) {
        const auto verdictIn = [&source](const Analysis &analysis) {
            const SourceStatus *status = analysis.status(source);
            return status ? std::optional(status->verdict) : std::nullopt;
        };
        const VerdictChange change{source, verdictIn(*impact.before), verdictIn(*impact.after)};
        if (change.before != change.after)
            impact.verdicts.append(change);
    }
}

QList<Finding> findingsOnlyIn(const Analysis &one, const Analysis &other)
{
    // The controller has not yet spoken of a change that has not been made, nor have its pods.
    constexpr std::array passedOver{Code::EventDisagrees, Code::StatusDisagrees, Code::KindsAbsent,
                                    Code::ControllerDown};
    QList<Finding> found;
    const QList<ObjectRef> subjects = one.findingsBySubject.changedKeys(other.findingsBySubject);
    for (const ObjectRef &subject : subjects) {
        const FindingSet known(other.findingsAbout(subject));
        QList<Finding> findings = one.findingsAbout(subject);
        findings.removeIf([&](const Finding &finding) {
            return std::ranges::find(passedOver, finding.code) != passedOver.end() || known.contains(finding);
        });
        found += findings;
    }
    std::stable_sort(found.begin(), found.end(), [](const Finding &left, const Finding &right) {
        return std::tie(right.severity, left.subject) < std::tie(left.severity, right.subject);
    });
    return found;
}

/// What becomes of one of the other controllers. One that goes keeps its settings, and has no workload.
Ptr<Analysis> laterVersionOf(const Analysis &earlier, const Analysis &after)
{
    if (Ptr<Analysis> same = after.ofOther(earlier.settings.selected->workload))
        return same;
    const ControllerSettings settings = settingsCarriedTo(after.state, earlier.settings, {});
    return std::make_shared<const Analysis>(analyseAlone(after.state, settings, after.clock, &earlier));
}

void addFindingsOfOther(QList<Finding> &to, const QList<Finding> &findings, const Analysis &selected)
{
    FindingSet said(to);
    QSet<ObjectRef> subjects;
    for (const Finding &finding : findings)
        subjects.insert(finding.subject);
    for (const ObjectRef &subject : std::as_const(subjects)) {
        const QList<Finding> known = selected.findingsAbout(subject);
        for (const Finding &finding : known)
            said.insert(finding);
    }
    for (const Finding &finding : findings) {
        if (finding.code != Code::ClassUnserved && said.insert(finding))
            to.append(finding);
    }
}

/// Adds what changes for another controller.
void mergeInto(Impact &impact, const Impact &part)
{
    impact.otherAnalyses << part.before << part.after;
    impact.routes += part.routes;
    impact.hosts += part.hosts;
    impact.transports += part.transports;
    impact.causes += part.causes;
    impact.checkFirst += part.checkFirst;
    impact.notes += part.notes;

    const auto isNeverTaken = [](const VerdictChange &change) {
        return change.before.value_or(Verdict::Ignored) == change.after.value_or(Verdict::Ignored);
    };
    QSet<ObjectRef> taken;
    for (const VerdictChange &change : part.verdicts) {
        if (!isNeverTaken(change)) {
            impact.verdicts.append(change);
            taken.insert(change.source);
        }
    }
    impact.verdicts.removeIf(
        [&](const VerdictChange &change) { return isNeverTaken(change) && taken.contains(change.source); });
    std::ranges::stable_sort(impact.verdicts, std::less(), &VerdictChange::source);
    const auto isSame = [](const VerdictChange &one, const VerdictChange &other) {
        return std::tie(one.source, one.before, one.after) == std::tie(other.source, other.before, other.after);
    };
    impact.verdicts.erase(std::unique(impact.verdicts.begin(), impact.verdicts.end(), isSame), impact.verdicts.end());

    addFindingsOfOther(impact.addedFindings, part.addedFindings, *impact.after);
    addFindingsOfOther(impact.resolvedFindings, part.resolvedFindings, *impact.before);
}

/// A controller that the change brings served nothing before it.
Impact arrivalOf(const Ptr<Analysis> &added, const Analysis &before)
{
    const auto nothing = std::make_shared<const Analysis>(analyseAlone(State(), added->settings, added->clock));
    Impact part = differenceBetween(nothing, added);
    part.resolvedFindings.clear();
    for (VerdictChange &change : part.verdicts) {
        if (const SourceStatus *earlier = takerOf(before, change.source).status(change.source))
            change.before = earlier->verdict;
    }
    part.verdicts.removeIf(
        [](const VerdictChange &change) { return change.after == Verdict::Ignored || change.before == change.after; });
    return part;
}

/// Its pods would get a share of the requests that come in through another controller's Service.
void judgeSharedEntrances(const Analysis &added, const Analysis &before, Risks &risks)
{
    const ObjectRef &ref = added.settings.selected->workload;
    const auto workload = std::static_pointer_cast<const Workload>(added.state.find(ref));
    for (const Ptr<Service> &service : before.state.in<Service>(ref.key.namespaceName)) {
        if (!service->selector.isEmpty() && selects(service->selector, workload->podLabels))
            risks.doubt(Phrase::tr("The new controller %1 would get requests from Service %2, which is there already.")
                            .arg(ref.toString(), service->key.toString()));
    }
}

void judgeWithRelease(Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    judgeForController(impact, edits, risks);
    judgeUpgrade(impact, risks);
    judgeAssumedRelease(impact, edits, risks);
    if (const Phrase assumed = impact.after->settings.describeAssumedRelease(); !assumed.isEmpty())
        impact.notes.append(assumed);
}

bool isCovered(const Impact &impact, const ObjectRef &workload)
{
    return std::ranges::any_of(impact.otherAnalyses + QList{impact.before}, [&](const Ptr<Analysis> &each) {
        return each->settings.selected && each->settings.selected->workload == workload;
    });
}

} // namespace

bool Impact::isEmpty() const
{
    return routes.isEmpty() && hosts.isEmpty() && transports.isEmpty() && verdicts.isEmpty() && addedFindings.isEmpty()
           && resolvedFindings.isEmpty();
}

QStringList Impact::fingerprint() const
{
    QList<Phrase> lines;
    for (const RouteChange &change : routes) {
        if (!change.before || !change.after || !change.details.isEmpty() || change.isHarmful)
            lines << change.host + change.path << (change.before ? change.before->source.key.toString() : QString())
                  << change.details;
    }
    for (const HostChange &change : hosts)
        lines << change.host << describeHost(change.before) << describeHost(change.after);
    for (const TransportChange &change : transports) {
        if (!change.before || !change.after || !change.details.isEmpty())
            lines << change.owner().toString() << change.details;
    }
    for (const VerdictChange &change : verdicts)
        lines << change.source.toString() << describeVerdict(change.before) << describeVerdict(change.after);
    QStringList texts;
    for (const Phrase &line : lines + disruptions + uncertainties)
        texts.append(line.toString(Language::English));
    return texts;
}

Impact differenceBetween(const Ptr<Analysis> &before, const Ptr<Analysis> &after)
{
    Impact impact{before, after};
    compareHosts(impact);
    for (RouteChange &change : impact.routes)
        change.controller = before->settings.workload();
    compareTransports(impact);
    compareVerdicts(impact);
    impact.addedFindings = findingsOnlyIn(*after, *before);
    impact.resolvedFindings = findingsOnlyIn(*before, *after);
    return impact;
}

Impact judgedDifference(const Ptr<Analysis> &before, const Ptr<Analysis> &after)
{
    Impact impact = differenceBetween(before, after);
    Risks risks;
    judgeForController(impact, {}, risks);
    impact.disruptions = risks.disruptions();
    impact.uncertainties = risks.uncertainties();
    return impact;
}

Impact impactOf(const Ptr<Analysis> &before, const Ptr<Analysis> &after, const QList<ObjectEdit> &edits)
{
    Impact impact = differenceBetween(before, after);
    Risks risks;
    judgeWithRelease(impact, edits, risks);
    for (const Ptr<Analysis> &earlier : before->others) {
        Impact part = differenceBetween(earlier, laterVersionOf(*earlier, *after));
        judgeWithRelease(part, edits, risks);
        mergeInto(impact, part);
    }
    for (const Ptr<Analysis> &later : after->others) {
        if (isCovered(impact, later->settings.selected->workload))
            continue;
        judgeSharedEntrances(*later, *before, risks);
        mergeInto(impact, arrivalOf(later, *before));
    }
    judgeUnmodelled(impact, edits, risks);
    impact.disruptions = risks.disruptions();
    impact.uncertainties = risks.uncertainties();
    return impact;
}

Phrase describeTls(const Tls &tls)
{
    switch (tls.state) {
    case TlsState::None:
        return Phrase::tr("no TLS");
    case TlsState::Serving:
        return tls.secret ? Phrase::tr("TLS from %1").arg(tls.secret->toString())
                          : Phrase::tr("TLS from the default certificate");
    case TlsState::HandshakeRejected:
        return Phrase::tr("TLS handshakes fail");
    case TlsState::Unknown:
        break;
    }
    return Phrase::tr("TLS not known");
}

Phrase describeHost(const Host *host)
{
    if (host && host->isPassthrough)
        return Phrase::tr("%1, TLS passed through").arg(host->owner.toString());
    return host ? Phrase::tr("%1, %2").arg(host->owner.toString(), describeTls(host->tls)) : Phrase::tr("not served");
}

Phrase describeVerdict(const std::optional<Verdict> &verdict)
{
    return verdict ? labelOf(*verdict) : Phrase::tr("absent");
}

} // namespace gatehouse
