#include "TimelineRows.h"

#include "KnownFields.h"
#include "ObservedText.h"
#include "Together.h"
#include "Tr.h"
#include "Wording.h"

#include <algorithm>

namespace gatehouse {
namespace {

QString describeAction(const SeenChange &change)
{
    const QString object = change.object.toString();
    switch (change.action) {
    case SeenChange::Action::Created:
        return Tr::tr("%1 created").arg(object);
    case SeenChange::Action::Updated:
        return Tr::tr("%1 changed").arg(object);
    case SeenChange::Action::Deleted:
        return Tr::tr("%1 deleted").arg(object);
    case SeenChange::Action::Consequence:
        break;
    }
    return change.object.kind == Kind::Service ? Tr::tr("Pods of %1").arg(object) : object;
}

QString authorOf(const SeenChange &change)
{
    return change.ownEntry.isEmpty() ? change.manager : Tr::tr("Gatehouse, here");
}

/// "Ingress shop/front changed, by helm, at 03:02:11 UTC".
QString describeWrite(const SeenChange &change)
{
    if (authorOf(change).isEmpty())
        return Tr::tr("%1, at %2").arg(describeAction(change), clockText(change.time));
    return Tr::tr("%1, by %2, at %3").arg(describeAction(change), authorOf(change), clockText(change.time));
}

std::optional<Explanation::Scale> scaleBefore(const SeenChange &change, const Ptr<SeenChange> &earlier)
{
    const SeenChange &write = earlier ? *earlier : change;
    if (!write.replicasBefore)
        return std::nullopt;
    return Explanation::Scale{write.object, *write.replicasBefore};
}

Explanation explainChange(const SeenChange &change, const Ptr<SeenChange> &earlier)
{
    const bool isWrite = change.action != SeenChange::Action::Consequence;
    Explanation why{.title = describeAction(change),
                    .object = change.object,
                    .earlierScale = scaleBefore(change, earlier),
                    .diff = change.diff};
    if (!isWrite)
        why.say(Tr::tr("Nobody wrote this object. Its pods or another object changed, or time passed."));
    else if (change.diff.isEmpty())
        why.say(Tr::tr("Gatehouse does not keep the field that changed, so there is no diff."));
    if (!change.ownEntry.isEmpty())
        why.say(
            Tr::tr("It was made with Gatehouse on this workstation, and is in History as %1.").arg(change.ownEntry));
    if (change.writes > 1)
        why.say(Phrase::tr("It took %n write(s), whose diffs follow each other.", nullptr, change.writes).toString());
    if (change.losesProtection)
        why.paragraphs.append({Tr::tr("Less protected"),
                               {Tr::tr("A route lets in clients that it kept out, or has lost a rate limit.")},
                               Status::Warning});
    if (change.severity)
        why.paragraphs.append({Tr::tr("Problems that began"), change.begun, statusOf(*change.severity)});
    if (!change.ended.isEmpty())
        why.paragraphs.append({Tr::tr("Problems that ended"), change.ended, Status::Ok});
    if (!change.routes.isEmpty())
        why.paragraphs.append({Tr::tr("Routes"), change.routes});
    if (earlier) {
        why.paragraphs.append({Tr::tr("Shortly before"), {describeWrite(*earlier)}});
        why.seenChange = earlier->id;
    }
    why.fact(Tr::tr("Seen at"), utcText(change.time));
    if (isWrite)
        why.fact(Tr::tr("Field manager"),
                 change.manager.isEmpty() ? Tr::tr("not on record for this write") : change.manager);
    return change.action == SeenChange::Action::Deleted ? why : why.link(change.object);
}

Row changeRow(const Ptr<SeenChange> &change, const ChangeLog &log)
{
    const bool isUnsigned = authorOf(*change).isEmpty() && change->action != SeenChange::Action::Consequence;
    Status status = change->ended.isEmpty() ? Status::Note : Status::Ok;
    if (change->severity)
        status = statusOf(*change->severity);
    if (change->losesProtection && status != Status::Error)
        status = Status::Warning;
    return {.key = timelineKeyOf(change->id),
            .status = status,
            .cells = {clockText(change->time), describeAction(*change), change->effect,
                      isUnsigned ? Tr::tr("not on record") : authorOf(*change)},
            .explain = [change, earlier = log.writeBefore(*change)] { return explainChange(*change, earlier); },
            .addresses = change->routes + change->begun,
            .times = {{0, change->time}}};
}

/// Each object's last write, as the API server has it on record.
Row earlierWritesRow(const Report &report, const ChangeLog &log)
{
    constexpr qsizetype mostRows = 30;
    const Analysis &analysis = *report.analysis;
    const QDateTime &since = log.since();
    QSet<ObjectRef> seen;
    for (const Ptr<SeenChange> &change : log.changes()) {
        if (change->action != SeenChange::Action::Consequence)
            seen.insert(change->object);
    }
    QList<std::pair<LastChange, ObjectRef>> writes;
    for (const KindInfo &info : allKinds()) {
        if (!isSourceKind(info.kind) && !isWorkloadKind(info.kind) && info.kind != Kind::Service
            && info.kind != Kind::Secret && info.kind != Kind::ConfigMap)
            continue;
        for (const Ptr<Object> &object : analysis.state.all<Object>(info.kind)) {
            const LastChange last = lastChangeOf(*object);
            if (last.time > 0 && (!since.isValid() || last.time <= since.toSecsSinceEpoch())
                && report.scope.shows(object->key.namespaceName) && !seen.contains(object->ref()))
                writes.append({last, object->ref()});
        }
    }
    const auto end = writes.begin() + std::min(mostRows, writes.size());
    std::partial_sort(writes.begin(), end, writes.end(), [](const auto &one, const auto &other) {
        return std::tie(other.first.time, one.second) < std::tie(one.first.time, other.second);
    });
    writes.erase(end, writes.end());

    const QString meaning = Tr::tr(
        "Gatehouse was not watching then. The API server keeps only the time and the field manager of each object's last write, and nothing of deletions.");
    Row group{u"earlier"_s, Status::Inactive, {Tr::tr("Earlier"), Tr::tr("The last write of each object")}};
    group.explain = [meaning] { return Explanation{Tr::tr("Earlier")}.say(meaning); };
    for (const auto &[last, ref] : std::as_const(writes)) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(last.time).toUTC();
        const auto explain = [object = ref, manager = last.manager, time, meaning] {
            return Explanation{.title = object.toString(), .object = object}
                .say(meaning)
                .fact(Tr::tr("Time"), utcText(time))
                .fact(Tr::tr("Field manager"), manager)
                .link(object);
        };
        group.children.append(
            {.key = ref.toString(),
             .status = Status::Inactive,
             .cells = {relativeTime(time, std::max(time, analysis.clock.now)), ref.toString(), {}, last.manager},
             .explain = explain,
             .times = {{0, time}}});
    }
    return group;
}

} // namespace

