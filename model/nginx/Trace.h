#pragma once

#include "Analysis.h"
#include "HttpRequest.h"

namespace gatehouse {

/// What a request gets, and why.
struct Trace {
    enum class Outcome {
        Proxied,
        Redirect,
        NoEndpoints,
        NotFound,
        Unauthorized,
        Error,
        HandshakeRejected,
        Refused,
        Unknown
    };

    Outcome outcome = Outcome::Unknown;
    std::optional<int> status;
    std::optional<ObjectKey> ingress; ///< Set, like the Service, whenever a location was chosen.
    QString service;
    std::optional<QByteArray> upstreamUri;
    std::optional<QByteArray> redirect;
    QList<Phrase> steps; ///< The last one is the root cause.

    /// "proxied to tea of Ingress cafe/tea", "502".
    [[nodiscard]] Phrase summary() const;
};

/// The name used in JSON.
QString nameOf(Trace::Outcome outcome);

/// A pure function: it sends nothing.
Trace trace(const Analysis &analysis, const HttpRequest &request);

} // namespace gatehouse
