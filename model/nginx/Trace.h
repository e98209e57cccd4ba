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
#include <vector>

namespace gatehouse {

/// A branch that a request is taken to choose, whatever it really holds.
struct AssumedBranch {
    const Dispatch *dispatch = nullptr;
    qsizetype branch = 0;

    bool operator==(const AssumedBranch &) const = default;
};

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
        Returned,
        Forbidden,
        Passthrough,
        Split,
        Unknown
    };

    Outcome outcome = Outcome::Unknown;
    std::optional<int> status;
    std::optional<ObjectRef> owner; ///< Set, like the Service, whenever a location was chosen.
    QString service;
    std::optional<QByteArray> upstreamUri;
    std::optional<QByteArray> redirect;
    std::optional<QByteArray> body; ///< Of what is returned. Nothing where only NGINX can work it out.
    QList<Phrase> steps;            ///< The last one is the root cause.
    bool hasBadCertificate = false; ///< NGINX goes on, but a client that checks the certificate does not.
    const Host *server = nullptr;   ///< Into the analysis, like the route.
    const Route *route = nullptr;   ///< Where the request has ended, which may be an arm.

    /// The different answers of a split, or what each case gets where the request leaves something open.
    std::vector<Trace> alternatives;
    int share = 100; ///< Of one answer of a split, in percent.
    Phrase premise;  ///< Of one case: "the client's address is among 10.0.0.0/8".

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
