#include "Confirmation.h"

#include "ConfigFile.h"
#include "ControllerLog.h"
#include "CustomResource.h"
#include "Finding.h"
#include "Host.h"
#include "Pod.h"
#include "Shared.h"
#include "State.h"
#include "Together.h"
#include "Verdict.h"

#include <QJsonValue>
#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {
namespace {

using Word = Confirmation::Kind;

bool isServing(Verdict verdict)
{
    return verdict == Verdict::Accepted || verdict == Verdict::Warning;
}

Ptr<Event> newEventOn(const ObjectRef &ref, const Analysis &before, const Analysis &now)
{
    const SourceStatus *status = statusAtItsController(now, ref);
    const Ptr<Event> latest = status ? status->lastEvent : Shared<Event>();
    const Ptr<Event> known = latest ? before.state.find<Event>(latest->key) : nullptr;
    return known && known->resourceVersion == latest->resourceVersion ? nullptr : latest;
}

const WriteRecord *writeOf(const WrittenStage &written, const ObjectRef &ref)
{
    const auto found = std::ranges::find(written.writes, ref, &WriteRecord::ref);
    return found == written.writes.end() ? nullptr : &*found;
}

Ptr<Event> newLogLineOn(const ObjectRef &ref, const WrittenStage &written, const Analysis &now)
{
    const Ptr<Event> line = written.logged.value(ref);
    const Ptr<Object> source = now.state.find(ref);
    if (!line || !source || line->subjectUid != source->uid)
        return nullptr;
    // A log is read from a whole second on, so it may begin before the write.
    const WriteRecord *write = writeOf(written, ref);
    return write && line->resourceVersion.toULongLong() <= write->oldVersion.toULongLong() ? nullptr : line;
}

/// Whether its status says so. The controller clears the address of an Ingress that it does not serve.
bool isMarkedServed(const Ptr<Object> &source)
{
    if (!source)
        return false;
    if (source->kind == Kind::Ingress)
        return !static_cast<const Ingress &>(*source).addresses.isEmpty();
    return static_cast<const CustomResource &>(*source).reason.startsWith("AddedOrUpdated"_L1)
           && static_cast<const CustomResource &>(*source).state != "Invalid"_L1;
}

Confirmation judgeMuted(const WrittenStage &written, const ObjectRef &ref, const Analysis &now)
{
    const Ptr<Object> current = now.state.find(ref);
    const bool hasLostMark = current && isMarkedServed(written.before->state.find(ref)) && !isMarkedServed(current);
    if (hasLostMark && isServing(written.stage.verdicts[ref].last())) {
        const Phrase reason = ref.kind == Kind::Ingress
                                  ? Phrase::tr("the controller has cleared the address of %1")
                                  : Phrase::tr("the status of %1 says that it is no longer served");
        return {writeOf(written, ref) ? Word::Rejected : Word::Different, reason.arg(ref.toString())};
    }
    const QList<QList<Ptr<Pod>>> pods = readyControllerPods(now);
    if (!pods.isEmpty() && std::ranges::all_of(pods, &QList<Ptr<Pod>>::isEmpty))
        return {Word::Waiting, Phrase::tr("no pod of the controller is ready")};
    return {.byStateAlone = {ref}};
}

/// A failed reload puts its error on whichever source changed, so only NGINX's own words can say whose fault it is.
bool isBlamedFor(const Event &event, const Analysis &now)
{
    const auto isItsFile = [&](const ConfigFile &file) {
        return event.message.contains(u'/' + file.name) && now.sourcesOf(file).contains(*subjectOf(event));
    };
    return now.settings.isOn(u"enable-config-safety") || std::ranges::any_of(now.filesInOrder(), isItsFile)
           || event.message.contains(
               QRegularExpression(u"refuses %1[: ]"_s.arg(QRegularExpression::escape(subjectOf(event)->toString()))));
}

Confirmation judgeFailedReload(const Event &event, bool isOurs, const Analysis &now)
{
    const auto blocker = now.firstFinding(Code::ReloadBlocked);
    if (isOurs && isBlamedFor(event, now))
        return {Word::Rejected, Phrase::tr("NGINX refuses %1 (%2)").arg(subjectOf(event)->toString(), event.message)};
    if (blocker)
        return {Word::Different,
                Phrase::tr("the reload failed, and %1 is what breaks it").arg(blocker->subject.toString())};
    return {Word::Different,
            Phrase::tr("the reload failed, perhaps because of another object (%1)").arg(event.message)};
}

Confirmation judgeSource(const WrittenStage &written, const ObjectRef &ref, const Analysis &now, bool trustsStatus)
{
    const QList<Verdict> predicted = written.stage.verdicts[ref];
    Ptr<Event> event = newLogLineOn(ref, written, now);
    if (!event)
        event = newEventOn(ref, *written.before, now);
    if (!event && trustsStatus && written.muted.contains(ref))
        return judgeMuted(written, ref, now);
    if (!event) {
        if (trustsStatus && isServing(predicted.last()) && isMarkedServed(now.state.find(ref))
            && !isMarkedServed(written.before->state.find(ref)))
            return {};
        const Phrase hidden = hiddenBecause(now.state, Kind::Event, ref.key.namespaceName);
        return {Word::Waiting, hidden.isEmpty()
                                   ? Phrase::tr("the controller has written no Event about %1").arg(ref.toString())
                                   : hidden};
    }
    const Verdict told = *verdictToldBy(*event);
    const Phrase mismatch = Phrase::tr("the controller says %1 about %2 (%3), and the preview said %4")
                                .arg(event->reason, ref.toString(), event->message, labelOf(predicted.last()));
    const bool isOurs = writeOf(written, ref) != nullptr;
    if (told == predicted.last())
        return {};
    // It may still be speaking of a state between two of our writes.
    if (predicted.contains(told) || isServing(told))
        return {Word::Waiting, mismatch};
    if (told == Verdict::Failed)
        return judgeFailedReload(*event, isOurs && isServing(predicted.last()), takerOf(now, ref));
    return {isOurs && isServing(predicted.last()) ? Word::Rejected : Word::Different, mismatch};
}

} // namespace

