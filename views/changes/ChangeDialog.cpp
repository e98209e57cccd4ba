#include "ChangeDialog.h"

#include "Analysis.h"
#include "ChangeInput.h"
#include "Consent.h"
#include "FileChooser.h"
#include "GuideForm.h"
#include "History.h"
#include "Phrase.h"
#include "Plan.h"
#include "Preview.h"
#include "PreviewSections.h"
#include "Status.h"
#include "Wording.h"
#include "WriteFile.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

qsizetype countOf(const Preview &preview, ObjectChange::Action action)
{
    return std::ranges::count(preview.objects, action, &ObjectChange::action);
}

/// What the button that writes says.
QString actionOf(const Preview &preview)
{
    using enum ObjectChange::Action;
    if (!preview.lineage.undoes.isEmpty())
        return Tr::tr("Un&do the change");
    if (!preview.lineage.finishes.isEmpty())
        return Tr::tr("F&inish the change");
    const qsizetype writes = preview.objects.size() - countOf(preview, None);
    const qsizetype deletions = countOf(preview, Delete);
    if (writes == 0)
        return Tr::tr("&Apply");
    if (writes > 1 && deletions > 0)
        return deletions == writes ? Phrase::tr("&Delete %n object(s)", nullptr, writes).toString()
                                   : Tr::tr("&Apply %1, delete %2").arg(writes - deletions).arg(deletions);
    if (writes > 1)
        return Phrase::tr("&Apply %n change(s)", nullptr, writes).toString();
    const ObjectChange &only =
        *std::ranges::find_if(preview.objects, [](const ObjectChange &each) { return each.action != None; });
    const QString label = only.action == Create   ? Tr::tr("&Create the %1")
                          : only.action == Delete ? Tr::tr("&Delete the %1")
                                                  : Tr::tr("Upd&ate the %1");
    return label.arg(nameOf(only.ref.kind));
}

Status statusAfterApply(ApplyOutcome::Kind kind)
{
    switch (kind) {
    case ApplyOutcome::Kind::Applied:
        return Status::Ok;
    case ApplyOutcome::Kind::Paused:
    case ApplyOutcome::Kind::Unconfirmed:
        return Status::Warning;
    default:
        return Status::Error;
    }
}

} // namespace

ChangeDialog::ChangeDialog(Session &session, QWidget *parent)
    : WriteDialog(session, Tr::tr("&Apply"), parent), m_flow(session)
{
    setWindowTitle(Tr::tr("Change — %1").arg(printable(session.sourceName())));
    setInput(makeInput());
    m_open = addButton(u"open"_s, Tr::tr("&Open file…"), [this] {
        chooseFile(this, Tr::tr("Open manifests"), Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)"), {},
                   [this](const QString &path) { openFiles({path}); });
    });
    m_save = addButton(u"save"_s, Tr::tr("&Save as file…"), [this] { saveAsFile(); });
    m_goOn = addButton(u"goOn"_s, Tr::tr("C&ontinue…"), [this] { recover(Recovery::Finish, m_lastId); });
    m_undo = addButton(u"undoThis"_s, Tr::tr("&Undo…"), [this] { recover(Recovery::Undo, m_lastId); });
    m_save->setEnabled(false);
    m_goOn->hide();
    m_undo->hide();
    m_input->setFocus();

    m_sketching.setSingleShot(true);
    m_sketching.setInterval(120);
    connect(&m_sketching, &QTimer::timeout, this, &ChangeDialog::sketch);
    connect(m_input, &ChangeInput::filesDropped, this, &ChangeDialog::openFiles, Qt::QueuedConnection);
    connect(m_input, &ChangeInput::edited, this, [this] {
        dropPreview();
        m_sketch.reset();
        m_sketching.start();
    });

    connect(&m_flow, &ChangeFlow::previewed, this, &ChangeDialog::showPreview);
    connect(&m_flow, &ChangeFlow::progressed, this, [this](const QString &line) { say(Status::Pending, line); });
    connect(&m_flow, &ChangeFlow::outdated, this, [this] {
        endWriting();
        beginPreview();
    });
    connect(&m_flow, &ChangeFlow::failed, this, [this](const Error &error) {
        if (isWriting())
            endWriting();
        showError(error);
    });
    connect(&m_flow, &ChangeFlow::finished, this, &ChangeDialog::showOutcome);
}

