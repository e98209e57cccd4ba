#include "Apply.h"

#include "Analysis.h"
#include "Forecast.h"
#include "GuardedWrite.h"
#include "History.h"
#include "Impact.h"
#include "InTurn.h"
#include "ObjectDiff.h"
#include "Ownership.h"
#include "Phrase.h"
#include "Plan.h"
#include "Provenance.h"
#include "RolloutDriver.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "RolloutRun.h"
#include "Settings.h"
#include "StageWait.h"
#include "Undoability.h"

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

QString conclusionOf(const Preview &preview, bool hasWaited, const QList<ObjectKey> &byStateAlone)
{
    QStringList unserved;
    QStringList lingering;
    for (const ObjectChange &change : preview.objects) {
        const IngressStatus *status =
            change.ref.kind == Kind::Ingress ? statusAfter(preview.impact, change.ref.key) : nullptr;
        if (status && change.action != Action::None && !status->isServed())
            unserved.append(u"%1 (%2)"_s.arg(change.ref.key.toString(), labelOf(status->verdict).toString()));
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
        std::ranges::transform(byStateAlone, std::back_inserter(names), &ObjectKey::toString);
        return Tr::
            tr("Applied, and the cluster is as the preview said. The controller itself has not confirmed it: it has used up its Events for %1, and its log cannot be read.")
                .arg(Phrase::list(names).toString());
    }
    if (std::ranges::any_of(preview.plan.stages, [](const Stage &stage) { return !stage.verdicts.isEmpty(); }))
        return Tr::tr("Applied, and confirmed by the controller.");
    if (std::ranges::any_of(preview.objects, startsPods))
        return Tr::tr("Applied, and its pods are ready.");
    return Tr::tr("Applied. The controller writes no Event for such a change.");
}

/// What takes a write back exactly.
ObjectChange reverseOf(const ObjectChange &written)
{
    ObjectChange reverse{.ref = written.ref,
                         .apiVersion = written.apiVersion,
                         .action = Action::Update,
                         .wanted = contentOf(written.current),
                         .current = written.result,
                         .result = written.current,
                         .isWhole = true,
                         .provenance = Provenance::of(written.current)};
    if (written.action == Action::Create)
        reverse.action = Action::Delete;
    if (written.action == Action::Delete)
        reverse.action = Action::Create;
    return reverse;
}

/// An Ingress that a rollback has created again is the youngest. This is who is hurt by that, a sentence each.
QStringList lossesByAge(const QList<ObjectChange> &written, const Ptr<Analysis> &before, const Overrides &overrides)
{
    QList<ObjectChange> deletions;
    QList<ObjectChange> creations;
    for (const ObjectChange &change : written) {
        if (change.action != Action::Delete || (change.ref.kind != Kind::Ingress && !isCustomKind(change.ref.kind)))
            continue;
        deletions.append(change);
        creations.prepend(reverseOf(change));
    }
    if (deletions.isEmpty())
        return {};
    const auto back = Forecast::of(deletions, before, overrides).and_then([&](const Forecast &deleted) {
        return Forecast::of(creations, deleted.afterAll(), overrides);
    });
    if (!back)
        return {back.error().message};
    QStringList sentences;
    for (const Phrase &disruption : impactOf(before, back->afterAll()).disruptions)
        sentences.append(disruption.toString());
    return sentences;
}

/// A rollback leaves it, because others may have begun to use it.
bool isNewNamespace(const ObjectChange &change)
{
    return change.ref.kind == Kind::Namespace && change.action == Action::Create;
}

} // namespace

Result<void> checkApplicable(const Session &session, const Preview &preview, const Consent &consent)
{
    if (auto writable = session.checkWritable(); !writable)
        return writable;
    if (!preview.localBecause.isEmpty())
        return failure(Error::Refused,
                       Tr::tr("The change cannot be applied, because %1.").arg(preview.localBecause.toString()));
    if (!preview.skipped.isEmpty() && !consent.toSkippingKinds)
        return failure(Error::Refused,
                       Tr::tr("Gatehouse does not apply %1. Take that out, or skip it with --skip-other-kinds.")
                           .arg(preview.skipped.join(u", "_s)));
    for (const ObjectChange &change : preview.objects) {
        if (change.ref.kind == Kind::Namespace && change.action == Action::Delete)
            return failure(
                Error::Refused,
                Tr::tr(
                    "Gatehouse does not delete a Namespace, because it could bring back only part of what goes with it."));
        if (auto startable =
                change.rollout && change.action != Action::None ? change.rollout->checkStartable(true) : Result<void>();
            !startable)
            return startable;
    }
    if (const QStringList taken = preview.overrulings();
        !taken.isEmpty() && preview.conflicts == Writer::Conflicts::Refuse)
        return failure(
            Error::Refused,
            Tr::tr("%1 Nothing was written. To take them all the same, add --force-conflicts.").arg(taken.join(u' ')));
    if (preview.isRisky() && preview.writesAnything() && !consent.toDisruption)
        return failure(
            Error::Refused,
            Tr::tr(
                "The change is disruptive or its effect is uncertain, so it needs --allow-disruptive. Nothing was written."));
    return {};
}

