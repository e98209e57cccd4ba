#pragma once

#include "Analysis.h"
#include "Host.h"
#include "HttpRequest.h"
#include "Listeners.h"
#include "LocationIndex.h"
#include "Object.h"
#include "Phrase.h"
#include "Result.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <map>
#include <optional>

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
    QList<Phrase> steps;            ///< The last one is the root cause.
    bool hasBadCertificate = false; ///< NGINX goes on, but a client that checks the certificate does not.
    const Host *server = nullptr;   ///< Into the analysis, like the route.
    const Route *route = nullptr;

    /// "proxied to tea of Ingress cafe/tea", "502".
    [[nodiscard]] Phrase summary() const;
};

/// The name used in JSON.
QString nameOf(Trace::Outcome outcome);

/// Traces many requests through one analysis, which it borrows. It leaves out the steps that take a search.
class Router
{
public:
    explicit Router(const Analysis &analysis) : m_analysis(analysis) {}

    Trace answer(const HttpRequest &request);
    /// Where the request gets if it has the right credentials, and all that is hidden or not modelled lets it pass.
    Trace reach(const HttpRequest &request);

    [[nodiscard]] const Analysis &analysis() const { return m_analysis; }
    const Listeners &listenersOn(int port);
    LocationIndex &locationsOf(const Host &server);

private:
    const Analysis &m_analysis;
    std::map<int, Listeners> m_listeners;
    std::map<const Host *, LocationIndex> m_locations;
};

/// A pure function: it sends nothing.
Trace trace(const Analysis &analysis, const HttpRequest &request);

} // namespace gatehouse
