#include "ObservedText.h"

#include "Text.h"

#include <algorithm>

namespace gatehouse {
namespace {

QString markOf(const std::optional<bool> &isGood)
{
    return !isGood ? u"?"_s : *isGood ? u"✓"_s : u"✗"_s;
}

void addSentences(QList<QStringList> &lines, const QList<Phrase> &sentences)
{
    for (const Phrase &sentence : sentences)
        lines.append({sentence.toString()});
}

QString describeLastReload(const PodCheck &pod)
{
    const QString evidence = pod.reloadEvidence.toString();
    if (pod.lastReload == PodCheck::Reload::Unknown)
        return Tr::tr("Last reload: not known (%1)").arg(evidence);
    return (pod.lastReload == PodCheck::Reload::Ok ? Tr::tr("Last reload: succeeded (%1)")
                                                   : Tr::tr("Last reload: failed (%1)"))
        .arg(evidence);
}

QStringList trafficCells(const QString &name, const StatusCounts &counts)
{
    QStringList cells{name, QString::number(counts.total())};
    for (int statusClass = 2; statusClass <= 5; ++statusClass)
        cells.append(QString::number(counts.byClass.at(statusClass)));
    return cells << errorRateText(counts);
}

} // namespace

QString clockText(const QDateTime &moment)
{
    return moment.toUTC().toString(u"HH:mm:ss 'UTC'"_s);
}

QString labelOf(const ProbeResult &result)
{
    if (result.form == ProbeResult::Form::Kubelet)
        return Tr::tr("as the kubelet");
    return result.isInForce ? Tr::tr("as NGINX Plus") : Tr::tr("as NGINX Plus would, if it checked");
}

QString describe(const ProbeResult &result)
{
    const QString reason = result.reason.toString();
    if (!result.passed)
        return Tr::tr("not observed: %1").arg(reason);
    const QString text = (*result.passed ? Tr::tr("passed: %1") : Tr::tr("failed: %1")).arg(reason);
    return result.took ? Tr::tr("%1 (%2 ms)").arg(text, QString::number(result.took->count())) : text;
}

QString describe(const PeerHealth &peer)
{
    if (!peer.unknownBecause.isEmpty())
        return Tr::tr("not observed in %1: %2").arg(peer.controllerPod.toString(), peer.unknownBecause.toString());
    return Tr::tr("\"%1\" to NGINX Plus in %2").arg(peer.state, peer.controllerPod.toString());
}

QString toText(const ProbeRun &run)
{
    QList<QStringList> lines;
    QString backend;
    for (const ProbeResult &result : run.results) {
        if (std::exchange(backend, result.backend) != result.backend)
            lines.append({Tr::tr("Service %1, probed at %2").arg(backend, clockText(result.time))});
        lines.append({u"  "_s + markOf(result.passed) + u' ' + result.pod.name, labelOf(result), describe(result)});
    }
    QString upstream;
    for (const PeerHealth &peer : run.peers) {
        if (std::exchange(upstream, peer.upstream) != peer.upstream)
            lines.append({Tr::tr("Upstream %1, asked at %2").arg(upstream, clockText(peer.time))});
        const std::optional<bool> isUp = peer.isDown()           ? std::optional(false)
                                         : peer.state == "up"_L1 ? std::optional(true)
                                                                 : std::nullopt;
        lines.append({u"  "_s + markOf(isUp) + u' ' + peer.server, Tr::tr("by its API"), describe(peer)});
    }
    addSentences(lines, run.notes);
    return alignedText(lines);
}

QString labelOf(const PodCheck &pod)
{
    const std::optional<bool> isInStep = pod.isInStep();
    if (!isInStep)
        return pod.lastReload == PodCheck::Reload::Ok ? Tr::tr("only its reload was observed") : Tr::tr("not observed");
    return *isInStep ? Tr::tr("in step, as far as observed") : Tr::tr("out of step");
}

QStringList describeFindings(const PodCheck &pod)
{
    QStringList lines{describeLastReload(pod)};
    const auto count = [&pod](bool agrees) {
        return std::ranges::count(pod.handshakes, agrees, &PodCheck::Handshake::agrees);
    };
    if (!pod.handshakes.isEmpty())
        lines.append(Tr::tr("TLS of its hosts: %1 as predicted, %2 different, %3 not compared")
                         .arg(QString::number(count(true)), QString::number(count(false)),
                              QString::number(pod.handshakes.size() - count(true) - count(false))));
    for (const Phrase &unobserved : pod.unobserved)
        lines.append(unobserved.toString());
    return lines;
}

QString describe(const RequestCheck &request)
{
    const QString predicted = request.predicted.summary().toString();
    if (!request.observed)
        return Tr::tr("predicted: %1; not observed: %2").arg(predicted, request.remark.toString());
    if (request.agrees == false)
        return request.remark.toString();
    return Tr::tr("predicted: %1; observed: %2").arg(predicted, request.remark.toString());
}

QString toText(const Verification &verification)
{
    QList<QStringList> lines;
    for (const PodCheck &pod : verification.pods) {
        lines.append({Tr::tr("%1 %2: %3, at %4")
                          .arg(markOf(pod.isInStep()), pod.pod.toString(), labelOf(pod), clockText(pod.time))});
        for (const Phrase &difference : pod.differences)
            lines.append({u"    ✗ "_s + difference.toString()});
        for (const QString &line : describeFindings(pod))
            lines.append({u"    "_s + line});
    }
    QString url;
    for (const RequestCheck &request : verification.requests) {
        if (std::exchange(url, request.url) != request.url)
            lines << QStringList{QString()} << QStringList{u"GET "_s + url};
        lines.append({u"  "_s + markOf(request.agrees) + u' ' + request.pod.toString(), describe(request)});
    }
    addSentences(lines, verification.notes);
    return alignedText(lines);
}

QString labelOf(const RouteKey &key)
{
    return hostLabel(key.host).toString() + key.path;
}

QString errorRateText(const StatusCounts &counts)
{
    if (counts.serverErrors() == 0)
        return counts.total() == 0 ? QString() : u"0%"_s;
    const double percent = 100.0 * static_cast<double>(counts.serverErrors()) / static_cast<double>(counts.total());
    return percent < 0.1 ? u"<0.1%"_s : QString::number(percent, 'g', 3) + u'%';
}

QString describe(const StatusCounts &counts)
{
    return Phrase::tr("%n request(s), %1 with a 5xx", nullptr, counts.total())
        .arg(Phrase::number(counts.serverErrors()))
        .toString();
}

QStringList describe(const LoggedErrors &errors)
{
    const Phrase last = Phrase::tr("%n error line(s). The last, at %1 in %2: %3", nullptr, errors.count)
                            .arg(clockText(errors.time), errors.controllerPod.toString(), errors.message);
    return {describe(errors.cause).toString(),
            errors.backend.isEmpty() ? last.toString() : Tr::tr("%1 (to %2)").arg(last.toString(), errors.backend)};
}

QString describePeriod(const Traffic &traffic)
{
    const qsizetype read =
        std::ranges::count_if(traffic.sources, [](const Traffic::Source &each) { return each.trouble.isEmpty(); });
    return Phrase::tr("From %1 to %2, in the logs of %n controller pod(s)", nullptr, read)
        .arg(traffic.from.toUTC().date() == traffic.to.toUTC().date() ? clockText(traffic.from) : utcText(traffic.from),
             clockText(traffic.to))
        .toString();
}

QString toText(const Traffic &traffic, const QStringList &hosts)
{
    QList<RouteKey> keys = traffic.routesInOrder();
    keys.removeIf([&hosts](const RouteKey &key) { return !hosts.isEmpty() && !hosts.contains(key.host); });
    QList<QStringList> lines{{describePeriod(traffic)}};
    addSentences(lines, traffic.caveats());
    lines << QStringList{QString()} << QStringList{Tr::tr("Route"), Tr::tr("Requests"),  u"2xx"_s, u"3xx"_s, u"4xx"_s,
                                                   u"5xx"_s,        Tr::tr("Error rate")};
    for (const RouteKey &key : std::as_const(keys)) {
        const StatusCounts counts = traffic.routes[key].requests.sum();
        const bool isUnknown = traffic.isUncounted(counts.total());
        lines.append(isUnknown ? QStringList{labelOf(key), u"?"_s} : trafficCells(labelOf(key), counts));
    }
    if (hosts.isEmpty() && !traffic.unrouted.byMinute.isEmpty())
        lines.append(trafficCells(Tr::tr("(no route)"), traffic.unrouted.sum()));
    if (!traffic.ambiguous.byMinute.isEmpty())
        lines.append(trafficCells(Tr::tr("(the log does not tell)"), traffic.ambiguous.sum()));
    for (const RouteKey &key : std::as_const(keys)) {
        const QList<LoggedErrors> all = traffic.routes[key].errors;
        if (!all.isEmpty())
            lines << QStringList{QString()} << QStringList{Tr::tr("Errors on %1").arg(labelOf(key))};
        for (const LoggedErrors &errors : all)
            lines << QStringList{u"  "_s + describe(errors).first()}
                  << QStringList{u"    "_s + describe(errors).last()};
    }
    return alignedText(lines);
}

QStringList describeRecentRequests(const Preview &preview)
{
    if (!preview.traffic)
        return {};
    const Traffic &traffic = *preview.traffic;
    const qint64 untold = traffic.ambiguous.sum().total();
    QStringList lines;
    for (const RouteChange &change : preview.impact.routes) {
        if (const std::optional<qint64> count = preview.recentRequestsOf(change)) {
            const Phrase text = untold > 0 || !traffic.caveats().isEmpty()
                                    ? Phrase::tr("%1: at least %n request(s)", nullptr, *count)
                                    : Phrase::tr("%1: %n request(s)", nullptr, *count);
            const bool isUnknown = traffic.isUncounted(*count);
            lines.append((isUnknown ? Phrase::tr("%1: not known, because the log-format names no host") : text)
                             .arg(hostLabel(change.host).toString() + change.path)
                             .toString());
        }
    }
    if (untold > 0)
        lines.append(
            Phrase::tr("The log does not tell the route of %n further request(s).", nullptr, untold).toString());
    for (const Phrase &caveat : traffic.caveats())
        lines.append(caveat.toString());
    return lines << describePeriod(traffic);
}

} // namespace gatehouse
