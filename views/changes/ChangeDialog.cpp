#include "ChangeDialog.h"

#include "Analysis.h"
#include "ChangeInput.h"
#include "FileChooser.h"
#include "History.h"
#include "Journal.h"
#include "Phrase.h"
#include "Plan.h"
#include "PreviewSections.h"
#include "Status.h"
#include "Wording.h"
#include "WriteFile.h"
#include "Writer.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

Explanation effectOf(const Preview &preview)
{
    constexpr qsizetype mostLines = 200;
    Explanation effect;
    for (const PreviewSection &section : effectSections(preview)) {
        QStringList lines = section.lines.mid(0, mostLines);
        if (section.lines.size() > mostLines)
            lines.append(Phrase::tr("%n more", nullptr, section.lines.size() - mostLines).toString());
        effect.paragraphs.append(
            {section.title, lines, section.severity ? std::optional(statusOf(*section.severity)) : std::nullopt});
    }
    return effect;
}

} // namespace

ChangeDialog::ChangeDialog(Session &session, QWidget *parent) : WriteDialog(session, Tr::tr("&Apply"), parent)
{
    setWindowTitle(Tr::tr("Change — %1").arg(printable(session.sourceName())));
    setInput(makeInput());
    m_open = addButton(u"open"_s, Tr::tr("&Open file…"), [this] {
        chooseFile(this, Tr::tr("Open manifests"), Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)"), {},
                   [this](const QString &path) { openFiles({path}); });
    });
    m_save = addButton(u"save"_s, Tr::tr("&Save as file…"), [this] { saveAsFile(); });
    m_goOn = addButton(u"goOn"_s, Tr::tr("&Go on…"), [this] { recover(Recovery::Finish, m_lastId); });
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
        dropReview();
        m_save->setEnabled(false);
        m_sketch.reset();
        m_sketching.start();
    });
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
    const auto addBox = [&](const QString &name, const QString &label, bool isShown) {
        auto *box = new QCheckBox(label, page);
        box->setObjectName(name);
        column->addWidget(box);
        box->setVisible(isShown);
        return box;
    };
    m_waits =
        addBox(u"wait"_s, Tr::tr("&Wait for the controller after each stage"), session().checkWritable().has_value());
    m_pauses = addBox(u"pause"_s, Tr::tr("Pause after the &first host"), false);
    m_forces = addBox(u"force"_s, Tr::tr("&Take the fields away from the other tool"), false);
    m_skips = addBox(u"skip"_s, Tr::tr("S&kip the kinds that Gatehouse does not handle"), false);
    // Events expire, so only a controller that has been heard lately is known to speak.
    m_waits->setChecked(std::ranges::any_of(session().analysis()->ingresses,
                                            [](const IngressStatus &status) { return status.lastEvent != nullptr; }));
    connect(m_forces, &QCheckBox::toggled, this, &ChangeDialog::preview);
    connect(m_skips, &QCheckBox::toggled, this, &ChangeDialog::preview);
    return page;
}

QPushButton *ChangeDialog::addButton(const QString &name, const QString &label, const std::function<void()> &deed)
{
    QPushButton *button = buttons()->addButton(label, QDialogButtonBox::ResetRole);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, deed);
    return button;
}

void ChangeDialog::restoreDraft()
{
    m_input->restoreDraft();
}

void ChangeDialog::openFiles(const QStringList &paths)
{
    if (m_run || m_source)
        return;
    const auto opened = m_input->openFiles(paths);
    if (opened)
        m_bases.clear();
    opened ? preview() : showError(opened.error());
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

void ChangeDialog::prepare(const Explanation &what, const Source &source)
{
    m_source = source;
    m_description->explain(what);
    m_inputs->setCurrentWidget(m_description);
    narrowInput();
    for (QPushButton *button : {m_open, m_goOn, m_undo})
        button->hide();
    preview();
}

void ChangeDialog::recover(Recovery recovery, const QString &id)
{
    const auto entry = entryToRecover(session(), recovery, id);
    Explanation what{recovery == Recovery::Undo ? Tr::tr("Undo a change") : Tr::tr("Finish a change")};
    if (entry)
        what.say(summaryOf(*entry))
            .fact(Tr::tr("ID"), entry->id)
            .fact(Tr::tr("Time"), utcText(entry->time))
            .fact(Tr::tr("State"), stateLabelOf(*entry).toString());
    m_pauses->setChecked(false);
    prepare(what, [this, entry, recovery](QObject *owner, const Callback<Change> &done) {
        entry ? changeToRecover(session(), *entry, recovery, owner, done) : done(failure(entry));
    });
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
            showSketch(effectOf(*sketched).say(Tr::tr("Preview adds the API server's checks and the diff.")));
        else
            say(Status::Error, sketched.error().message);
    });
}

