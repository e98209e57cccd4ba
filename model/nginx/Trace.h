#pragma once

#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Route.h"

#include <QByteArray>
#include <QList>
#include <QString>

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

    /// Takes the answer back.
    void doubt(const Phrase &why);
    /// "proxied to tea of Ingress cafe/tea", "502".
    [[nodiscard]] Phrase summary() const;
};

/// The name used in JSON.
QString nameOf(Trace::Outcome outcome);
/// Of those findings that have one of the codes.
QList<Phrase> messagesOf(const QList<Finding> &findings, std::initializer_list<Code> codes);

} // namespace gatehouse
