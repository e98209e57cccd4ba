#include "ConfigView.h"

#include "CodeEditor.h"
#include "Status.h"
#include "Wording.h"

#include <QFontMetrics>
#include <QScrollBar>
#include <QTextBlockFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>

#include <utility>

namespace gatehouse {

ConfigView::ConfigView(QWidget *parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        const Option origin = m_origins.value(url.path().toInt());
        emit originChosen(*origin.setBy, origin.key);
    });
}

void ConfigView::showLines(const QString &subject, const QList<ConfigLine> &lines, const QString &otherwise)
{
    constexpr qsizetype mostLines = 1500;
    const QString muted = colourFor(Status::Inactive).name();
    const QString keyword = colourFor(Status::Note).name();
    const auto escaped = [](const QString &text) { return printable(text).toHtmlEscaped(); };
    m_origins.clear();
    QString html;
    for (const ConfigLine &line : lines.mid(0, mostLines)) {
        const QString text = line.text.trimmed();
        const QString indent((line.text.indexOf(text)) / 2, u' ');
        const QString name = text.section(u' ', 0, 0);
        if (line.origin.setBy && !line.origin.key.isEmpty()) {
            html +=
                u"%1<a href='%2'># %3</a>\n"_s.arg(indent, QString::number(m_origins.size()), escaped(line.origin.key));
            m_origins.append(line.origin);
        }
        html += indent
                + (text.startsWith(u'#') ? u"<span style='color:%1'>%2</span>"_s.arg(muted, escaped(text))
                                         : u"<span style='color:%1'>%2</span>%3"_s.arg(keyword, escaped(name),
                                                                                       escaped(text.mid(name.size()))))
                + u'\n';
    }
    if (lines.size() > mostLines)
        html += Tr::tr("… Select one path to see the rest.").toHtmlEscaped();
    html = lines.isEmpty() ? otherwise.toHtmlEscaped()
                           : u"<pre style=\" font-family:'%1'\">%2</pre>"_s.arg(codeFont().family(), html);
    if (std::exchange(m_html, html) != html) {
        const int place = std::exchange(m_subject, subject) == subject ? verticalScrollBar()->value() : 0;
        setHtml(html);

        verticalScrollBar()->setValue(place);
    }
}

} // namespace gatehouse
