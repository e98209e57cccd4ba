#include "ChangeFlow.h"

#include "Journal.h"
#include "State.h"
#include "TrafficWatch.h"
#include "UnchangedOthers.h"

#include <tl/expected.hpp>

#include <utility>

namespace gatehouse {

ChangeSource fixedSource(const Result<Change> &change)
{
    return [change](QObject *, const Callback<Change> &done) { done(change); };
}

ChangeSource recoverySource(const Session &session, const JournalEntry &entry, Recovery recovery,
                            const RolloutTimes &times)
{
    return [=, &session](QObject *owner, const Callback<Change> &done) {
        changeToRecover(session, entry, recovery, owner, [times, done](Result<Change> change) {
            if (change)
                change->times = times;
            done(change);
        });
    };
}

ChangeFlow::ChangeFlow(const Session &session, Purpose purpose, QObject *parent)
    : QObject(parent), m_session(session), m_purpose(purpose)
{}

void ChangeFlow::setConsent(const Consent &consent)
{
    if (consent.toSkippingKinds != m_consent.toSkippingKinds)
        dropPreview();
    m_consent = consent;
}

void ChangeFlow::startPreview(const ChangeSource &source)
{
    if (m_state == State::Applying)
        return;
    m_source = source;
    m_outdatedBecause.clear();
    readSource();
}

void ChangeFlow::dropPreview()
{
    if (m_state == State::Applying)
        return;
    m_previewing.reset();
    m_state = State::Idle;
}

void ChangeFlow::readSource()
{
    m_state = State::Previewing;
    m_previewing = std::make_unique<QObject>();
    m_source(m_previewing.get(), [this](const Result<Change> &change) {
        if (change)
            judgeLeftOut(*change);
        else
            fail(change.error());
    });
}

void ChangeFlow::judgeLeftOut(Change change)
{
    // What is skipped is not applied, so its effect does not matter.
    if (m_consent.toSkippingKinds)
        change.unjudged.clear();
    withUnchangedOthersJudged(m_session, change, m_previewing.get(),
                              [this](const Change &judged) { makePreview(judged); });
}

void ChangeFlow::makePreview(const Change &change)
{
    previewChange(m_session, change, m_previewing.get(), [this](const Result<Preview> &preview) {
        if (preview)
            addTraffic(*preview);
        else
            fail(preview.error());
    });
}

void ChangeFlow::addTraffic(const Preview &preview)
{
    if (std::ranges::none_of(preview.impact.routes,
                             [](const RouteChange &each) { return each.isHarmful && each.before; })) {
        checkUndo(preview);
        return;
    }
    // It changes no verdict, so a preview does not wait long for it.
    constexpr std::chrono::seconds patience(3);
    readTraffic(m_session, TrafficOptions().age, patience, m_previewing.get(),
                [this, preview](const Result<Ptr<Traffic>> &traffic) {
                    Preview counted = preview;
                    counted.traffic = traffic.value_or(nullptr);
                    checkUndo(counted);
                });
}

void ChangeFlow::checkUndo(const Preview &preview)
{
    // Whether the view is live does not count here: it may be live again by the time of the answer.
    const bool mayBeWritten = m_purpose == Purpose::Apply && preview.localBecause.isEmpty() && preview.writesAnything();
    if (!mayBeWritten) {
        offer(preview, Undoability());
        return;
    }
    checkUndoability(m_session, preview.objects, m_previewing.get(),
                     [this, preview](const Undoability &undoability) { offer(preview, undoability); });
}

void ChangeFlow::offer(const Preview &preview, const Undoability &undoability)
{
    m_preview = preview;
    m_undoability = undoability;
    m_state = State::Previewed;
    emit previewed();
}

bool ChangeFlow::hasAnythingToApply() const
{
    const Lineage &lineage = m_preview.lineage;
    return m_preview.writesAnything() || !lineage.undoes.isEmpty() || !lineage.finishes.isEmpty();
}

bool ChangeFlow::isRisky() const
{
    const Consent toAllElse{.toSkippingKinds = true, .toOverruling = true};
    return firstObjection(m_preview, m_undoability, toAllElse).has_value();
}

std::optional<Objection> ChangeFlow::objection() const
{
    if (!checkApplicable(m_session, m_preview))
        return std::nullopt;
    return firstObjection(m_preview, m_undoability, m_consent);
}

Result<void> ChangeFlow::checkReady() const
{
    if (const std::optional<Objection> unanswered = objection())
        return tl::unexpected(refusalFor(*unanswered, m_preview));
    return checkApplicable(m_session, m_preview);
}

void ChangeFlow::apply(const ApplyOptions &options)
{
    if (m_state != State::Previewed || m_purpose != Purpose::Apply)
        return;
    if (const auto ready = checkReady(); !ready) {
        fail(ready.error());
        return;
    }
    m_state = State::Applying;
    if (!hasAnythingToApply()) {
        conclude({.kind = ApplyOutcome::Kind::Applied, .message = Tr::tr("Nothing to change.")});
        return;
    }
    if (!m_preview.writesAnything()) {
        recordWithoutWrites();
        return;
    }
    m_run = new ApplyRun(m_session, m_preview, m_undoability, options, this);
    connect(m_run, &ApplyRun::progressed, this, &ChangeFlow::progressed);
    connect(m_run, &ApplyRun::finished, this, [this](const ApplyOutcome &outcome) {
        std::exchange(m_run, nullptr)->deleteLater();
        conclude(outcome);
    });
    m_run->start();
}

void ChangeFlow::recordWithoutWrites()
{
    Journal::closeWithoutWrites(m_preview.lineage, this, [this](const Result<void> &closed) {
        if (closed)
            conclude({.kind = ApplyOutcome::Kind::Applied, .message = Tr::tr("Recorded in the history.")});
        else
            fail(closed.error());
    });
}

void ChangeFlow::stop()
{
    if (m_run)
        m_run->stop();
}

void ChangeFlow::conclude(const ApplyOutcome &outcome)
{
    if (outcome.kind != ApplyOutcome::Kind::Outdated) {
        m_state = State::Idle;
        emit finished(outcome);
        return;
    }
    m_state = State::Previewing;
    m_outdatedBecause = outcome.message;
    emit outdated(outcome.message);
    // Whoever has no use for a new preview has dropped it by now.
    if (m_state == State::Previewing)
        readSource();
}

void ChangeFlow::fail(const Error &error)
{
    m_state = State::Idle;
    emit failed(error);
}

} // namespace gatehouse
