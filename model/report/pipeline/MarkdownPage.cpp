#include "MarkdownPage.h"

#include "Phrase.h"
#include "Wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {
namespace {

QString escapedMarkdown(const QString &text)
{
    static const QRegularExpression markup(uR"(([\\`*_\[\]|~$!#]))"_s);
    return QString(text)
        .replace(markup, uR"(\\1)"_s)
        .replace(u'&', "&amp;"_L1)
        .replace(u'<', "&lt;"_L1)
        .replace(u'>', "&gt;"_L1);
}

QString shortMarkdownText(const QString &text)
{
    constexpr qsizetype longestLine = 600;
    return markdownText(text.size() > longestLine ? text.left(longestLine) + u'…' : text);
}

} // namespace

QString markdownText(const QString &text)
{
    // No backslash stops a forge from making a link, a mention or an emoji of these. A code span does.
    static const QRegularExpression word(uR"re([^\s`|\\<>\[\]"()]+)re"_s);
    static const QRegularExpression live(uR"(://|www\.|@|[#!]\d|:[\w+-]+:)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression blockStart(uR"(^(\d*)([-+=.)]))"_s);
    const QString line = printable(text.trimmed()).replace(u'\n', ", "_L1);
    QString safe;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        if (!match.captured().contains(live))
            continue;
        safe += escapedMarkdown(line.mid(done, match.capturedStart() - done)) + u'`' + match.captured() + u'`';
        done = match.capturedEnd();
    }
    return QString(safe + escapedMarkdown(line.mid(done))).replace(blockStart, uR"(\1\\2)"_s);
}

void MarkdownPage::heading(const QString &text)
{
    m_text += u"## "_s + shortMarkdownText(text) + u"\n\n"_s;
}

void MarkdownPage::paragraph(const QString &text)
{
    if (!text.isEmpty())
        m_text += shortMarkdownText(text) + u"\n\n"_s;
}

void MarkdownPage::list(const QString &title, const QStringList &items)
{
    constexpr qsizetype mostOpen = 10;
    if (items.isEmpty())
        return;
    m_text += u"**"_s + shortMarkdownText(title) + u"**\n\n"_s;
    addItems(items, mostOpen);
}

void MarkdownPage::table(const QStringList &header, const QList<QStringList> &rows)
{
    constexpr qsizetype mostRows = 25;
    if (rows.isEmpty())
        return;
    const auto lineOf = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), shortMarkdownText);
        return QString(u"| "_s + cells.join(u" | "_s) + u" |"_s);
    };
    m_text += lineOf(header) + u"\n|"_s + u" --- |"_s.repeated(header.size()) + u'\n';
    QStringList lines;
    for (const QStringList &row : rows.mid(0, mostRows))
        lines.append(lineOf(row));
    sayLeftOut(addLines(lines, mostRows) + rows.size() - lines.size());
}

void MarkdownPage::foldedList(const QString &title, const QStringList &items)
{
    constexpr qsizetype mostFolded = 40;
    if (items.isEmpty())
        return;
    openFold(u"%1 (%2)"_s.arg(title, QString::number(items.size())));
    addItems(items, mostFolded);
    m_text += u"</details>\n\n"_s;
}

void MarkdownPage::foldedDiff(const QString &title, const QString &diff)
{
    constexpr qsizetype mostLines = 300;
    static const QRegularExpression backticks(u"`+"_s);
    if (diff.trimmed().isEmpty())
        return;
    const QStringList lines = printable(diff.trimmed()).split(u'\n');
    // A fence ends only at a line with at least as many.
    constexpr qsizetype longestFence = 200;
    qsizetype fence = 3;
    for (const QRegularExpressionMatch &run : backticks.globalMatch(lines.mid(0, mostLines).join(u'\n')))
        fence = std::max(fence, run.capturedLength() + 1);
    openFold(title);
    qsizetype leftOut = lines.size();
    if (fence <= longestFence) {
        m_text += QString(fence, u'`') + u"diff\n"_s;
        leftOut = addLines(lines, mostLines);
        m_text += QString(fence, u'`') + u'\n';
    }
    sayLeftOut(leftOut);
    m_text += u"</details>\n\n"_s;
}

qsizetype MarkdownPage::addLines(const QStringList &lines, qsizetype most)
{
    // For the titles and counts of all that may follow.
    constexpr qsizetype reserve = 8000;
    qsizetype added = 0;
    for (; added < std::min(most, lines.size()) && m_text.size() + lines[added].size() < longest - reserve; ++added)
        m_text += lines[added] + u'\n';
    return lines.size() - added;
}

void MarkdownPage::addItems(const QStringList &items, qsizetype most)
{
    QStringList lines;
    for (const QString &item : items.mid(0, most)) {
        QStringList parts = item.split(u'\n', Qt::SkipEmptyParts);
        std::ranges::transform(parts, parts.begin(), shortMarkdownText);
        lines.append(u"- "_s + parts.join(u"  \n  "_s));
    }
    sayLeftOut(addLines(lines, most) + items.size() - lines.size());
}

void MarkdownPage::sayLeftOut(qsizetype count)
{
    m_text += u'\n';
    if (count > 0)
        paragraph(Phrase::tr("%n more line(s) with -o text.", nullptr, count).toString());
}

void MarkdownPage::openFold(const QString &summary)
{
    m_text += u"<details><summary>"_s + summary.toHtmlEscaped() + u"</summary>\n\n"_s;
}

} // namespace gatehouse
