#include "Analysis.h"
#include "Differences.h"
#include "Finding.h"
#include "Host.h"
#include "Impact.h"
#include "KeyPair.h"
#include "Object.h"
#include "ObjectChange.h"
#include "ObservedText.h"
#include "Phrase.h"
#include "Plan.h"
#include "Preview.h"
#include "PreviewSections.h"
#include "Route.h"
#include "Secret.h"
#include "Text.h"
#include "Together.h"
#include "Transport.h"
#include "Wording.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <iterator>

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

bool hasSeveralControllers(const Analysis &selected, const QString &host)
{
    const auto servesIt = [&host](const Analysis *each) { return each->host(host) != nullptr; };
    return std::ranges::count_if(allAnalyses(selected), servesIt) > 1;
}

QString routeName(const Impact &impact, const RouteChange &change)
{
    QString name = hostLabel(change.host).toString() + change.path;
    if (change.controller
        && (hasSeveralControllers(*impact.before, change.host) || hasSeveralControllers(*impact.after, change.host)))
        return Tr::tr("%1 (controller %2)").arg(name, change.controller->key.toString());
    return name;
}

/// Of each end, where there are several.
QString readyOfEnds(const Route &route)
{
    return linesOf(route.proxyingEnds(), [](const Route *end) { return readyLabel(*end); }).join(u" + "_s);
}

QString describeTarget(const Route &route)
{
    const QString ready = readyOfEnds(route);
    return ready.isEmpty() || !route.expectedFrom.isEmpty() ? actionLabel(route)
                                                            : Tr::tr("%1, %2 ready").arg(actionLabel(route), ready);
}

QString describeDifferences(const QList<Phrase> &differences, const Route &before, const Route &after)
{
    QStringList details = linesOf(differences, sentenceOf);
    if (!before.expectedFrom.isEmpty() && before.expectedFrom == after.expectedFrom
        && before.backend->targetPort != after.backend->targetPort)
        details.append(arrow(u"targetPort"_s, Phrase::number(before.backend->targetPort),
                             Phrase::number(after.backend->targetPort)));
    else if (before.endpoints == after.endpoints && !before.backups.isEmpty() && before.backups != after.backups)
        details.append(
            arrow(u"backup"_s, Phrase::list(before.backups).toString(), Phrase::list(after.backups).toString()));
    else if (!haveSameEndpoints(before, after) && !readyOfEnds(before).isEmpty() && !readyOfEnds(after).isEmpty())
        details.append(arrow(Tr::tr("endpoints"), readyOfEnds(before), readyOfEnds(after)));
    return details.join(u"; "_s);
}

QString describeTransportChange(const TransportChange &change)
{
    const QString owner = change.owner().toString();
    if (!change.before)
        return Tr::tr("%1 is added: %2, %3").arg(change.after->label(), owner, describeTarget(change.after->route));
    if (!change.after)
        return Tr::tr("%1 of %2 is removed").arg(change.before->label(), owner);
    return Tr::tr("%1 changes: %2")
        .arg(change.before->label(), describeDifferences(change.details, change.before->route, change.after->route));
}

