#include "PreviewSections.h"
#include "Text.h"
#include "Wording.h"

namespace gatehouse {
namespace {

template <typename T, typename Function>
QStringList linesOf(const QList<T> &items, Function describe)
{
    QStringList lines;
    std::ranges::transform(items, std::back_inserter(lines), describe);
    return lines;
}

QString sentenceOf(const Phrase &phrase)
{
    return phrase.toString();
}

QString arrow(const QString &subject, const Phrase &before, const Phrase &after)
{
    return Phrase::tr("%1: %2 → %3").arg(subject, before, after).toString();
}

QString describeRouteChange(const RouteChange &change)
{
    const QString name = hostLabel(change.host).toString() + change.path;
    const Route &route = change.after ? *change.after : *change.before;
    if (!change.before)
        return Tr::tr("%1 is added: Ingress %2, %3, %4 ready")
            .arg(name, route.ingress().toString(), backendLabel(route.target), readyLabel(route));
    if (!change.after)
        return Tr::tr("%1 of Ingress %2 is removed; %3 then gets: %4")
            .arg(name, route.ingress().toString(), change.sampleUrl, change.answerAfter.toString());
    QStringList details = linesOf(change.details, sentenceOf);
    if (change.before->endpoints != change.after->endpoints)
        details.append(arrow(Tr::tr("endpoints"), readyLabel(*change.before), readyLabel(*change.after)));
    return Tr::tr("%1 changes: %2").arg(name, details.join(u"; "_s));
}

QStringList certificateLines(const Preview &preview)
{
    const auto describeIn = [](const Analysis &analysis, const ObjectKey &key) -> Phrase {
        const auto secret = analysis.state.find<Secret>(key);
        const Certificate *leaf = secret && secret->pair ? secret->pair->leaf() : nullptr;
        return leaf ? Phrase::tr("%1 until %2")
                          .arg(leaf->dnsNames.isEmpty() ? Phrase(leaf->subject) : Phrase::list(leaf->dnsNames),
                               utcText(leaf->notAfter))
                    : Phrase::tr("none");
    };
    QStringList lines;
    for (const ObjectChange &change : preview.objects) {
        const Phrase before = describeIn(*preview.impact.before, change.ref.key);
        const Phrase after = describeIn(*preview.impact.after, change.ref.key);
        if (change.ref.kind == Kind::Secret && before != after)
            lines.append(arrow(change.ref.key.toString(), before, after));
    }
    return lines;
}

QStringList noteLines(const Preview &preview)
{
    QStringList notes = linesOf(preview.notes, sentenceOf);
    if (!preview.localBecause.isEmpty())
        notes.prepend(Tr::tr("This was worked out locally, without the API server's checks and defaults, because %1.")
                          .arg(preview.localBecause.toString()));
    if (!preview.skipped.isEmpty())
        notes.append(
            Tr::tr("Left out, because Gatehouse does not handle the kind: %1.").arg(preview.skipped.join(u", "_s)));
    return notes;
}

} // namespace

QList<PreviewSection> effectSections(const Preview &preview)
{
    const Impact &impact = preview.impact;
    const auto findingLine = [](const Finding &finding) {
        return u"%1: %2"_s.arg(labelOf(finding.severity), finding.message().toString());
    };
    QList<PreviewSection> sections{
        {Tr::tr("Disruptive"), linesOf(impact.disruptions, sentenceOf), Severity::Error},
        {Tr::tr("Uncertain"), linesOf(impact.uncertainties, sentenceOf), Severity::Warning},
        {Tr::tr("Routes"), impact.routes.isEmpty() ? QStringList{Tr::tr("No route changes.")}
                                                   : linesOf(impact.routes, describeRouteChange)},
        {Tr::tr("Hosts"), linesOf(impact.hosts,
                                  [](const HostChange &change) {
                                      return arrow(hostLabel(change.host).toString(), describeHost(change.before),
                                                   describeHost(change.after));
                                  })},
        {Tr::tr("Certificates"), certificateLines(preview)},
        {Tr::tr("Verdicts"), linesOf(impact.verdicts,
                                     [](const VerdictChange &change) {
                                         return arrow(change.ingress.toString(), describeVerdict(change.before),
                                                      describeVerdict(change.after));
                                     })},
        {Tr::tr("New findings"), linesOf(impact.addedFindings, findingLine), Severity::Warning},
        {Tr::tr("Resolved findings"), linesOf(impact.resolvedFindings, findingLine)},
        {Tr::tr("Notes"), noteLines(preview)},
    };
    sections.removeIf([](const PreviewSection &section) { return section.lines.isEmpty(); });
    return sections;
}

QString diffText(const Preview &preview)
{
    return linesOf(
               preview.objects,
               [](const ObjectChange &change) { return u"# "_s + change.describe().toString() + u'\n' + change.diff; })
        .join(u'\n');
}

QString toText(const Preview &preview)
{
    QList<QStringList> lines;
    for (const PreviewSection &section : effectSections(preview)) {
        lines.append({section.title});
        for (const QString &line : section.lines)
            lines.append({u"  "_s + line});
        lines.append({QString()});
    }
    return alignedText(lines) + diffText(preview);
}

} // namespace gatehouse
