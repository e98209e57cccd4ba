#include "ErrorLine.h"

#include "PodStory.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>

namespace gatehouse {
namespace {

struct CauseSigns {
    ErrorCause cause;
    QLatin1StringView words;
    QLatin1StringView moreWords{""};
};

ErrorCause causeOf(const QString &message, const QString &server)
{
    using enum ErrorCause;
    // The first that fits counts. Error numbers are left out, because the C library's words are the same everywhere.
    static constexpr std::array signs{
        CauseSigns{ConnectionRefused, "Connection refused"_L1},
        CauseSigns{NoRouteToHost, "No route to host"_L1},
        CauseSigns{NoRouteToHost, "Host is unreachable"_L1},
        CauseSigns{NoLiveUpstreams, "no live upstreams"_L1},
        CauseSigns{BackendIsPlain, "SSL_do_handshake() failed"_L1, "wrong version number"_L1},
        CauseSigns{BackendIsPlain, "SSL_do_handshake() failed"_L1, "packet length too long"_L1},
        CauseSigns{ConnectTimeout, "timed out"_L1, "while connecting"_L1},
        CauseSigns{BodyCut, "upstream timed out"_L1, "while reading upstream"_L1},
        CauseSigns{ResponseTimeout, "upstream timed out"_L1},
        CauseSigns{TlsFailed, "SSL handshaking to upstream"_L1},
        CauseSigns{BodyCut, "prematurely closed"_L1, "while reading upstream"_L1},
        CauseSigns{BodyCut, "Connection reset by peer"_L1, "while reading upstream"_L1},
        CauseSigns{ClosedEarly, "upstream prematurely closed"_L1},
        CauseSigns{ClosedEarly, "Connection reset by peer"_L1, "upstream"_L1},
        CauseSigns{HeaderTooBig, "too big header"_L1},
        CauseSigns{HeaderInvalid, "invalid header"_L1},
        CauseSigns{NotHttp, "no valid HTTP/1.0 header"_L1},
        CauseSigns{RateLimited, "limiting requests"_L1},
        CauseSigns{RateLimited, "limiting connections"_L1},
        CauseSigns{BodyTooLarge, "too large"_L1, "body"_L1},
        CauseSigns{Denied, "access forbidden by rule"_L1},
    };
    const auto *found = std::ranges::find_if(signs, [&](const CauseSigns &each) {
        return message.contains(each.words) && message.contains(each.moreWords);
    });
    if (found == signs.end())
        return Other;
    // Where the controller sends a route that has no endpoints.
    const bool isPlaceholder = server == "127.0.0.1:8181"_L1;
    return found->cause == ConnectionRefused && isPlaceholder ? NoEndpoints : found->cause;
}

/// NGINX quotes users' names, paths and headers, and does not escape them.
QString withoutQuoted(QString message)
{
    if (const qsizetype first = message.indexOf(u'"'); first >= 0) {
        const qsizetype last = message.lastIndexOf(u'"');
        message.replace(first, last > first ? last - first + 1 : message.size(), u"\"…\""_s);
    }
    return message;
}

} // namespace

QString nameOf(ErrorCause cause)
{
    static const QStringList names =
        u"no-endpoints connection-refused no-route-to-host no-live-upstreams closed-early header-too-big header-invalid "
        "backend-is-plain tls-failed connect-timeout response-timeout not-http body-cut rate-limited body-too-large "
        "denied subrequest-failed other"_s.split(u' ');
    return names.at(static_cast<int>(cause));
}

Phrase describe(ErrorCause cause)
{
    switch (cause) {
    case ErrorCause::NoEndpoints:
        return Phrase::tr("The route has no endpoints (502).");
    case ErrorCause::ConnectionRefused:
        return Phrase::tr(
            "The pod refused the connection (502): the port is wrong, or its server is down or listens only on loopback.");
    case ErrorCause::NoRouteToHost:
        return Phrase::tr("The pod's address cannot be reached (502): the pod has gone, or the network is at fault.");
    case ErrorCause::NoLiveUpstreams:
        return Phrase::tr(
            "No endpoint was left to try (502): all have failed lately or are unhealthy, or there is none.");
    case ErrorCause::ClosedEarly:
        return Phrase::tr(
            "The backend closed the connection before it answered (502): a crash, or a timeout of its own.");
    case ErrorCause::HeaderTooBig:
        return Phrase::tr("The backend's headers are larger than proxy-buffer-size (502).");
    case ErrorCause::HeaderInvalid:
        return Phrase::tr("The backend sent a malformed header (502).");
    case ErrorCause::BackendIsPlain:
        return Phrase::tr(
            "NGINX speaks TLS to a port that speaks plain HTTP (502): see ssl-services, or the upstream's tls.");
    case ErrorCause::TlsFailed:
        return Phrase::tr("The TLS handshake with the backend failed (502).");
    case ErrorCause::ConnectTimeout:
        return Phrase::tr(
            "The connection timed out (504): packets are dropped, by a NetworkPolicy or at a stale address.");
    case ErrorCause::ResponseTimeout:
        return Phrase::tr("The backend is slower than proxy-read-timeout or proxy-send-timeout allows (504).");
    case ErrorCause::NotHttp:
        return Phrase::tr(
            "The backend speaks something other than HTTP/1, such as gRPC. The log has 009 as the status.");
    case ErrorCause::BodyCut:
        return Phrase::tr("The backend's answer was cut short. The log has the status that it began with.");
    case ErrorCause::RateLimited:
        return Phrase::tr("A rate limit refused the request.");
    case ErrorCause::BodyTooLarge:
        return Phrase::tr("The request's body is larger than client-max-body-size (413).");
    case ErrorCause::Denied:
        return Phrase::tr("The client's address is not allowed (403).");
    case ErrorCause::SubrequestFailed:
        return Phrase::tr("A subrequest failed, such as the one to an authentication Service.");
    case ErrorCause::Other:
        return Phrase::tr("NGINX logged an error for which Gatehouse knows no cause.");
    }
    Q_UNREACHABLE();
}

bool isErrorLogLine(const QString &line)
{
    static const QRegularExpression start(uR"(^(?:\d{4}/\d\d/\d\d [\d:]{8}|nginx:) \[[a-z]+\] )"_s);
    return start.match(line).hasMatch();
}

std::optional<ErrorLine> ErrorLine::parse(const QString &line)
{
    // NGINX cuts a line at 2 KB, so all after the path may be missing.
    static const QRegularExpression shape(
        uR"re(^\S+ \S+ \[(?:error|crit|alert|warn)\] \d+#\d+: \*\d+ (.*?), client: [^,]*, server: ([^, ]*), )re"
        uR"re(request: "[A-Z]+ (/[^ ?"]*)(?:.*, upstream: "[a-z]+://([-\w.:\[\]]{1,100}))?)re"_s);
    const QRegularExpressionMatch match = shape.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QString message = withoutQuoted(match.captured(1));
    // What fails in a subrequest, such as an external login, is not the route's backend.
    const ErrorCause cause =
        line.contains(", subrequest: \""_L1) ? ErrorCause::SubrequestFailed : causeOf(message, match.captured(4));
    // Such as that a body was buffered.
    if (cause >= ErrorCause::SubrequestFailed && line.section(u' ', 2, 2) == "[warn]"_L1)
        return std::nullopt;
    return ErrorLine{cause,
                     scrubbed(message.left(400)).left(200),
                     match.captured(4),
                     {.path = match.captured(3).toLatin1(), .serverName = match.captured(2)}};
}

} // namespace gatehouse
