#include "Confirmation.h"

namespace gatehouse {
namespace {

using Word = Confirmation::Kind;

bool isServing(Verdict verdict)
{
    return verdict == Verdict::Accepted || verdict == Verdict::Warning;
}

Ptr<Event> newEventOn(const ObjectKey &key, const Analysis &before, const Analysis &now)
{
    const Ptr<Event> latest = now.ingress(key) ? now.ingress(key)->lastEvent : nullptr;
    const Ptr<Event> known = latest ? before.state.find<Event>(latest->key) : nullptr;
    return known && known->resourceVersion == latest->resourceVersion ? nullptr : latest;
}

/// A failed reload puts its error on whichever Ingress changed, so only NGINX's own words can say whose fault it is.
bool isBlamedFor(const Event &event, const Analysis &now)
{
    const auto isItsFile = [&](const ConfigFile &file) {
        const auto isIt = [&](const Minion &minion) { return minion.ingress->key() == event.subject; };
        return event.message.contains(u'/' + file.name)
               && (file.owner->key() == event.subject || std::ranges::any_of(file.servers.first().minions, isIt));
    };
    return now.settings.isOn(u"enable-config-safety") || std::ranges::any_of(now.files, isItsFile)
           || event.message.contains(QRegularExpression(
               u"refuses Ingress %1[: ]"_s.arg(QRegularExpression::escape(event.subject.toString()))));
}

Confirmation judgeFailedReload(const Event &event, bool isOurs, const Analysis &now)
{
    const auto blocker = std::ranges::find(now.findings, Code::ReloadBlocked, &Finding::code);
    if (isOurs && isBlamedFor(event, now))
        return {Word::Rejected,
                Phrase::tr("NGINX refuses Ingress %1 (%2)").arg(event.subject.toString(), event.message)};
    if (blocker != now.findings.end())
        return {Word::Different,
                Phrase::tr("the reload failed, and Ingress %1 is what breaks it").arg(blocker->subject.key.toString())};
    return {Word::Different,
            Phrase::tr("the reload failed, perhaps for another Ingress's sake (%1)").arg(event.message)};
}

Confirmation judgeIngress(const WrittenStage &written, const ObjectKey &key, const Analysis &now, bool trustsStatus)
{
    const QList<Verdict> predicted = written.stage.verdicts[key];
    const Ptr<Event> event = newEventOn(key, *written.before, now);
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
    const bool isOurs = std::ranges::any_of(written.writes, [&](const WriteRecord &write) {
        return write.ref == ObjectRef{Kind::Ingress, key};
    });
    if (told == predicted.last())
        return {};
    // It may still be speaking of a state between two of our writes.
    if (predicted.contains(told) || isServing(told))
        return {Word::Waiting, mismatch};
    if (told == Verdict::Failed)
        return judgeFailedReload(*event, isOurs && isServing(predicted.last()), now);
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
        if (Confirmation each = judgeIngress(written, key, now, trustsStatus); rank(each.kind) > rank(gravest.kind))
            gravest = std::move(each);
    }
    for (const auto &[name, outline] : written.stage.outlines.asKeyValueRange()) {
        if (gravest.kind == Word::Confirmed && outlineOf(now.host(name)) != outline)
            return {Word::Waiting, Phrase::tr("the host %1 is not served as the preview said").arg(hostLabel(name))};
    }
    return gravest;
}

} // namespace gatehouse
