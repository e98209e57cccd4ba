#include "Confirmation.h"

#include "ConfigFile.h"
#include "ControllerLog.h"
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

Ptr<Event> newEventOn(const ObjectKey &key, const Analysis &before, const Analysis &now)
{
    const Ptr<Event> latest = now.ingress(key) ? now.ingress(key)->lastEvent : Shared<Event>();
    const Ptr<Event> known = latest ? before.state.find<Event>(latest->key) : nullptr;
    return known && known->resourceVersion == latest->resourceVersion ? nullptr : latest;
}

const WriteRecord *writeOfIngress(const WrittenStage &written, const ObjectKey &key)
{
    const auto found = std::ranges::find(written.writes, ObjectRef{Kind::Ingress, key}, &WriteRecord::ref);
    return found == written.writes.end() ? nullptr : &*found;
}

Ptr<Event> newLogLineOn(const ObjectKey &key, const WrittenStage &written, const Analysis &now)
{
    const Ptr<Event> line = written.logged.value(key);
    const Ptr<Ingress> ingress = now.state.find<Ingress>(key);
    if (!line || !ingress || line->subjectUid != ingress->uid)
        return nullptr;
    // A log is read from a whole second on, so it may begin before the write.
    const WriteRecord *write = writeOfIngress(written, key);
    return write && line->resourceVersion.toULongLong() <= write->oldVersion.toULongLong() ? nullptr : line;
}

/// The controller clears the address of an Ingress that it does not serve.
Confirmation judgeMuted(const WrittenStage &written, const ObjectKey &key, const Analysis &now)
{
    const Ptr<Ingress> earlier = written.before->state.find<Ingress>(key);
    const Ptr<Ingress> current = now.state.find<Ingress>(key);
    const bool hasLostAddress = earlier && current && !earlier->addresses.isEmpty() && current->addresses.isEmpty();
    if (hasLostAddress && isServing(written.stage.verdicts[key].last()))
        return {writeOfIngress(written, key) ? Word::Rejected : Word::Different,
                Phrase::tr("the controller has cleared the address of Ingress %1").arg(key.toString())};
    const QList<QList<Ptr<Pod>>> pods = readyControllerPods(now);
    if (!pods.isEmpty() && std::ranges::all_of(pods, &QList<Ptr<Pod>>::isEmpty))
        return {Word::Waiting, Phrase::tr("no pod of the controller is ready")};
    return {.byStateAlone = {key}};
}

/// A failed reload puts its error on whichever Ingress changed, so only NGINX's own words can say whose fault it is.
bool isBlamedFor(const Event &event, const Analysis &now)
{
    const auto isItsFile = [&](const ConfigFile &file) {
        return event.message.contains(u'/' + file.name)
               && now.sourcesOf(file).contains(ObjectRef{Kind::Ingress, event.subject});
    };
    return now.settings.isOn(u"enable-config-safety") || std::ranges::any_of(now.filesInOrder(), isItsFile)
           || event.message.contains(QRegularExpression(
               u"refuses Ingress %1[: ]"_s.arg(QRegularExpression::escape(event.subject.toString()))));
}

Confirmation judgeFailedReload(const Event &event, bool isOurs, const Analysis &now)
{
    const auto blocker = now.firstFinding(Code::ReloadBlocked);
    if (isOurs && isBlamedFor(event, now))
        return {Word::Rejected,
                Phrase::tr("NGINX refuses Ingress %1 (%2)").arg(event.subject.toString(), event.message)};
    if (blocker)
        return {Word::Different,
                Phrase::tr("the reload failed, and Ingress %1 is what breaks it").arg(blocker->subject.key.toString())};
    return {Word::Different,
            Phrase::tr("the reload failed, perhaps for another Ingress's sake (%1)").arg(event.message)};
}

Confirmation judgeIngress(const WrittenStage &written, const ObjectKey &key, const Analysis &now, bool trustsStatus)
{
    const QList<Verdict> predicted = written.stage.verdicts[key];
    Ptr<Event> event = newLogLineOn(key, written, now);
    if (!event)
        event = newEventOn(key, *written.before, now);
    if (!event && trustsStatus && written.muted.contains(key))
        return judgeMuted(written, key, now);
    if (!event) {
        const Ptr<Ingress> earlier = written.before->state.find<Ingress>(key);
        const Ptr<Ingress> current = now.state.find<Ingress>(key);
        if (trustsStatus && isServing(predicted.last()) && current && !current->addresses.isEmpty()
            && (!earlier || earlier->addresses.isEmpty()))
            return {};
        const Phrase hidden = hiddenBecause(now.state, Kind::Event, key.namespaceName);
        return {Word::Waiting, hidden.isEmpty()
                                   ? Phrase::tr("the controller has said nothing about Ingress %1").arg(key.toString())
                                   : hidden};
    }
    const Verdict told = *verdictToldBy(*event);
    const Phrase mismatch = Phrase::tr("the controller says %1 about Ingress %2 (%3), and the preview said %4")
                                .arg(event->reason, key.toString(), event->message, labelOf(predicted.last()));
    const bool isOurs = writeOfIngress(written, key) != nullptr;
    if (told == predicted.last())
        return {};
    // It may still be speaking of a state between two of our writes.
    if (predicted.contains(told) || isServing(told))
        return {Word::Waiting, mismatch};
    if (told == Verdict::Failed)
        return judgeFailedReload(*event, isOurs && isServing(predicted.last()), takerOf(now, key));
    return {isOurs && isServing(predicted.last()) ? Word::Rejected : Word::Different, mismatch};
}

} // namespace

Confirmation confirmationOf(const WrittenStage &written, const Analysis &now, bool trustsStatus)
{
    for (const WriteRecord &write : written.writes) {
        const Ptr<Object> seen = now.state.find(write.ref);
        const bool isWatched = write.ref.kind == Kind::Ingress || written.before->state.find(write.ref);
        if (isWatched && write.oldVersion != write.newVersion
            && (seen ? seen->resourceVersion : QString()) == write.oldVersion)
            return {Word::Waiting, Phrase::tr("the watch has not yet shown the write of %1").arg(write.ref.toString())};
    }
    Confirmation gravest;
    const auto rank = [](Word kind) { return kind == Word::Rejected ? 4 : static_cast<int>(kind); };
    for (const ObjectKey &key : written.stage.verdicts.keys()) {
        const Confirmation each = judgeIngress(written, key, now, trustsStatus);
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

QList<ObjectKey> unheardIngresses(const WrittenStage &written, const Analysis &now)
{
    QList<ObjectKey> keys = written.stage.verdicts.keys();
    keys.removeIf([&](const ObjectKey &key) {
        const Ptr<Event> event = newEventOn(key, *written.before, now);
        return event && verdictToldBy(*event) == written.stage.verdicts[key].last();
    });
    return keys;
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
