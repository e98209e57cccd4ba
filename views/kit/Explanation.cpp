#include "Explanation.h"

#include "Copying.h"
#include "GitOpsOwner.h"
#include "Ingress.h"
#include "MarkdownPage.h"
#include "Phrase.h"
#include "Problems.h"
#include "RouteTable.h"
#include "Together.h"
#include "Wording.h"

#include <QColor>
#include <QDateTime>
#include <QSet>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

QStringList linesOf(const Finding &finding)
{
    return {finding.message().toString(), Tr::tr("Fix: %1").arg(finding.fix().toString())};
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
        paragraphs.append(
            {titleOf(finding.code), linesOf(finding), status, wordFor(status) + u" · "_s + entryOf(finding.code).name});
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
        return relativeTime(QDateTime::fromSecsSinceEpoch(seconds).toUTC(), analysis.clock.now);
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
    return fact(Tr::tr("Created"), created ? utcText(QDateTime::fromSecsSinceEpoch(*created).toUTC()) : QString());
}

Explanation &Explanation::addSimilarServices(const State &state)
{
    QSet<ObjectRef> missing;
    for (const Finding &finding : std::as_const(findings)) {
        if (finding.code != Code::ServiceMissing || missing.contains(causeOf(finding)))
            continue;
        missing.insert(causeOf(finding));
        const std::optional<ObjectRef> meant = serviceMeantBy(finding, state);
        if (!meant)
            continue;
        const auto card = std::ranges::find(paragraphs, linesOf(finding), &Paragraph::lines);
        const QString question = Tr::tr("Did you mean %1?").arg(meant->toString());
        if (card == paragraphs.end())
            say(question);
        else
            card->lines.append(question);
        link(*meant);
    }
    return *this;
}

QString Explanation::toMarkdown() const
{
    QStringList blocks{u"### "_s + markdownText(title)};
    for (const Paragraph &paragraph : paragraphs) {
        if (!paragraph.heading.isEmpty())
            blocks.append(u"**%1**"_s.arg(markdownText(paragraph.heading)));
        std::ranges::transform(paragraph.lines, std::back_inserter(blocks), markdownText);
        if (!paragraph.footnote.isEmpty())
            blocks.append(markdownText(paragraph.footnote));
    }
    for (const QString &line : diff.split(u'\n', Qt::SkipEmptyParts))
        blocks.append(markdownText(line));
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

Explanation explanationOf(const QList<PreviewSection> &sections)
{
    Explanation effect;
    for (const PreviewSection &section : sections)
        effect.paragraphs.append({section.title, section.lines,
                                  section.severity ? std::optional(statusOf(*section.severity)) : std::nullopt});
    return effect;
}

Explanation explanationOf(const Preview &preview)
{
    constexpr qsizetype mostLines = 200;
    constexpr std::array statuses{Status::Ok, Status::Unknown, Status::Warning, Status::Error};
    const Impact &impact = preview.impact;
    const Judgement judgement = judgementOf(preview);
    const qsizetype affected = impact.routes.size() + impact.transports.size();
    const QString verdict =
        (affected == 0 && !impact.hosts.isEmpty() ? Phrase::tr("%1: %n host(s) affected", nullptr, impact.hosts.size())
                                                  : Phrase::tr("%1: %n route(s) affected", nullptr, affected))
            .arg(labelOf(judgement))
            .toString();

    QList<PreviewSection> sections = effectSections(preview);
    sections.removeIf([](const PreviewSection &section) { return section.title == Tr::tr("Routes"); });
    for (PreviewSection &section : sections) {
        if (const qsizetype more = section.lines.size() - mostLines; more > 0)
            section.lines = section.lines.mid(0, mostLines) << Phrase::tr("%n more", nullptr, more).toString();
    }
    Explanation effect = explanationOf(sections);
    Explanation::Paragraph card{verdict, {}, statuses[static_cast<size_t>(judgement)]};
    const qsizetype errors = std::ranges::count(impact.addedFindings, Severity::Error, &Finding::severity);
    if (card.status == Status::Ok && errors > 0) {
        card.status = Status::Warning;
        card.lines = {
            Phrase::tr("Nothing that works now breaks, but it brings %n new error(s).", nullptr, errors).toString()};
    }
    effect.paragraphs.prepend(card);

    const QList<RouteLine> lines = routeLinesOf(impact);
    for (const RouteLine &line : lines.mid(0, mostLines))
        effect.routes.append(
            {line.name, u"%1: %2"_s.arg(sourceLabel(line.source), line.what), line.before, line.after, line.isHarmful});
    if (lines.size() > mostLines)
        effect.routes.append({Phrase::tr("%n more", nullptr, lines.size() - mostLines).toString()});
    return effect;
}

} // namespace gatehouse