ApplyRun::ApplyRun(const Session &session, Preview preview, const ApplyOptions &options, QObject *parent)
    : QObject(parent), m_session(session), m_preview(std::move(preview)), m_options(options)
{}

void ApplyRun::start()
{
    const auto gistNow = [preview = m_preview, base = m_session.analysis(), overrides = m_session.overrides()] {
        // Not the preview's own gist, which has what a rollout would break in it too.
        const auto before = impactOf(preview.objects, preview.impact.before, overrides).map(&Impact::gist);
        return before && impactOf(preview.objects, base, overrides).map(&Impact::gist) == before;
    };
    runInBackground(this, gistNow, [this](bool holds) {
        if (const auto applicable = checkApplicable(m_session, m_preview, m_options.consent); !applicable)
            emit finished({ApplyOutcome::Kind::Refused, applicable.error().message});
        else if (!holds)
            emit finished(
                {ApplyOutcome::Kind::Outdated,
                 Tr::tr(
                     "Nothing was written. The cluster has changed since the preview, and with it the effect of this change.")});
        else
            verify();
    });
}

void ApplyRun::verify()
{
    const auto check = [this](qsizetype at, const Callback<void> &next) {
        readUnchanged(writer(), m_preview.objects[at],
                      [next](const Result<QJsonObject> &now) { next(now.map([](const QJsonObject &) {})); });
    };
    const auto refuse = [this](const Error &error) {
        emit finished({error.code == Error::Conflict ? ApplyOutcome::Kind::Outdated : ApplyOutcome::Kind::Refused,
                       Tr::tr("Nothing was written. %1").arg(error.message)});
    };
    inTurn(m_preview.objects.size(), check, [this, refuse](const Result<void> &checked) {
        if (!checked) {
            refuse(checked.error());
            return;
        }
        m_journal.open(m_session, m_preview, m_options.usesKeychain, this,
                       [this, refuse](const Result<void> &opened) { opened ? runStage() : refuse(opened.error()); });
    });
}

void ApplyRun::runStage()
{
    const QList<Stage> &stages = m_preview.plan.stages;
    if (m_stages.size() == stages.size()) {
        end(ApplyOutcome::Kind::Applied, conclusionOf(m_preview, m_options.waits, m_confirmedByStateAlone));
        return;
    }
    const Stage stage = stages[m_stages.size()];
    m_stages.append({stage, {}, m_session.analysis()});
    m_stages.last().age.start();
    inTurn(
        stage.objects.size(),
        [this, stage](qsizetype at, const Callback<void> &next) {
            writeStep(m_preview.objects[stage.objects[at]], next);
        },
        [this](const Result<void> &written) {
            if (!written)
                failWriting(written.error());
            else if (m_options.waits)
                awaitStage();
            else
                nextStage();
        });
}

void ApplyRun::writeStep(const ObjectChange &change, const Callback<void> &next)
{
    const auto ready =
        m_isStopping
            ? failure(Error::Refused, Tr::tr("Stopped on request."))
            : m_session.checkWritable().and_then([&] { return m_journal.note(change.ref, Progress::Sending); });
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
        roll(change, afterWrite);
    else
        writeGuarded(writer().hearing(warn), change, afterWrite);
}

void ApplyRun::roll(const ObjectChange &change, const Callback<QJsonObject> &done)
{
    m_rollout = new RolloutRun(m_session, change.ref, this);
    connect(m_rollout, &RolloutRun::progressed, this,
            [this](const RolloutProgress &progress) { emit progressed(progress.toString()); });
    connect(m_rollout, &RolloutRun::finished, this, [this, change, done](const RolloutOutcome &outcome) {
        using enum RolloutOutcome::Kind;
        std::exchange(m_rollout, nullptr)->deleteLater();
        if (outcome.kind == Completed || outcome.kind == NothingToDo)
            completeRolled(change, done);
        else
            done(failure(outcome.kind == Interrupted || outcome.kind == Paused ? Error::Unreachable : Error::Invalid,
                         outcome.message));
    });
    m_rollout->start(*change.rollout);
}

