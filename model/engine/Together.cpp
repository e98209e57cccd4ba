#include "Together.h"

#include "FindingSet.h"
#include "Verdict.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

int gravityOf(const SourceStatus *status)
{
    constexpr std::array fromBestToWorst{Verdict::Ignored, Verdict::Accepted, Verdict::Warning,
                                         Verdict::Orphan,  Verdict::Rejected, Verdict::Failed};
    const Verdict verdict = status ? status->verdict : Verdict::Ignored;
    return static_cast<int>(std::ranges::find(fromBestToWorst, verdict) - fromBestToWorst.begin());
}

bool isAlone(const Analysis &selected)
{
    return selected.others.isEmpty() || selected.settings.isNarrowed;
}

bool isAskedFor(const Analysis &analysis, const QString &host)
{
    const auto isTaken = [&](const ObjectKey &key) { return analysis.ingress(key)->verdict != Verdict::Ignored; };
    const auto isOurs = [&](const Ptr<CustomResource> &each) {
        return analysis.resource(each->ref())->verdict != Verdict::Ignored;
    };
    return !analysis.minionsByHost.members(host).isEmpty()
           || std::ranges::any_of(analysis.resourcesByHost.members(host), isOurs)
           || std::ranges::any_of(analysis.claimantsByHost.members(host), isTaken);
}

bool hasASay(const Analysis &analysis, const Analysis &selected, const ObjectRef &subject)
{
    if (!isSourceKind(subject.kind) || gravityOf(analysis.status(subject)) > 0)
        return true;
    return &analysis == &takerOf(selected, subject);
}

template <typename T>
void addNew(QList<T> &list, const QList<T> &more)
{
    list += more;
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

void addUses(SecretStatus &merged, const SecretStatus &other)
{
    const bool isUsedThere = !other.usedBy.isEmpty() || !other.hosts.isEmpty() || !other.specialRoles.isEmpty();
    if (other.valid == false && isUsedThere) {
        merged.valid = false;
        merged.invalidBecause = other.invalidBecause;
    }
    addNew(merged.usedBy, other.usedBy);
    addNew(merged.hosts, other.hosts);
    addNew(merged.specialRoles, other.specialRoles);
    addNew(merged.otherUsers, other.otherUsers);
}

/// Each controller counts among the other users those that it leaves to another, which may have judged them.
void dropJudgedUsers(SecretStatus &merged, const QList<const Analysis *> &analyses)
{
    QList<ObjectRef> presenters;
    for (const Analysis *analysis : analyses) {
        const SecretStatus *own = analysis->secret(merged.key);
        if (own && !own->specialRoles.isEmpty() && analysis->settings.selected)
            presenters.append(analysis->settings.selected->workload);
    }
    merged.otherUsers.removeIf([&](const ObjectRef &user) {
        if (user.kind == Kind::Ingress)
            return std::binary_search(merged.usedBy.cbegin(), merged.usedBy.cend(), user.key);
        return presenters.contains(user);
    });
}

bool isRetired(const Analysis &analysis)
{
    return analysis.settings.selected->isScaledToZero && analysis.hosts.isEmpty() && analysis.transports.isEmpty();
}

} // namespace

QList<const Analysis *> allAnalyses(const Analysis &selected)
{
    QList<const Analysis *> all{&selected};
    for (const Ptr<Analysis> &other : selected.others)
        all.append(other.get());
    return all;
}

QList<const Analysis *> shownAnalyses(const Analysis &selected)
{
    QList<const Analysis *> shown{&selected};
    if (isAlone(selected))
        return shown;
    for (const Ptr<Analysis> &other : selected.others) {
        if (!isRetired(*other))
            shown.append(other.get());
    }
    return shown;
}

const Analysis &analysisOf(const Analysis &selected, const std::optional<ObjectRef> &workload)
{
    const Ptr<Analysis> other = workload ? selected.ofOther(*workload) : nullptr;
    return other ? *other : selected;
}

const Analysis &takerOf(const Analysis &selected, const ObjectRef &source)
{
    if (isAlone(selected))
        return selected;
    return *std::ranges::max(shownAnalyses(selected), {},
                             [&](const Analysis *each) { return gravityOf(each->status(source)); });
}