Confirmation confirmationOf(const WrittenStage &written, const Analysis &now, bool trustsStatus)
{
    for (const WriteRecord &write : written.writes) {
        const Ptr<Object> seen = now.state.find(write.ref);
        const bool isWatched = (isSourceKind(write.ref.kind) && write.ref.kind != Kind::GlobalConfiguration)
                               || written.before->state.find(write.ref);
        if (isWatched && write.oldVersion != write.newVersion
            && (seen ? seen->resourceVersion : QString()) == write.oldVersion)
            return {Word::Waiting, Phrase::tr("the watch has not yet shown the write of %1").arg(write.ref.toString())};
    }
    Confirmation gravest;
    const auto rank = [](Word kind) { return kind == Word::Rejected ? 4 : static_cast<int>(kind); };
    for (const ObjectRef &ref : written.stage.verdicts.keys()) {
        const Confirmation each = judgeSource(written, ref, now, trustsStatus);
        if (rank(each.kind) > rank(gravest.kind))
            gravest = each;
        gravest.byStateAlone += each.byStateAlone;
    }
    for (const auto &[name, outline] : written.stage.outlines.asKeyValueRange()) {
        if (gravest.kind == Word::Confirmed && outlineOf(answererOf(now, name).host(name)) != outline)
            return {Word::Waiting, Phrase::tr("the host %1 is not served as the preview said").arg(hostLabel(name))};
    }
    return gravest;
}

QList<ObjectRef> unheardSources(const WrittenStage &written, const Analysis &now)
{
    QList<ObjectRef> refs = written.stage.verdicts.keys();
    refs.removeIf([&](const ObjectRef &ref) {
        const Ptr<Event> event = newEventOn(ref, *written.before, now);
        return event && verdictToldBy(*event) == written.stage.verdicts[ref].last();
    });
    return refs;
}

bool isRecorderSpent(const QJsonArray &events, const QString &uid)
{
    constexpr int burst = 25;
    qint64 recorded = 0;
    for (const auto &item : events) {
        const QJsonValue event = item;
        const bool isTheControllers = event["source"_L1]["component"_L1] == "nginx-ingress-controller"_L1;
        if (isTheControllers && event["involvedObject"_L1]["uid"_L1].toString(uid) == uid)
            recorded += std::max(event["count"_L1].toInt(), 1);
    }
    return recorded >= burst;
}

} // namespace gatehouse
