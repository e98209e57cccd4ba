#pragma once

#include "Answer.h"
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
#include <vector>

namespace gatehouse {

enum class Match { Prefix, Exact, Regex, CaselessRegex, LongestPrefix };

/// The name used in JSON.
QString nameOf(Match match);

/// Names one route of a host, in this analysis and in later ones.
struct RouteId {
    ObjectRef source;
    QString path;
    int repeat = 0; ///< How often the source has given the host this path before.

    bool operator==(const RouteId &) const = default;
};

/// An upstream that its source declares under a name.
struct Upstream {
    QString name;
    BackendKey backend;
    bool isResolved = true; ///< Otherwise the controller never looks its endpoints up.
    std::optional<BackendKey> backup;
    Shared<Probe> healthCheck;
    QString healthyStatuses; ///< As NGINX's `match` takes them. Empty: 2xx and 3xx.

    bool operator==(const Upstream &) const = default;
};

struct Dispatch;

/// An NGINX location. It proxies to a backend, answers by itself, or dispatches to its arms. It names the backend and
/// holds none of its endpoints, so pods that come and go leave it as it is.
struct Location : RouteId {
    enum class Use {
        Public,
        Arm,       ///< Of a dispatcher, whose id it shares.
        AuthCheck, ///< It asks the Service of an ExternalAuth.
        SignIn,
        Spare, ///< An upstream that is written, and that no location uses.
    };

    Use use = Use::Public;
    PathType pathType = PathType::Prefix;
    bool isDefaultBackend = false;
    Match match = Match::Prefix;
    QString location;      ///< The text or pattern that NGINX compares, the controller's quirks included.
    bool isQuoted = false; ///< Whether the controller writes that in quotes.
    bool losesClosingQuote = false;
    QList<Step> steps;
    Shared<Tuning> tuning;

    Shared<Answer> answer;
    Shared<Dispatch> dispatch;

    // The rest is for one that proxies.
    IngressBackend target;
    QString upstream;
    Shared<Upstream> declared; ///< Null for the backend of an Ingress.
    /// Where the controller mistakes several backends for one: all of them, in the order that it resolves them.
    QList<BackendKey> namesakes;
    bool isGrpc = false;
    std::optional<QString> rewritePrefix; ///< Takes the place of the location's text in the path that is passed on.
    bool asksForClusterIp = false;
    bool asksForHealthCheck = false;

    [[nodiscard]] const RouteId &id() const { return *this; }
    [[nodiscard]] bool proxies() const { return !answer && !dispatch; }
    [[nodiscard]] BackendKey backendKey() const
    {
        return declared ? declared->backend : BackendKey{{source.key.namespaceName, target.service}, target.port};
    }
    /// The arms of a dispatcher, or else itself.
    [[nodiscard]] QList<const Location *> ends() const;
    [[nodiscard]] bool isPrefix() const { return match == Match::Prefix || match == Match::LongestPrefix; }
    [[nodiscard]] Option get(Knob knob) const { return tuning->get(knob, target.service); }
    [[nodiscard]] bool isRegex() const { return match == Match::Regex || match == Match::CaselessRegex; }
    [[nodiscard]] Qt::CaseSensitivity caseSensitivity() const
    {
        return match == Match::CaselessRegex ? Qt::CaseInsensitive : Qt::CaseSensitive;
    }
    bool operator==(const Location &) const = default;
};

/// A test of a request.
struct Condition {
    QString variable; ///< NGINX's, without the "$".
    QString value;    ///< As a `map` takes it: a text in any case, or "~" or "~*" and a pattern.
    bool isNegated = false;

    /// With a credential masked.
    [[nodiscard]] Phrase describe() const;
    bool operator==(const Condition &) const = default;
};

/// How a location chooses among its arms. The first branch whose conditions all hold draws one by weight.
struct Dispatch {
    struct Arm {
        qsizetype branch = 0;
        int weight = 0; ///< In percent.
        Location location;

        bool operator==(const Arm &) const = default;
    };

    QString variable;                 ///< What the names of its variables start with.
    QList<QList<Condition>> branches; ///< The last has no conditions.
    QList<Arm> arms;

    /// "header x-version is "2" and …", or "otherwise". Empty where there is only one.
    [[nodiscard]] Phrase describeBranch(qsizetype branch) const;
    /// Whether it draws among several arms.
    [[nodiscard]] bool splits(qsizetype branch) const;
    bool operator==(const Dispatch &) const = default;
};

/// A location, with what stands behind it now.
struct Route : Location {
    Shared<Backend> backend; ///< Null unless it proxies.
    QStringList endpoints;   ///< The servers that NGINX uses, which may be those of a namesake.
    Phrase endpointsUnknownBecause;
    QList<ObjectRef> expectedFrom; ///< In manifests: the workloads whose pods will be its endpoints.
    bool usesClusterIp = false;
    Shared<Probe> healthCheck;
    Phrase noHealthCheckBecause;
    QStringList backups;
    Health health;
    std::vector<Route> arms; ///< As its Dispatch has them.

    /// Where its requests can end: the arms that have a weight, or else itself.
    [[nodiscard]] QList<const Route *> reachableEnds() const;
    /// Those of them that proxy.
    [[nodiscard]] QList<const Route *> proxyingEnds() const;
    /// Why its endpoints cannot be listed, to follow "because". Empty where they can.
    [[nodiscard]] Phrase unlistedBecause() const;
    [[nodiscard]] bool lacksEndpoints() const
    {
        return proxies() && endpoints.isEmpty() && expectedFrom.isEmpty() && backups.isEmpty()
               && endpointsUnknownBecause.isEmpty();
    }
    bool operator==(const Route &) const = default;
};

} // namespace gatehouse
