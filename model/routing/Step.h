#pragma once

#include "Object.h"
#include "Option.h"

#include <QList>
#include <QString>

#include <optional>
#include <variant>

// What a server or a location does to a request on its way. Each kind has a file in model/nginx/steps, which prints
// it, says whether NGINX loads it, and runs it in a trace.
namespace gatehouse {

/// What the Policies of a server or location do to a request, from the least to the most.
enum class PolicyEffect { None, DependsOnClient, Unknown, Broken };

struct PolicyGate {
    PolicyEffect effect = PolicyEffect::None;
    ObjectRef user; ///< The object that names the Policies.
    Option origin;

    bool operator==(const PolicyGate &) const = default;
};

struct RedirectIf {
    enum class When { PlainHttp, ForwardedAsHttp, RootPath };

    When when = When::PlainHttp;
    QString status;
    QString target; ///< The TLS port for PlainHttp, and the new path for RootPath.
    Option origin;

    bool operator==(const RedirectIf &) const = default;
};

/// Replaces the whole path where a pattern matches, and ends all further rewriting.
struct Rewrite {
    QString pattern;
    Option target;
    QString writtenPath;         ///< The controller writes it without quotes,
    bool hasStrayEquals = false; ///< and keeps the "=" of an exact location before it.

    bool operator==(const Rewrite &) const = default;
};

struct Authenticate {
    enum class Scheme { Basic, Token };

    Scheme scheme = Scheme::Basic;
    ObjectKey secret;
    Option origin;
    Option realm; ///< "off" lets everybody in.
    QString tokenSource;
    Option loginUrl;

    [[nodiscard]] bool isOff() const { return realm.value == "off"_L1; }
    bool operator==(const Authenticate &) const = default;
};

struct RateLimit {
    ObjectKey zone;
    Option rate; ///< For one NGINX.
    QString key;
    QString zoneSize;
    qint64 burst = 0;
    std::optional<qint64> delay; ///< Nothing: no request is delayed.
    Option dryRun;
    Option logLevel;
    Option status;
    bool isApplied = true; ///< Otherwise only its zone is defined.

    bool operator==(const RateLimit &) const = default;
};

struct ResponseHeaders {
    Option redirectFrom;
    QString redirectTo;
    Option added;
    Option inheritance;

    bool operator==(const ResponseHeaders &) const = default;
};

struct StrictTransport {
    qint64 maxAge = 0;
    bool coversSubdomains = false;
    bool isBehindProxy = false;
    Option origin;

    bool operator==(const StrictTransport &) const = default;
};

struct Snippet {
    Option text;

    bool operator==(const Snippet &) const = default;
};

/// A setting of a module that Gatehouse does not model, such as a firewall.
struct Unmodelled {
    QString directive;
    Option origin;
    bool isPlusSwitch = false; ///< NGINX Plus takes it as "on" or "off".
    bool mayKeepClientsOut = false;

    bool operator==(const Unmodelled &) const = default;
};

using Step = std::variant<PolicyGate, RedirectIf, Rewrite, Authenticate, RateLimit, ResponseHeaders, StrictTransport,
                          Snippet, Unmodelled>;

template <typename T>
QList<const T *> stepsOfKind(const QList<Step> &steps)
{
    QList<const T *> found;
    for (const Step &step : steps) {
        if (const T *wanted = std::get_if<T>(&step))
            found.append(wanted);
    }
    return found;
}

inline PolicyEffect policyOf(const QList<Step> &steps)
{
    const QList<const PolicyGate *> gates = stepsOfKind<PolicyGate>(steps);
    return gates.isEmpty() ? PolicyEffect::None : gates.first()->effect;
}

} // namespace gatehouse
