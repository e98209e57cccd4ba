#include "RollingWrite.h"

#include "GuardedWrite.h"
#include "ObjectDiff.h"
#include "Ownership.h"
#include "RolloutDriver.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "RolloutRun.h"

#include <utility>

namespace gatehouse {

void RollingWrite::roll(const ObjectChange &change, const RolloutProposal &proposal, const Callback<QJsonObject> &done)
{
    m_run = new RolloutRun(m_session, change.ref, this);
    connect(m_run, &RolloutRun::progressed, this,
            [this](const RolloutProgress &progress) { emit progressed(progress.toString()); });
    connect(m_run, &RolloutRun::finished, this, [this, change, done](const RolloutOutcome &outcome) {
        using enum RolloutOutcome::Kind;
        std::exchange(m_run, nullptr)->deleteLater();
        if (outcome.kind == Completed || outcome.kind == NothingToDo) {
            writeTheRest(change, done);
            return;
        }
        const bool isHalfWay = outcome.kind == Interrupted || outcome.kind == Paused;
        done(failure(isHalfWay ? Error::Unreachable : Error::Invalid, outcome.message));
    });
    m_run->start(proposal);
}

/// A rollout leaves finalizers, owners and the record of the apply as they are.
void RollingWrite::writeTheRest(const ObjectChange &change, const Callback<QJsonObject> &done)
{
    writer().read(change.ref, change.apiVersion, [this, change, done](const Result<QJsonObject> &rolled) {
        if (!rolled || rolled->isEmpty()) {
            done(rolled);
            return;
        }
        const QJsonObject wanted = withTiesOf(change.result, contentOf(*rolled));
        const ObjectChange rest{.ref = change.ref,
                                .apiVersion = change.apiVersion,
                                .action = ObjectChange::Action::Update,
                                .wanted = wanted,
                                .current = *rolled,
                                .result = wanted,
                                .isWhole = true,
                                .provenance = change.provenance};
        writeGuarded(writer(), rest, [done](const Result<QJsonObject> &completed) {
            // The pods are replaced, so this is no write that simply has not happened.
            done(completed ? completed : failure(Error::Unreachable, completed.error().message));
        });
    });
}

void RollingWrite::proposeAndRoll(const ObjectChange &change, const RolloutTimes &times,
                                  const Callback<QJsonObject> &done)
{
    const auto rollAsProposed = [this, change, done](const Result<RolloutProposal> &proposal) {
        if (proposal)
            roll(change, *proposal, done);
        else
            done(failure(proposal));
    };
    const RolloutRequest request{
        .workload = change.ref, .wanted = change.wanted, .omitted = RolloutRequest::Omitted::Removed, .times = times};
    readUnchanged(writer(), change, [=, this](const Result<QJsonObject> &now) {
        if (now)
            proposeRollout(m_session, request, this, rollAsProposed);
        else
            done(now);
    });
}

void RollingWrite::detach()
{
    if (m_run)
        m_run->detach();
}

} // namespace gatehouse
