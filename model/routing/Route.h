#pragma once

#include "Backend.h"
#include "Health.h"
#include "Ingress.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Pod.h"
#include "Shared.h"
#include "Step.h"
#include "Tuning.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

enum class Match { Prefix, Exact, Regex, CaselessRegex };

/// The name used in JSON.
QString nameOf(Match match);

/// Names one route of a host, in this analysis and in later ones.
struct RouteId {
    ObjectRef source;
    QString path;
    int repeat = 0; ///< How often the source has given the host this path before.

    bool operator==(const RouteId &) const = default;
};

/// An NGINX location that proxies to a backend. It names the backend and holds none of its endpoints, so pods that
/// come and go leave it as it is.
struct Location : RouteId {
    PathType pathType = PathType::Prefix;
    bool isDefaultBackend = false;
    Match match = Match::Prefix;
    QString location;      ///< The text or pattern that NGINX compares, the controller's quirks included.
    bool isQuoted = false; ///< Whether the controller writes that in quotes.
    QList<Step> steps;
    Shared<Tuning> tuning;

    IngressBackend target;
    QString upstream;
    /// Where the controller mistakes several backends for one: all of them, in the order that it resolves them.
    QList<BackendKey> namesakes;
    bool isGrpc = false;
    std::optional<QString> rewritePrefix; ///< Takes the place of the location's text in the path that is passed on.
    bool asksForClusterIp = false;
    bool asksForHealthCheck = false;

    [[nodiscard]] const RouteId &id() const { return *this; }
    [[nodiscard]] BackendKey backendKey() const { return {{source.key.namespaceName, target.service}, target.port}; }
    [[nodiscard]] Option get(Knob knob) const { return tuning->get(knob, target.service); }
    [[nodiscard]] bool isRegex() const { return match == Match::Regex || match == Match::CaselessRegex; }
    [[nodiscard]] Qt::CaseSensitivity caseSensitivity() const
    {
        return match == Match::CaselessRegex ? Qt::CaseInsensitive : Qt::CaseSensitive;
    }
    bool operator==(const Location &) const = default;
};

/// A location, with what stands behind it now.
struct Route : Location {
    Shared<Backend> backend;
    QStringList endpoints; ///< The servers that NGINX uses, which may be those of a namesake.
    Phrase endpointsUnknownBecause;
    bool usesClusterIp = false;
    Shared<Probe> healthCheck;
    Phrase noHealthCheckBecause;
    Health health;

    bool operator==(const Route &) const = default;
};

} // namespace gatehouse
