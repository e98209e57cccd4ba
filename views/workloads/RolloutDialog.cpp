#include "RolloutDialog.h"

#include "Analysis.h"
#include "ApiClient.h"
#include "Banner.h"
#include "Explanation.h"
#include "Pod.h"
#include "PreviewSections.h"
#include "RolloutPicture.h"
#include "RolloutPlan.h"
#include "RolloutProgress.h"
#include "RolloutReport.h"
#include "Status.h"
#include "WorkloadApi.h"
#include "WorkloadEditor.h"
#include "WorkloadProposal.h"
#include "Workloads.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QObject>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

#include <chrono>
#include <optional>
#include <utility>

namespace gatehouse {

namespace {

/// %1 is the workload, and %2 the context.
QString rolloutTitle(RolloutRequest::Aim aim)
{
    switch (aim) {
    case RolloutRequest::Aim::Undo:
        return Tr::tr("Undo the last rollout of %1 — %2");
    case RolloutRequest::Aim::Restart:
        return Tr::tr("Restart %1 — %2");
    case RolloutRequest::Aim::Edit:
        break;
    }
    return Tr::tr("Update %1 — %2");
}

QString startLabel(RolloutRequest::Aim aim)
{
    if (aim == RolloutRequest::Aim::Edit)
        return Tr::tr("&Start the update");
    return aim == RolloutRequest::Aim::Undo ? Tr::tr("&Start the rollback") : Tr::tr("Re&start the pods");
}

Status statusOfRollout(const RolloutOutcome &outcome)
{
    if (outcome.kind == RolloutOutcome::Kind::Interrupted || outcome.kind == RolloutOutcome::Kind::Paused)
        return Status::Warning;
    return outcome.isSuccess() ? Status::Ok : Status::Error;
}

} // namespace

RolloutDialog::RolloutDialog(Session &session, const ObjectRef &workload, RolloutRequest::Aim aim, QWidget *parent)
    : WriteDialog(session, startLabel(aim), parent), m_workload(workload), m_aim(aim),
      m_observed(new Banner(Banner::Shape::Wrapping, this)),
      m_pause(addRunButton(u"pause"_s, Tr::tr("Pa&use, keep old and new pods"), &RecordedRollout::pause)),
      m_resume(addRunButton(u"resume"_s, Tr::tr("&Resume"), &RecordedRollout::resume)),
      m_abort(addRunButton(u"abort"_s, Tr::tr("Roll &back to the old pods"), &RecordedRollout::abort))
{
    setWindowTitle(rolloutTitle(aim).arg(workload.toString(), session.sourceName()));
    resize(1120, 660);
    setInput(makeInput());
    auto *picture = new RolloutPicture(session, this);
    picture->setWorkload(workload);
    static_cast<QBoxLayout *>(layout())->insertWidget(1, picture);
    m_observed->setObjectName(u"routeErrors"_s);
    static_cast<QBoxLayout *>(layout())->insertWidget(2, m_observed);
    connect(&session, &Session::analysed, this, &RolloutDialog::updateRunButtons);
    connect(&session, &Session::termsChanged, this, &RolloutDialog::updateRunButtons);
    updateRunButtons();
    if (aim == RolloutRequest::Aim::Edit)
        load();
    else
        RolloutDialog::preview();
}

QWidget *RolloutDialog::makeInput()
{
    auto *page = new QWidget(this);
    auto *form = new QFormLayout;
    const auto addSeconds = [&](const QString &name, const QString &label, std::chrono::milliseconds usual, int least) {
        auto *field = new QSpinBox(page);
        field->setObjectName(name);
        field->setRange(least, 86400);
        field->setSuffix(Tr::tr(" s"));
        field->setValue(static_cast<int>(usual.count() / 1000));
        connect(field, &QSpinBox::valueChanged, this, &RolloutDialog::dropReview);
        form->addRow(label, field);
        return field;
    };
    m_editor = new WorkloadEditor(page);
    connect(m_editor, &WorkloadEditor::edited, this, &RolloutDialog::dropReview);
    m_settle = addSeconds(u"settle"_s, Tr::tr("A new pod must stay Ready for"), RolloutTimes().settle, 0);
    m_timeout =
        addSeconds(u"timeout"_s, Tr::tr("Roll back if a new pod is not Ready within"), RolloutTimes().timeout, 1);
    m_errorRate = new QSpinBox(page);
    m_errorRate->setObjectName(u"errorRate"_s);
    m_errorRate->setSuffix(u" %"_s);
    m_errorRate->setSpecialValueText(Tr::tr("never"));
    form->addRow(Tr::tr("Roll back if a route's share of 5xx exceeds"), m_errorRate);
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_editor, 1);
    column->addLayout(form);
    return page;
}

QPushButton *RolloutDialog::addRunButton(const QString &name, const QString &label, void (RecordedRollout::*action)())
{
    QPushButton *button = addSideButton(name, label);
    connect(button, &QPushButton::clicked, this, [this, action] {
        RecordedRollout &run = m_run ? *m_run : beginRun();
        (run.*action)();
    });
    return button;
}