/// A rollout leaves finalizers, owners and the record of the apply as they are.
void ApplyRun::completeRolled(const ObjectChange &change, const Callback<QJsonObject> &done)
{
    writer().read(change.ref, change.apiVersion, [this, change, done](const Result<QJsonObject> &rolled) {
        if (!rolled || rolled->isEmpty()) {
            done(rolled);
            return;
        }
        const QJsonObject wanted = withTiesOf(change.result, contentOf(*rolled));
        const ObjectChange rest{.ref = change.ref,
                                .apiVersion = change.apiVersion,
                                .action = Action::Update,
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
    if (!m_written.isEmpty())
        emit progressed(Tr::tr("Rolling back…"));
    inTurn(
        m_written.size(),
        [this](qsizetype at, const Callback<void> &next) { revert(m_written[m_written.size() - 1 - at], next); },
        [this, cause](const Result<void> &) { concludeRollback(cause); });
}

void ApplyRun::revert(const ObjectChange &change, const Callback<void> &next)
{
    if (isNewNamespace(change)) {
        next({});
        return;
    }
    const ObjectChange reverse = reverseOf(change);
    emit progressed(reverse.describe().toString());
    const auto afterWrite = [this, ref = change.ref, next](const Result<QJsonObject> &now) {
        if (now)
            std::ignore = m_journal.note(ref, Progress::Reverted);
        else
            m_notReverted.append(Tr::tr("%1 stays as written: %2").arg(ref.toString(), now.error().message));
        next({});
    };
    if (change.rollout)
        rollBackwards(reverse, change.rollout->plan.times, afterWrite);
    else
        writeGuarded(writer(), reverse, afterWrite);
}

void ApplyRun::rollBackwards(const ObjectChange &reverse, const RolloutTimes &times, const Callback<QJsonObject> &done)
{
    const auto rollAsProposed = [this, reverse, done](const Result<RolloutProposal> &proposal) {
        if (!proposal) {
            done(failure(proposal));
            return;
        }
        ObjectChange proposed = reverse;
        proposed.rollout = *proposal;
        roll(proposed, done);
    };
    const RolloutRequest request{
        .workload = reverse.ref, .wanted = reverse.wanted, .omitted = RolloutRequest::Omitted::Removed, .times = times};
    readUnchanged(writer(), reverse, [=, this](const Result<QJsonObject> &now) {
        if (now)
            proposeRollout(m_session, request, this, rollAsProposed);
        else
            done(now);
    });
}

void ApplyRun::concludeRollback(const QString &cause)
{
    const QStringList losses = lossesByAge(m_written, m_preview.impact.before, m_session.overrides());
    QStringList lines{cause};
    if (m_written.isEmpty())
        lines.append(Tr::tr("Everything is as it was before."));
    else if (m_notReverted.isEmpty() && losses.isEmpty())
        lines.append(Tr::tr("What was written is rolled back."));
    else
        lines << Tr::tr("What was written is only partly rolled back.") << m_notReverted;
    if (!losses.isEmpty())
        lines << Tr::tr("What was deleted is created anew, so it is the youngest and loses to its rivals:") << losses;
    for (const ObjectChange &change : std::as_const(m_written)) {
        if (isNewNamespace(change))
            lines.append(Tr::tr("%1 stays, because others may have begun to use it.").arg(change.ref.toString()));
    }
    // What an earlier run of this change wrote is still there, to be finished or undone.
    const bool isAllBack = m_notReverted.isEmpty() && m_preview.lineage.finishes.isEmpty();
    end(isAllBack ? ApplyOutcome::Kind::RolledBack : ApplyOutcome::Kind::Stopped, lines.join(u'\n'));
}

void ApplyRun::stop()
{
    m_isStopping = true;
    if (m_rollout)
        m_rollout->detach();
    if (m_wait)
        m_wait->stop();
}

void ApplyRun::end(ApplyOutcome::Kind kind, const QString &message)
{
    const auto state = kind == ApplyOutcome::Kind::Applied      ? JournalEntry::State::Applied
                       : kind == ApplyOutcome::Kind::RolledBack ? JournalEntry::State::RolledBack
                                                                : JournalEntry::State::Stopped;
    m_journal.close(state, message, this, [=, this] { emit finished({kind, message, m_journal.id()}); });
}

void applyPreview(const Session &session, const Preview &preview, const Consent &consent, QObject *owner,
                  const Callback<void> &done)
{
    checkUndoability(session, preview.objects, owner, [=, &session](const Undoability &undoability) {
        if (const auto allowed = undoability.check(consent.toDisruption); !allowed) {
            done(allowed);
            return;
        }
        auto *run = new ApplyRun(session, preview, {consent, undoability.hasKeychain}, owner);
        QObject::connect(run, &ApplyRun::finished, owner, [run, done](const ApplyOutcome &outcome) {
            run->deleteLater();
            if (outcome.kind == ApplyOutcome::Kind::Applied)
                done({});
            else
                done(failure(outcome.kind == ApplyOutcome::Kind::Outdated ? Error::Conflict : Error::Refused,
                             outcome.message));
        });
        run->start();
    });
}

} // namespace gatehouse
