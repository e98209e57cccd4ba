#include "YamlEditor.h"

#include "Annotations.h"
#include "CodeEditor.h"
#include "Status.h"
#include "Tr.h"

#include <QCompleter>
#include <QPainter>
#include <QRect>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextEdit>
#include <QTextFormat>
#include <QUrl>

#include <algorithm>

namespace gatehouse {

YamlEditor::YamlEditor(const ControllerSettings &settings, QWidget *parent)
    : QPlainTextEdit(parent), m_numbers(new QWidget(this))
{
    makeFitForCode(this, u"editor"_s);
    highlightYaml(this, settings);
    QStringList names;
    for (const AnnotationSpec &spec : annotationTable()) {
        if (settings.release.knows(spec) && (settings.plus || !spec.has(AnnotationSpec::NeedsPlus)))
            names.append(spec.fullName());
    }
    names.sort();
    m_completer = new QCompleter(names, this);
    m_completer->setWidget(this);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &name) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, static_cast<int>(wordBeforeCursor().size()));
        cursor.insertText(name + u": \"\""_s);
        cursor.movePosition(QTextCursor::Left);
        setTextCursor(cursor);
    });
    m_numbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlEditor::placeNumbers);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
}

void YamlEditor::markFaultyLine(int line)
{
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    QTextEdit::ExtraSelection mark{QTextCursor(block)};
    mark.format.setBackground(washFor(Status::Error));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(block.isValid() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

void YamlEditor::replaceText(const QString &text)
{
    selectAll();
    insertPlainText(text);
    moveCursor(QTextCursor::Start);
}

QString YamlEditor::wordBeforeCursor() const
{
    static const QRegularExpression word(uR"([\w./-]*$)"_s);
    return word.match(textCursor().block().text().left(textCursor().positionInBlock())).captured();
}

void YamlEditor::offerCompletions(bool isAskedFor)
{
    const QString word = wordBeforeCursor();
    const bool isKey = textCursor().block().text().trimmed() == word;
    m_completer->setCompletionPrefix(word);
    if (!isAskedFor && !(isKey && word.startsWith("nginx."_L1))) {
        m_completer->popup()->hide();
        return;
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 30);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void YamlEditor::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_completer->popup()->isVisible()
        && (isReturn || event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape)) {
        event->ignore();
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerCompletions(true);
    } else if (isReturn && event->modifiers() == Qt::NoModifier) {
        static const QRegularExpression lead(uR"(^[ -]*)"_s);
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        const qsizetype indent =
            before == "---"_L1 ? 0 : lead.match(before).capturedLength() + (before.endsWith(u':') ? 2 : 0);
        insertPlainText(u'\n' + QString(indent, u' '));
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (!event->text().isEmpty())
            offerCompletions(false);
    }
}

void YamlEditor::insertFromMimeData(const QMimeData *source)
{
    if (const QStringList paths = filesIn(source); !paths.isEmpty())
        emit filesDropped(paths);
    else
        QPlainTextEdit::insertFromMimeData(source);
}

void YamlEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

void YamlEditor::placeNumbers()
{
    const int wide = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 10;
    setViewportMargins(wide, 0, 0, 0);
    m_numbers->setGeometry(contentsRect().left(), contentsRect().top(), wide, viewport()->height());
}

bool YamlEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_numbers || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintNumbers();
    return true;
}

void YamlEditor::paintNumbers()
{
    QPainter painter(m_numbers);
    painter.setPen(colourFor(Status::Inactive));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_numbers->height())
            break;
        painter.drawText(0, top, m_numbers->width() - 5, fontMetrics().height(), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

QStringList filesIn(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace gatehouse
