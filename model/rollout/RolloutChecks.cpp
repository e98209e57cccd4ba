#include "RolloutChecks.h"

#include "Finding.h"
#include "Kind.h"
#include "Phrase.h"
#include "PodTemplate.h"
#include "State.h"
#include "WorkloadCheck.h"

#include <QJsonArray>
#include <QJsonValue>

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

using Weight = Concern::Weight;

/// What one pod takes of a quota's resource. Nothing for a resource that pods do not take.
std::optional<double> quotaShare(const QJsonObject &podTemplate, const QString &resource)
{
    if (resource == "pods"_L1 || resource == "count/pods"_L1)
        return 1;
    const bool isLimit = resource.startsWith("limits."_L1);
    const QString name = isLimit || resource.startsWith("requests."_L1) ? resource.section(u'.', 1) : resource;
    const auto shareOf = [&](const QJsonValue &container) {
        const QJsonValue resources = container["resources"_L1];
        const auto limit = quantityOf(resources["limits"_L1][name]);
        return isLimit ? limit.value_or(0) : quantityOf(resources["requests"_L1][name]).value_or(limit.value_or(0));
    };
    double share = 0;
    for (const QJsonValue container : podTemplate["spec"_L1]["containers"_L1].toArray())
        share += shareOf(container);
    for (const QJsonValue container : podTemplate["spec"_L1]["initContainers"_L1].toArray())
        share = std::max(share, shareOf(container));
    return share > 0 ? std::optional(share) : std::nullopt;
}

class SurroundingsChecker
{
public:
    SurroundingsChecker(const RolloutProposal &proposal, const Surroundings &surroundings)
        : m_proposal(proposal), m_before(*proposal.controller), m_around(surroundings),
          m_rollsOurselves(proposal.replacesPods && m_before.kind == Kind::ReplicationController
                           && m_before.replicas > 0)
    {}

    QList<Concern> check(const Analysis &analysis)
    {
        checkAutoscalers();
        checkQuotas();
        if (m_rollsOurselves) {
            checkServer();
            checkRoomOnNodes();
        }
        if (m_proposal.replacesPods)
            checkState(analysis);
        if (m_around.isUnvalidated)
            add(Weight::Note, u"not-validated"_s,
                Phrase::tr(
                    "Audit mode sends no dry run, so the API server has not checked this, and its defaults may show as changes."));
        return m_concerns;
    }

private:
    void add(Weight weight, const QString &code, const Phrase &text) { m_concerns.append({weight, code, text}); }

    // An autoscaler also writes spec.replicas: it would cancel the extra pod, or remove an old one too early.
    void checkAutoscalers()
    {
        const bool scales = m_before.replicas != m_proposal.result->replicas;
        if (!m_around.autoscalers && (m_rollsOurselves || scales))
            add(Weight::Note, u"not-visible"_s,
                Phrase::tr(
                    "HorizontalPodAutoscalers are not visible to you, so Gatehouse cannot tell whether one scales it."));
        for (const QJsonValue autoscaler : m_around.autoscalers.value_or(QJsonObject()).value("items"_L1).toArray()) {
            const QJsonValue target = autoscaler["spec"_L1]["scaleTargetRef"_L1];
            const QString name = autoscaler["metadata"_L1]["name"_L1].toString();
            if (target["kind"_L1] != nameOf(m_before.kind) || target["name"_L1] != m_before.key.name)
                continue;
            if (m_rollsOurselves)
                add(Weight::Blocking, u"autoscaler"_s,
                    Phrase::tr("The HorizontalPodAutoscaler %1 scales %2 and would fight the rollout; remove it first.")
                        .arg(name, m_before.key.toString()));
            else if (scales)
                add(Weight::Warning, u"autoscaler"_s,
                    Phrase::tr("The HorizontalPodAutoscaler %1 scales %2, and will set a count of its own again.")
                        .arg(name, m_before.key.toString()));
        }
    }

    /// The most that the update takes of a resource at any moment, beyond what its pods take now.
    [[nodiscard]] double peakNeed(const QString &resource) const
    {
        const double before = quotaShare(m_proposal.plan.oldTemplate, resource).value_or(0);
        const double after = quotaShare(m_proposal.plan.newTemplate, resource).value_or(0);
        const double atEnd = m_proposal.result->replicas * after - m_before.replicas * before;
        const bool surges = m_proposal.replacesPods && m_before.replicas > 0;
        return std::max(atEnd, surges ? after + (m_before.replicas - 1) * std::max(after - before, 0.0) : 0);
    }

