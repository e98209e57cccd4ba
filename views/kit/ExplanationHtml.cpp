#include "CodeEditor.h"
#include "Explanation.h"
#include "Tokens.h"
#include "Wording.h"

#include <algorithm>

namespace gatehouse {
namespace {

QString asHtml(const QString &text)
{
    return printable(text).toHtmlEscaped().replace(u'\n', "<br>"_L1);
}

QString coloured(const QString &text, const QColor &colour)
{
    return u"<span style='color:%1'>%2</span>"_s.arg(colour.name(), asHtml(text));
}

QString sectionHeading(const QString &text)
{
    return u"<p style='margin:%1px 0 2px 0'><b>%2</b></p>"_s.arg(QString::number(space::wide + 2),
                                                                 coloured(text, colours().muted));
}

QString linesHtml(const QStringList &lines)
{
    QString html;
    for (const QString &line : lines) {
        const qsizetype blanks = std::ranges::find_if(line, [](QChar each) { return each != u' '; }) - line.begin();
        html += u"<p style='margin:%1px 0 %1px %2px'>%3</p>"_s.arg(
            QString::number(space::small), QString::number(blanks * space::small), asHtml(line));
    }
    return html;
}

/// One with a status is a card in its colour.
QString paragraphHtml(const Explanation::Paragraph &paragraph)
{
    if (!paragraph.status)
        return (paragraph.heading.isEmpty() ? QString() : sectionHeading(paragraph.heading))
               + linesHtml(paragraph.lines);
    const QColor colour = colourFor(*paragraph.status);
    QString body =
        u"<p style='margin:0'><b>%1</b></p>"_s.arg(coloured(paragraph.heading, colour)) + linesHtml(paragraph.lines);
    if (!paragraph.footnote.isEmpty())
        body += u"<p style='margin:0'><small>%1</small></p>"_s.arg(coloured(paragraph.footnote, colours().muted));
    return u"<table width='100%' cellspacing='0' cellpadding='0' style='margin-top:%1px'><tr><td width='3' bgcolor='%2'></td>"
           "<td bgcolor='%3' style='padding:6px %1px'>%4</td></tr></table>"_s.arg(
               QString::number(space::medium), colour.name(), washFor(*paragraph.status).name(), body);
}

QString routesHtml(const QList<Explanation::RouteRow> &routes)
{
    const auto cell = [](const QString &html) {
        return u"<td style='padding:%1px; border-bottom:1px solid %2'>%3</td>"_s.arg(QString::number(space::small),
                                                                                     colours().border.name(), html);
    };
    QString html = u"<table width='100%' cellspacing='0' style='margin-top:%1px; border-collapse:collapse'><tr>"_s.arg(
        space::medium);
    for (const QString &title : {Tr::tr("Route"), Tr::tr("Before"), Tr::tr("After")})
        html += cell(coloured(title, colours().muted));
    for (const Explanation::RouteRow &route : routes) {
        html += u"</tr><tr>"_s
                + cell(u"<b>%1</b><br>%2"_s.arg(asHtml(route.name), coloured(route.remark, colours().muted)))
                + cell(asHtml(route.before))
                + cell(coloured(route.after, route.isHarmful ? colours().error : colours().text));
    }
    return html + u"</tr></table>"_s;
}

QString diffHtml(const QString &diff)
{
    QString html;
    for (const QString &line : diff.split(u'\n', Qt::SkipEmptyParts)) {
        const QColor ground = line.startsWith(u'+')   ? washFor(Status::Ok)
                              : line.startsWith(u'-') ? washFor(Status::Error)
                                                      : colours().surface;
        html += u"<p style=\"margin:0; white-space:pre-wrap; font-family:'%1'; background:%2\">%3</p>"_s.arg(
            codeFont().family(), ground.name(), asHtml(line));
    }
    return html;
}

QString factsHtml(const QList<std::pair<QString, QString>> &facts)
{
    QString html = u"<table cellspacing='0' cellpadding='2'>"_s;
    for (const auto &[name, value] : facts)
        html += u"<tr><td style='padding:2px %1px 2px 0'>%2</td><td>%3</td></tr>"_s.arg(
            QString::number(space::medium), coloured(name, colours().muted), asHtml(value));
    return html + u"</table>"_s;
}

} // namespace

QString Explanation::toHtml() const
{
    QString html = title.isEmpty() ? QString() : u"<h3 style='margin:0'>%1</h3>"_s.arg(asHtml(title));
    if (!paragraphs.isEmpty())
        html += paragraphHtml(paragraphs.first());
    if (!routes.isEmpty())
        html += routesHtml(routes);
    for (const Paragraph &paragraph : paragraphs.mid(1))
        html += paragraphHtml(paragraph);
    if (!diff.isEmpty())
        html += sectionHeading(Tr::tr("Diff")) + diffHtml(diff);
    if (!facts.isEmpty())
        html += sectionHeading(Tr::tr("Details")) + factsHtml(facts);
    if (!links.isEmpty())
        html += sectionHeading(Tr::tr("Related"));
    for (qsizetype at = 0; at < links.size(); ++at)
        html += u"<p style='margin:2px 0'><a href='%1' style='text-decoration:none'>%2</a></p>"_s.arg(
            QString::number(at), asHtml(links[at].toString()));
    return html;
}

} // namespace gatehouse
