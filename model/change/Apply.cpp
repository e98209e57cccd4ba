#include "Apply.h"

#include "GuardedWrite.h"
#include "InTurn.h"
#include "Keychain.h"
#include "ObjectDiff.h"
#include "RolloutRun.h"

namespace gatehouse {
namespace {

using namespace std::chrono_literals;
using Action = ObjectChange::Action;
using Progress = JournalStep::Progress;

QString versionOf(const QJsonObject &object)
{
    return object["metadata"_L1]["resourceVersion"_L1].toString();
}

QString conclusionOf(const Preview &preview, bool hasWaited)
{
    QStringList unserved;
    QStringList lingering;
    for (const ObjectChange &change : preview.objects) {
        const IngressStatus *status =
            change.ref.kind == Kind::Ingress ? preview.impact.after->ingress(change.ref.key) : nullptr;
        if (status && change.action != Action::None && !status->isServed())
            unserved.append(u"%1 (%2)"_s.arg(change.ref.key.toString(), labelOf(status->verdict).toString()));
        if (change.action == Action::Delete && !change.current["metadata"_L1]["finalizers"_L1].toArray().isEmpty())
            lingering.append(change.ref.toString());
    }
    if (!unserved.isEmpty())
        return Tr::tr("Applied, but as the preview said, not served: %1.").arg(Phrase::list(unserved).toString());
    if (!lingering.isEmpty())
        return Tr::tr("Applied, but still waiting for finalizers: %1.").arg(Phrase::list(lingering).toString());
    const bool wasHeard =
        std::ranges::any_of(preview.plan.stages, [](const Stage &stage) { return !stage.verdicts.isEmpty(); });
    return !hasWaited ? Tr::tr("Applied.")
           : wasHeard ? Tr::tr("Applied, and confirmed by the controller.")
                      : Tr::tr("Applied. The controller writes no Event for such a change.");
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
    if (preview.isRisky() && preview.writesAnything() && !consent.toDisruption)
        return failure(
            Error::Refused,
            Tr::tr(
                "The change is disruptive or its effect is uncertain, so it needs --allow-disruptive. Nothing was written."));
    return {};
}

void checkUndoability(const Preview &preview, QObject *owner, const std::function<void(const Undoability &)> &done)
{
    QStringList replaced;
    bool hasSecrets = false;
    for (const ObjectChange &change : preview.objects) {
        const bool isSecret =
            change.action != Action::None && (holdsSecrets(change.current) || holdsSecrets(change.wanted));
        hasSecrets = hasSecrets || isSecret;
        if (isSecret && change.action != Action::Create)
            replaced.append(change.ref.toString());
    }
    if (!hasSecrets) {
        done({});
        return;
    }
    keychainRead(u"history"_s, owner, [=](const Result<QByteArray> &probe) {
        if (probe || probe.error().code == Error::NotFound)
            done({true});
        else
            done(
                {false,
                 replaced.isEmpty()
                     ? QString()
                     : Tr::tr(
                           "The change of %1 cannot be undone: secret values are kept only in the system keychain, and there is none to use.")
                           .arg(replaced.join(u", "_s))});
    });
}

ApplyRun::ApplyRun(const Session &session, Preview preview, const ApplyOptions &options, QObject *parent)
    : QObject(parent), m_session(session), m_preview(std::move(preview)), m_options(options)
{
    m_judging.setInterval(50ms);
    connect(&m_judging, &QTimer::timeout, this, &ApplyRun::judge);
}

void ApplyRun::start()
{
    const auto gistNow = [preview = m_preview, base = m_session.analysis(), overrides = m_session.overrides()] {
        // Not the preview's own gist, which has what a rollout would break in it too.
        const auto before = impactOf(preview.impact.before, preview.impact.after).gist();
        return impactOf(preview.objects, base, overrides).map(&Impact::gist) == before;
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
        end(ApplyOutcome::Kind::Applied, conclusionOf(m_preview, m_options.waits));
        return;
    }
    const Stage stage = stages[m_stages.size()];
    m_stages.append({stage, {}, m_session.analysis()});
    inTurn(
        stage.objects.size(),
        [this, stage](qsizetype at, const Callback<void> &next) {
            writeStep(m_preview.objects[stage.objects[at]], next);
        },
        [this](const Result<void> &written) {
            if (!written) {
                end(ApplyOutcome::Kind::Stopped, written.error().message);
            } else if (m_options.waits) {
                emit progressed(Tr::tr("Waiting for the controller…"));
                m_waiting.start();
                m_confirmedFor.invalidate();
                m_judging.start();
            } else {
                nextStage();
            }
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
    change.rollout ? roll(change, afterWrite) : writeGuarded(writer(), change, m_preview.conflicts, afterWrite);
}

void ApplyRun::roll(const ObjectChange &change, const Callback<QJsonObject> &done)
{
    m_rollout = new RolloutRun(*m_session.requests(), change.ref, this);
    connect(m_rollout, &RolloutRun::progressed, this,
            [this](const RolloutProgress &progress) { emit progressed(progress.toString()); });
    connect(m_rollout, &RolloutRun::finished, this, [this, change, done](const RolloutOutcome &outcome) {
        using enum RolloutOutcome::Kind;
        std::exchange(m_rollout, nullptr)->deleteLater();
        if (outcome.kind == Completed || outcome.kind == NothingToDo)
            writer().read(change.ref, change.apiVersion, done);
        else
            done(failure(outcome.kind == Interrupted || outcome.kind == Paused ? Error::Unreachable : Error::Invalid,
                         outcome.message));
    });
    m_rollout->start(*change.rollout);
}

void ApplyRun::judge()
{
    // An Event that follows another closely is the one that counts, and one about an earlier stage may come late.
    constexpr auto quiet = 400ms;
    constexpr auto statusAfter = 3s;
    const Analysis &now = *m_session.analysis();
    const std::chrono::milliseconds waited(m_waiting.elapsed());
    Confirmation word = confirmationOf(m_stages.last(), now, waited > statusAfter);
    for (const WrittenStage &earlier : m_stages.mid(std::max<qsizetype>(m_stages.size() - 3, 0))) {
        if (const Confirmation late = confirmationOf(earlier, now, true); late.kind == Confirmation::Kind::Rejected)
            word = late;
    }
    if (word.kind != Confirmation::Kind::Confirmed || m_session.freshness().level != Freshness::Level::Live)
        m_confirmedFor.invalidate();
    else if (!m_confirmedFor.isValid())
        m_confirmedFor.start();

    if (word.kind == Confirmation::Kind::Rejected) {
        rollBack(word.reason);
    } else if (m_confirmedFor.isValid() && m_confirmedFor.elapsed() >= quiet.count()) {
        nextStage();
    } else if (word.kind == Confirmation::Kind::Different || m_isStopping
               || (waited > m_options.timeout && !m_confirmedFor.isValid())) {
        const Phrase reason = m_session.freshness().level != Freshness::Level::Live
                                  ? Phrase::tr("the view of the cluster is not live")
                              : word.reason.isEmpty() ? Phrase::tr("it was stopped")
                                                      : word.reason;
        end(ApplyOutcome::Kind::Unconfirmed,
            Tr::tr("Stage %1 of %2 is written but unconfirmed, because %3.")
                .arg(QString::number(m_stages.size()), QString::number(m_preview.plan.stages.size()),
                     reason.toString()));
    }
}

void ApplyRun::nextStage()
{
    m_judging.stop();
    const auto hasHosts = [](const WrittenStage &written) { return !written.stage.hosts.isEmpty(); };
    const bool isFirstHost = hasHosts(m_stages.last()) && std::ranges::count_if(m_stages, hasHosts) == 1;
    if (m_options.pausesAfterFirstHost && isFirstHost && m_stages.size() < m_preview.plan.stages.size())
        end(ApplyOutcome::Kind::Paused, Tr::tr("Paused after %1.").arg(m_stages.last().stage.hosts.join(u", "_s)));
    else
        runStage();
}

void ApplyRun::rollBack(const Phrase &reason)
{
    m_judging.stop();
    emit progressed(Tr::tr("Rolling back, because %1.").arg(reason.toString()));
    inTurn(
        m_written.size(),
        [this](qsizetype at, const Callback<void> &next) { revert(m_written[m_written.size() - 1 - at], next); },
        [this, reason](const Result<void> &) {
            const QString message = Tr::tr("Rolled back, because %1.").arg(reason.toString());
            if (m_notReverted.isEmpty())
                end(ApplyOutcome::Kind::RolledBack, message);
            else
                end(ApplyOutcome::Kind::Stopped,
                    Tr::tr("Partly rolled back, because %1.").arg(reason.toString()) + u' ' + m_notReverted.join(u' '));
        });
}

void ApplyRun::revert(const ObjectChange &change, const Callback<void> &next)
{
    const QString subject = change.ref.toString();
    const QString obstacle =
        !change.owner.isEmpty() ? Tr::tr("%1 stays as written, because %2 owns it.").arg(subject, change.owner)
        : change.ref.kind == Kind::Namespace ? Tr::tr("%1 stays, because others may have begun to use it.").arg(subject)
        : change.rollout                     ? Tr::tr("%1 stays as rolled out.").arg(subject)
                                             : QString();
    if (!obstacle.isEmpty()) {
        m_notReverted.append(obstacle);
        next({});
        return;
    }
    const Action back = change.action == Action::Create   ? Action::Delete
                        : change.action == Action::Delete ? Action::Create
                                                          : Action::Update;
    const ObjectChange reverse{change.ref,    change.apiVersion, back, contentOf(change.current),
                               change.result, change.current};
    emit progressed(reverse.describe().toString());
    writeGuarded(writer(), reverse, Writer::Conflicts::Force,
                 [this, subject, ref = change.ref, next](const Result<QJsonObject> &now) {
                     if (now)
                         std::ignore = m_journal.note(ref, Progress::Reverted);
                     else
                         m_notReverted.append(
                             now.error().code == Error::Conflict
                                 ? Tr::tr("%1 stays, because somebody has edited it since.").arg(subject)
                                 : now.error().message);
                     next({});
                 });
}

void ApplyRun::stop()
{
    m_isStopping = true;
    if (m_rollout)
        m_rollout->detach();
}

void ApplyRun::end(ApplyOutcome::Kind kind, const QString &message)
{
    m_judging.stop();
    const auto state = kind == ApplyOutcome::Kind::Applied      ? JournalEntry::State::Applied
                       : kind == ApplyOutcome::Kind::RolledBack ? JournalEntry::State::RolledBack
                                                                : JournalEntry::State::Stopped;
    m_journal.close(state, message, this, [=, this] { emit finished({kind, message, m_journal.id()}); });
}

void applyPreview(const Session &session, const Preview &preview, const Consent &consent, QObject *owner,
                  const Callback<void> &done)
{
    checkUndoability(preview, owner, [=, &session](const Undoability &undoability) {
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
