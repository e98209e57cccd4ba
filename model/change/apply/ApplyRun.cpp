#include "ApplyRun.h"

#include "Analysis.h"
#include "Consent.h"
#include "GuardedWrite.h"
#include "History.h"
#include "Impact.h"
#include "InTurn.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Plan.h"
#include "PodConfirmation.h"
#include "Readiness.h"
#include "Rollback.h"
#include "Settings.h"
#include "StageWait.h"
#include "Verdict.h"

#include <QJsonArray>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;
using Progress = JournalStep::Progress;

QString versionOf(const QJsonObject &object)
{
    return object["metadata"_L1]["resourceVersion"_L1].toString();
}

QString conclusionOf(const Preview &preview, bool hasWaited, const QList<ObjectRef> &byStateAlone)
{
    QStringList unserved;
    QStringList lingering;
    for (const ObjectChange &change : preview.objects) {
        const SourceStatus *status = statusAtItsController(*preview.impact.after, change.ref);
        if (status && change.action != Action::None && !status->isServed())
            unserved.append(
                u"%1 (%2)"_s.arg(change.ref.kind == Kind::Ingress ? change.ref.key.toString() : change.ref.toString(),
                                 labelOf(status->verdict).toString()));
        if (change.action == Action::Delete && !change.current["metadata"_L1]["finalizers"_L1].toArray().isEmpty())
            lingering.append(change.ref.toString());
    }
    if (!unserved.isEmpty())
        return Tr::tr("Applied, but as the preview said, not served: %1.").arg(Phrase::list(unserved).toString());
    if (!lingering.isEmpty())
        return Tr::tr("Applied, but still waiting for finalizers: %1.").arg(Phrase::list(lingering).toString());
    if (!hasWaited)
        return Tr::tr("Applied.");
    if (!byStateAlone.isEmpty()) {
        QStringList names;
        std::ranges::transform(byStateAlone, std::back_inserter(names), &ObjectRef::toString);
        return Tr::tr("Applied, and the cluster is as the preview said. The controller itself has not confirmed it: "
                      "it has used up its Events for %1, and its log cannot be read.")
            .arg(Phrase::list(names).toString());
    }
    if (std::ranges::any_of(preview.plan.stages, [](const Stage &stage) { return !stage.verdicts.isEmpty(); }))
        return Tr::tr("Applied, and confirmed by the controller.");
    if (std::ranges::any_of(preview.objects, startsPods))
        return Tr::tr("Applied, and its pods are ready.");
    return Tr::tr("Applied. The controller writes no Event for such a change.");
}

/// The preview's own impact cannot be compared, because it also has what a rollout would break.
bool hasSameEffectOn(const Ptr<Analysis> &now, const Preview &preview, const Overrides &overrides)
{
    const auto effectThen = impactOf(preview.objects, preview.impact.before, overrides).map(&Impact::fingerprint);
    const auto effectNow = impactOf(preview.objects, now, overrides).map(&Impact::fingerprint);
    return effectThen && effectNow == effectThen;
}

JournalEntry::State journalStateFor(ApplyOutcome::Kind kind)
{
    switch (kind) {
    case ApplyOutcome::Kind::Applied:
        return JournalEntry::State::Applied;
    case ApplyOutcome::Kind::RolledBack:
        return JournalEntry::State::RolledBack;
    default:
        return JournalEntry::State::Stopped;
    }
}

} // namespace

ApplyRun::ApplyRun(const Session &session, Preview preview, const Undoability &undoability, const ApplyOptions &options,
                   QObject *parent)
    : QObject(parent), m_session(session), m_preview(std::move(preview)), m_usesKeychain(undoability.hasKeychain),
      m_options(options), m_rolling(session)
{
    connect(&m_rolling, &RollingWrite::progressed, this, &ApplyRun::progressed);
}

ApplyRun::~ApplyRun() = default;

void ApplyRun::start()
{
    const auto compareEffects = [preview = m_preview, now = m_session.analysis(), overrides = m_session.overrides()] {
        return hasSameEffectOn(now, preview, overrides);
    };
    runInBackground(this, compareEffects, [this](bool isSame) {
        if (const auto applicable = checkApplicable(m_session, m_preview); !applicable) {
            emit finished({.kind = ApplyOutcome::Kind::Refused, .message = applicable.error().message});
        } else if (!isSame) {
            emit finished({.kind = ApplyOutcome::Kind::Outdated,
                           .message = Tr::tr("Nothing was written. The cluster has changed since the preview, and "
                                             "with it the effect of this change.")});
        } else {
            checkObjectsUnchanged();
        }
    });
}

