#include "ObservedJson.h"

#include "Json.h"
#include "JsonParts.h"
#include "LogReading.h"

#include <QJsonArray>
#include <QJsonValue>

namespace gatehouse {
namespace {

template <typename T>
QJsonValue valueOrNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject probeResultJson(const ProbeResult &result)
{
    return {{u"pod"_s, result.pod.toString()},
            {u"backend"_s, result.backend},
            {u"form"_s, result.form == ProbeResult::Form::Kubelet ? u"kubelet"_s : u"nginx-plus"_s},
            {u"inForce"_s, result.isInForce},
            {u"passed"_s, valueOrNull(result.passed)},
            {u"status"_s, valueOrNull(result.status)},
            {u"milliseconds"_s, result.took ? QJsonValue(static_cast<qint64>(result.took->count())) : QJsonValue()},
            {u"time"_s, timeOrNull(result.time)},
            {u"reason"_s, english(result.reason)}};
}

QJsonObject peerJson(const PeerHealth &peer)
{
    return {{u"controllerPod"_s, peer.controllerPod.toString()},
            {u"upstream"_s, peer.upstream},
            {u"server"_s, textOrNull(peer.server)},
            {u"state"_s, textOrNull(peer.state)},
            {u"time"_s, timeOrNull(peer.time)},
            {u"unknownBecause"_s, english(peer.unknownBecause)}};
}

QJsonObject handshakeJson(const PodCheck::Handshake &handshake)
{
    return {{u"host"_s, handshake.host},
            {u"fingerprint"_s, handshake.served ? handshake.served->fingerprint : QJsonValue()},
            {u"notAfter"_s, timeOrNull(handshake.served ? handshake.served->notAfter : QDateTime())},
            {u"agrees"_s, valueOrNull(handshake.agrees)},
            {u"reason"_s, english(handshake.remark)}};
}

QJsonObject podCheckJson(const PodCheck &pod)
{
    static const QStringList reloads{u"unknown"_s, u"ok"_s, u"failed"_s};
    return {{u"pod"_s, pod.pod.toString()},
            {u"time"_s, timeOrNull(pod.time)},
            {u"inStep"_s, valueOrNull(pod.isInStep())},
            {u"lastReload"_s, reloads.at(static_cast<int>(pod.lastReload))},
            {u"lastReloadBecause"_s, english(pod.reloadEvidence)},
            {u"certificates"_s, arrayOf(pod.handshakes, handshakeJson)},
            {u"differences"_s, arrayOf(pod.differences, english)},
            {u"unobserved"_s, arrayOf(pod.unobserved, english)}};
}

QJsonObject requestCheckJson(const RequestCheck &request)
{
    QJsonValue observed;
    if (const std::optional<PodAnswer> &answer = request.observed)
        observed = QJsonObject{{u"status"_s, answer->status == 0 ? QJsonValue() : answer->status},
                               {u"location"_s, textOrNull(QString::fromUtf8(answer->location))},
                               {u"milliseconds"_s, static_cast<qint64>(answer->took.count())},
                               {u"time"_s, timeOrNull(answer->time)}};
    return {{u"url"_s, request.url},
            {u"pod"_s, request.pod.toString()},
            {u"predicted"_s, toJson(request.predicted)},
            {u"observed"_s, observed},
            {u"agrees"_s, valueOrNull(request.agrees)},
            {u"reason"_s, english(request.remark)}};
}

QJsonObject statusesJson(const StatusCounts &counts)
{
    QJsonObject statuses;
    for (size_t statusClass = 0; statusClass < counts.byClass.size(); ++statusClass) {
        if (const qint64 count = counts.byClass.at(statusClass); count > 0)
            statuses.insert(statusClass == 0 ? u"other"_s : u"%1xx"_s.arg(statusClass), count);
    }
    return statuses;
}

QJsonObject loggedErrorsJson(const LoggedErrors &errors)
{
    return {{u"cause"_s, nameOf(errors.cause)},
            {u"explanation"_s, english(describe(errors.cause))},
            {u"count"_s, errors.count},
            {u"last"_s, timeOrNull(errors.time)},
            {u"message"_s, errors.message},
            {u"backend"_s, textOrNull(errors.backend)},
            {u"pod"_s, errors.controllerPod.toString()}};
}

QJsonObject routeTrafficJson(const RouteKey &key, const RouteTraffic &route)
{
    QJsonArray minutes;
    for (const auto &[minute, counts] : route.requests.byMinute.asKeyValueRange())
        minutes.append(
            QJsonObject{{u"from"_s, timeOrNull(LogLine{minute * 60}.time())}, {u"statuses"_s, statusesJson(counts)}});
    return {{u"host"_s, key.host},
            {u"path"_s, key.path},
            {u"source"_s, refJson(key.source)},
            {u"requests"_s, route.requests.sum().total()},
            {u"statuses"_s, statusesJson(route.requests.sum())},
            {u"minutes"_s, minutes},
            {u"errors"_s, arrayOf(route.errors, loggedErrorsJson)}};
}

} // namespace

QJsonObject toJson(const ProbeRun &run)
{
    return {{u"schema"_s, 1},
            {u"probes"_s, arrayOf(run.results, probeResultJson)},
            {u"plusHealth"_s, arrayOf(run.peers, peerJson)},
            {u"notes"_s, arrayOf(run.notes, english)}};
}

QJsonObject toJson(const Verification &verification)
{
    return {{u"schema"_s, 1},
            {u"pods"_s, arrayOf(verification.pods, podCheckJson)},
            {u"requests"_s, arrayOf(verification.requests, requestCheckJson)},
            {u"notes"_s, arrayOf(verification.notes, english)}};
}

QJsonObject toJson(const Traffic &traffic, const QStringList &hosts)
{
    QJsonArray routes;
    for (const RouteKey &key : traffic.routesInOrder()) {
        if (hosts.isEmpty() || hosts.contains(key.host))
            routes.append(routeTrafficJson(key, traffic.routes[key]));
    }
    const QJsonArray pods = arrayOf(traffic.sources, [](const Traffic::Source &source) {
        return QJsonObject{{u"pod"_s, source.pod.toString()}, {u"unreadBecause"_s, textOrNull(source.trouble)}};
    });
    return {{u"schema"_s, 1},
            {u"from"_s, timeOrNull(traffic.from)},
            {u"to"_s, timeOrNull(traffic.to)},
            {u"pods"_s, pods},
            {u"routes"_s, routes},
            {u"unattributed"_s, traffic.ambiguous.sum().total() + traffic.unrouted.sum().total()},
            {u"withoutRoute"_s, traffic.unrouted.sum().total()},
            {u"unreadLines"_s, traffic.unreadLines},
            {u"notes"_s, arrayOf(traffic.caveats(), english)}};
}

} // namespace gatehouse