void RolloutDialog::load()
{
    WorkloadApi(session().requests()->client(), m_workload, this).read([this](const Result<StoredWorkload> &stored) {
        if (!stored) {
            say(Status::Error, stored.error().message);
            return;
        }
        m_loaded = stored->json;
        // Half way through a rollout, template and count are the driver's.
        m_isLoadedHalfWay = stored->slim->annotations.contains(mark::plan);
        m_editor->setWorkload(m_loaded, m_isLoadedHalfWay ? WorkloadEditor::Use::Read : WorkloadEditor::Use::Edit);
        const StringMap images = std::exchange(m_proposedImages, {});
        const std::optional<int> replicas = std::exchange(m_proposedReplicas, std::nullopt);
        if (images.isEmpty() && !replicas)
            return;
        if (m_isLoadedHalfWay) {
            say(Status::Error, Tr::tr("A rollout is under way, so nothing was set."));
            return;
        }
        if (replicas)
            m_editor->setReplicas(*replicas);
        if (const auto set = m_editor->setImages(images); !set) {
            say(Status::Error, set.error().message);
            return;
        }
        preview();
    });
}

void RolloutDialog::preview()
{
    QObject *owner = beginPreview();
    const auto wanted = m_aim == RolloutRequest::Aim::Edit ? m_editor->wanted() : QJsonObject();
    if (!wanted) {
        say(Status::Error, wanted.error().message);
        return;
    }
    const RolloutRequest request{.workload = m_workload,
                                 .aim = m_aim,
                                 .wanted = *wanted,
                                 .editedFrom = m_aim == RolloutRequest::Aim::Edit ? m_loaded : QJsonObject(),
                                 .omitted = RolloutRequest::Omitted::Removed,
                                 .times = {.settle = std::chrono::seconds(m_settle->value()),
                                           .timeout = std::chrono::seconds(m_timeout->value())}};
    proposeUpdate(session(), request, owner, [this, owner](const Result<RolloutProposal> &proposal) {
        if (!proposal) {
            say(Status::Error, proposal.error().message);
        } else if (!session().checkWritable() || proposal->changesNothing()) {
            present(*proposal, {});
        } else {
            checkUndoability(session(), {changeOf(*proposal)}, owner,
                             [this, proposal](const Undoability &undoability) { present(*proposal, undoability); });
        }
    });
}

void RolloutDialog::present(const RolloutProposal &proposal, const Undoability &undoability)
{
    m_proposal = proposal;
    m_undoability = undoability;
    if (m_aim != RolloutRequest::Aim::Edit)
        m_editor->setWorkload(proposal.wanted, WorkloadEditor::Use::Read);
    say(Status::Warning, undoability.warning);
    setCloseLabel(Tr::tr("Cancel"));
    showReview({.effect = explanationOf(effectSections(proposal)),
                .diff = diffText(proposal),
                .writesAnything = !proposal.changesNothing(),
                .isRisky = proposal.isDisruptive()});
}

Result<void> RolloutDialog::checkCommit() const
{
    // The dialog asks for consent to a disruption itself.
    constexpr bool allowsDisruption = true;
    return session().checkAllowed({{u"update"_s, m_workload}}).and_then([this] {
        return m_proposal.checkStartable(allowsDisruption);
    });
}

void RolloutDialog::commit()
{
    beginRun().start(m_proposal, m_undoability);
}

RecordedRollout &RolloutDialog::beginRun()
{
    m_run = new RecordedRollout(session(), m_workload, this);
    if (m_errorRate->value() > 0)
        m_run->setMostErrorRate(m_errorRate->value() / 100.0);
    m_observed->say(Status::Warning, {});
    connect(m_run, &RecordedRollout::observed, this,
            [this](const QString &line) { m_observed->say(Status::Warning, line); });
    connect(m_run, &RecordedRollout::finished, this, &RolloutDialog::endRun);
    connect(m_run, &RecordedRollout::progressed, this,
            [this](const RolloutProgress &progress) { say(Status::Pending, progress.toString()); });
    setWriting(true);

    say(Status::Pending, Tr::tr("Working…"));
    updateRunButtons();
    return *m_run;
}

void RolloutDialog::endRun(const RolloutOutcome &outcome)
{
    m_run->deleteLater();
    m_run = nullptr;
    setWriting(false);
    setCloseLabel(Tr::tr("Close"));
    say(statusOfRollout(outcome), outcome.message);
    updateRunButtons();
    emit historyChanged();
    // After a failure the edits stay, so that they can be fixed.
    if (m_aim == RolloutRequest::Aim::Edit && outcome.kind == RolloutOutcome::Kind::Completed)
        load();
}

void RolloutDialog::updateRunButtons()
{
    if (session().options().access == Access::Audit)
        m_editor->forbidRevealing();
    const Ptr<Analysis> analysis = session().analysis();
    const auto now = analysis->state.find<Workload>(m_workload.key, m_workload.kind);
    std::optional<RolloutProgress> progress;
    if (now && session().checkAllowed({{u"patch"_s, m_workload}}))
        progress = progressOf(*now, {}, analysis->clock.now).value_or(std::nullopt);
    m_pause->setVisible(progress && (m_run || !progress->isPaused));
    m_resume->setVisible(progress && !m_run);
    m_abort->setVisible(progress.has_value());
    // While Pause is there, a third way to stop would only be mistaken for it.
    if (m_run)
        setCloseLabel(progress ? QString() : Tr::tr("Stop waiting"));
    if (m_isLoadedHalfWay && now && !now->annotations.contains(mark::plan)) {
        m_isLoadedHalfWay = false;
        load();
    }
}

void RolloutDialog::reject()
{
    if (m_run)
        m_run->detach();
    else
        WriteDialog::reject();
}

} // namespace gatehouse