QWidget *ChangeDialog::makeInput()
{
    auto *page = new QWidget(this);
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    m_inputs = new QStackedWidget(page);
    m_input = new ChangeInput(session(), page);
    m_description = new SidePane(page);
    m_description->setAccessibleName(Tr::tr("The change"));
    m_inputs->addWidget(m_input);
    m_inputs->addWidget(m_description);
    column->addWidget(m_inputs, 1);
    const auto addBox = [&](const QString &name, const QString &label) {
        auto *box = new QCheckBox(label, page);
        box->setObjectName(name);
        column->addWidget(box);
        box->hide();
        return box;
    };
    m_waits = addBox(u"wait"_s, Tr::tr("&Wait for the controller after each stage"));
    m_pauses = addBox(u"pause"_s, Tr::tr("Pause after the &first host"));
    m_forces = addBox(u"force"_s, Tr::tr("&Take the fields away from the other tool"));
    m_skips = addBox(u"skip"_s, Tr::tr("S&kip the kinds that Gatehouse does not handle"));
    m_waits->setVisible(session().checkWritable().has_value());
    // Events expire, so only a controller that has been heard lately is known to speak.
    m_waits->setChecked(std::ranges::any_of(session().analysis()->ingresses,
                                            [](const IngressStatus &status) { return status.lastEvent != nullptr; }));
    connect(m_forces, &QCheckBox::toggled, this, &ChangeDialog::preview);
    connect(m_skips, &QCheckBox::toggled, this, &ChangeDialog::preview);
    return page;
}

QPushButton *ChangeDialog::addButton(const QString &name, const QString &label, const std::function<void()> &action)
{
    QPushButton *button = addSideButton(name, label);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void ChangeDialog::restoreDraft()
{
    m_input->restoreDraft();
}

void ChangeDialog::openFiles(const QStringList &paths)
{
    if (isWriting() || m_source)
        return;
    if (const auto opened = m_input->openFiles(paths); !opened) {
        showError(opened.error());
        return;
    }
    m_bases.clear();
    preview();
}

void ChangeDialog::edit(const Result<EditableText> &editable)
{
    if (!editable) {
        showError(editable.error());
        return;
    }
    m_bases = editable->bases;
    m_input->setText(editable->text);
    preview();
}

void ChangeDialog::prepare(const Explanation &what, const ChangeSource &source)
{
    m_source = source;
    m_description->explain(what);
    m_inputs->setCurrentWidget(m_description);
    narrowInput();
    for (QPushButton *button : {m_open, m_goOn, m_undo})
        button->hide();
    preview();
}

void ChangeDialog::guide(const Guide &guide, const StringMap &presets)
{
    auto *scroller = new QScrollArea(m_inputs);
    auto *form = new GuideForm(session(), guide, presets, scroller);
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_inputs->setCurrentIndex(m_inputs->addWidget(scroller));
    setWindowTitle(u"%1 — %2"_s.arg(guide.title, printable(session().sourceName())));
    narrowInput();
    m_open->hide();
    m_source = form->change();
    connect(form, &GuideForm::edited, this, [this, form] {
        m_source = form->change();
        dropPreview();
    });
    form->focusOpenQuestion();
}

void ChangeDialog::dropPreview()
{
    m_flow.dropPreview();
    dropReview();
    m_save->setEnabled(false);
}

void ChangeDialog::recover(Recovery recovery, const QString &id)
{
    const auto entry = entryToRecover(session(), recovery, id);
    Explanation what{recovery == Recovery::Undo ? Tr::tr("Undo a change") : Tr::tr("Finish a change")};
    m_pauses->setChecked(false);
    if (!entry) {
        prepare(what, fixedSource(failure(entry)));
        return;
    }
    what.say(summaryOf(*entry))
        .fact(Tr::tr("ID"), entry->id)
        .fact(Tr::tr("Time"), utcText(entry->time))
        .fact(Tr::tr("State"), stateLabelOf(*entry).toString());
    prepare(what, recoverySource(session(), *entry, recovery));
}

void ChangeDialog::sketch()
{
    m_sketch = std::make_unique<QObject>();
    const auto change = m_input->change();
    if (!change) {
        say(Status::Error, m_input->isEmpty() ? QString() : change.error().message);
        return;
    }
    sketchChange(session(), *change, m_sketch.get(), [this](const Result<Preview> &sketched) {
        if (sketched)
            showSketch(explanationOf(*sketched).say(Tr::tr("Preview adds the API server's checks and the diff.")));
        else
            say(Status::Error, sketched.error().message);
    });
}

Result<Change> ChangeDialog::typedChange()
{
    Result<Change> change = m_input->change();
    if (change)
        change->bases = m_bases;
    return change;
}

Consent ChangeDialog::tickedConsent() const
{
    return {.toSkippingKinds = m_skips->isChecked(), .toOverruling = m_forces->isChecked()};
}

void ChangeDialog::preview()
{
    m_sketching.stop();
    m_sketch.reset();
    beginPreview();
    m_flow.setConsent(tickedConsent());
    m_flow.startPreview(m_source ? m_source : fixedSource(typedChange()));
}

void ChangeDialog::showPreview()
{
    const Preview &preview = m_flow.preview();
    const auto hasHosts = [](const Stage &stage) { return !stage.hosts.isEmpty(); };
    setCloseLabel(Tr::tr("Cancel"));
    m_save->setEnabled(true);
    m_forces->setVisible(!preview.overrulings().isEmpty());
    m_skips->setVisible(!preview.skipped.isEmpty());
    m_pauses->setVisible(std::ranges::count_if(preview.plan.stages, hasHosts) > 1);

    QStringList warnings;
    if (!m_flow.outdatedBecause().isEmpty())
        warnings << m_flow.outdatedBecause() << Tr::tr("This is a new preview.");
    if (!m_flow.undoWarning().isEmpty())
        warnings << m_flow.undoWarning();
    if (preview.writesAnything())
        say(Status::Warning, warnings.join(u' '));
    else
        say(Status::Ok, Tr::tr("Nothing to change."));
    showReview({.effect = explanationOf(preview),
                .diff = diffText(preview),
                .writesAnything = m_flow.hasAnythingToApply(),
                .isRisky = m_flow.isRisky(),
                .action = actionOf(preview),
                .deletes = countOf(preview, ObjectChange::Action::Delete) > 0});
}

void ChangeDialog::showError(const Error &error)
{
    say(Status::Error, error.message);
    if (!m_source)
        m_input->goToFault();
}

void ChangeDialog::saveAsFile()
{
    const auto saveTo = [this](const QString &path) {
        const QString text = m_flow.preview().asFile(session().options().access);
        if (const auto saved = writeFile(path, text.toUtf8()))
            say(Status::Ok, Tr::tr("Saved %1.").arg(path));
        else
            say(Status::Error, saved.error().message);
    };
    chooseFile(this, Tr::tr("Save the change"), Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)"),
               u"change.yaml"_s, saveTo);
}

