#include "RolloutProposal.h"

#include "Analysis.h"
#include "ApiClient.h"
#include "Decoder.h"
#include "InTurn.h"
#include "KubectlApply.h"
#include "LabelSelector.h"
#include "Masking.h"
#include "Ownership.h"
#include "Rebase.h"
#include "RolloutChecks.h"
#include "State.h"
#include "WorkloadApi.h"
#include "WorkloadCheck.h"
#include "Workloads.h"
#include "Writer.h"

#include <QDateTime>
#include <QJsonValue>
#include <QUuid>

#include <tl/expected.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

using Aim = RolloutRequest::Aim;

/// The stored object with the spec, labels and annotations of the whole one that is wanted.
QJsonObject overlaid(QJsonObject stored, const QJsonObject &whole)
{
    QJsonObject spec = whole["spec"_L1].toObject();
    if (!spec.value("replicas"_L1).isDouble())
        spec["replicas"_L1] = valueAt(stored, u"/spec/replicas"_s);
    stored["spec"_L1] = spec;
    for (const QString &pointer : {u"/metadata/labels"_s, u"/metadata/annotations"_s}) {
        StringMap entries = stringMapOf(valueAt(stored, pointer));
        StringMap given = stringMapOf(valueAt(whole, pointer));
        given.removeIf([](StringMap::iterator entry) { return isToolAnnotation(entry.key()); });
        entries.removeIf([](StringMap::iterator entry) { return !isToolAnnotation(entry.key()); });
        entries.insert(given);
        stored = withValueAt(stored, pointer, entries.isEmpty() ? QJsonValue::Undefined : QJsonValue(jsonOf(entries)));
    }
    return stored;
}

QJsonObject finalFieldsOf(const QJsonObject &current, const QJsonObject &wanted)
{
    QJsonObject fields;
    for (const QString &parent : {u"/metadata/labels"_s, u"/metadata/annotations"_s, u"/spec"_s}) {
        const QJsonObject before = valueAt(current, parent).toObject();
        const QJsonObject after = valueAt(wanted, parent).toObject();
        for (const QString &key : before.keys() + after.keys()) {
            const bool isRolled = parent == "/spec"_L1 && (key == "template"_L1 || key == "selector"_L1);
            if (!isRolled && before[key] != after[key])
                fields.insert(memberPointer(parent, key), after.contains(key) ? after[key] : QJsonValue::Null);
        }
    }
    return fields;
}

/// The steps from a request to a proposal. It lives for as long as one of them is under way.
class Proposer : public std::enable_shared_from_this<Proposer>
{
public:
    Proposer(const Session &session, RolloutRequest request, QObject *owner)
        : m_session(session), m_request(std::move(request)), m_owner(owner),
          m_api(session.requests()->client(), m_request.workload, owner)
    {}

    void run(const Callback<RolloutProposal> &done)
    {
        static constexpr std::array stages{
            &Proposer::read, &Proposer::applyFile, &Proposer::keepOthersEdits, &Proposer::findPrevious,
            &Proposer::edit, &Proposer::dryRun,    &Proposer::readSurroundings};
        const auto self = shared_from_this();
        inTurn(
            std::ssize(stages),
            [self](qsizetype at, const Callback<void> &next) { std::invoke(stages[at], *self, next); },
            [self, done](const Result<void> &outcome) { done(outcome.and_then([&] { return self->conclude(); })); });
    }

private:
    [[nodiscard]] bool isDeployment() const { return m_request.workload.kind == Kind::Deployment; }

    void read(const Callback<void> &next)
    {
        m_api.read([this, next](const Result<StoredWorkload> &stored) {
            if (!stored) {
                next(failure(stored));
                return;
            }
            m_proposal.controller = stored->slim;
            m_proposal.current = stored->json;
            m_proposal.wanted = stored->json;
            if (stored->slim->annotations.contains(mark::plan))
                next(alreadyUnderWay(m_request.workload));
            else
                next(checkNotOutdated(m_request.workload, m_request.wanted, stored->json));
        });
    }

