#include "WriteDialog.h"

#include "ButtonBox.h"
#include "CodeEditor.h"
#include "ContextStrip.h"
#include "Report.h"
#include "Text.h"
#include "Theme.h"
#include "WidgetNames.h"
#include "Wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QSyntaxHighlighter>
#include <QVBoxLayout>

namespace gatehouse {

WriteDialog::WriteDialog(Session &session, const QString &commitLabel, QWidget *parent)
    : QDialog(parent), m_session(session), m_inputArea(new QWidget(this)), m_effect(new SidePane(this)),
      m_diff(codeEditor(u"diff"_s, this)), m_message(new Banner(Banner::Shape::Wrapping, this)),
      m_confirmation(new QWidget(this)), m_typedName(new QLineEdit(this)), m_sideButtons(new QHBoxLayout),
      m_buttons(new ButtonBox(QDialogButtonBox::Cancel, this)),
      m_previewButton(m_buttons->addButton(Tr::tr("&Preview"), QDialogButtonBox::ActionRole)),
      m_commitButton(m_buttons->addButton(commitLabel, QDialogButtonBox::ActionRole))
{
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1080, 640);
    nameWidgets({{m_effect, u"effect"},
                 {m_message, u"message"},
                 {m_typedName, u"typedName"},
                 {m_previewButton, u"preview"},
                 {m_commitButton, u"commit"}});
    m_effect->setAccessibleName(Tr::tr("Effect on traffic"));
    m_diff->setAccessibleName(Tr::tr("Diff"));
    m_diff->setReadOnly(true);
    highlightDiff(m_diff);
    m_previewButton->setAutoDefault(false);
    m_commitButton->setAutoDefault(false);
    m_buttons->button(QDialogButtonBox::Cancel)->setDefault(true);

    auto *where = new ContextStrip(session, this);
    auto *review = new QSplitter(Qt::Vertical, this);
    review->addWidget(m_effect);
    review->addWidget(m_diff);
    review->setSizes({340, 180});
    auto *halves = new QSplitter(this);
    halves->addWidget(m_inputArea);
    halves->addWidget(review);
    halves->setSizes({480, 600});
    auto *inputColumn = new QVBoxLayout(m_inputArea);
    inputColumn->setContentsMargins({});
    auto *typing = new QHBoxLayout(m_confirmation);
    typing->setContentsMargins({});
    typing->addWidget(
        plainLabel(Tr::tr("This may disrupt traffic. To go ahead, type %1:").arg(session.sourceName()), this));
    typing->addWidget(m_typedName, 1);
    m_typedName->setAccessibleName(Tr::tr("The context's name"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(where);
    layout->addWidget(halves, 1);
    layout->addWidget(m_message);
    layout->addWidget(m_confirmation);
    auto *bottom = new QHBoxLayout;
    bottom->addLayout(m_sideButtons);
    bottom->addWidget(m_buttons, 1);
    layout->addLayout(bottom);
    connect(m_previewButton, &QPushButton::clicked, this, [this] { preview(); });
    connect(m_commitButton, &QPushButton::clicked, this, [this] { commit(); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_typedName, &QLineEdit::textChanged, this, &WriteDialog::updateCommitButton);
    connect(&session, &Session::termsChanged, this, &WriteDialog::updateCommitButton);
    m_effect->explain(
        Explanation().say(Tr::tr("Press Preview to see the effect on traffic and the diff. Nothing is written yet.")));
    m_confirmation->hide();
    m_commitButton->setEnabled(false);
    setEmphasis(m_previewButton, Emphasis::Primary);
}

// In a field, Enter would press Cancel, and what was typed would be lost.
void WriteDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && focusWidget() == m_typedName)
        m_commitButton->click();
    else if (isEnter && m_inputArea->isAncestorOf(focusWidget()))
        m_previewButton->click();
    else
        QDialog::keyPressEvent(event);
}

QPushButton *WriteDialog::addSideButton(const QString &name, const QString &label)
{
    auto *button = new QPushButton(label, this);
    button->setObjectName(name);
    button->setAutoDefault(false);
    m_sideButtons->addWidget(button);
    return button;
}

void WriteDialog::setInput(QWidget *input)
{
    m_inputArea->layout()->addWidget(input);
}

void WriteDialog::narrowInput()
{
    static_cast<QSplitter *>(m_inputArea->parentWidget())->setSizes({340, 740});
}

QObject *WriteDialog::beginPreview()
{
    dropReview();
    say(Status::Pending, Tr::tr("Calculating the effect…"));
    m_pending = std::make_unique<QObject>();
    return m_pending.get();
}

void WriteDialog::showReview(const Review &review)
{
    m_review = review;
    if (!review.action.isEmpty())
        m_commitButton->setText(review.action);
    m_effect->explain(review.effect);
    m_diff->setPlainText(printable(review.diff));
    m_diff->setPlaceholderText(Tr::tr("No field changes."));
    m_effect->setEnabled(true);
    m_diff->setEnabled(true);
    m_typedName->clear();
    if (const auto allowed = checkCommit(); !allowed)
        say(Status::Note, allowed.error().message);
    updateCommitButton();
    if (!m_confirmation->isHidden())
        m_typedName->setFocus();
}

void WriteDialog::showSketch(const Explanation &effect)
{
    m_effect->explain(effect);
    m_effect->setEnabled(true);
}

void WriteDialog::dropReview()
{
    m_pending.reset();
    if (m_review) {
        m_review.reset();
        m_effect->setEnabled(false);
        m_diff->setEnabled(false);
    }
    say(Status::Note, {});
    updateCommitButton();
}

bool WriteDialog::isContextNameTyped() const
{
    return m_typedName->text() == m_session.sourceName();
}

void WriteDialog::setWriting(bool isWriting)
{
    m_isWriting = isWriting;
    m_review.reset();
    m_inputArea->setEnabled(!isWriting);
    m_previewButton->setEnabled(!isWriting);
    updateCommitButton();
    setEmphasis(m_previewButton, Emphasis::Plain);
}

void WriteDialog::setCloseLabel(const QString &label)
{
    m_buttons->button(QDialogButtonBox::Cancel)->setText(label.isEmpty() ? Tr::tr("Close") : label);
    m_buttons->button(QDialogButtonBox::Cancel)->setEnabled(!label.isEmpty());
}

void WriteDialog::updateCommitButton()
{
    const bool isPossible = m_review && m_review->writesAnything && !m_isWriting && checkCommit();
    m_confirmation->setVisible(isPossible && m_review->isRisky);
    m_commitButton->setEnabled(isPossible && (!m_review->isRisky || isContextNameTyped()));
    setEmphasis(m_previewButton, isPossible ? Emphasis::Plain : Emphasis::Primary);
    setEmphasis(m_commitButton,
                isPossible && (m_review->isRisky || m_review->deletes) ? Emphasis::Danger : Emphasis::Primary);
}

} // namespace gatehouse