void ChangeDialog::previewSaying(const QString &remark)
{
    m_sketching.stop();
    m_sketch.reset();
    QObject *owner = beginPreview();
    const auto withChange = [this, owner, remark](const Result<Change> &change) {
        if (!change) {
            showError(change.error());
            return;
        }
        Change chosen = *change;
        chosen.bases.insert(m_bases);
        // What is skipped is not applied, so its effect does not matter.
        if (m_skips->isChecked())
            chosen.unjudged.clear();
        previewChange(session(), chosen, m_forces->isChecked() ? Writer::Conflicts::Force : Writer::Conflicts::Refuse,
                      owner, [=, this](const Result<Preview> &preview) {
                          if (!preview)
                              showError(preview.error());
                          else if (!session().checkWritable())
                              present(*preview, {}, remark);
                          else
                              checkUndoability(session(), preview->objects, owner,
                                               [=, this](const Undoability &undoability) {
                                                   present(*preview, undoability, remark);
                                               });
                      });
    };
    m_source ? m_source(owner, withChange) : withChange(m_input->change());
}

void ChangeDialog::present(const Preview &preview, const Undoability &undoability, const QString &remark)
{
    m_preview = preview;
    m_undoability = undoability;
    setCloseLabel(Tr::tr("Cancel"));
    m_save->setEnabled(true);
    m_forces->setVisible(!preview.overrulings().isEmpty());
    m_skips->setVisible(!preview.skipped.isEmpty());
    m_pauses->setVisible(
        std::ranges::count_if(preview.plan.stages, [](const Stage &stage) { return !stage.hosts.isEmpty(); }) > 1);
    if (preview.writesAnything()) {
        say(Status::Warning, (remark + u' ' + undoability.warning).trimmed());
    } else {
        say(Status::Ok, Tr::tr("Everything is already so; there is nothing to write."));
    }
    // An undo or a finish that finds nothing to write is still recorded, but only on request.
    const bool isFromHistory = !preview.lineage.undoes.isEmpty() || !preview.lineage.finishes.isEmpty();
    showReview({effectOf(preview), diffText(preview), preview.writesAnything() || isFromHistory,
                preview.isRisky() || undoability.losesSecrets});
}

void ChangeDialog::showError(const Error &error)
{
    say(Status::Error, error.message);
    if (!m_source)
        m_input->goToFault();
}

void ChangeDialog::saveAsFile()
{
    chooseFile(this, Tr::tr("Save the change"), Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)"),
               u"change.yaml"_s, [this](const QString &path) {
                   const auto saved = writeFile(path, m_preview.asFile(session().options().access).toUtf8());
                   say(saved ? Status::Ok : Status::Error,
                       saved ? Tr::tr("Saved %1.").arg(path) : saved.error().message);
               });
}

Result<void> ChangeDialog::checkCommit() const
{
    if (!m_preview.skipped.isEmpty() && !m_skips->isChecked())
        return failure(
            Error::Refused,
            Tr::tr("Gatehouse does not apply %1. Take that out, or skip it.").arg(m_preview.skipped.join(u", "_s)));
    if (!m_preview.overrulings().isEmpty() && !m_forces->isChecked())
        return failure(Error::Refused, Tr::tr("%1 Agree to take them away, or save the change as a file.")
                                           .arg(m_preview.overrulings().join(u' ')));
    return checkApplicable(session(), m_preview, {.toDisruption = true, .toSkippingKinds = true});
}

void ChangeDialog::commit()
{
    if (!m_preview.writesAnything()) {
        Journal::closeWithoutWrites(m_preview.lineage, this, [this](const Result<void> &closed) {
            dropReview();
            closed ? say(Status::Ok, Tr::tr("Recorded in the history.")) : showError(closed.error());
            emit historyChanged();
        });
        return;
    }
    m_run = new ApplyRun(session(), m_preview,
                         {.consent = {true, m_skips->isChecked()},
                          .usesKeychain = m_undoability.hasKeychain,
                          .waits = m_waits->isChecked(),
                          .pausesAfterFirstHost = m_pauses->isChecked()},
                         this);
    connect(m_run, &ApplyRun::progressed, this, [this](const QString &line) { say(Status::Pending, line); });
    connect(m_run, &ApplyRun::finished, this, &ChangeDialog::conclude);
    setWriting(true);
    for (QPushButton *button : {m_goOn, m_undo})
        button->hide();
    setCloseLabel(Tr::tr("Stop for now"));
    say(Status::Pending, Tr::tr("Applying…"));
    m_run->start();
}

void ChangeDialog::conclude(const ApplyOutcome &outcome)
{
    using enum ApplyOutcome::Kind;
    std::exchange(m_run, nullptr)->deleteLater();
    setWriting(false);
    setCloseLabel(Tr::tr("Close"));
    if (outcome.kind == Outdated) {
        previewSaying(Tr::tr("%1 This is a new preview.").arg(outcome.message));
        return;
    }
    m_lastId = outcome.id;
    const auto entry = History().find(outcome.id);
    m_goOn->setVisible(entry && entry->canBeFinished());
    m_undo->setVisible(entry && entry->canBeUndone());
    if (outcome.kind == Applied)
        m_input->dropDraft();
    say(outcome.kind == Applied                                 ? Status::Ok
        : outcome.kind == Paused || outcome.kind == Unconfirmed ? Status::Warning
                                                                : Status::Error,
        outcome.message);
    emit historyChanged();
}

void ChangeDialog::reject()
{
    m_run ? m_run->stop() : WriteDialog::reject();
}

} // namespace gatehouse
