#include "RolloutDriver.h"

#include "DeploymentDriver.h"
#include "PodTemplate.h"
#include "ReplicationDriver.h"
#include "Workloads.h"
#include "Writer.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QTimer>

#include <chrono>
#include <utility>

namespace gatehouse {

std::unique_ptr<RolloutDriver> RolloutDriver::create(ApiClient &client, const ObjectRef &workload,
                                                     const KubeconfigChoice &cluster)
{
    std::unique_ptr<RolloutDriver> driver;
    if (workload.kind == Kind::Deployment)
        driver = std::make_unique<DeploymentDriver>(client, workload);
    else
        driver = std::make_unique<ReplicationDriver>(client, workload);
    driver->m_cluster = cluster;
    return driver;
}

RolloutDriver::RolloutDriver(ApiClient &client, const ObjectRef &workload) : m_client(client), m_ref(workload) {}

void RolloutDriver::start(const RolloutProposal &proposal)
{
    if (proposal.replacesPods) {
        roll(proposal);
        return;
    }
    writeWhole(proposal, [this, before = proposal.controller->replicas](const StoredWorkload &written) {
        finish(RolloutOutcome::Kind::Completed,
               written.slim->replicas == before
                   ? Tr::tr("%1 is updated in place; no pod was replaced.").arg(name())
                   : Tr::tr("%1 is scaled from %2 to %3.")
                         .arg(name(), QString::number(before), QString::number(written.slim->replicas)));
    });
}

void RolloutDriver::inspect(const std::function<void(const StoredWorkload &)> &then)
{
    m_api.read([this, then](const Result<StoredWorkload> &stored) {
        if (!stored)
            retryAfter(stored.error(), [this, then] { inspect(then); });
        else if (!m_isFinished)
            then(*stored);
    });
}

void RolloutDriver::writeWhole(const RolloutProposal &proposal, const std::function<void(const StoredWorkload &)> &then)
{
    inspect([=, this](const StoredWorkload &now) {
        const bool wasAnswerLost = m_hasSentReplacement && editablePart(now.json) == editablePart(proposal.wanted);
        if (wasAnswerLost) {
            then(now);
            return;
        }
        if (now.slim->uid != proposal.controller->uid || now.slim->annotations.contains(mark::plan)
            || editablePart(now.json) != editablePart(proposal.current)) {
            finishAsChanged();
            return;
        }
        QJsonObject object = now.json;
        object["spec"_L1] = proposal.wanted["spec"_L1];
        const QJsonObject &fields = proposal.plan.finalFields;
        for (const QString &pointer : fields.keys())
            object = withValueAt(object, pointer, fields[pointer].isNull() ? QJsonValue::Undefined : fields[pointer]);
        m_hasSentReplacement = true;
        m_api.replace(object, Writer::Run::Real, [=, this](const Result<StoredWorkload> &written) {
            if (!written) {
                retryAfter(written.error(), [=, this] { writeWhole(proposal, then); });
                return;
            }
            emit wrote();
            then(*written);
        });
    });
}

void RolloutDriver::retryAfter(const Error &error, const std::function<void()> &again)
{
    using namespace std::chrono_literals;
    if (m_isFinished)
        return;
    constexpr int mostTries = 20;
    if (error.code == Error::Conflict || error.code == Error::Unreachable) {
        ++m_retries;
        if (m_retries < mostTries) {
            QTimer::singleShot(error.code == Error::Conflict ? 20ms : 500ms, m_scope, again);
            return;
        }
    }
    finish(error.code == Error::Invalid ? RolloutOutcome::Kind::Refused : RolloutOutcome::Kind::Failed, error.message);
}

void RolloutDriver::show(const RolloutProgress &progress)
{
    const QString text = progress.toString();
    if (text == m_shown)
        return;
    m_shown = text;
    emit progressed(progress);
}

void RolloutDriver::finish(RolloutOutcome::Kind kind, const QString &message)
{
    if (m_isFinished)
        return;
    m_isFinished = true;
    m_scope->deleteLater();
    emit finished({kind, message});
}

void RolloutDriver::finishAsChanged()
{
    finish(RolloutOutcome::Kind::Refused,
           Tr::tr("%1 has changed since the preview, so nothing was written.").arg(name()));
}

void RolloutDriver::finishAsIdle()
{
    finish(RolloutOutcome::Kind::NothingToDo, Tr::tr("No rollout of %1 is under way.").arg(name()));
}

void RolloutDriver::finishAsVanished()
{
    finish(RolloutOutcome::Kind::Interrupted,
           Tr::tr("%1 has been deleted, or is no longer visible to you.").arg(name()));
}

QString RolloutDriver::withResumeAndAbortCommands(const QString &sentence) const
{
    return sentence + u'\n' + howToResumeOrAbort(m_ref, m_cluster);
}

} // namespace gatehouse
