#pragma once

#include "Answer.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "PolicySteps.h"
#include "Shared.h"

#include <QList>
#include <QString>

#include <optional>
#include <variant>

// What a server or a location does to a request on its way. Each kind has a file in model/nginx/steps, which prints
// it, says whether NGINX loads it, and runs it in a trace.
namespace gatehouse {

/// A list of Policies that the controller could not apply. Every request gets 500.
struct PolicyFailure {
    ObjectRef user; ///< The object that names the Policies.
    Option origin;
    QList<ObjectKey> policies;

    bool operator==(const PolicyFailure &) const = default;
};

/// Something that may do anything to a request: a Policy that is not visible, a field that is not known.
struct Doubt {
    Phrase because; ///< To follow "because".
    Option origin;

    bool operator==(const Doubt &) const = default;
};

struct RedirectIf {
    enum class When { PlainHttp, ForwardedAsHttp, RootPath };

    When when = When::PlainHttp;
    QString status;
    QString target; ///< The TLS port for PlainHttp, if it is spelt out, and the new path for RootPath.
    Option origin;

    bool operator==(const RedirectIf &) const = default;
};

/// Replaces the whole path where a pattern matches, and ends all further rewriting.
struct Rewrite {
    QString pattern;
    Option target;
    QString writtenPath;         ///< The controller writes it without quotes,
    bool hasStrayEquals = false; ///< and keeps the "=" of an exact location before it.

    bool startsFromRawPath = false; ///< The path as it was sent first takes the place of NGINX's own.

    bool operator==(const Rewrite &) const = default;
};

struct Authenticate {
    enum class Scheme { Basic, Token, Session };

    Scheme scheme = Scheme::Basic;
    ObjectKey secret; ///< Without a name where the keys come from a URL.
    Option origin;
    Option realm; ///< "off" lets everybody in.
    QString tokenSource;
    Option loginUrl;
    QString keysUrl;

    [[nodiscard]] bool isOff() const { return realm.value == "off"_L1; }
    bool operator==(const Authenticate &) const = default;
};

struct RateLimit {
    /// It limits only the requests for which a variable has a value.
    struct Tier {
        QString variable;
        QString match;
        std::optional<QStringList> otherTiers; ///< Where it also takes all that match none of these.

        bool operator==(const Tier &) const = default;
    };

    QString zone;
    Option rate; ///< For one NGINX.
    QString key;
    QString zoneSize;
    qint64 burst = 0;
    std::optional<qint64> delay; ///< Nothing: no request is delayed.
    Option dryRun;
    Option logLevel;
    Option status;
    bool isApplied = true;   ///< Otherwise only its zone is defined.
    bool isScaled = false;   ///< Its rate is divided among the controller's pods.
    bool setsOptions = true; ///< Of several in one list, the first decides on dry run, log level and status.
    Shared<Tier> tier;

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
    bool preloads = true;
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

using Step = std::variant<PolicyFailure, Doubt, RedirectIf, Rewrite, Authenticate, RateLimit, ResponseHeaders,
                          StrictTransport, Snippet, Unmodelled, AllowDeny, ApiKey, ExternalAuth, ClientCertificate,
                          Preflight, Cache, UpstreamCertificate, ProxyHeaders, ErrorPage>;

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

/// Null where there is none.
template <typename T>
const T *firstStepOfKind(const QList<Step> &steps)
{
    for (const Step &step : steps) {
        if (const T *wanted = std::get_if<T>(&step))
            return wanted;
    }
    return nullptr;
}

/// The field that a step comes from. For one of a Policy, the value is all that the Policy says, as JSON.
const Option &originOf(const Step &step);

} // namespace gatehouse