    /// The API server may quote what it is sent.
    [[nodiscard]] QString safeToShow(const QString &message) const
    {
        return without(credentialsIn(m_request.wanted) + credentialsIn(m_proposal.wanted), message);
    }

    [[nodiscard]] tl::unexpected<Error> refusal(const Error &error) const
    {
        return failure(withDenialAsInvalid(error).code, safeToShow(error.message));
    }

    [[nodiscard]] WarningHandler warningHandler()
    {
        return [this](const QString &warning) {
            m_proposal.warnings.append(safeToShow(warning));
            m_proposal.warnings.removeDuplicates();
        };
    }

    /// Turns a user's file into the whole object that kubectl apply would leave.
    void applyFile(const Callback<void> &next)
    {
        if (const auto place = standInWithin(m_request.wanted)) {
            next(failure(Error::Refused,
                         Tr::tr("%1 holds a stand-in for a credential at %2. Write the real value there.")
                             .arg(m_request.workload.toString(), *place)));
            return;
        }
        if (m_request.wanted.isEmpty() || m_request.omitted == RolloutRequest::Omitted::Removed) {
            next({});
            return;
        }
        const QJsonObject file = withValueAt(withoutStoredIdentity(m_request.wanted), u"/metadata/namespace"_s,
                                             m_request.workload.key.namespaceName);
        const auto take = [this, file](const QJsonObject &applied) {
            // A file without a count keeps the stored one, where kubectl might go back to 1.
            m_request.wanted = withValueAt(applied, u"/spec/replicas"_s, valueAt(file, u"/spec/replicas"_s));
        };
        if (m_session.options().access == Access::Audit) {
            take(mergedLikeKubectl(file, m_proposal.current));
            next({});
            return;
        }
        Writer(m_session.requests()->client(), m_owner)
            .hearing(warningHandler())
            .write(m_request.workload, m_proposal.current.value("apiVersion"_L1).toString(),
                   kubectlApply(file, m_proposal.current), Writer::Run::Dry, Writer::Conflicts::Force,
                   [this, take, next](const Result<QJsonObject> &applied) {
                       if (!applied) {
                           next(refusal(applied.error()));
                           return;
                       }
                       m_proposal.provenance = Provenance::of(*applied);
                       take(*applied);
                       next({});
                   });
    }

    void keepOthersEdits(const Callback<void> &next)
    {
        if (m_request.editedFrom.isEmpty()) {
            next({});
            return;
        }
        const MergedEdits merged =
            mergeEdits(editablePart(m_request.editedFrom), m_request.wanted, editablePart(m_proposal.current));
        if (!merged.conflicts.isEmpty()) {
            next(failure(Error::Conflict,
                         Tr::tr("Somebody else has changed %1 since you opened %2. Open it again to see their edit.")
                             .arg(merged.conflicts.join(u", "_s), m_request.workload.toString())));
            return;
        }
        m_request.wanted = merged.object;
        next({});
    }

    void findPrevious(const Callback<void> &next)
    {
        const auto take = [this, next](const Result<PreviousTemplate> &previous) {
            next(previous.map([this](const PreviousTemplate &found) {
                m_proposal.wanted = withValueAt(m_proposal.wanted, u"/spec/template"_s, found.podTemplate);
                if (!found.selector.isEmpty())
                    m_proposal.wanted = withValueAt(m_proposal.wanted, u"/spec/selector"_s, jsonOf(found.selector));
            }));
        };
        if (m_request.aim != Aim::Undo)
            next({});
        else if (isDeployment())
            m_api.earlierRevision({m_proposal.controller, m_proposal.current}, WorkloadApi::Revision::Previous, take);
        else
            take(PreviousTemplate::storedOn(*m_proposal.controller));
    }

