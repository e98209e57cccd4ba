#pragma once

#include "LogFormat.h"
#include "Phrase.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// Why NGINX has logged an error about a request.
enum class ErrorCause {
    NoEndpoints,
    ConnectionRefused,
    NoRouteToHost,
    NoLiveUpstreams,
    ClosedEarly,
    HeaderTooBig,
    HeaderInvalid,
    BackendIsPlain,
    TlsFailed,
    ConnectTimeout,
    ResponseTimeout,
    NotHttp,
    BodyCut,
    RateLimited,
    BodyTooLarge,
    Denied,
    SubrequestFailed,
    Other,
};

/// The name used in JSON.
QString nameOf(ErrorCause cause);
/// A sentence on what has happened, and where to look.
Phrase describe(ErrorCause cause);

/// What is kept of one of NGINX's error lines. It tells of an attempt: a request may have several, and still succeed.
struct ErrorLine {
    ErrorCause cause = ErrorCause::Other;
    QString message; ///< NGINX's own words, without all that it quotes.
    QString server;  ///< "address:port" of the endpoint that was tried, if any.
    LoggedRequest request;

    /// Nothing for a line that is no error about a request.
    [[nodiscard]] static std::optional<ErrorLine> parse(const QString &line);
};

/// Whether it is from NGINX's error log, at any level.
bool isErrorLogLine(const QString &line);

} // namespace gatehouse
