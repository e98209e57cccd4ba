#include "Explanation.h"

#include "Copying.h"
#include "GitOpsOwner.h"
#include "Ingress.h"
#include "MarkdownPage.h"
#include "Phrase.h"
#include "Together.h"
#include "Wording.h"

#include <QColor>
#include <QDateTime>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

QString asHtml(const QString &text)
{
    return printable(text).toHtmlEscaped().replace(u'\n', "<br>"_L1);
}

} // namespace

Explanation &Explanation::say(const QString &text)
{
    if (!text.isEmpty())
        paragraphs.append(Paragraph{{}, {text}});
    return *this;
}

Explanation &Explanation::add(const QList<Finding> &more)
{
    findings += more;
    for (const Finding &finding : more) {
        const Status status = statusOf(finding.severity);
        paragraphs.append({wordFor(status) + u" · "_s + entryOf(finding.code).name,
                           {finding.message().toString(), Tr::tr("Fix: %1").arg(finding.fix().toString())},
                           status});
        for (const ObjectRef &ref : finding.related)
            link(ref);
    }
    return *this;
}

Explanation &Explanation::fact(const QString &name, const QString &value)
{
    if (!value.isEmpty())
        facts.append({name, value});
    return *this;
}

Explanation &Explanation::link(const ObjectRef &ref)
{
    if (!links.contains(ref))
        links.append(ref);
    return *this;
}

Explanation &Explanation::addVerdict(const Analysis &analysis, const ObjectRef &source)
{
    const Analysis &taker = takerOf(analysis, source);
    const SourceStatus &status = *taker.status(source);
    object = object ? object : source;
    const std::optional<qint64> &created = status.object->created;
    const auto ago = [&](qint64 seconds) {
        return relativeTime(QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC), analysis.clock.now);
    };
    fact(Tr::tr("Verdict"), labelOf(status.verdict).toString())
        .fact(Tr::tr("Uncertain"), status.uncertainBecause.toString());
    if (const auto owner = gitOpsOwnerBy(*status.object))
        fact(Tr::tr("Managed by"), owner->toString());
    if (const ResourceStatus *resource = taker.resource(source))
        fact(Tr::tr("Its status says"),
             (resource->checked->source->state + u' ' + resource->checked->source->reason).trimmed());
    if (const Ptr<Event> &event = status.lastEvent)
        fact(Tr::tr("Last event"), u"%1, %2\n%3"_s.arg(event->reason, ago(event->lastSeen), event->message));
    return fact(Tr::tr("Created"), created ? utcText(QDateTime::fromSecsSinceEpoch(*created, Qt::UTC)) : QString());
}

QString Explanation::toMarkdown() const
{
    QStringList blocks{u"### "_s + markdownText(title)};
    for (const Paragraph &paragraph : paragraphs) {
        if (!paragraph.heading.isEmpty())
            blocks.append(u"**%1**"_s.arg(markdownText(paragraph.heading)));
        std::ranges::transform(paragraph.lines, std::back_inserter(blocks), markdownText);
    }
    QStringList items;
    for (const auto &[name, value] : facts)
        items.append(u"- %1: %2"_s.arg(markdownText(name), markdownText(value)));
    return (blocks << items.join(u'\n')).join(u"\n\n"_s).trimmed() + u'\n';
}

const Host *Explanation::hostIn(const Analysis &selected) const
{
    if (!host)
        return nullptr;
    return (controller ? analysisOf(selected, controller) : answererOf(selected, *host)).host(*host);
}

QString Explanation::toHtml(const QPalette &palette) const
{
    QString html = title.isEmpty() ? QString() : u"<h3>%1</h3>"_s.arg(asHtml(title));
    for (const Paragraph &paragraph : paragraphs) {
        const QColor colour = paragraph.status ? colourFor(*paragraph.status, palette) : palette.color(QPalette::Text);
        if (!paragraph.heading.isEmpty())
            html +=
                u"<p style='margin:12px 0 0 0; color:%1'><b>%2</b></p>"_s.arg(colour.name(), asHtml(paragraph.heading));
        for (const QString &line : paragraph.lines)
            html += u"<p style='margin:4px 0'>%1</p>"_s.arg(asHtml(line));
    }
    if (!facts.isEmpty()) {
        const QString muted = colourFor(Status::Inactive, palette).name();
        html += u"<table style='margin-top:12px' cellspacing='0' cellpadding='2'>"_s;
        for (const auto &[name, value] : facts)
            html += u"<tr><td style='color:%1; padding-right:8px; white-space:nowrap'>%2</td><td>%3</td></tr>"_s.arg(
                muted, asHtml(name), asHtml(value));
        html += u"</table>"_s;
    }
    for (qsizetype at = 0; at < links.size(); ++at)
        html += u"<p style='margin:%1px 0 0 0'><a href='%2'>%3</a></p>"_s.arg(
            at == 0 ? u"12"_s : u"3"_s, QString::number(at), asHtml(links[at].toString()));
    return html;
}

Explanation explanationOf(const QList<PreviewSection> &sections)
{
    Explanation effect;
    for (const PreviewSection &section : sections)
        effect.paragraphs.append({section.title, section.lines,
                                  section.severity ? std::optional(statusOf(*section.severity)) : std::nullopt});
    return effect;
}

} // namespace gatehouse