void ApplyRun::checkObjectsUnchanged()
{
    const auto check = [this](qsizetype at, const Callback<void> &next) {
        readUnchanged(writer(), m_preview.objects[at],
                      [next](const Result<QJsonObject> &now) { next(now.map([](const QJsonObject &) {})); });
    };
    inTurn(m_preview.objects.size(), check, [this](const Result<void> &checked) {
        if (checked)
            openJournal();
        else
            refuse(checked.error());
    });
}

void ApplyRun::openJournal()
{
    m_journal.open(m_session, m_preview, m_usesKeychain, this, [this](const Result<void> &opened) {
        if (opened)
            runStage();
        else
            refuse(opened.error());
    });
}

void ApplyRun::refuse(const Error &error)
{
    emit finished({.kind = error.code == Error::Conflict ? ApplyOutcome::Kind::Outdated : ApplyOutcome::Kind::Refused,
                   .message = Tr::tr("Nothing was written. %1").arg(error.message)});
}

void ApplyRun::runStage()
{
    const QList<Stage> &stages = m_preview.plan.stages;
    if (m_stages.size() == stages.size()) {
        const QString conclusion = conclusionOf(m_preview, m_options.waits, m_confirmedByStateAlone);
        if (m_options.waits && !m_stages.isEmpty() && !m_isStopping)
            confirmInPods(conclusion);
        else
            end(ApplyOutcome::Kind::Applied, conclusion);
        return;
    }
    const Stage stage = stages[m_stages.size()];
    m_stages.append({stage, {}, m_session.analysis()});
    m_stages.last().age.start();
    const auto writeOne = [this, stage](qsizetype at, const Callback<void> &next) {
        writeStep(m_preview.objects[stage.objects[at]], next);
    };
    inTurn(stage.objects.size(), writeOne, [this](const Result<void> &written) {
        if (!written)
            failWriting(written.error());
        else if (m_options.waits)
            awaitStage();
        else
            nextStage();
    });
}

Result<void> ApplyRun::noteSending(const ObjectRef &ref)
{
    if (m_isStopping)
        return failure(Error::Refused, Tr::tr("Stopped on request."));
    if (auto writable = m_session.checkWritable(); !writable)
        return writable;
    return m_journal.note(ref, Progress::Sending);
}

void ApplyRun::writeStep(const ObjectChange &change, const Callback<void> &next)
{
    const Result<void> ready = noteSending(change.ref);
    if (!ready) {
        next(ready);
        return;
    }
    emit progressed(Tr::tr("Stage %1 of %2: %3")
                        .arg(QString::number(m_stages.size()), QString::number(m_preview.plan.stages.size()),
                             change.describe().toString()));
    const auto afterWrite = [this, change, next](const Result<QJsonObject> &now) {
        if (!now) {
            if (now.error().code != Error::Unreachable)
                std::ignore = m_journal.note(change.ref, Progress::Planned);
            next(failure(now));
            return;
        }
        m_written.emplace_back(change).result = *now;
        m_stages.last().writes.append({change.ref, versionOf(change.current), versionOf(*now)});
        next(m_journal.note(change.ref, Progress::Written, *now));
    };
    const auto warn = [this, change](const QString &warning) {
        const QString shown = withoutValuesOf(change.wanted, warning);
        if (!change.warnings.contains(shown))
            emit progressed(Tr::tr("The API server warns about %1: %2").arg(change.ref.toString(), shown));
    };
    if (change.rollout)
        m_rolling.roll(change, *change.rollout, afterWrite);
    else
        writeGuarded(writer().hearing(warn), change, afterWrite);
}

void ApplyRun::awaitStage()
{
    emit progressed(Tr::tr("Waiting for the controller…"));
    m_wait = new StageWait(m_session, m_stages, m_written.last(m_stages.last().writes.size()), m_options.timeout, this);
    connect(m_wait, &StageWait::finished, this, &ApplyRun::concludeStage);
    if (m_isStopping)
        m_wait->stop();
}