QString describeRouteChange(const Impact &impact, const RouteChange &change)
{
    const QString name = routeName(impact, change);
    const Route &route = change.after ? *change.after : *change.before;
    const QString sample = change.answerBefore == change.answerAfter
                               ? QString()
                               : u"\n    "_s + arrow(change.sampleUrl, change.answerBefore, change.answerAfter);
    if (!change.before)
        return Tr::tr("%1 is added: %2, %3").arg(name, route.source.toString(), describeTarget(route)) + sample;
    if (!change.after)
        return Tr::tr("%1 of %2 is removed").arg(name, route.source.toString()) + sample;
    return Tr::tr("%1 changes: %2").arg(name, describeDifferences(change.details, *change.before, *change.after))
           + sample;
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

/// What begins to be served may ask for a protection that this controller does not give it.
QStringList lostProtections(const Analysis &selected, const ObjectRef &source)
{
    QStringList lines;
    const QList<const Analysis *> all = allAnalyses(selected);
    for (const Analysis *analysis : all) {
        const QList<Finding> findings = analysis->findingsAbout(source);
        for (const Finding &finding : findings) {
            const bool isDropped = finding.code == Code::ForeignAnnotation || finding.code == Code::SnippetDropped;
            if ((isDropped && finding.severity == Severity::Error) || finding.code == Code::PolicyNotInherited)
                lines.append(finding.message().toString());
        }
    }
    return lines;
}

QStringList unprotectedLines(const Impact &impact)
{
    QStringList lines;
    QSet<ObjectRef> sources;
    for (const RouteChange &change : impact.routes) {
        const bool isNewlyServed = change.after && (!change.before || change.before->source != change.after->source);
        if (isNewlyServed && !sources.contains(change.after->source)) {
            sources.insert(change.after->source);
            lines += lostProtections(*impact.after, change.after->source);
        }
    }
    lines.removeDuplicates();
    return lines;
}

QStringList ownerLines(const Preview &preview)
{
    QStringList lines = preview.overrulings();
    for (const ObjectChange &change : preview.objects) {
        if (!change.owner.isEmpty())
            lines.append(Tr::tr("%1 belongs to %2, which may put it back as it was.")
                             .arg(change.ref.toString(), change.ownerName));
    }
    return lines.isEmpty()
               ? lines
               : lines << Tr::tr("To make it last, save the change as a file (--save) and make it at its source.");
}

QStringList warningLines(const Preview &preview)
{
    QStringList lines;
    for (const ObjectChange &change : preview.objects) {
        for (const QString &warning : change.warnings)
            lines.append(u"%1: %2"_s.arg(change.ref.toString(), warning));
    }
    return lines;
}

QStringList stageLines(const Preview &preview)
{
    QStringList lines;
    qsizetype writes = 0;
    for (const Stage &stage : preview.plan.stages) {
        const auto describe = [&](qsizetype index) { return preview.objects[index].describe().toString(); };
        const QString hosts = stage.hosts.isEmpty() ? QString() : stage.hosts.join(u", "_s) + u": "_s;
        lines.append(u"%1. %2%3"_s.arg(QString::number(lines.size() + 1), hosts,
                                       linesOf(stage.objects, describe).join(u", "_s)));
        writes += stage.objects.size();
    }
    return writes > 1 ? lines : QStringList();
}

QStringList causeLines(const Impact &impact, UpgradeCause::Effect effect)
{
    QStringList lines;
    for (const UpgradeCause &cause : impact.causes) {
        if (cause.effect != effect)
            continue;
        QStringList parts{cause.message.toString()};
        if (!cause.objects.isEmpty())
            parts.append(Tr::tr("It concerns: %1")
                             .arg(Phrase::list(linesOf(cause.objects, std::mem_fn(&ObjectRef::toString))).toString()));
        if (!cause.fix.isEmpty())
            parts.append(Tr::tr("Fix: %1").arg(cause.fix.toString()));
        lines.append(parts.join(u"\n    "_s));
    }
    return lines;
}

/// Those that no cause has told already.
QStringList disruptionLines(const Impact &impact)
{
    QList<Phrase> rest = impact.disruptions;
    rest.removeIf([&](const Phrase &each) {
        return std::ranges::find(impact.causes, each, &UpgradeCause::message) != impact.causes.end();
    });
    return linesOf(rest, sentenceOf);
}

QStringList noteLines(const Preview &preview)
{
    QStringList notes = linesOf(preview.impact.notes + preview.notes, sentenceOf);
    if (!preview.localBecause.isEmpty())
        notes.prepend(Tr::tr("This was calculated locally, without the API server's checks and defaults, because %1.")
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
        {Tr::tr("Disruptive: it stops the new controller"), causeLines(impact, UpgradeCause::Effect::Stops),
         Severity::Error},
        {Tr::tr("Disruptive: lost with this release"), causeLines(impact, UpgradeCause::Effect::Lost), Severity::Error},
        {Tr::tr("Disruptive: opened by this release"), causeLines(impact, UpgradeCause::Effect::Opens),
         Severity::Error},
        {Tr::tr("Disruptive"), disruptionLines(impact), Severity::Error},
        {Tr::tr("Recent requests to the routes that are harmed"), describeRecentRequests(preview), Severity::Warning},
        {Tr::tr("Uncertain"), linesOf(impact.uncertainties, sentenceOf), Severity::Warning},
        {Tr::tr("Different with this release"), causeLines(impact, UpgradeCause::Effect::Differs), Severity::Warning},
        {Tr::tr("Check first"), linesOf(impact.checkFirst, sentenceOf), Severity::Warning},
        {Tr::tr("Served without its protection"), unprotectedLines(impact), Severity::Error},
        {Tr::tr("Gaps on the way"), linesOf(preview.plan.gaps, sentenceOf), Severity::Warning},
        {Tr::tr("Owned by another tool"), ownerLines(preview), Severity::Warning},
        {Tr::tr("Warnings from the API server"), warningLines(preview), Severity::Warning},
        {Tr::tr("Routes"), impact.routes.isEmpty() && impact.transports.isEmpty() && impact.hosts.isEmpty()
                               ? QStringList{Tr::tr("No route changes.")}
                               : linesOf(impact.routes, std::bind_front(describeRouteChange, std::cref(impact)))},
        {Tr::tr("TCP, UDP and passthrough"), linesOf(impact.transports, describeTransportChange)},
        {Tr::tr("Hosts"), linesOf(impact.hosts,
                                  [](const HostChange &change) {
                                      return arrow(hostLabel(change.host).toString(), describeHost(change.before),
                                                   describeHost(change.after));
                                  })},
        {Tr::tr("Certificates"), certificateLines(preview)},
        {Tr::tr("Verdicts"), linesOf(impact.verdicts,
                                     [](const VerdictChange &change) {
                                         return arrow(sourceLabel(change.source), describeVerdict(change.before),
                                                      describeVerdict(change.after));
                                     })},
        {Tr::tr("New findings"), linesOf(impact.addedFindings, findingLine), Severity::Warning},
        {Tr::tr("Resolved findings"), linesOf(impact.resolvedFindings, findingLine)},
        {Tr::tr("Stages"), stageLines(preview)},
        {Tr::tr("Notes"), noteLines(preview)},
    };
    sections.removeIf([](const PreviewSection &section) { return section.lines.isEmpty(); });
    return sections;
}

QString diffText(const Preview &preview)
{
    return linesOf(preview.objects,
                   [](const ObjectChange &change) {
                       const QString owner = change.ownerName.isEmpty() ? QString() : u" (%1)"_s.arg(change.ownerName);
                       return u"# "_s + change.describe().toString() + owner + u'\n' + change.diff;
                   })
               .join(u'\n')
           + (preview.nginxDiff.isEmpty() ? QString() : u'\n' + preview.nginxDiff);
}

QString toText(const Preview &preview)
{
    QList<QStringList> lines;
    for (const PreviewSection &section : effectSections(preview)) {
        lines.append({section.title});
        for (const QString &line : section.lines) {
            for (const QString &part : line.split(u'\n'))
                lines.append({u"  "_s + part});
        }
        lines.append({QString()});
    }
    return alignedText(lines) + diffText(preview);
}

} // namespace gatehouse
