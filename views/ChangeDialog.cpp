#include "ChangeDialog.h"

#include "Apply.h"
#include "PreviewSections.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace gatehouse {

ChangeDialog::ChangeDialog(Session &session, QWidget *parent)
    : WriteDialog(session, Tr::tr("&Apply"), parent), m_editor(codeEditor(u"editor"_s, this))
{
    setWindowTitle(Tr::tr("Change — %1").arg(session.sourceName()));
    m_editor->setAccessibleName(Tr::tr("Manifests"));
    m_editor->setPlaceholderText(Tr::tr("Paste YAML here, or open a file."));
    setInput(m_editor);
    m_editor->setFocus();
    connect(m_editor, &QPlainTextEdit::textChanged, this, &ChangeDialog::dropReview);

    QPushButton *open = buttons()->addButton(Tr::tr("&Open file…"), QDialogButtonBox::ResetRole);
    open->setAutoDefault(false);
    connect(open, &QPushButton::clicked, this, [this] {
        auto *chooser = new QFileDialog(this, Tr::tr("Open manifests"), {},
                                        Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)"));
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(chooser, &QFileDialog::fileSelected, this, &ChangeDialog::openFile);
        chooser->open();
    });
}

void ChangeDialog::openFile(const QString &path)
{
    if (m_isApplying)
        return;
    const auto file = TextFile::read(path);
    if (!file) {
        showError(file.error());
        return;
    }
    // Unlike setPlainText(), this can be undone.
    m_editor->selectAll();
    m_editor->insertPlainText(QString::fromUtf8(file->text));
    m_editor->moveCursor(QTextCursor::Start);
    preview();
}

void ChangeDialog::previewSaying(const QString &remark)
{
    QObject *owner = beginPreview();
    const auto change = readChange({TextFile::fromBytes(Tr::tr("Line"), m_editor->toPlainText().toUtf8())}, {},
                                   session().defaultNamespace());
    if (!change) {
        showError(change.error());
        return;
    }
    previewChange(session(), *change, Writer::Conflicts::Refuse, owner, [this, remark](const Result<Preview> &preview) {
        preview ? present(*preview, remark) : showError(preview.error());
    });
}

void ChangeDialog::present(const Preview &preview, const QString &remark)
{
    m_preview = preview;
    Explanation effect;
    for (const PreviewSection &section : effectSections(preview))
        effect.paragraphs.append({section.title, section.lines,
                                  section.severity ? std::optional(statusOf(*section.severity)) : std::nullopt});
    setCloseLabel(Tr::tr("Cancel"));
    if (!preview.writesAnything())
        say(Status::Ok, Tr::tr("Everything is already so; there is nothing to write."));
    else
        say(remark.isEmpty() ? Status::Note : Status::Warning, remark.isEmpty() ? undoWarning() : remark);
    showReview({effect, diffText(preview), preview.writesAnything(), preview.impact.isRisky()});
}

void ChangeDialog::showError(const Error &error)
{
    const QString prefix = Tr::tr("Line") + u':';
    const int line = error.message.startsWith(prefix) ? error.message.section(u':', 1, 1).toInt() : 0;
    say(Status::Error,
        line > 0 ? Tr::tr("Line %1:%2").arg(QString::number(line), error.message.section(u':', 2)) : error.message);
    if (const QTextBlock block = m_editor->document()->findBlockByNumber(line - 1); block.isValid()) {
        m_editor->setTextCursor(QTextCursor(block));
        m_editor->setFocus();
    }
}

Result<void> ChangeDialog::checkCommit() const
{
    if (!m_preview.skipped.isEmpty())
        return failure(Error::Refused, Tr::tr("Gatehouse does not apply %1. Take that out to apply the rest.")
                                           .arg(m_preview.skipped.join(u", "_s)));
    return checkApplicable(session(), m_preview, {.toDisruption = true});
}

void ChangeDialog::commit()
{
    m_isApplying = true;
    setWriting(true);
    say(Status::Pending, Tr::tr("Applying…"));
    applyPreview(session(), m_preview, {.toDisruption = true}, this, [this](const Result<void> &outcome) {
        m_isApplying = false;
        setWriting(false);
        if (outcome) {
            say(Status::Ok, Tr::tr("Applied."));
            setCloseLabel(Tr::tr("Close"));
        } else if (outcome.error().code == Error::Conflict) {
            previewSaying(Tr::tr("%1 This is a new preview.").arg(outcome.error().message));
        } else {
            showError(outcome.error());
        }
    });
}

// Closing between two writes would leave the change half made, with nobody told.
void ChangeDialog::reject()
{
    if (!m_isApplying)
        WriteDialog::reject();
}

} // namespace gatehouse
