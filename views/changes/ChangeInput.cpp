#include "ChangeInput.h"

#include "AnnotationHelp.h"
#include "Banner.h"
#include "Inputs.h"
#include "KubectlApply.h"
#include "Manifest.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Status.h"
#include "Terraform.h"
#include "Wording.h"
#include "Writer.h"
#include "YamlEditor.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QTextCursor>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace gatehouse {

ChangeInput::ChangeInput(const Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_draft(session.sourceName()),
      m_editor(new YamlEditor(session.analysis()->settings, this)),
      m_heldBack(new Banner(Banner::Shape::Wrapping, this)), m_remark(new Banner(Banner::Shape::Wrapping, this)),
      m_help(plainLabel({}, this))
{
    m_editor->setAccessibleName(Tr::tr("Manifests"));
    m_editor->setPlaceholderText(Tr::tr("Paste YAML here, or drop or open a file."));
    m_heldBack->setObjectName(u"heldBack"_s);
    m_remark->setObjectName(u"draft"_s);
    m_help->setObjectName(u"help"_s);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    auto *remove = new QPushButton(Tr::tr("Remove"), m_heldBack);
    remove->setAutoDefault(false);
    m_heldBack->layout()->addWidget(remove);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_remark);
    column->addWidget(m_heldBack);
    column->addWidget(m_editor, 1);
    column->addWidget(m_help);
    setFocusProxy(m_editor);

    auto *saving = new QTimer(this);
    saving->setSingleShot(true);
    connect(saving, &QTimer::timeout, this, &ChangeInput::saveDraft);
    // Only what is typed is a draft. A file or a fix can be had again, and must not replace one.
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this, saving] {
        if (m_editor->document()->isModified() && !saving->isActive())
            saving->start(300);
        emit edited();
    });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &ChangeInput::showHelp);
    connect(m_editor, &YamlEditor::filesDropped, this, &ChangeInput::filesDropped);
    connect(remove, &QPushButton::clicked, this, [this] { hold({}); });
    showHelp();
}

void ChangeInput::restoreDraft()
{
    const auto text = m_draft.load();
    if (text && text->isEmpty())
        return;
    m_ownsDraft = text.has_value();
    setText(text.value_or(QString()));
    if (text)
        m_remark->say(Status::Note, Tr::tr("This is your draft from earlier, which was not applied."));
    else
        m_remark->say(Status::Warning, text.error().message);
}

void ChangeInput::saveDraft()
{
    if (!m_editor->document()->isModified())
        return;
    const QString text = m_editor->toPlainText();
    const auto saved = m_draft.save(text);
    m_ownsDraft = true;
    if (!saved)
        m_remark->say(Status::Warning, saved.error().message);
    else if (Draft::mayHoldSecrets(text))
        m_remark->say(Status::Note, Tr::tr("This text may hold secret values, so no draft of it is kept."));
    else
        m_remark->say(Status::Note, {});
}

void ChangeInput::dropDraft()
{
    m_editor->document()->setModified(false);
    if (m_ownsDraft)
        std::ignore = m_draft.save({});
    m_remark->hide();
}

void ChangeInput::setText(const QString &text)
{
    m_editor->replaceText(text);
    m_editor->document()->setModified(false);
}

void ChangeInput::hold(const QList<QJsonObject> &objects)
{
    m_hidden = objects;
    QStringList names;
    for (const QJsonObject &object : objects)
        names.append(object["kind"_L1].toString() + u' ' + object["metadata"_L1]["name"_L1].toString());
    m_heldBack->say(Status::Note, names.isEmpty()
                                      ? QString()
                                      : Tr::tr("Part of this change, but not shown because of secret values: %1.")
                                            .arg(Phrase::list(names).toString()));
    emit edited();
}

Result<void> ChangeInput::openFiles(const QStringList &paths)
{
    const auto inputs = readInputs(paths, {.purpose = InputOptions::Purpose::Change,
                                           .subfolders = Subfolders::Skip,
                                           .defaultNamespace = m_session.defaultNamespace()});
    if (!inputs)
        return failure(inputs);
    // In the editor these would become plain manifests, which could be applied.
    if (inputs->intake.charts > 0 || !inputs->intake.unread.isEmpty()
        || std::ranges::any_of(inputs->files, isTerraformJson))
        return failure(
            Error::BadInput,
            Tr::tr(
                "A chart, a Terraform plan and a kustomization with remote parts are never applied from here. Preview it with: %1")
                .arg(m_session.command(u"preview -f PATH"_s)));
    ManifestReader reader(m_session.defaultNamespace());
    QStringList texts;
    QList<QJsonObject> hidden;
    for (const TextFile &file : inputs->files) {
        QList<QJsonObject> shown;
        const qsizetype hiddenBefore = hidden.size();
        const auto read = reader.read(file, [&](const Manifest &manifest) {
            QJsonObject object = QJsonDocument::fromJson(manifest.json).object();
            object["apiVersion"_L1] = manifest.type.apiVersion;
            object["kind"_L1] = manifest.type.kind;
            // The version stays, so that an outdated file is refused here too.
            const QJsonValue version = object.value("metadata"_L1)["resourceVersion"_L1];
            object = withField(withoutStoredIdentity(object), {u"metadata"_s, u"resourceVersion"_s}, version);
            if (holdsSecrets(object))
                hidden.append(object);
            else
                shown.append(object);
        });
        const QString text = QString::fromUtf8(file.text);
        // A faulty file is shown so that it can be corrected. In one text, a folder's differing copies would pass.
        if (!read && (Draft::mayHoldSecrets(text) || !file.folder.isEmpty()))
            return failure(read);
        const bool isFitToShow = hidden.size() == hiddenBefore && !text.contains("last-applied"_L1);
        texts.append(isFitToShow ? text : manifestText(shown));
    }
    texts.removeAll(QString());
    setText(texts.join(u"\n---\n"_s));
    hold(hidden);
    return {};
}

bool ChangeInput::isEmpty() const
{
    return m_hidden.isEmpty() && m_editor->toPlainText().trimmed().isEmpty();
}

Result<Change> ChangeInput::change()
{
    // An error begins with "FILE:" or "FILE:LINE:". No real file has this name.
    const QString name = u"\x01"_s;
    auto read = readChange({{Tr::tr("Held back"), manifestText(m_hidden).toUtf8()},
                            TextFile::fromBytes(name, m_editor->toPlainText().toUtf8())},
                           {}, m_session.defaultNamespace());
    const bool isInText = !read && read.error().message.startsWith(name + u':');
    m_faultyLine = isInText ? read.error().message.section(u':', 1, 1).toInt() : 0;
    m_editor->markFaultyLine(m_faultyLine);
    if (m_faultyLine > 0)
        return failure(
            Error::BadInput,
            Tr::tr("Line %1: %2").arg(QString::number(m_faultyLine), read.error().message.section(u':', 2).trimmed()));
    return isInText ? failure(Error::BadInput, read.error().message.mid(2).trimmed()) : read;
}

void ChangeInput::goToFault()
{
    if (const QTextBlock block = m_editor->document()->findBlockByNumber(m_faultyLine - 1); block.isValid()) {
        m_editor->setTextCursor(QTextCursor(block));
        m_editor->setFocus();
    }
}

void ChangeInput::showHelp()
{
    const auto help = helpOnLine(m_editor->textCursor().block().text(), m_session.analysis()->settings);
    m_help->setText(
        printable(help ? help->name + u": "_s + help->text
                       : Tr::tr("Ctrl+Space lists the annotations. The one under the cursor is explained here.")));
}

} // namespace gatehouse
