#include "RouteTable.h"

#include "Gate.h"
#include "Tr.h"
#include "Wording.h"

namespace gatehouse {
namespace {

QString whatChanges(const RouteChange &change)
{
    if (!change.before)
        return Tr::tr("added");
    if (!change.after)
        return Tr::tr("removed");
    QStringList details;
    for (const Phrase &detail : change.details)
        details.append(detail.toString());
    return details.isEmpty() ? Tr::tr("endpoints") : details.join(u"; "_s);
}

} // namespace

QList<RouteLine> routeLinesOf(const Impact &impact)
{
    QList<RouteLine> harmed;
    QList<RouteLine> others;
    for (const RouteChange &change : impact.routes) {
        const auto sideOf = [&](const Route *route, const Phrase &answer) {
            if (change.answerBefore != change.answerAfter)
                return answer.toString();
            return route ? actionLabel(*route) : u"–"_s;
        };
        (change.isHarmful ? harmed : others)
            .append({.name = hostLabel(change.host).toString() + change.path,
                     .source = (change.after ? change.after : change.before)->source,
                     .analysis = (change.after ? impact.after : impact.before).get(),
                     .what = whatChanges(change),
                     .before = sideOf(change.before, change.answerBefore),
                     .after = sideOf(change.after, change.answerAfter),
                     .isHarmful = change.isHarmful});
    }
    return harmed + others;
}

Judgement judgementOf(const Preview &preview)
{
    if (!preview.impact.disruptions.isEmpty())
        return Judgement::Disruptive;
    if (preview.isRisky() || (!preview.skipped.isEmpty() && !preview.checkJudged()))
        return Judgement::Uncertain;
    return checkHasBasis(preview, {}) ? Judgement::Harmless : Judgement::NotJudged;
}

QString labelOf(Judgement judgement)
{
    switch (judgement) {
    case Judgement::Harmless:
        return Tr::tr("Harmless");
    case Judgement::NotJudged:
        return Tr::tr("Nothing was judged");
    case Judgement::Uncertain:
        return Tr::tr("Uncertain");
    case Judgement::Disruptive:
        break;
    }
    return Tr::tr("Disruptive");
}

} // namespace gatehouse