    void edit(const Callback<void> &next)
    {
        QJsonObject &wanted = m_proposal.wanted;
        if (!m_request.wanted.isEmpty())
            wanted = overlaid(wanted, m_request.wanted);
        if (m_request.replicas)
            wanted = withValueAt(wanted, u"/spec/replicas"_s, *m_request.replicas);
        if (m_request.aim == Aim::Restart && isDeployment())
            wanted = withValueAt(
                wanted, memberPointer(u"/spec/template/metadata/annotations"_s, u"kubectl.kubernetes.io/restartedAt"_s),
                QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
        next(withImages(wanted, m_request.images).and_then([&](const QJsonObject &edited) -> Result<void> {
            wanted = m_request.aim == Aim::Undo ? edited : withLegacyMarksInStep(m_proposal.current, edited);
            QStringList problems;
            for (const DecodeError &error : checkEdit(m_proposal.current, wanted))
                problems.append(error.toString() + u'.');
            return problems.isEmpty() ? Result<void>() : failure(Error::BadInput, problems.join(u'\n'));
        }));
    }

    void dryRun(const Callback<void> &next)
    {
        if (m_session.options().access == Access::Audit) {
            m_surroundings.isUnvalidated = true;
            next({});
            return;
        }
        const QJsonObject unguarded =
            withValueAt(m_proposal.wanted, u"/metadata/resourceVersion"_s, QJsonValue::Undefined);
        const auto take = [this, next](const Result<StoredWorkload> &defaulted) {
            if (!defaulted) {
                next(refusal(defaulted.error()));
                return;
            }
            m_proposal.wanted = defaulted->json;
            next({});
        };
        m_api.replace(unguarded, Writer::Run::Dry, take, warningHandler());
    }

    void readSurroundings(const Callback<void> &next)
    {
        const QString space = m_request.workload.key.namespaceName;
        const QList<std::pair<QString, std::optional<QJsonObject> *>> reads{
            {u"/apis/autoscaling/v1/namespaces/%1/horizontalpodautoscalers"_s.arg(space), &m_surroundings.autoscalers},
            {u"/api/v1/namespaces/%1/resourcequotas"_s.arg(space), &m_surroundings.quotas},
            {u"/version"_s, &m_surroundings.version}};
        const auto readOne = [this, reads](qsizetype at, const Callback<void> &then) {
            m_api.get(reads[at].first, [into = reads[at].second, then](const Result<QJsonObject> &reply) {
                if (reply)
                    *into = *reply;
                then(!reply && reply.error().code == Error::Unreachable ? failure(reply) : Result<void>());
            });
        };
        inTurn(reads.size(), readOne, next);
    }

    [[nodiscard]] RolloutPlan makePlan() const
    {
        const Workload &before = *m_proposal.controller;
        RolloutPlan plan{.id = QUuid::createUuid().toString(QUuid::Id128),
                         .replicas = before.replicas,
                         .oldTemplate = templateOf(m_proposal.current),
                         .newTemplate = templateOf(m_proposal.wanted),
                         .times = m_request.times,
                         .finalFields = finalFieldsOf(m_proposal.current, m_proposal.wanted)};
        for (const QString &pointer : plan.finalFields.keys()) {
            // The driver changes the count itself.
            if (pointer != "/spec/replicas"_L1)
                plan.finalFieldsBefore.insert(pointer, fingerprintOf(valueAt(m_proposal.current, pointer)));
        }
        if (!isDeployment() && before.selector != m_proposal.result->selector) {
            plan.bridge = before.uid;
            plan.oldSelector = before.selector;
            plan.newSelector = m_proposal.result->selector;
        }
        return plan;
    }

    /// After `kubectl set image`, a ReplicationController has the new template but still runs the old pods.
    [[nodiscard]] bool hasOutdatedPods(const State &state) const
    {
        if (isDeployment())
            return false;
        const Workload &before = *m_proposal.controller;
        return std::ranges::any_of(WorkloadPods(state).of(before), [&](const Ptr<Pod> &pod) {
            if (pod->terminating)
                return false;
            if (!selects(m_proposal.result->selector, pod->labels))
                return true;
            return !m_request.images.isEmpty() && !differenceFromTemplate(*pod, before).isEmpty();
        });
    }

    Result<RolloutProposal> conclude()
    {
        RolloutProposal &proposal = m_proposal;
        const auto result = decodeWorkload(m_request.workload, proposal.wanted);
        if (!result)
            return failure(result);
        const Ptr<Analysis> latest = m_session.analysis();
        const Analysis &analysis = *latest;
        proposal.result = result->slim;
        proposal.plan = makePlan();
        proposal.replacesPods = replacesPods(proposal.current, proposal.wanted) || m_request.aim == Aim::Restart
                                || hasOutdatedPods(analysis.state);
        proposal.owners = managersOverruled(proposal.current, proposal.wanted);
        if (const QString keeper = gitOpsOwnerOf(proposal.current); !keeper.isEmpty())
            proposal.owners.prepend(keeper);
        proposal.routes = routesServedBy(analysis, *proposal.controller);
        proposal.concerns = concernsAbout(proposal, analysis, m_surroundings);
        return proposal;
    }

    const Session &m_session;
    RolloutRequest m_request;
    QObject *m_owner;
    WorkloadApi m_api;
    RolloutProposal m_proposal;
    Surroundings m_surroundings;
};

} // namespace

