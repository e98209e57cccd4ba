#include "Verdict.h"

#include "Kind.h"

#include <QHash>

namespace gatehouse {

QString nameOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted:
        return u"accepted"_s;
    case Verdict::Warning:
        return u"warning"_s;
    case Verdict::Rejected:
        return u"rejected"_s;
    case Verdict::Orphan:
        return u"orphan"_s;
    case Verdict::Ignored:
        return u"ignored"_s;
    case Verdict::Failed:
        return u"failed"_s;
    }
    Q_UNREACHABLE();
}

Phrase labelOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted:
        return Phrase::tr("accepted");
    case Verdict::Warning:
        return Phrase::tr("warning");
    case Verdict::Rejected:
        return Phrase::tr("rejected");
    case Verdict::Orphan:
        return Phrase::tr("orphan");
    case Verdict::Ignored:
        return Phrase::tr("ignored");
    case Verdict::Failed:
        return Phrase::tr("failed");
    }
    Q_UNREACHABLE();
}

std::optional<Verdict> verdictToldBy(const Event &event)
{
    static const QHash<QString, Verdict> verdicts{
        {u"AddedOrUpdated"_s, Verdict::Accepted},           {u"Updated"_s, Verdict::Accepted},
        {u"AddedOrUpdatedWithWarning"_s, Verdict::Warning}, {u"AddedOrUpdatedWithError"_s, Verdict::Failed},
        {u"UpdatedWithError"_s, Verdict::Failed},           {u"Rejected"_s, Verdict::Rejected},
        {u"RejectedWithError"_s, Verdict::Rejected},        {u"NoIngressMasterFound"_s, Verdict::Orphan},
        {u"NoVirtualServerFound"_s, Verdict::Orphan},       {u"Ignored"_s, Verdict::Orphan},
        {u"UpdatedWithWarning"_s, Verdict::Warning},
    };
    const auto found = verdicts.constFind(event.reason);
    const auto subject = subjectOf(event);
    const bool isOurs = event.component == "nginx-ingress-controller"_L1 && subject;
    // A GlobalConfiguration that has lost a listener keeps the others.
    if (isOurs && subject->kind == Kind::GlobalConfiguration && event.reason.endsWith("WithError"_L1))
        return Verdict::Warning;
    return isOurs && found != verdicts.cend() ? std::optional(*found) : std::nullopt;
}

std::optional<ObjectRef> subjectOf(const Event &event)
{
    const auto kind = event.subjectKind == nameOf(Kind::Ingress) ? Kind::Ingress : kindCalled(event.subjectKind);
    return kind && isSourceKind(*kind) ? std::optional(ObjectRef{*kind, event.subject}) : std::nullopt;
}

} // namespace gatehouse