const Analysis &answererOf(const Analysis &selected, const QString &host)
{
    const QList<const Analysis *> shown = shownAnalyses(selected);
    const QStringList patterns = hostPatternsFor(host);
    for (const QString &pattern : patterns) {
        for (const Analysis *analysis : shown) {
            if (analysis->host(pattern))
                return *analysis;
        }
        for (const Analysis *analysis : shown) {
            if (isAskedFor(*analysis, pattern))
                return *analysis;
        }
    }
    return selected;
}

QList<const Host *> hostsTogether(const Analysis &selected)
{
    QList<const Host *> hosts;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        const qsizetype earlier = hosts.size();
        for (const Host &host : analysis->hosts)
            hosts.append(&host);
        std::inplace_merge(hosts.begin(), hosts.begin() + earlier, hosts.end(), ByName());
    }
    return hosts;
}

QList<const IngressStatus *> ingressesTogether(const Analysis &selected)
{
    QList<const IngressStatus *> statuses;
    statuses.reserve(selected.ingresses.size());
    for (const IngressStatus &status : selected.ingresses)
        statuses.append(&status);
    if (isAlone(selected))
        return statuses;
    for (const IngressStatus *&status : statuses)
        status = takerOf(selected, status->ref()).ingress(status->object->key);
    return statuses;
}

QList<const ResourceStatus *> resourcesTogether(const Analysis &selected)
{
    QList<const ResourceStatus *> statuses;
    statuses.reserve(selected.resources.size());
    for (const ResourceStatus &status : selected.resources)
        statuses.append(isAlone(selected) ? &status : takerOf(selected, status.ref()).resource(status.ref()));
    return statuses;
}

QList<const Transport *> transportsTogether(const Analysis &selected)
{
    QList<const Transport *> transports;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        for (const Transport &transport : analysis->transports)
            transports.append(&transport);
    }
    std::ranges::stable_sort(transports, std::less(), &Transport::owner);
    return transports;
}

Shared<SecretStatus> secretTogether(const Analysis &selected, const ObjectKey &key)
{
    Shared<SecretStatus> together;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        const Shared<SecretStatus> &own = analysis->secretStatuses.row(key);
        if (own && together) {
            SecretStatus merged = *together;
            addUses(merged, *own);
            dropJudgedUsers(merged, shown);
            together = share(std::move(merged));
        } else if (own) {
            together = own;
        }
    }
    return together;
}

QList<Shared<SecretStatus>> secretsTogether(const Analysis &selected)
{
    if (isAlone(selected))
        return selected.secrets.pointers();
    QList<ObjectKey> keys;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        for (const SecretStatus &status : analysis->secrets)
            keys.append(status.key);
    }
    addNew(keys, {});
    QList<Shared<SecretStatus>> secrets;
    for (const ObjectKey &key : std::as_const(keys))
        secrets.append(secretTogether(selected, key));
    return secrets;
}

QList<const Finding *> findingsTogether(const Analysis &selected)
{
    if (isAlone(selected))
        return selected.allFindings().pointers();
    QList<const Finding *> findings;
    FindingSet said;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        for (const Finding &finding : analysis->allFindings()) {
            if (hasASay(*analysis, selected, finding.subject) && said.insert(finding))
                findings.append(&finding);
        }
    }
    std::stable_sort(findings.begin(), findings.end(), [](const Finding *one, const Finding *other) {
        return std::tie(other->severity, one->subject, one->code)
               < std::tie(one->severity, other->subject, other->code);
    });
    return findings;
}

QList<Finding> findingsTogether(const Analysis &selected, const ObjectRef &subject)
{
    if (isAlone(selected))
        return selected.findingsAbout(subject);
    QList<Finding> findings;
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        if (!hasASay(*analysis, selected, subject))
            continue;
        QList<Finding> own = analysis->findingsAbout(subject);
        const FindingSet said(findings);
        own.removeIf([&](const Finding &finding) { return said.contains(finding); });
        findings += own;
    }
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding &one, const Finding &other) { return one.severity > other.severity; });
    return findings;
}

} // namespace gatehouse
