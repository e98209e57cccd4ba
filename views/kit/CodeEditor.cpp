#include "CodeEditor.h"

#include "AnnotationHelp.h"
#include "Status.h"
#include "Tokens.h"
#include "Tr.h"

#include <QEvent>
#include <QFontDatabase>
#include <QList>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextCharFormat>

namespace gatehouse {
namespace {

/// It colours its text anew when the theme changes.
class ThemedHighlighter : public QSyntaxHighlighter
{
public:
    explicit ThemedHighlighter(QPlainTextEdit *view) : QSyntaxHighlighter(view->document())
    {
        view->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *view, QEvent *event) override
    {
        if (event->type() == QEvent::StyleChange && std::exchange(m_colours, &colours()) != &colours()) {
            // Qt would report the new colours as an edit.
            const QSignalBlocker quiet(view);
            rehighlight();
        }
        return false;
    }

private:
    const Colours *m_colours = &colours();
};

class DiffHighlighter : public ThemedHighlighter
{
public:
    using ThemedHighlighter::ThemedHighlighter;

protected:
    void highlightBlock(const QString &line) override
    {
        QTextCharFormat format;
        if (line.startsWith(u'#'))
            format.setFontWeight(QFont::Bold);
        else if (line.startsWith(u'+') || line.startsWith(u'-'))
            format.setBackground(washFor(line.startsWith(u'+') ? Status::Ok : Status::Error));
        setFormat(0, static_cast<int>(line.size()), format);
    }
};

class YamlHighlighter : public ThemedHighlighter
{
public:
    YamlHighlighter(QPlainTextEdit *view, std::optional<ControllerSettings> settings)
        : ThemedHighlighter(view), m_settings(std::move(settings))
    {}

protected:
    void highlightBlock(const QString &line) override
    {
        static const QRegularExpression token(
            uR"re(((?:^|\s)#.*|^---)|([\w./-]+|"[^"]*")(?=:(?:\s|$))|("(?:[^"\\]|\\.)*"|'[^']*'))re"_s);
        static const QList<Status> roles{Status::Inactive, Status::Inactive, Status::Note, Status::Ok};
        for (const QRegularExpressionMatch &match : token.globalMatch(line.left(2000)))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colourFor(roles[match.lastCapturedIndex()]));
        if (const auto help = m_settings ? helpOnLine(line, *m_settings) : std::nullopt; help && help->isFaulty) {
            QTextCharFormat faulty;
            faulty.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            faulty.setForeground(colourFor(Status::Error));
            setFormat(static_cast<int>(line.indexOf(help->name)), static_cast<int>(line.size()), faulty);
        }
    }

private:
    std::optional<ControllerSettings> m_settings;
};

} // namespace

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

void makeFitForCode(QPlainTextEdit *editor, const QString &name)
{
    editor->setObjectName(name);
    editor->setFont(codeFont());
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
}

QPlainTextEdit *codeEditor(const QString &name, QWidget *parent)
{
    auto *editor = new QPlainTextEdit(parent);
    makeFitForCode(editor, name);
    return editor;
}

void highlightYaml(QPlainTextEdit *editor, const std::optional<ControllerSettings> &settings)
{
    new YamlHighlighter(editor, settings);
}

void highlightDiff(QPlainTextEdit *editor)
{
    new DiffHighlighter(editor);
}

} // namespace gatehouse