bool RolloutProposal::isDisruptive() const
{
    return std::ranges::any_of(concerns,
                               [](const Concern &each) { return each.weight == Concern::Weight::Disruptive; });
}

Result<void> RolloutProposal::checkStartable(bool allowsDisruption) const
{
    if (!concerns.isEmpty() && concerns.first().weight == Concern::Weight::Blocking)
        return failure(Error::Refused, Tr::tr("Nothing was written. %1").arg(concerns.first().text.toString()));
    if (isDisruptive() && !allowsDisruption)
        return failure(Error::Refused,
                       Tr::tr("The change is disruptive, so it needs --allow-disruptive. Nothing was written."));
    return {};
}

QList<Phrase> RolloutProposal::steps() const
{
    const QString settle = secondsText(plan.times.settleFor(*controller));
    if (changesNothing())
        return {Phrase::tr("Nothing to change.")};
    QList<Phrase> lines;
    if (!replacesPods) {
        lines.append(Phrase::tr("The template stays as it is, so this is one write, and no pod is replaced."));
    } else if (plan.replicas == 0) {
        lines.append(Phrase::tr("It has no pods, so only its template changes and the image is not tested."));
    } else if (controller->kind == Kind::Deployment) {
        lines.append(Phrase::tr(
            "Gatehouse writes the template, and Kubernetes replaces %n pod(s) by the Deployment's own strategy.",
            nullptr, plan.replicas));
        lines.append(
            Phrase::tr(
                "Gatehouse watches, and puts the old template back if a new pod fails within %1 s of being Ready, or if nothing moves for %2 s.")
                .arg(settle, secondsText(plan.times.timeout)));
    } else {
        if (!plan.bridge.isEmpty())
            lines.append(
                Phrase::tr(
                    "The selector changes, so the pods first get the label %1, by which they are selected until the end.")
                    .arg(QString(mark::bridge)));
        lines.append(
            Phrase::tr(
                "Gatehouse replaces %n pod(s) one at a time: it adds a new one, waits until that has been Ready for %1 s, and then removes an old one.",
                nullptr, plan.replicas)
                .arg(settle));
        lines.append(Phrase::tr("It rolls back by itself if a new pod fails meanwhile, or is not Ready within %1 s.")
                         .arg(secondsText(plan.times.timeout)));
        if (!plan.finalFields.isEmpty())
            lines.append(Phrase::tr("What changes outside the template is written last, once every pod is new."));
    }
    if (controller->replicas != result->replicas)
        lines.append(Phrase::tr("The replica count goes from %1 to %2.")
                         .arg(Phrase::number(controller->replicas), Phrase::number(result->replicas)));
    return lines;
}

void proposeRollout(const Session &session, const RolloutRequest &request, QObject *owner,
                    const Callback<RolloutProposal> &done)
{
    session.afterReading(owner, [=, &session] { std::make_shared<Proposer>(session, request, owner)->run(done); });
}

} // namespace gatehouse
