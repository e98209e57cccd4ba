#include "LineCounter.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {
namespace {

QString podBehind(const Route &route, const QString &server)
{
    for (const Route *end : route.proxyingEnds()) {
        for (const Endpoint &member : end->backend->members) {
            if (!member.podName.isEmpty() && joinHostPort(member.address, end->backend->targetPort) == server)
                return member.podName;
        }
    }
    return server;
}

/// A TCP or UDP session in the usual format, or the banner that a controller starts with.
bool isKnownToBeNoRequest(const QString &line)
{
    static const QRegularExpression other(
        uR"(^(?:\S+ \[[^\]]+\] (?:TCP|UDP) \d{3} |NGINX Ingress Controller |\s*$))"_s);
    return other.match(line).hasMatch();
}

} // namespace

LineCounter::LineCounter(const Ptr<Analysis> &analysis)
{
    setAnalysis(analysis);
}

void LineCounter::setAnalysis(const Ptr<Analysis> &analysis)
{
    m_attribution = std::make_unique<Attribution>(*analysis);
    m_analysis = analysis;
    learnFormat(*analysis->globals.config);
}

void LineCounter::learnFormat(const NginxConfig &config)
{
    constexpr qsizetype mostFormats = 5;
    const LogFormat format = LogFormat::of(config);
    if (format == m_formats.first())
        return;
    m_formats.removeAll(format);
    m_formats.prepend(format);
    m_formats.resize(std::min(m_formats.size(), mostFormats));
}

void LineCounter::count(const ObjectKey &pod, const LogLine &line, Traffic &traffic)
{
    if (isErrorLogLine(line.text)) {
        if (const std::optional<ErrorLine> error = ErrorLine::parse(line.text))
            countError(*error, pod, line, traffic);
        return;
    }
    for (const LogFormat &format : std::as_const(m_formats)) {
        if (const std::optional<LoggedRequest> request = format.parse(line.text)) {
            countRequest(*request, line.second, traffic);
            return;
        }
    }
    if (!isControllersOwnLine(line.text) && !isKnownToBeNoRequest(line.text))
        ++traffic.unreadLines;
}

void LineCounter::countRequest(const LoggedRequest &request, qint64 second, Traffic &traffic)
{
    // The status page has a server of its own, which logs in the same way.
    if (request.path == "/stub_status"
        && !m_analysis->host(request.serverName.isEmpty() ? request.host : request.serverName))
        return;
    const Destination to = m_attribution->of(request);
    RequestCounts &counts = to.route ? traffic.routes[RouteKey::of(*to.host, *to.route)].requests
                            : to.kind == Destination::Kind::NoRoute ? traffic.unrouted
                                                                    : traffic.ambiguous;
    counts.byMinute[second / 60].add(request.status);
}

void LineCounter::countError(const ErrorLine &error, const ObjectKey &pod, const LogLine &line, Traffic &traffic)
{
    const Destination to = m_attribution->of(error.request);
    if (!to.route)
        return;
    QList<LoggedErrors> &errors = traffic.routes[RouteKey::of(*to.host, *to.route)].errors;
    const auto known = std::ranges::find(errors, error.cause, &LoggedErrors::cause);
    LoggedErrors &kept = known == errors.end() ? errors.emplace_back() : *known;
    const qint64 count = kept.count + 1;
    if (const QDateTime time = line.time(); !kept.time.isValid() || time >= kept.time) {
        const bool hasTriedNone = error.cause == ErrorCause::NoEndpoints || error.cause == ErrorCause::NoLiveUpstreams;
        kept = {error.cause, count, time, error.message, hasTriedNone ? QString() : podBehind(*to.route, error.server),
                pod};
    }
    kept.count = count;
}

Phrase whyRequestsGoUnlogged(const Analysis &analysis)
{
    const NginxConfig &config = *analysis.globals.config;
    const QString name = analysis.settings.workload().value_or(ObjectRef()).toString();
    const QString target = config.values.value(u"access-log"_s).simplified();
    if (config.isOn(u"access-log-off"_s) || target == "off"_L1)
        return Phrase::tr("%1 logs no requests, because its ConfigMap turns the access log off.").arg(name);
    if (target.startsWith("syslog:"_L1))
        return Phrase::tr("%1 sends its access log to syslog, which Gatehouse does not read.").arg(name);
    if (!LogFormat::of(config).has(u"status"))
        return Phrase::tr("The log-format of %1 has no $status, so errors cannot be counted.").arg(name);
    return {};
}

} // namespace gatehouse
