#include "Analysis.h"
#include "CheckedIngress.h"
#include "EventMessage.h"
#include "Finding.h"
#include "Ingress.h"
#include "Kind.h"
#include "Ptr.h"
#include "RuleSet.h"
#include "Stages.h"
#include "State.h"
#include "Tr.h"

#include <QDateTime>
#include <QHash>
#include <QString>

#include <memory>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

bool isLater(const Event &one, const Event &other)
{
    // Events are stamped in whole seconds. Within one, the order of their writes decides.
    return std::pair(one.lastSeen, one.resourceVersion.toULongLong())
           > std::pair(other.lastSeen, other.resourceVersion.toULongLong());
}

bool agrees(const IngressStatus &status, Verdict told, const RuleSet &rules)
{
    // Another controller in the cluster signs its events with the same name, and the one of 2019
    // puts those about minions on their master.
    return told == status.verdict || status.verdict == Verdict::Ignored
           || (!rules.emitsWarnings && status.checked->role != Role::Regular);
}

Ptr<Event> withMessageMasked(const Ptr<Event> &event, const State &state)
{
    // Most events only say that all is well.
    const QString message = verdictToldBy(*event) == Verdict::Accepted ? event->message : shownMessageOf(*event, state);
    if (message == event->message)
        return event;
    auto shown = std::make_shared<Event>(*event);
    shown->message = message;
    return shown;
}

} // namespace

std::optional<Verdict> verdictToldBy(const Event &event)
{
    static const QHash<QString, Verdict> verdicts{
        {u"AddedOrUpdated"_s, Verdict::Accepted},           {u"Updated"_s, Verdict::Accepted},
        {u"AddedOrUpdatedWithWarning"_s, Verdict::Warning}, {u"AddedOrUpdatedWithError"_s, Verdict::Failed},
        {u"UpdatedWithError"_s, Verdict::Failed},           {u"Rejected"_s, Verdict::Rejected},
        {u"RejectedWithError"_s, Verdict::Rejected},        {u"NoIngressMasterFound"_s, Verdict::Orphan},
    };
    const auto found = verdicts.constFind(event.reason);
    const bool isOurs = event.component == "nginx-ingress-controller"_L1 && event.subjectKind == nameOf(Kind::Ingress);
    return isOurs && found != verdicts.cend() ? std::optional(*found) : std::nullopt;
}

void compareEvents(Work &work)
{
    for (const auto &event : work.state.all<Event>()) {
        if (!verdictToldBy(*event) || !work.result.ingress(event->subject))
            continue;
        IngressStatus &status = work.status(event->subject);
        const bool isAboutNamesake = !event->subjectUid.isEmpty() && event->subjectUid != status.checked->source->uid;
        if (!isAboutNamesake && (!status.lastEvent || isLater(*event, *status.lastEvent)))
            status.lastEvent = withMessageMasked(event, work.state);
    }
    for (IngressStatus &status : work.result.ingresses) {
        if (!status.lastEvent || work.state.isLoading()
            || agrees(status, *verdictToldBy(*status.lastEvent), work.rules))
            continue;
        status.eventDisagrees = true;
        work.report(Code::EventDisagrees, status.checked->ref(),
                    {status.lastEvent->reason,
                     utcText(QDateTime::fromSecsSinceEpoch(status.lastEvent->lastSeen, Qt::UTC)),
                     labelOf(status.verdict)});
    }
}

} // namespace gatehouse