Result<void> ChangeDialog::checkCommit() const
{
    const std::optional<Objection> objection = m_flow.objection();
    if (!objection)
        return m_flow.checkReady();
    const Preview &preview = m_flow.preview();
    switch (*objection) {
    case Objection::SkippedKinds:
        return failure(
            Error::Refused,
            Tr::tr("Gatehouse does not apply %1. Take that out, or skip it.").arg(preview.skipped.join(u", "_s)));
    case Objection::OverruledManagers:
        return failure(
            Error::Refused,
            Tr::tr("%1 Agree to take them away, or save the change as a file.").arg(preview.overrulings().join(u' ')));
    case Objection::Disruption:
    case Objection::LostSecrets:
        break; // These are answered last, by typing the context's name.
    }
    return {};
}

void ChangeDialog::commit()
{
    Consent consent = tickedConsent();
    consent.toDisruption = isContextNameTyped();
    m_flow.setConsent(consent);

    setWriting(true);
    m_goOn->hide();
    m_undo->hide();
    setCloseLabel(Tr::tr("Stop after this write"));
    say(Status::Pending, Tr::tr("Applying…"));
    m_flow.apply({.waits = m_waits->isChecked(), .pausesAfterFirstHost = m_pauses->isChecked()});
}

void ChangeDialog::endWriting()
{
    setWriting(false);
    setCloseLabel(Tr::tr("Close"));
}

void ChangeDialog::showOutcome(const ApplyOutcome &outcome)
{
    endWriting();
    m_lastId = outcome.id;
    const auto entry = History().find(outcome.id);
    m_goOn->setVisible(entry && entry->canBeFinished());
    m_undo->setVisible(entry && entry->canBeUndone());
    if (outcome.kind == ApplyOutcome::Kind::Applied)
        m_input->dropDraft();
    say(statusAfterApply(outcome.kind), outcome.message);
    emit historyChanged();
}

void ChangeDialog::reject()
{
    if (isWriting())
        m_flow.stop();
    else
        WriteDialog::reject();
}

} // namespace gatehouse
