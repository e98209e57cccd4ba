#include "ErrorWatch.h"

#include "ControllerPods.h"
#include "LineCounter.h"
#include "RolloutChecks.h"
#include "Together.h"

#include <QRegularExpression>
#include <QTimer>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

// A rate is that of the last minute, and a few stray errors are none.
constexpr qint64 errorWindowMs = 60000;
constexpr qint64 fewestJudgedRequests = 10;
constexpr qint64 fewestJudgedErrors = 3;

QString percentText(double fraction)
{
    return QString::number(fraction * 100, 'g', 3) + u'%';
}

QString nameOfRoute(const RouteKey &key)
{
    return hostLabel(key.host).toString() + key.path;
}

/// Whether a 502 on this route, as the log would have it, is given to it.
bool canBeToldApart(const Analysis &analysis, const Host &host, const Route &route)
{
    const LogFormat format = LogFormat::of(*analysis.globals.config);
    if (format.missingVariables().isEmpty())
        return true;
    LoggedRequest request{.status = 502};
    if (!format.missingVariables().contains("request_uri"_L1))
        request.path = (route.isRegex() ? route.path : route.location).toUtf8();
    if (!format.missingVariables().contains("server_name"_L1))
        request.serverName = host.name;
    if (format.has(u"proxy_host"))
        request.upstream = route.upstream;
    if (format.has(u"resource_name"))
        request.sourceName = route.source.key.name;
    const Destination to = Attribution(analysis).of(request);
    return to.route && RouteKey::of(*to.host, *to.route) == RouteKey::of(host, route);
}

} // namespace

Result<double> parseErrorRate(const QString &text)
{
    static const QRegularExpression rate(uR"(\A(\d{1,3}(?:\.\d+)?|\.\d+) ?(%?)\z)"_s);
    const QRegularExpressionMatch match = rate.match(text.trimmed());
    const double number = match.captured(1).toDouble();
    const double fraction = match.capturedLength(2) > 0 ? number / 100 : number;
    if (!match.hasMatch() || fraction >= 1)
        return failure(Error::BadInput,
                       Tr::tr("An error rate must be below 100%, written as 5% or 0.05, not \"%1\".").arg(text));
    return fraction;
}

ErrorWatch::ErrorWatch(const Session &session, const Workload &workload, std::optional<double> limit, QObject *parent)
    : QObject(parent), m_session(session), m_analysis(session.analysis()), m_limit(limit)
{
    for (const ServedRoute &served : servedRoutes(*m_analysis, workload))
        m_routes.append({served.host, served.route});
}

Result<void> ErrorWatch::checkRoutes()
{
    if (m_routes.isEmpty())
        return failure(Error::Refused, Tr::tr("No route leads to these pods."));
    QStringList hidden;
    for (const auto &[host, route] : std::as_const(m_routes)) {
        const Analysis &analysis = analysisOf(*m_analysis, *host);
        if (const Phrase unlogged = whyRequestsGoUnlogged(analysis); !unlogged.isEmpty())
            return failure(Error::Refused, unlogged.toString());
        if (!canBeToldApart(analysis, *host, *route))
            hidden.append(nameOfRoute(RouteKey::of(*host, *route)));
    }
    const QString sentence = Tr::tr("The controller's log does not tell the requests to %1 from those to other hosts; "
                                    "\"%2\" offers a format that does.")
                                 .arg(Phrase::list(hidden).toString(), m_session.command(u"traffic"_s));
    if (hidden.size() == m_routes.size())
        return failure(Error::Refused, sentence);
    if (!hidden.isEmpty())
        emit told(sentence);
    return controllerPodsIn(*m_analysis).map([](const QList<ControllerPod> &) {});
}

Result<void> ErrorWatch::checkLogs(const Traffic &traffic) const
{
    for (const auto &[host, route] : m_routes) {
        const QList<ControllerPod> pods = podsOfController(analysisOf(*m_analysis, *host));
        const auto isRead = [&traffic](const ControllerPod &pod) {
            const auto source = std::ranges::find(traffic.sources, pod.pod->key, &Traffic::Source::pod);
            return source != traffic.sources.end() && source->isSettled && source->trouble.isEmpty();
        };
        if (std::ranges::none_of(pods, isRead))
            return failure(Error::Refused, traffic.whyUnread());
    }
    return {};
}

void ErrorWatch::start(const Callback<void> &done)
{
    if (const Result<void> usable = checkRoutes(); !usable) {
        done(m_limit ? usable : Result<void>());
        return;
    }
    m_clock.start();
    m_watch = new TrafficWatch(m_session, {.age = {}, .follows = true, .memory = std::chrono::hours(24)}, this);
    const auto waiting = std::make_shared<Callback<void>>(done);
    connect(m_watch, &TrafficWatch::changed, this, [this, waiting] {
        if (!m_watch->isSettled() && *waiting)
            return;
        if (const Callback<void> answer = std::exchange(*waiting, nullptr))
            answer(checkLogs(*m_watch->traffic()));
        else
            takeTraffic(*m_watch->traffic());
    });
    if (!m_limit)
        std::exchange(*waiting, nullptr)({});
}

void ErrorWatch::takeTraffic(const Traffic &traffic)
{
    Counts counts;
    for (const auto &[host, route] : std::as_const(m_routes)) {
        const RouteKey key = RouteKey::of(*host, *route);
        counts.insert(key, traffic.routes.value(key).requests.sum());
    }
    tellOf(traffic, counts);
    judge(counts);
}

void ErrorWatch::tellOf(const Traffic &traffic, const Counts &counts)
{
    const bool isBlind = m_limit && !checkLogs(traffic);
    if (isBlind && !m_hasToldOfTrouble)
        emit told(Tr::tr("Errors go unnoticed for now. %1").arg(traffic.whyUnread()));
    m_hasToldOfTrouble = isBlind;
    if (m_limit && traffic.unreadLines > 0 && !std::exchange(m_hasToldOfUnreadLines, true))
        emit told(Tr::tr("Some log lines fit no known format, so errors may go unnoticed."));

    QStringList parts;
    qint64 errors = 0;
    for (const auto &[key, count] : counts.asKeyValueRange()) {
        errors += count.serverErrors();
        if (count.serverErrors() > 0)
            parts.append(
                Tr::tr("%1: %2 of %3")
                    .arg(nameOfRoute(key), QString::number(count.serverErrors()), QString::number(count.total())));
    }
    parts.sort();
    if (std::exchange(m_toldErrors, errors) < errors)
        emit told(Tr::tr("Requests that have got a 5xx since the start: %1").arg(Phrase::list(parts).toString()));
}

void ErrorWatch::judge(const Counts &counts)
{
    if (!m_limit)
        return;
    const double limit = *m_limit;

    while (!m_earlier.isEmpty() && m_earlier.first().first < m_clock.elapsed() - errorWindowMs)
        m_before = m_earlier.takeFirst().second;
    m_earlier.append({m_clock.elapsed(), counts});
    for (const auto &[key, count] : counts.asKeyValueRange()) {
        const qint64 requests = count.total() - m_before.value(key).total();
        const qint64 errors = count.serverErrors() - m_before.value(key).serverErrors();
        if (requests < fewestJudgedRequests || errors < fewestJudgedErrors
            || static_cast<double>(errors) <= limit * static_cast<double>(requests))
            continue;
        m_limit.reset();
        emit exceeded(
            Tr::tr("%1 answered %2 of %3 requests with a 5xx within a minute, which is more than %4.")
                .arg(nameOfRoute(key), QString::number(errors), QString::number(requests), percentText(limit)));
        return;
    }
}

} // namespace gatehouse