void ApplyRun::concludeStage(const Confirmation &confirmation)
{
    std::exchange(m_wait, nullptr)->deleteLater();
    const QString reason = confirmation.reason.toString();
    switch (confirmation.kind) {
    case Confirmation::Kind::Confirmed:
        m_confirmedByStateAlone += confirmation.byStateAlone;
        nextStage();
        break;
    case Confirmation::Kind::Rejected:
        rollBack(Tr::tr("The change has failed, because %1.").arg(reason));
        break;
    case Confirmation::Kind::Waiting:
    case Confirmation::Kind::Different:
        end(ApplyOutcome::Kind::Unconfirmed,
            Tr::tr("Stage %1 of %2 is written but unconfirmed, because %3.")
                .arg(QString::number(m_stages.size()), QString::number(m_preview.plan.stages.size()), reason));
        break;
    }
}

void ApplyRun::nextStage()
{
    const auto hasHosts = [](const WrittenStage &written) { return !written.stage.hosts.isEmpty(); };
    const bool isFirstHost = hasHosts(m_stages.last()) && std::ranges::count_if(m_stages, hasHosts) == 1;
    if (m_options.pausesAfterFirstHost && isFirstHost && m_stages.size() < m_preview.plan.stages.size())
        end(ApplyOutcome::Kind::Paused, Tr::tr("Paused after %1.").arg(m_stages.last().stage.hosts.join(u", "_s)));
    else
        runStage();
}

void ApplyRun::confirmInPods(const QString &conclusion)
{
    m_pods = new PodConfirmation(m_session, m_preview.impact, m_stages, m_options.timeout, this);
    connect(
        m_pods, &PodConfirmation::lagging, this,
        [this] { emit progressed(Tr::tr("Waiting for every controller pod…")); }, Qt::SingleShotConnection);
    connect(m_pods, &PodConfirmation::finished, this,
            [this, conclusion](const QString &seen, const QStringList &differences) {
                if (differences.isEmpty()) {
                    end(ApplyOutcome::Kind::Applied, (conclusion + u' ' + seen).trimmed());
                    return;
                }
                // All is written, so there is nothing left to finish.
                const QString message = Tr::tr("Applied, but not every controller pod has it.") + u'\n'
                                        + differences.mid(0, 10).join(u'\n');
                m_journal.close(JournalEntry::State::Applied, message, this, [this, message] {
                    emit finished({.kind = ApplyOutcome::Kind::Unconfirmed, .message = message, .id = m_journal.id()});
                });
            });
    m_pods->start();
}

void ApplyRun::failWriting(const Error &error)
{
    // To take back earlier writes while the fate of this one is unknown could leave a state that nobody has previewed.
    const bool isUnknown = error.code == Error::Unreachable;
    if (m_isStopping || isUnknown || !m_session.checkWritable())
        end(ApplyOutcome::Kind::Stopped, error.message);
    else
        rollBack(error.message);
}

void ApplyRun::rollBack(const QString &cause)
{
    m_rollback = std::make_unique<Rollback>(m_session, m_journal, m_written);
    connect(m_rollback.get(), &Rollback::progressed, this, &ApplyRun::progressed);
    m_rollback->start([this, cause] {
        // What an earlier run of this change wrote is still there, to be finished or undone.
        const bool isAllBack = m_rollback->isComplete() && m_preview.lineage.finishes.isEmpty();
        const QStringList lines = QStringList{cause} + m_rollback->summary(m_preview.impact.before);
        end(isAllBack ? ApplyOutcome::Kind::RolledBack : ApplyOutcome::Kind::Stopped, lines.join(u'\n'));
    });
}

void ApplyRun::stop()
{
    m_isStopping = true;
    m_rolling.detach();
    if (m_rollback)
        m_rollback->detach();
    if (m_pods)
        m_pods->stop();
    if (m_wait)
        m_wait->stop();
}

void ApplyRun::end(ApplyOutcome::Kind kind, const QString &message)
{
    m_journal.close(journalStateFor(kind), message, this,
                    [=, this] { emit finished({.kind = kind, .message = message, .id = m_journal.id()}); });
}

} // namespace gatehouse
