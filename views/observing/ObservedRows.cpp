#include "ObservedRows.h"

#include "ObservedText.h"
#include "RouteExplanation.h"
#include "Together.h"

#include <algorithm>

namespace gatehouse {
namespace {

Status statusOfObserved(const std::optional<bool> &isGood)
{
    return !isGood ? Status::Unknown : *isGood ? Status::Ok : Status::Error;
}

Status statusOfCounts(const StatusCounts &counts)
{
    if (counts.serverErrors() == 0)
        return Status::Ok;
    return counts.serverErrors() * 20 >= counts.total() ? Status::Error : Status::Warning;
}

Row observedRow(const QString &key, Status status, const QStringList &cells, const QStringList &sentences)
{
    return {key, status, cells, [title = cells.first(), sentences] {
                return Explanation{.title = title, .paragraphs = {{{}, sentences}}};
            }};
}

QStringList countCells(const QString &name, const StatusCounts &counts, const QString &remark)
{
    return {name, QString::number(counts.total()), QString::number(counts.serverErrors()), errorRateText(counts),
            remark};
}

Row routeTrafficRow(const Ptr<Analysis> &analysis, const RouteKey &key, const Traffic &all)
{
    const RouteTraffic traffic = all.routes.value(key);
    const auto explain = [analysis, key] {
        const Host *host = takerOf(*analysis, key.source).host(key.host);
        if (const Route *route = host ? host->route({key.source, key.path}) : nullptr)
            return explainRoute(*analysis, *host, *route);
        return Explanation{labelOf(key)}.say(Tr::tr("This route is no longer served."));
    };
    const auto commonest = std::ranges::max_element(traffic.errors, std::less(), &LoggedErrors::count);
    const StatusCounts counts = traffic.requests.sum();
    QStringList cells = countCells(
        labelOf(key), counts, commonest == traffic.errors.end() ? QString() : describe(commonest->cause).toString());
    if (all.isUncounted(counts.total()))
        cells[1] = cells[2] = u"?"_s;
    return {.key = labelOf(key) + u' ' + key.source.toString(),
            .status = counts.total() == 0 && !traffic.errors.isEmpty() ? Status::Warning : statusOfCounts(counts),
            .cells = cells,
            .explain = explain,
            .keywords = key.source.key.toString()};
}

Row podCheckRow(const PodCheck &pod)
{
    const auto explain = [pod] {
        Explanation why{pod.pod.toString()};
        for (const Phrase &difference : pod.differences)
            why.paragraphs.append({Tr::tr("Out of step"), {difference.toString()}, Status::Error});
        why.paragraphs.append({Tr::tr("Observed at %1").arg(clockText(pod.time)), describeFindings(pod)});
        return why;
    };
    const QString detail =
        pod.differences.isEmpty() ? describeFindings(pod).first() : pod.differences.first().toString();
    return {pod.pod.toString(), statusOfObserved(pod.isInStep()), {pod.pod.name, labelOf(pod), detail}, explain};
}

void addTraffic(QList<Explanation::Paragraph> &paragraphs, const Traffic &traffic, const RouteKey &key)
{
    const RouteTraffic route = traffic.routes.value(key);
    const StatusCounts counts = route.requests.sum();
    const qint64 untold = traffic.ambiguous.sum().total();
    QStringList lines{traffic.isUncounted(counts.total())
                          ? Tr::tr("Its requests cannot be counted, because the log-format names no host.")
                          : describe(counts),
                      describePeriod(traffic)};
    if (untold > 0)
        lines.append(
            Phrase::tr("The log does not tell the route of %n further request(s).", nullptr, untold).toString());
    for (const LoggedErrors &errors : route.errors)
        paragraphs.append({Tr::tr("NGINX has logged"), describe(errors), Status::Error});
    paragraphs.append({Tr::tr("Traffic"), traffic.hasAnySource() ? lines : QStringList{traffic.whyUnread()}});
}

void addStory(QList<Explanation::Paragraph> &paragraphs, const PodStory &story, const QDateTime &time)
{
    QStringList lines = story.troubles;
    for (const PodStory::Event &event : story.events)
        lines.append(u"%1 %2: %3"_s.arg(clockText(event.time), event.reason, event.message));
    const bool warns = std::ranges::any_of(story.events, &PodStory::Event::isWarning);
    if (!lines.isEmpty())
        paragraphs.append({Tr::tr("Events of pod %1, read at %2").arg(story.pod.name, clockText(time)), lines,
                           warns ? std::optional(Status::Warning) : std::nullopt});
    if (!story.lines.isEmpty())
        paragraphs.append({Tr::tr("The end of the log of pod %1").arg(story.pod.name), story.lines});
}

} // namespace

QList<Row> trafficRows(const Report &report, const Ptr<Traffic> &traffic)
{
    if (!traffic || (!traffic->hasAnySource() && traffic->routes.isEmpty()))
        return {};
    QList<Row> rows;
    for (const RouteKey &key : traffic->routesInOrder()) {
        if (report.scope.shows(key.source.key.namespaceName))
            rows.append(routeTrafficRow(report.analysis, key, *traffic));
    }
    rows = problemsFirst(rows);
    if (!traffic->unrouted.byMinute.isEmpty()) {
        const QString meaning = Tr::tr("Their host or their path has no route.");
        rows.append(observedRow(u"unrouted"_s, Status::Inactive,
                                countCells(Tr::tr("(no route)"), traffic->unrouted.sum(), meaning), {meaning}));
    }
    if (!traffic->ambiguous.byMinute.isEmpty()) {
        const QString meaning = Tr::tr("Their lines name no host, and more than one could have answered.");
        rows.append(observedRow(u"ambiguous"_s, Status::Unknown,
                                countCells(Tr::tr("(the log does not tell)"), traffic->ambiguous.sum(), meaning),
                                {meaning, Tr::tr("A log-format with $server_name would tell each request's route.")}));
    }
    return rows;
}

QList<Row> withProbeResults(QList<Row> backends, const QMap<QString, ProbeRun> &probes)
{
    if (probes.isEmpty())
        return backends;
    for (Row &backend : backends) {
        const ProbeRun run = probes.value(backend.key);
        for (const ProbeResult &result : run.results) {
            const QString text = Tr::tr("%1, at %2").arg(describe(result), clockText(result.time));
            const Status status =
                !result.isInForce && result.passed == false ? Status::Note : statusOfObserved(result.passed);
            backend.children.append(observedRow(result.pod.name + labelOf(result), status,
                                                {result.pod.name, u"%1: %2"_s.arg(labelOf(result), text)}, {text}));
        }
        for (const PeerHealth &peer : run.peers) {
            const QString name = peer.server.isEmpty() ? peer.upstream : peer.server;
            const QString text = Tr::tr("%1, at %2").arg(describe(peer), clockText(peer.time));
            const Status status = peer.isDown() ? Status::Error : peer.state == "up"_L1 ? Status::Ok : Status::Unknown;
            backend.children.append(observedRow(name + peer.controllerPod.name, status,
                                                {name, u"%1: %2"_s.arg(Tr::tr("by its API"), text)}, {text}));
        }
    }
    return problemsFirst(backends);
}

QList<Row> withVerification(QList<Row> rows, const std::optional<Verification> &verification)
{
    if (!verification || verification->pods.isEmpty())
        return rows;
    QStringList sentences{Tr::tr("What each controller pod was seen to do, against the prediction.")};
    for (const Phrase &note : verification->notes)
        sentences.append(note.toString());
    Row group = observedRow(u"verified"_s, Status::Ok,
                            {Tr::tr("Verified pods"), clockText(verification->pods.first().time)}, sentences);
    std::ranges::transform(verification->pods, std::back_inserter(group.children), podCheckRow);
    rows.prepend(rolledUp(group));
    return rows;
}

Explanation withObservations(Explanation why, const Observations &observations, const std::optional<RouteKey> &route)
{
    if (observations.answers && !why.url.isEmpty() && why.url == observations.url) {
        // In place of the remark that nothing was sent.
        why.paragraphs.removeLast();
        for (const RequestCheck &request : observations.answers->requests) {
            const QString place = request.observed
                                      ? Tr::tr("%1, at %2").arg(request.pod.name, clockText(request.observed->time))
                                      : request.pod.name;
            why.paragraphs.append(
                {Tr::tr("Sent to %1").arg(place), {describe(request)}, statusOfObserved(request.agrees)});
        }
    }
    if (route && observations.traffic)
        addTraffic(why.paragraphs, *observations.traffic, *route);
    for (const PodStory &story : route &&route == observations.storiesOf ? observations.stories : QList<PodStory>())
        addStory(why.paragraphs, story, observations.storiesTime);
    return why;
}

} // namespace gatehouse