    void checkQuotas()
    {
        if (!m_around.quotas && peakNeed(u"pods"_s) > 0)
            add(Weight::Note, u"not-visible"_s,
                Phrase::tr(
                    "ResourceQuotas are not visible to you, so Gatehouse cannot tell whether there is room for more pods."));
        for (const QJsonValue quota : m_around.quotas.value_or(QJsonObject()).value("items"_L1).toArray()) {
            const bool isScoped =
                !quota["spec"_L1]["scopes"_L1].isUndefined() || !quota["spec"_L1]["scopeSelector"_L1].isUndefined();
            const QJsonObject hard = quota["spec"_L1]["hard"_L1].toObject();
            for (const QString &resource : hard.keys()) {
                const QJsonValue used = quota["status"_L1]["used"_L1][resource];
                const double need = peakNeed(resource);
                if (need <= 0
                    || quantityOf(used).value_or(0) + need <= quantityOf(hard[resource]).value_or(0) * (1 + 1e-9))
                    continue;
                const Phrase text =
                    isScoped
                        ? Phrase::tr(
                            "The quota %1, if its scope takes in these pods, has no room for the update: %2 is at %3 of %4.")
                        : Phrase::tr(
                            "The quota %1 has no room for the update, so a new pod will not be created: %2 is at %3 of %4.");
                add(Weight::Warning, u"quota"_s,
                    text.arg(quota["metadata"_L1]["name"_L1].toString(), resource, used.toString(u"0"_s),
                             hard[resource].toString()));
            }
        }
    }

    void checkServer()
    {
        constexpr int firstWithDeletionCost = 22;
        const QJsonObject version = m_around.version.value_or(QJsonObject());
        const int minor = version["minor"_L1].toString().remove(u'+').toInt();
        if (version["major"_L1] == "1"_L1 && minor > 0 && minor < firstWithDeletionCost)
            add(Weight::Blocking, u"server-too-old"_s,
                Phrase::tr("Kubernetes 1.%1 cannot be told which pod to remove, so a safe rollout needs 1.22 or later.")
                    .arg(Phrase::number(minor)));
    }

    void checkRoomOnNodes()
    {
        for (const QString &container : containerPointers(m_proposal.wanted)) {
            for (const QJsonValue port : valueAt(m_proposal.wanted, container)["ports"_L1].toArray()) {
                if (const int number = port["hostPort"_L1].toInt())
                    add(Weight::Note, u"host-port"_s,
                        Phrase::tr("The extra pod needs a node on which the host port %1 is free.")
                            .arg(Phrase::number(number)));
            }
        }
        for (const QJsonValue volume : valueAt(m_proposal.wanted, u"/spec/template/spec/volumes"_s).toArray()) {
            if (const QJsonValue claim = volume["persistentVolumeClaim"_L1];
                claim.isObject() && !claim["readOnly"_L1].toBool())
                add(Weight::Note, u"volume"_s,
                    Phrase::tr("If the claim %1 is ReadWriteOnce, the extra pod cannot start on another node.")
                        .arg(claim["claimName"_L1].toString()));
        }
    }

    void checkState(const Analysis &analysis)
    {
        if (m_proposal.result->paused)
            add(Weight::Blocking, u"paused"_s,
                Phrase::tr("%1 is paused, so no pod would be replaced; resume or abort it first.")
                    .arg(m_before.ref().toString()));
        if (const Phrase hidden = hiddenBecause(analysis.state, Kind::Pod, m_before.key.namespaceName);
            !hidden.isEmpty())
            add(analysis.state.hidden(Kind::Pod, m_before.key.namespaceName) == BlindSpot::Reason::Loading
                    ? Weight::Note
                    : Weight::Blocking,
                u"not-visible"_s, Phrase::tr("Gatehouse must watch the pods, and %1.").arg(hidden));
        if (m_before.readyReplicas < m_before.replicas)
            add(Weight::Note, u"pods-unready"_s,
                Phrase::tr("Only %1 of %n pod(s) are Ready now. The others are replaced first.", nullptr,
                           m_before.replicas)
                    .arg(Phrase::number(m_before.readyReplicas)));
        for (const Finding &finding : analysis.allFindings()) {
            if (finding.code == Code::RolloutLeftover && finding.related.contains(m_before.ref()))
                add(Weight::Warning, entryOf(finding.code).name,
                    Phrase::tr("%1 Its pods will not be replaced.").arg(finding.message()));
            else if (finding.code == Code::PodsOutdated && finding.subject == m_before.ref())
                add(Weight::Warning, entryOf(finding.code).name,
                    Phrase::tr("%1 Going back would make pods from that template, and not like those that run now.")
                        .arg(finding.message()));
        }
    }

    const RolloutProposal &m_proposal;
    const Workload &m_before;
    const Surroundings &m_around;
    bool m_rollsOurselves;
    QList<Concern> m_concerns;
};

} // namespace

QList<Concern> concernsAbout(const RolloutProposal &proposal, const Analysis &analysis,
                             const Surroundings &surroundings)
{
    if (proposal.changesNothing())
        return {};
    QList<Concern> concerns =
        trafficConcerns(proposal, analysis) + SurroundingsChecker(proposal, surroundings).check(analysis);
    std::ranges::stable_sort(concerns, std::greater(), &Concern::weight);
    return concerns;
}

} // namespace gatehouse