QString timelineKeyOf(qint64 id)
{
    return QString::number(id);
}

QList<Row> timelineRows(const Report &report, const ChangeLog &log)
{
    QList<Row> rows;
    if (report.isForCounting)
        return rows;
    for (auto change = log.changes().crbegin(); change != log.changes().crend(); ++change) {
        const QString &namespaceName = (*change)->object.key.namespaceName;
        if (namespaceName.isEmpty() || report.scope.shows(namespaceName))
            rows.append(changeRow(*change, log));
    }
    if (log.dropped() > 0) {
        const QString sentence = Phrase::tr("%n older change(s) no longer kept", nullptr, log.dropped()).toString();
        rows.append(
            {u"dropped"_s, Status::Inactive, {u"…"_s, sentence}, [sentence] { return Explanation().say(sentence); }});
    }
    if (const Row earlier = earlierWritesRow(report, log); !earlier.children.isEmpty())
        rows.append(earlier);
    return rows;
}

Explanation withOnset(Explanation why, const ChangeLog &log)
{
    for (const Finding &finding : std::as_const(why.findings)) {
        const std::optional<ChangeLog::Onset> onset = log.onsetOf(finding);
        const Ptr<SeenChange> change = onset ? log.find(onset->change) : nullptr;
        if (!change)
            continue;
        QStringList lines{describeWrite(*change)};
        const Ptr<SeenChange> earlier = log.writeBefore(*change);
        if (earlier)
            lines.append(Tr::tr("Shortly before: %1").arg(describeWrite(*earlier)));
        const auto isOlder = [&](const Finding &each) {
            return each.severity >= finding.severity && !log.onsetOf(each);
        };
        const bool isPart = std::ranges::any_of(std::as_const(why.findings), isOlder);
        why.paragraphs.append({isPart ? Tr::tr("Part of it began with") : Tr::tr("It began with"), lines});
        why.seenChange = change->id;
        why.earlierScale = scaleBefore(*change, earlier);
        break;
    }
    return why;
}

} // namespace gatehouse
