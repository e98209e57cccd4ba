#include "WorkloadUpdate.h"

#include "Commands.h"
#include "ErrorWatch.h"
#include "Names.h"
#include "Phrase.h"
#include "Recovery.h"
#include "Report.h"
#include "RolloutDriver.h"
#include "RolloutProgress.h"
#include "RolloutReport.h"
#include "Session.h"
#include "Text.h"
#include "Undoability.h"
#include "WorkloadProposal.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QObject>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

/// Ends the invocation without a write.
void showProposal(Invocation &invocation, const RolloutProposal &proposal, const Result<void> &startable)
{
    if (invocation.wantsJson()) {
        QJsonObject json = toJson(proposal);
        if (!startable)
            json["outcome"_L1] = u"refused"_s;
        print(json);
    } else {
        print(toText(proposal));
    }
    if (!Invocation::failed(startable))
        Invocation::finish();
}

ExitStatus exitStatusAfter(const RolloutOutcome &outcome)
{
    if (outcome.isSuccess())
        return ExitStatus::Done;
    return outcome.kind == RolloutOutcome::Kind::Failed ? ExitStatus::CouldNotRun : ExitStatus::No;
}

void reportRollout(Invocation &invocation, const ObjectRef &workload, const QString &changeId,
                   const RolloutOutcome &outcome)
{
    if (invocation.wantsJson()) {
        QJsonObject json = toJson(workload.key, outcome);
        json.insert("change"_L1, changeId.isEmpty() ? QJsonValue() : changeId);
        print(json);
    } else if (outcome.isSuccess()) {
        print(outcome.message + u'\n');
    } else {
        tell(outcome.message);
    }
    if (outcome.kind == RolloutOutcome::Kind::Completed)
        std::ranges::for_each(nextStepsAfter(invocation.session(), changeId), tell);
    Invocation::finish(exitStatusAfter(outcome));
}

void carryOut(Invocation &invocation, const RolloutProposal &proposal)
{
    const bool isDry = invocation.line().has(u"dry-run");
    const auto startable = proposal.checkStartable(isDry || invocation.line().has(u"allow-disruptive"));
    if (isDry || proposal.changesNothing() || !startable) {
        showProposal(invocation, proposal, startable);
        return;
    }
    tell(toText(proposal));
    Session &session = invocation.session();
    if (Invocation::failed(session.checkWritable()))
        return;
    checkUndoability(session, {changeOf(proposal)}, &session, [&invocation, proposal](const Undoability &undoability) {
        if (!undoability.warning.isEmpty())
            tell(undoability.warning);
        const ObjectRef workload = proposal.controller->ref();
        const QString question = proposal.replacesPods ? Tr::tr("Roll %1?") : Tr::tr("Update %1?");
        confirmWrite(invocation, question.arg(workload.key.toString()),
                     [=, &invocation] { beginRun(invocation, workload).start(proposal, undoability); });
    });
}

} // namespace

Result<ObjectRef> workloadNamed(const QString &operand)
{
    const auto kind = kindCalled(operand.section(u'/', 0, 0));
    if ((kind != Kind::ReplicationController && kind != Kind::Deployment) || !isDnsSubdomain(operand.section(u'/', 1)))
        return failure(Error::BadInput,
                       Tr::tr("\"%1\" does not name a workload, as rc/NAME and deploy/NAME do.").arg(operand));
    return ObjectRef{kind.value_or(Kind::Deployment), {{}, operand.section(u'/', 1)}};
}

RecordedRollout &beginRun(Invocation &invocation, const ObjectRef &workload)
{
    RecordedRollout &run = invocation.keep(std::make_unique<RecordedRollout>(invocation.session(), workload, nullptr));
    invocation.onInterrupt([&run] { run.detach(); });
    if (const auto rate = parseErrorRate(invocation.line().value(u"max-error-rate")))
        run.setMostErrorRate(*rate);
    QObject::connect(&run, &RecordedRollout::observed, &run, tell);
    QObject::connect(&run, &RecordedRollout::progressed, &run, [](const RolloutProgress &progress) {
        const QString left = progress.timeLeftText();
        tell(left.isEmpty() ? progress.toString() : u"%1 (%2)"_s.arg(progress.toString(), left));
    });
    QObject::connect(&run, &RecordedRollout::finished, &run,
                     [&invocation, &run, workload](const RolloutOutcome &outcome) {
                         reportRollout(invocation, workload, run.changeId(), outcome);
                     });
    return run;
}

void confirmWrite(Invocation &invocation, const QString &question, const std::function<void()> &then)
{
    if (Invocation::failed(invocation.session().checkWritable()))
        return;
    const QString where = Tr::tr("This writes to %1.").arg(describeSource(ReportSource::of(invocation.session())));
    invocation.confirm(where + u' ' + question, then);
}

void updateWorkload(Invocation &invocation, const RolloutRequest &request)
{
    Session &session = invocation.session();
    if (session.isOffline()) {
        Invocation::fail({Error::BadInput, Tr::tr("Updating a workload needs a cluster.")});
        return;
    }
    proposeUpdate(session, request, &session, [&invocation](const Result<RolloutProposal> &proposal) {
        if (!Invocation::failed(proposal))
            carryOut(invocation, *proposal);
    });
}

QList<Flag> updateFlags()
{
    return {outputFlag(),
            {{u"dry-run"_s}, {}, Phrase::tr("Only show what would happen.")},
            {{u"allow-disruptive"_s}, {}, Phrase::tr("Go ahead even if a route would lose its endpoints.")},
            yesFlag()};
}

} // namespace gatehouse
